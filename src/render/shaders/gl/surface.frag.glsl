#ifdef UNDINE_ASHORE_AT_VERTICES
in CarriedShore carried_shore;
#endif
#ifdef UNDINE_DRAPED
in vec3 carried_ground;
#endif

// Puddles have no depth to fade over, so a ragged outline counts as a shore of this slope.
const float OUTLINE_SLOPE = 0.04;

vec3 shore_diagnosis(UndineAshore ashore) {
    if (undine_view.output_kind == UNDINE_SHOWS_SHORE || undine_view.output_kind == UNDINE_SHOWS_SURF) {
        return undine_view.output_kind == UNDINE_SHOWS_SHORE ? ashore.diagnosis : ashore.foam.xyz;
    }
    if (undine_view.output_kind == UNDINE_SHOWS_SWASH) {
        return vec3(ashore.thickness, 0.0, 1.0);
    }
    return vec3(0.0, 0.0, undine_view.output_kind == UNDINE_SHOWS_WETNESS ? 1.0 : 0.0);
}

vec3 diagnosis(UndinePoint point) {
    if (undine_view.output_kind == UNDINE_SHOWS_FOAM) {
        return vec3(point.foam.cover);
    }
    if (undine_view.output_kind == UNDINE_SHOWS_NORMAL) {
        return undine_normal(point.detail.slope);
    }
    if (undine_view.output_kind == UNDINE_SHOWS_REFRACTION) {
        return vec3((point.bottom.uv - undine_on_screen(from_eye).xy) * undine_view.screen_size, point.bottom.hidden);
    }
    if (undine_view.output_kind == UNDINE_SHOWS_PATH_LENGTH) {
        return vec3(min(point.bottom.path, 60000.0));
    }
    if (undine_view.output_kind == UNDINE_SHOWS_FLOW) {
#ifdef UNDINE_RIVER
        UndineFlow flow = undine_flow_at(node_and_chart.xy);
        return vec3(flow.presence * flow.velocity, flow.stream);
#else
        return vec3(undine_water.current, 0.0);
#endif
    }
    return shore_diagnosis(point.detail.ashore);
}

// A folded crest shows the wrong face, so the lens's side decides. Past a hole, the face does.
bool is_from_below(vec3 on_screen) {
    if (UNDINE_IS_MASKLESS) {
        return undine_water.may_be_adjoined > 0.0 || (undine_water.has_mask > 0.0 && undine_things.exclusion_count > 0)
                   ? is_underside()
                   : undine_lens_side(on_screen.xy, on_screen.z, is_underside()) == UNDINE_IN_WATER;
    }
    vec2 mask = undine_water.has_mask > 0.0 ? undine_read_mask(on_screen.xy) : vec2(UNDINE_NO_DEPTH, UNDINE_IN_AIR);
    return mask.x < 0.9 * on_screen.z || mask.y == UNDINE_IN_EXCLUSION || undine_water.may_be_adjoined > 0.0
               ? is_underside()
               : mask.y == UNDINE_IN_WATER;
}

// `depth` is what the water's own ground says.
void set_bottom(inout UndinePoint point, float depth) {
    if (point.from_below) {
        return;
    }
#if defined(UNDINE_DRAPED)
    point.bottom =
        undine_level_bottom(point.bottom.uv, point.to_eye, point.detail, depth, undine_saturate(carried_ground.z));
#elif defined(UNDINE_BLENDED)
    point.bottom =
        undine_level_bottom(point.bottom.uv, point.to_eye, point.detail, depth, undine_sight_astray(from_eye, depth));
#else
    point.bottom = undine_find_bottom(from_eye, point.to_eye, point.detail);
#endif
}

#ifdef UNDINE_DRAPED

bool is_bare(float depth, float dryness) {
    return (depth <= 0.0 || dryness > 0.0) &&
           (carried_ground.x < 0.004 || undine_view.output_kind != UNDINE_SHOWS_COLOR);
}

// As undine_shade_film has it: thin water gives way to the sheen, and that to damp ground.
UndineSeenThrough meet_scene(UndineSeenThrough own, UndinePoint point, float thickness) {
    UndineSeenThrough water = undine_finish(own, point, UNDINE_NO_DEPTH);
    vec2 wet = clamp(carried_ground.xy, 0.0, 1.0);
    float sheen = undine_sheen_cover(wet.y, 1.0) * wet.x;
    float deep_enough = point.from_below ? 1.0 : smoothstep(0.0, undine_water.look.edge_softness + 1e-4, thickness);
    float share = max(max(sheen, point.foam.cover), deep_enough);
    vec3 damp = mix(vec3(1.0), UNDINE_ESCAPING * undine_soaked_sand(1.0), wet.x);
    return UndineSeenThrough(mix(undine_haze(from_eye).rgb * (1.0 - damp), water.radiance, share),
                             mix(damp, water.passing, share));
}

#else

bool is_bare(float depth, float dryness) {
    return dryness > 0.0;
}

UndineSeenThrough meet_scene(UndineSeenThrough own, UndinePoint point, float thickness) {
    return undine_finish(own, point, thickness);
}

