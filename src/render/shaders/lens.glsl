// Which side of the surface each pixel's ray starts on. The mesh itself decides, by the face that it shows first.

// The mask's second channel.
const float UNDINE_IN_AIR = 0.0;
const float UNDINE_IN_EXCLUSION = 0.5;
const float UNDINE_IN_WATER = 1.0;

vec3 undine_on_lens(vec2 uv) {
    return undine_place_at(uv, undine_view.near_depth);
}

// How far a place on the lens is over the plane that touches the surface at the eye.
float undine_over_eye_plane(vec3 lens) {
    float trust = 1.0 - smoothstep(0.5, 3.0, length(lens.xz));
    return -undine_depth_of(lens) - trust * dot(undine_water.surface_at_eye, vec3(1.0, lens.xz));
}

// `crossing` is the depth at which the ray first meets the mesh, and `from_below` which face that is.
float undine_lens_side(vec2 uv, float crossing, bool from_below) {
    vec3 lens = undine_on_lens(uv);
    float margin = undine_outline_margin(lens.xz + undine_water.eye.xz);
    if (undine_water.may_be_submerged == 0.0 || margin < 0.0) {
        return UNDINE_IN_AIR;
    }
    // The plane that touches the surface at the eye closes the mask where the mesh shows nothing, as at the horizon,
    // and overrules a far crest that has folded over and shows its inside.
    float reach = length(lens.xz);
    float above = undine_over_eye_plane(lens);
    float doubt = 0.004 + min(0.3 * reach * reach + 0.1 * reach, 6.0 * undine_water.deviation);
    bool wet = above < 0.0;
    if (crossing < UNDINE_NO_DEPTH) {
        wet = crossing < 3.0 || abs(above) < doubt ? from_below : wet;
    } else {
        // A ray that never crosses stays on its side, so it is in the water if it dives well before the mesh ends.
        float rise = -undine_to_eye(lens).y;
        wet = abs(above) < doubt && abs(rise) * min(margin, 200.0) > doubt + 3.0 * undine_water.deviation ? rise < 0.0
                                                                                                          : wet;
    }
    if (!wet) {
        return UNDINE_IN_AIR;
    }
    return undine_is_excluded(lens) ? UNDINE_IN_EXCLUSION : UNDINE_IN_WATER;
}

// Where no mask is drawn, that plane gives the side, and level water the crossing.
vec2 undine_plane_mask(vec2 uv) {
    vec3 lens = undine_on_lens(uv);
    float above = undine_over_eye_plane(lens);
    bool wet = above < 0.0 && undine_water.may_be_submerged > 0.0 &&
               undine_outline_margin(lens.xz + undine_water.eye.xz) >= 0.0;
    float climb = undine_place_at(uv, 1.0).y - undine_place_at(uv, 0.0).y;
    float crossing =
        above * climb < 0.0 ? min(undine_view.near_depth - above / climb, UNDINE_NO_DEPTH) : UNDINE_NO_DEPTH;
    return vec2(crossing, !wet ? UNDINE_IN_AIR : (undine_is_excluded(lens) ? UNDINE_IN_EXCLUSION : UNDINE_IN_WATER));
}

// On a wave's silhouette both faces have one depth, and now and then the wrong one wins. Its neighbours outvote it.
vec2 undine_read_mask(vec2 uv) {
    if (UNDINE_IS_MASKLESS) {
        return undine_plane_mask(uv);
    }
    vec2 mask = undine_read_raw_mask(uv);
    vec3 pixel = vec3(1.0 / undine_view.screen_size, 0.0);
    vec4 beside = vec4(undine_read_raw_mask(uv - pixel.xz).y, undine_read_raw_mask(uv + pixel.xz).y,
                       undine_read_raw_mask(uv - pixel.zy).y, undine_read_raw_mask(uv + pixel.zy).y);
    vec2 pairs_low = min(beside.xz, beside.yw);
    vec2 pairs_high = max(beside.xz, beside.yw);
    vec2 middle = vec2(max(pairs_low.x, pairs_low.y), min(pairs_high.x, pairs_high.y));
    return vec2(mask.x, clamp(mask.y, min(middle.x, middle.y), max(middle.x, middle.y)));
}

// From 1 on the waterline to 0 at `width` pixels from it. `own` is the pixel's side.
float undine_waterline_nearness(vec2 uv, float own, float width) {
    const int STEPS = 4;
    if (UNDINE_IS_MASKLESS) {
        vec3 reach = vec3(width / undine_view.screen_size, 0.0);
        float above = undine_over_eye_plane(undine_on_lens(uv));
        vec2 beside = vec2(undine_over_eye_plane(undine_on_lens(uv + reach.xz)),
                           undine_over_eye_plane(undine_on_lens(uv + reach.zy)));
        return undine_is_excluded(undine_on_lens(uv))
                   ? 0.0
                   : undine_saturate(1.0 - abs(above) / max(length(beside - above), 1e-9));
    }
    float across = 0.0;
    for (int i = 0; i < 8 * STEPS; i++) {
        float angle = UNDINE_PI / 4.0 * (float(i % 8) + 0.25 * float(i / 8));
        vec2 offset = width * float(i / 8 + 1) / float(STEPS) * vec2(cos(angle), sin(angle));
        across += abs(undine_read_raw_mask(uv + offset / undine_view.screen_size).y - own) > 0.75 ? 1.0 : 0.0;
    }
    return undine_saturate((across - 1.0) / float(3 * STEPS - 1));
}

// Water climbs the lens in a thin curved bead, which bends away the light at its top and gathers some under that.
// Returns the light that it adds and the share that it hides.
vec4 undine_meniscus(vec2 uv) {
    float own = undine_read_mask(uv).y;
    float nearness =
        undine_waterline_nearness(uv, own, undine_water.look.meniscus * max(0.008 * undine_view.screen_size.y, 1.5));
    float dark = (own > 0.75 ? 0.55 : 0.45) * nearness * nearness * nearness;
    float bright = (own > 0.75 ? 2.2 : 0.9) * nearness * (1.0 - nearness);
    vec3 sky = undine_read_ambient() / UNDINE_PI + 0.05 * undine_sun_entering();
    return vec4(bright * sky * exp(-1.5 * undine_dimming()), dark);
}
