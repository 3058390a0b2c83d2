// What a stretch of water does to the light that crosses it, seen from within.

// A stretch of a ray that is wholly in the water.
struct UndineSegment {
    // From the eye.
    vec3 start;
    vec3 way;
    // UNDINE_NO_DEPTH if it meets nothing.
    float path;
    // The radiance at its far end.
    vec3 beyond;
    // From 0 to 1, and different in neighbouring pixels.
    float jitter;
};

struct UndineVeil {
    vec3 light;
    vec3 through;
};

vec3 undine_veil_extinction() {
    return undine_extinction() + undine_water.look.underwater_haze * undine_forward_scattering();
}

// How much the sun's light gathers in the shaft that passes a place, with a mean of one. Unlike the caustics it keeps
// one pattern all the way down, since what changes along a shaft averages out.
float undine_shaft(vec3 place, float stride) {
    float depth = max(undine_depth_of(place), 0.0);
    vec3 entry = undine_sun_entry(place, depth);
    // The host's shadows fall along the unbent sun. Those are the ones that shafts have to meet on its scene.
    float lit = undine_sharp_sunlit(place);
    if (undine_water.caustics.strength == 0.0 || UNDINE_CAUSTIC_CELLS == 0 || lit == 0.0) {
        return lit;
    }
    int c = undine_water.caustics.cascade;
    vec2 rest = entry.xz + undine_water.eye.xz;
#ifdef UNDINE_RIVER
    // Many samples are summed, so each can read one copy.
    UndineDrift drift = undine_drift_at(rest);
    rest = drift.places[int(fract(977.0 * depth) > drift.weights.x * drift.weights.x)];
#endif
    float net =
        undine_read_caustics(undine_tile_coordinates(c, rest), 0.3 * stride * undine_water.cascades[c].tiles_per_metre)
            .w;
    int longer = max(c - 1, 0);
    float crests = undine_read_slopes(longer, undine_tile_coordinates(longer, rest), 0.0).w *
                   inversesqrt(undine_water.cascades[longer].slope_variance + 1e-12);
    // A log-normal factor with a mean of one.
    float broad = exp(0.8 * clamp(crests, -3.0, 3.0) - 0.32);
    float contrast = undine_water.look.shafts * smoothstep(0.0, 1.0, depth) * exp(-0.05 * depth);
    return lit * max(1.0 + contrast * (net * broad - 1.0), 0.0);
}

// Their mean along a segment, with more samples near its start, where more of the light comes from.
float undine_shafts(UndineSegment segment, float extinction) {
    if (UNDINE_BEAM_SAMPLES == 0 || undine_water.look.has_shafts == 0.0 || undine_view.sun_direction.y <= 0.0) {
        return 1.0;
    }
    float falloff = max(extinction, 0.12);
    float seen = 1.0 - exp(-falloff * segment.path);
    int count = 4 * UNDINE_BEAM_SAMPLES;
    float sum = 0.0;
    for (int i = 0; i < count; i++) {
        float left = 1.0 - seen * (float(i) + 0.999 * segment.jitter) / float(count);
        sum += undine_shaft(segment.start - segment.way * log(left) / falloff, seen / (left * falloff * float(count)));
    }
    return sum / float(count);
}

// Far enough along any ray, the light is that of the water itself. Upwards it is what deep water sends to the sky;
// sideways a few times that, and towards the sun many times. These shapes are set by eye.
UndineVeil undine_veil_along(UndineSegment segment, float shafts) {
    if (undine_water.look.has_underwater == 0.0) {
        return UndineVeil(vec3(0.0), vec3(1.0));
    }
    vec3 extinction = undine_veil_extinction();
    float depth = max(undine_depth_of(segment.start), 0.0);
    float path = min(segment.path, 1e4);
    // The light grows along a rising ray, as far as the surface.
    vec3 decay =
        max(extinction - undine_dimming() * UNDINE_SKY_PATH * min(segment.way.y, depth / max(path, 1e-3)), 1e-4);
    vec3 gathered = undine_skylight_at(depth) * extinction * (1.0 - exp(-decay * path)) / decay;

    float upward = 0.5 + 0.5 * segment.way.y;
    float sunward = undine_henyey_greenstein(-dot(segment.way, undine_sun_in_water()), 0.68);
    vec3 diffuse = undine_deep_reflectance() / UNDINE_LEAVING * (1.5 + 3.6 * upward * upward);
    // What is scattered only once, through a small angle, has not yet taken on the colour of the deep.
    vec3 direct = undine_water.look.underwater_haze * undine_forward_scattering() / max(extinction, 1e-6) * 0.2;
    vec3 sky = 0.93 * undine_read_ambient() * (diffuse + 0.12 * direct * upward * upward * upward);
    vec3 sun = undine_sun_entering() * (0.5 * diffuse + (0.5 * diffuse + direct * sunward) * shafts);
    return UndineVeil((sky + sun) * gathered, exp(-extinction * segment.path));
}

// With the sun's shafts and the lamps' beams.
UndineVeil undine_veil(UndineSegment segment) {
    vec3 extinction = undine_veil_extinction();
    UndineVeil veil = undine_veil_along(segment, undine_shafts(segment, extinction.g));
    veil.light += undine_water.look.has_underwater *
                  undine_lamps_glow(segment.start, segment.way, segment.path, extinction, segment.jitter);
    return veil;
}

vec3 undine_through_water(UndineSegment segment) {
    UndineVeil veil = undine_veil(segment);
    return veil.light + veil.through * segment.beyond;
}

// The part of a ray under the surface that no exclusion holds.
UndineSegment undine_wet_segment(vec3 start, vec3 way, float path, vec3 beyond, float jitter) {
    vec2 wet = undine_wet_part(start, way, path);
    return UndineSegment(start + wet.x * way, way, wet.y, beyond, jitter);
}
