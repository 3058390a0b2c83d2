// The surface from beneath: the world above through Snell's window, and the water mirrored around it.

// The sky and the scene, and then the sun and the lamps, along a ray that has left the water.
vec3 undine_light_above(vec3 place, vec3 outward, float variance, float sunlit) {
    const float SUN_VARIANCE = 5.4e-6;
    float blur = 2.0 * sqrt(variance);
    vec4 scene = undine_has_color() ? undine_from_screen(place, outward, blur).color : vec4(0.0);
    vec3 sky = undine_read_sky(vec3(outward.x, abs(outward.y) + 1e-4, outward.z), blur);
    vec3 sun = undine_view.sun_irradiance * undine_water.look.highlight * step(0.0, undine_view.sun_direction.y) *
               sunlit * undine_lobe(outward, undine_view.sun_direction, variance + SUN_VARIANCE);
    return scene.rgb + (1.0 - scene.a) * sky + sun + undine_lamps_along(place, outward, variance, false);
}

// Along a ray that is mirrored back down. A bottom that the screen does not show is a grey one at the water's depth.
vec3 undine_light_below(vec3 place, vec3 ray, float variance, float jitter) {
    const float BOTTOM_ALBEDO = 0.3;
    vec3 daylight = (undine_sun_entering() + undine_read_ambient()) / UNDINE_PI;
    float path = undine_water.depth / max(-ray.y, 1e-3);
    vec3 beyond = BOTTOM_ALBEDO * daylight * undine_skylight_at(undine_water.depth);
    vec3 seen = vec3(0.0);
    float share = 0.0;
    if (undine_water.look.mirrors != UNDINE_MIRRORS_SKY && undine_has_color()) {
        UndineSighting found = undine_from_screen(place, ray, 2.0 * sqrt(variance));
        share = found.color.a;
        seen = found.color.rgb * undine_skylight_at(undine_depth_of(place + found.reach * ray)) *
               exp(-undine_veil_extinction() * found.reach);
        path = mix(min(path, 100.0), found.reach, share);
    }
    UndineVeil veil = undine_veil_along(UndineSegment(place, ray, path, vec3(0.0), jitter), 1.0);
    return veil.light + seen + (1.0 - share) * veil.through * beyond +
           (UNDINE_IS_LEAN ? vec3(0.0) : undine_lamps_along(place, ray, variance, true));
}

vec3 undine_shade_underside(vec3 place, vec3 to_eye, UndineDetail detail, UndineFoam foam, float sunlit, float jitter) {
    vec3 normal = -undine_normal(detail.slope);
    float cosine = clamp(dot(normal, to_eye), 0.0, 1.0);
    // The ripples within a pixel soften the window's rim.
    float spread = sqrt(0.5 * detail.variance * (1.0 - cosine * cosine));
    float mirrored = 0.0;
    for (int i = -2; i <= 2; i++) {
        mirrored +=
            0.2 * undine_fresnel(clamp(cosine + 0.7 * float(i) * spread, 0.0, 1.0), 1.0 / UNDINE_REFRACTIVE_INDEX);
    }
    vec3 down = reflect(-to_eye, normal);
    vec3 radiance = mirrored * undine_light_below(place, normalize(vec3(down.x, -abs(down.y) - 1e-3, down.z)),
                                                  2.0 * detail.variance, jitter);
    if (mirrored < 0.999) {
        vec3 level = UNDINE_REFRACTIVE_INDEX * (cosine * normal - to_eye);
        float rise = sqrt(max(1.0 - dot(level, level), 0.003));
        float bending = min(UNDINE_REFRACTIVE_INDEX * cosine / rise - 1.0, 2.0);
        radiance += (1.0 - mirrored) / UNDINE_LEAVING *
                    undine_light_above(place, normalize(level - rise * normal),
                                       0.5 * detail.variance * bending * bending, sunlit);
    }
    // Foam shuts the window, and glows with the light that wanders through it.
    vec3 daylight = undine_read_ambient() + undine_sun_entering() * sunlit +
                    (UNDINE_IS_LEAN ? vec3(0.0) : undine_lamps_on_foam(place));
    vec3 glow = undine_water.look.foam_color * daylight / UNDINE_PI * mix(0.55, 0.3, foam.thickness);
    return mix(radiance, glow, undine_saturate(1.3 * foam.cover + 0.35 * foam.aeration));
}
