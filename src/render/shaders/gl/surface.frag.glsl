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
    vec2 mask = undine_water.has_mask > 0.0 ? undine_read_mask(on_screen.xy) : vec2(UNDINE_NO_DEPTH, UNDINE_IN_AIR);
    return mask.x < 0.9 * on_screen.z || mask.y == UNDINE_IN_EXCLUSION || undine_water.may_be_adjoined > 0.0
               ? is_underside()
               : mask.y == UNDINE_IN_WATER;
}

#ifdef UNDINE_RIVER

// Sets its detail, foam and bottom, and returns how much of the pixel is this water's.
float describe(inout UndinePoint point, vec2 uv, inout float thickness) {
    UndineFlow flow = undine_flow_at(node_and_chart.xy);
    if (flow.presence < (undine_view.output_kind == UNDINE_SHOWS_COLOR ? 0.004 : 0.1)) {
        discard;
    }
    thickness = min(thickness, 0.3 * flow.margin + step(flow.presence, 0.999));
    point.detail = undine_river_detail(flow, point.footprint);
    point.foam =
        undine_river_foam(flow, point.footprint, point.detail,
                          point.from_below ? 0.0 : undine_contact_foam(from_eye, rest, thickness, point.detail));
    if (!point.from_below) {
        point.bottom = undine_find_bottom(from_eye, point.to_eye, point.detail);
    }
    // A sheet is thin, and has air behind it.
    float falling = undine_falling(flow.descent);
    point.bottom.path = mix(point.bottom.path, min(point.bottom.path, 0.5), falling);
    point.bottom.uv = mix(point.bottom.uv, uv, falling);
    return flow.presence * undine_sheet_cover(flow, point.foam);
}

#else

float describe(inout UndinePoint point, vec2 uv, inout float thickness) {
    point.detail = undine_detail(rest, from_eye.xz + undine_water.eye.xz, point.footprint);
    if (point.detail.ashore.is_dry) {
        discard;
    }
    point.foam = undine_foam(rest, point.footprint, point.detail,
                             point.from_below ? 0.0 : undine_contact_foam(from_eye, rest, thickness, point.detail));
    if (!point.from_below) {
        point.bottom = undine_find_bottom(from_eye, point.to_eye, point.detail);
    }
    return 1.0;
}

#endif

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
        result = vec4(diagnosis(point), 1.0);
        return;
    }
    point.sunlit = undine_sunlit(from_eye);
    point.occlusion = undine_view.has_occlusion != 0 ? undine_read_depth(UNDINE_SCENE, uv).y : 1.0;
    // No more than a half float holds.
    result = vec4(clamp(undine_finish(undine_custom_surface(point), point, thickness), 0.0, 60000.0), 1.0) * presence;
}
