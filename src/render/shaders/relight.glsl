// The host lights its scene as if it were dry. This takes off what the water would, and adds the caustics.

// The normal of the host's scene at a pixel, from its depths.
vec3 undine_scene_normal(vec2 uv, vec3 seen) {
    vec2 reach = 2.0 / undine_view.screen_size * (2.0 * step(uv, vec2(0.5)) - 1.0);
    vec3 normal = cross(undine_seen_at(UNDINE_SCENE, uv + vec2(reach.x, 0.0)).xyz - seen,
                        undine_seen_at(UNDINE_SCENE, uv + vec2(0.0, reach.y)).xyz - seen);
    return normalize(normal * sign(dot(normal, undine_to_eye(seen))) + vec3(0.0, 1e-15, 0.0));
}

// The sky's and the sun's light at a place that is `depth` under the surface, for that much of each over it.
vec3 undine_daylight_under(float sky, float sun, vec3 place, float depth, float blur) {
    return sky * undine_skylight_at(depth) +
           sun * undine_caustics(place, depth, blur) * exp(undine_dimming() * depth / undine_sun_in_water().y);
}

// Multiplies the host's colour at `uv`, which stands for a place `depth` under the surface that is seen with `blur`
// metres of blur. Each light counts by how much of that colour it is likely to have made.
vec3 undine_relight(vec2 uv, vec3 place, float depth, float blur) {
    if (undine_is_excluded(place)) {
        return undine_skylight_at(depth);
    }
    vec4 seen = undine_seen_at(UNDINE_SCENE, uv);
    vec3 normal = undine_scene_normal(uv, seen.xyz);
    vec3 lifted = seen.xyz + (0.02 + 3.0 * undine_pixel_at(seen.w)) * normal;
    float sky = undine_luminance(undine_read_ambient()) + 1e-9;
    float sun = undine_luminance(undine_view.sun_irradiance) * max(dot(normal, undine_view.sun_direction), 0.0) *
                undine_sunlit(lifted);
    float total = sky + sun;
    vec3 sum = undine_daylight_under(sky, sun, place, depth, blur);
    for (int lamp = 0; lamp < undine_things.lamp_count; lamp++) {
        float share = undine_luminance(undine_lamp_irradiance(lamp, lifted)) *
                      max(dot(normal, normalize(undine_things.lamps[lamp].place - lifted + 1e-9)), 0.0);
        total += share;
        sum += share * undine_lamp_through(lamp, place);
    }
    return sum / total;
}

// The same where nothing is known of the scene, which is then taken to be level. `sunlit` is its share of the sun.
vec3 undine_relight_level(vec3 place, float depth, float blur, float sunlit) {
    float sky = undine_luminance(undine_read_ambient()) + 1e-9;
    float sun = undine_luminance(undine_view.sun_irradiance) * max(undine_view.sun_direction.y, 0.0) * sunlit;
    return undine_daylight_under(sky, sun, place, depth, blur) / (sky + sun);
}
