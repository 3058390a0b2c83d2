// The host's shadows, cookie and haze, at places that are relative to the eye.

// A place's u, v and depth in the finest cascade that has it, and that cascade: -1 if there is none.
vec4 undine_in_shadow_map(vec3 place, out float margin) {
    margin = 0.0;
    for (int i = 0; i < undine_view.shadow_cascades; i++) {
        vec4 projected = undine_view.shadow_matrices[i] * vec4(place, 1.0);
        vec3 in_map = projected.xyz / projected.w;
        vec4 bounds = undine_view.shadow_bounds[i];
        vec2 inward = min(in_map.xy - bounds.xy, bounds.zw - in_map.xy) / (bounds.zw - bounds.xy);
        margin = i == undine_view.shadow_cascades - 1 ? min(inward.x, inward.y) : 1.0;
        if (min(inward.x, inward.y) > 0.01 && in_map.z > 0.0 && in_map.z < 1.0) {
            return vec4(in_map, i);
        }
    }
    return vec4(-1.0);
}

float undine_cookie(vec3 place) {
    vec4 projected = undine_view.cookie_matrix * vec4(place, 1.0);
    return undine_view.has_cookie != 0 ? undine_read_cookie(projected.xy / projected.w) : 1.0;
}

// The share of the sun that reaches a place.
float undine_sunlit(vec3 place) {
    float margin;
    vec4 in_map = undine_in_shadow_map(place, margin);
    float lit = in_map.w >= 0.0 ? undine_read_shadow(int(in_map.w), in_map.xyz) : 1.0;
    return mix(1.0, lit, smoothstep(0.01, 0.05, margin)) * undine_cookie(place);
}

// The same from fewer samples.
float undine_sharp_sunlit(vec3 place) {
    float margin;
    vec4 in_map = undine_in_shadow_map(place, margin);
    return (in_map.w >= 0.0 ? undine_read_sharp_shadow(int(in_map.w), in_map.xyz) : 1.0) * undine_cookie(place);
}

// The way that sunlight travels under level water.
vec3 undine_sun_in_water() {
    vec2 level = -undine_view.sun_direction.xz / UNDINE_REFRACTIVE_INDEX;
    return vec3(level.x, -sqrt(1.0 - dot(level, level)), level.y);
}

// Where the sunlight that reaches a place at that depth came through the surface.
vec3 undine_sun_entry(vec3 place, float depth) {
    vec3 way = undine_sun_in_water();
    return place + way * depth / way.y;
}

// The light that the air adds between the eye and a place, and the share of the place's own that it lets through.
vec4 undine_haze(vec3 place) {
    if (undine_view.fog_density == 0.0) {
        return vec4(0.0, 0.0, 0.0, 1.0);
    }
    vec3 to_eye = undine_to_eye(place);
    vec2 heights = max(undine_view.fog_eye + vec2(0.0, place.y * undine_view.fog_falloff), -20.0);
    float climb = abs(heights.y - heights.x) + 1e-3;
    float mean_density = undine_view.fog_density * exp(-min(heights.x, heights.y)) * (1.0 - exp(-climb)) / climb;
    float through = exp(-mean_density * max(-dot(place, to_eye), 0.0));
    vec3 horizon =
        undine_read_sky(vec3(-to_eye.x, 0.01 * length(to_eye.xz) + 1e-4, -to_eye.z), 0.03 + 4.0 * abs(to_eye.y));
    // Haze is lit by the whole sky, and takes the horizon's own colour only far off and towards it.
    float local = mix(0.6 * exp(dot(place, to_eye) / 6000.0), 1.0, smoothstep(0.0, 0.7, abs(to_eye.y)));
    vec3 airlight = mix(horizon, undine_read_ambient() / UNDINE_PI, min(local, 1.0));
    return vec4((undine_view.fog_color.r >= 0.0 ? undine_view.fog_color : airlight) * (1.0 - through), through);
}

// Takes the haze before a place out of one of the host's colours, which are multiplied by their cover.
vec4 undine_without_haze(vec4 color, vec3 place) {
    vec4 haze = undine_haze(place);
    return vec4(max(color.rgb - color.a * haze.rgb, 0.0) / max(haze.a, 0.02), color.a);
}