#endif

#ifdef UNDINE_RIVER

// Sets its detail, foam and bottom, and returns how much of the pixel is this water's.
float describe(inout UndinePoint point, vec2 uv, inout float thickness) {
    UndineFlow flow = undine_flow_at(node_and_chart.xy);
    if (flow.presence < (undine_view.output_kind == UNDINE_SHOWS_COLOR ? 0.004 : 0.1)) {
        discard;
    }
    thickness = min(UNDINE_IS_BLENDED ? flow.depth : thickness, 0.3 * flow.margin + step(flow.presence, 0.999));
    point.detail = undine_river_detail(flow, point.footprint);
    point.foam =
        undine_river_foam(flow, point.footprint, point.detail,
                          point.from_below ? 0.0 : undine_contact_foam(from_eye, rest, thickness, point.detail));
    set_bottom(point, max(flow.depth, 0.0));
    // A sheet is thin, and has air behind it.
    float falling = undine_falling(flow.descent);
    point.bottom.path = mix(point.bottom.path, min(point.bottom.path, 0.5), falling);
    point.bottom.uv = mix(point.bottom.uv, uv, falling);
    return flow.presence * undine_sheet_cover(flow, point.foam);
}

#else

float describe(inout UndinePoint point, vec2 uv, inout float thickness) {
    vec3 place = from_eye + undine_water.eye;
    UndineTaps taps = undine_taps_of(point.footprint);
#ifdef UNDINE_ASHORE_AT_VERTICES
    UndineAshore ashore = ashore_from(carried_shore);
#else
    UndineAshore ashore = undine_ashore(place.xz, undine_pixel_size(taps));
#endif
    // The mesh is too coarse to have the swash's own thickness.
    float depth = max(place.y - ashore.ground, ashore.thickness);
    if (is_bare(depth, ashore.dryness)) {
        discard;
    }
    point.detail = undine_detail(rest, place, taps, ashore);
    thickness = UNDINE_IS_BLENDED ? min(thickness, depth) : thickness;
    float contact = point.from_below ? 0.0 : undine_contact_foam(from_eye, rest, thickness, point.detail);
#ifdef UNDINE_DRAPED
    // It would cover all the wet ground.
    contact *= smoothstep(0.0, 0.1, thickness);
#endif
    point.foam = undine_foam(rest, point.footprint, point.detail, contact);
    set_bottom(point, depth);
    return 1.0;
}

#endif

// A river that is blended over this water dims the bottom a second time. With this share, both dim it as much as one.
float share_under_rivers(float passing) {
#if defined(UNDINE_BLENDED) && !defined(UNDINE_RIVER)
    float covered = undine_under_rivers(from_eye.xz + undine_water.eye.xz);
    float open = 1.001 - covered;
    return open / (open + covered * passing);
#else
    return 1.0;
#endif
}

// With one factor for all three colours, the host's pixel keeps the least, and pale sand stands in for the rest.
void write(UndineSeenThrough shown, float presence) {
    vec3 kept = mix(vec3(1.0), shown.passing, presence);
    float least = min(kept.r, min(kept.g, kept.b));
#ifdef UNDINE_TWO_SOURCES
    passing = vec4(kept, least);
    vec3 rest_of_it = vec3(0.0);
#else
    vec3 rest_of_it = (kept - least) * undine_pale_sand();
#endif
    // No more than a half float holds.
    result = vec4(clamp(shown.radiance, 0.0, 60000.0) * presence + rest_of_it, 1.0 - least);
}

void main() {
    UndinePoint point;
    point.footprint = UndineFootprint(dFdx(rest), dFdy(rest));
    vec3 on_screen = undine_on_screen(from_eye);
    vec2 uv = on_screen.xy;
    float margin = keep_water(uv);
    float thickness = min(undine_thickness(from_eye), OUTLINE_SLOPE * margin);
    point.from_eye = from_eye;
    point.to_eye = undine_to_eye(from_eye);
    point.rest = rest;
    point.from_below = is_from_below(on_screen);
    point.jitter = undine_pixel_noise(gl_FragCoord.xy);
    point.bottom = UndineBottom(-point.to_eye, UNDINE_NO_DEPTH, uv, 0.0, 0.0);
    float presence = describe(point, uv, thickness);
    if (undine_view.output_kind != UNDINE_SHOWS_COLOR) {
        write(UndineSeenThrough(vec3(0.0), vec3(0.0)), 1.0);
        result.rgb = diagnosis(point);
        return;
    }
    point.sunlit = UNDINE_FILTER_TAPS > 1 ? undine_sunlit(from_eye) : undine_sharp_sunlit(from_eye);
    point.occlusion = undine_has_occlusion() ? undine_read_depth(UNDINE_SCENE, uv).y : 1.0;
    vec3 radiance = undine_custom_surface(point);
    UndineSeenThrough shown = meet_scene(UndineSeenThrough(radiance, undine_passing), point, thickness);
    write(shown, presence * share_under_rivers(shown.passing.g));
}
