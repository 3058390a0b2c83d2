// The radiance of the water at a point, from all its parts.

// All that is known of the water in one pixel.
struct UndinePoint {
    vec3 from_eye;
    // A unit vector.
    vec3 to_eye;
    vec2 rest;
    UndineFootprint footprint;
    UndineDetail detail;
    UndineFoam foam;
    UndineBottom bottom;
    // The share of the sun that the host's shadows and cookie let through, and of the sky that its occlusion does.
    float sunlit;
    float occlusion;
    bool from_below;
    // From 0 to 1, and different in neighbouring pixels.
    float jitter;
};

vec3 undine_foam_light(vec3 to_eye, vec3 sunlight, vec3 skylight, UndineDetail detail, UndineFoam foam) {
    vec3 normal = undine_normal(0.7 * detail.slope + foam.slope);
    // Light wanders through foam, and so reaches round to the side that faces away.
    float sunlit = max(dot(normal, undine_view.sun_direction) + 0.25, 0.0) / 1.25;
    vec3 diffuse = (sunlight * sunlit + skylight * (0.5 + 0.5 * normal.y * normal.y)) / UNDINE_PI;
    // Bubbles scatter forwards, so against the light foam takes the colour of what is behind it.
    float towards_sun = max(dot(-to_eye, undine_view.sun_direction), 0.0);
    vec3 behind = undine_read_sky(vec3(-to_eye.x, 0.3, -to_eye.z), 0.5) + 0.3 * sunlight * pow(towards_sun, 4.0);
    // Light from a hollow or from a thin film has passed through some water.
    vec3 hollow = exp(-0.55 * foam.shade - 0.6 * (1.0 - foam.thickness) * min(undine_water.absorption, 0.5));
    return undine_water.look.foam_color * mix(0.72, 1.0, foam.thickness) * hollow *
           (diffuse + 0.3 * (1.0 - abs(to_eye.y)) * behind);
}

// The share of the sun that reaches the water along the refracted ray, each depth weighted by what returns from it.
float undine_sunlit_within(UndinePoint point) {
    if (undine_view.shadow_cascades == 0 || UNDINE_BEAM_SAMPLES == 0) {
        return point.sunlit;
    }
    vec3 extinction = undine_extinction();
    float reach = min(0.5 / max(min(extinction.g, extinction.b), 0.1), 0.5 * point.bottom.path);
    float sum = 0.0;
    for (int i = 0; i < 4; i++) {
        vec3 inside = point.bottom.way * reach * -log(1.0 - (float(i) + 0.5) / 4.0);
        sum += undine_sharp_sunlit(point.from_eye + undine_sun_entry(inside, -inside.y));
    }
    return 0.25 * sum;
}

// The lamps in the water, seen through the surface, and the glow of all of them in it.
vec3 undine_lamps_within(UndinePoint point) {
    const float BENDING = 1.0 - 1.0 / UNDINE_REFRACTIVE_INDEX;
    if (undine_things.lamp_count == 0) {
        return vec3(0.0);
    }
    vec3 inward = refract(-point.to_eye, undine_normal(point.detail.slope), 1.0 / UNDINE_REFRACTIVE_INDEX);
    return UNDINE_LEAVING *
           (undine_lamps_along(point.from_eye, inward, BENDING * BENDING * point.detail.variance, true) +
            undine_lamps_glow(point.from_eye, point.bottom.way, point.bottom.path, undine_extinction(), point.jitter));
}

// What comes up from the bottom and the water over it. `entering` is the irradiance just under the surface.
UndineSeenThrough undine_below(UndinePoint point, vec3 entering, vec3 deep) {
    float soaked = 1.0 - smoothstep(0.0, 1.2, -point.bottom.path * point.bottom.way.y);
#ifdef UNDINE_BLENDED
    UndineSeenThrough below = undine_see_through(point.from_eye, point.bottom, deep, soaked, point.sunlit);
#else
    UndineSeenThrough below =
        UndineSeenThrough(undine_over_bottom(point.from_eye, point.bottom, deep, soaked), vec3(0.0));
#endif
#ifdef UNDINE_SHORE
    UndineAshore ashore = point.detail.ashore;
    vec3 stirred = entering * UNDINE_LEAVING / UNDINE_PI * vec3(0.27, 0.27, 0.22) *
                   exp(-undine_water.absorption * 2.0 * min(ashore.depth, 1.6));
    float clear = exp(-ashore.murk * min(point.bottom.path, 2.0 * ashore.depth + 1.0));
    below = UndineSeenThrough(mix(stirred, below.radiance, clear), clear * below.passing);
#endif
    return below;
}

struct UndineShade {
    vec3 radiance;
    // About how much of that a shadow on the point would take, for a host that casts its shadows afterwards.
    vec3 of_sun;
};

UndineShade undine_shade_from_above(UndinePoint point) {
    UndineDetail detail = point.detail;
    float sun_rise = undine_view.sun_direction.y;
    float clear = smoothstep(-0.005, 0.005, sun_rise) * undine_clears_waves(sun_rise, detail.height);
    vec3 open_sunlight = undine_view.sun_irradiance * clear;
    vec3 sunlight = open_sunlight * point.sunlit;
    vec3 skylight = undine_read_ambient() * point.occlusion;
    vec3 entering = undine_entering_light(open_sunlight * undine_sunlit_within(point), skylight, detail);
    vec3 deep = entering * undine_deep_reflectance();
    vec3 bubbles = entering * undine_bubble_reflectance(point.foam.aeration);
    UndineSeenThrough below = undine_below(point, entering, deep);
    float room = smoothstep(1.0, 8.0, point.bottom.path);
    vec3 rising = below.radiance + bubbles + undine_lamps_within(point) +
                  undine_crest_light(point.to_eye, sunlight, skylight, detail) * room;
    UndineReflection mirrored = undine_reflect(point.from_eye, point.to_eye, detail, deep, sqrt(point.occlusion));
    vec3 glitter = clear * point.sunlit * undine_water.look.highlight *
                   undine_glitter(point.to_eye, point.rest, point.footprint, detail);
    vec3 water = mirrored.radiance + (1.0 - mirrored.share) * rising + glitter +
                 (UNDINE_HOST_ADDS_LAMPS ? vec3(0.0) : undine_lamp_highlights(point.from_eye, point.to_eye, detail));
    // Bubbles are wet, and keep part of the sky's sheen.
    vec3 froth =
        undine_foam_light(point.to_eye, sunlight, skylight, detail, point.foam) * (1.0 - 0.3 * mirrored.share) +
        0.3 * mirrored.radiance;
    if (point.foam.cover > 0.0 && !UNDINE_HOST_ADDS_LAMPS) {
        froth += 0.8 / UNDINE_PI * undine_water.look.foam_color * undine_lamps_on_foam(point.from_eye);
    }
    undine_let_through((1.0 - point.foam.cover) * (1.0 - mirrored.share) * below.passing);
    vec3 sun_share = undine_entering_light(sunlight, vec3(0.0), detail) / max(entering, 1e-9);
    vec3 sun_rising = sun_share * (min(deep, below.radiance) + bubbles) +
                      undine_crest_light(point.to_eye, sunlight, vec3(0.0), detail) * room;
    vec3 sun_froth = undine_foam_light(point.to_eye, sunlight, vec3(0.0), detail, point.foam) -
                     undine_foam_light(point.to_eye, vec3(0.0), vec3(0.0), detail, point.foam);
    return UndineShade(
        mix(water, froth, point.foam.cover),
        mix((1.0 - mirrored.share) * sun_rising + glitter, sun_froth * (1.0 - 0.3 * mirrored.share), point.foam.cover));
}

UndineShade undine_shade_in_parts(UndinePoint point) {
    if (point.from_below) {
        return UndineShade(
            undine_shade_underside(point.from_eye, point.to_eye, point.detail, point.foam, point.sunlit, point.jitter),
            vec3(0.0));
    }
    return undine_shade_from_above(point);
}

// Without the air or the water that lies between it and the eye.
vec3 undine_shade(UndinePoint point) {
    return undine_shade_in_parts(point).radiance;
}

// Adds the haze or the water before it, and fades into the host's picture where the water is less than `thickness`
// deep.
UndineSeenThrough undine_finish(UndineSeenThrough own, UndinePoint point, float thickness) {
    if (point.from_below) {
        vec3 lens = undine_on_lens(undine_on_screen(point.from_eye).xy);
        UndineSegment segment =
            undine_wet_segment(lens, -point.to_eye, distance(lens, point.from_eye), own.radiance, point.jitter);
        return UndineSeenThrough(undine_custom_underwater(segment), vec3(0.0));
    }
    // What passes of the host's pixel has its haze already.
    vec4 haze = undine_haze(point.from_eye);
    vec3 hazy = haze.rgb * (1.0 - own.passing) + haze.a * own.radiance;
    float softness = undine_water.look.edge_softness * mix(1.0, 0.25, point.foam.cover);
    float faded = thickness < softness ? 1.0 - smoothstep(0.0, softness, thickness) : 0.0;
    if (UNDINE_IS_BLENDED) {
        return UndineSeenThrough((1.0 - faded) * hazy, mix(own.passing, vec3(1.0), faded));
    }
    if (undine_has_color() && faded > 0.0) {
        vec4 behind = undine_read_picture(UNDINE_SCENE, undine_on_screen(point.from_eye).xy, 0.0);
        hazy = mix(hazy, behind.rgb / max(behind.a, 1e-3), behind.a * faded);
    }
    return UndineSeenThrough(hazy, vec3(0.0));
}
