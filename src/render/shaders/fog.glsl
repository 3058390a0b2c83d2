// For a host's own glass and particles, which it draws after the water and without a depth test.

// The share of the daylight that reaches a place, which is relative to the eye.
vec3 undine_daylight_at(vec3 place) {
    bool covered = undine_water.has_mask > 0.0 && undine_outline_margin(place.xz + undine_water.eye.xz) >= 0.0;
    return covered ? undine_skylight_at(undine_depth_of(place)) : vec3(1.0);
}

vec4 undine_veiled(vec4 color, vec3 start, vec3 end) {
    vec3 way = -undine_to_eye(end);
    UndineVeil veil = undine_veil(undine_wet_segment(start, way, max(dot(end - start, way), 0.0), vec3(0.0), 0.5));
    return vec4(color.rgb * veil.through + color.a * veil.light, color.a);
}

// As the surface shows a bottom there.
vec4 undine_sunken(vec4 color, vec3 met, vec3 place) {
    vec3 way = -undine_to_eye(place);
    float rise = max(-refract(way, vec3(0.0, 1.0, 0.0), 1.0 / UNDINE_REFRACTIVE_INDEX).y, 0.6);
    float path = undine_wet_part(met, way, distance(met, place)).y;
    vec3 through = exp(-undine_extinction() * path * max(abs(way.y), 0.1) / rise);
    vec3 deep = (0.93 * undine_read_ambient() + undine_sun_entering()) * undine_deep_reflectance();
    vec3 light = deep * (1.0 - undine_skylight_at(undine_depth_of(place)) * through) +
                 UNDINE_LEAVING * undine_lamps_glow(met, way, path, undine_extinction(), 0.5);
    vec3 sky = undine_read_sky(vec3(way.x, abs(way.y), way.z), 0.2);
    return vec4(mix(UNDINE_ESCAPING * through * color.rgb + color.a * light, color.a * sky,
                    undine_fresnel(abs(way.y), UNDINE_REFRACTIVE_INDEX)),
                color.a);
}

// Takes a colour that is multiplied by its alpha, and gives it back as it is seen through the air and the water
// between. What lies behind it has been fogged already, so it gets only its own share of the light that those add.
vec4 undine_fog(vec4 color, vec3 place) {
    vec3 on_screen = undine_on_screen(place);
    if (undine_has_depth() && on_screen.z > undine_read_depth(UNDINE_SCENE, on_screen.xy).x) {
        return vec4(0.0);
    }
    vec2 mask = undine_water.has_mask > 0.0 ? undine_read_mask(on_screen.xy) : vec2(UNDINE_NO_DEPTH, UNDINE_IN_AIR);
    vec3 met = undine_place_at(on_screen.xy, min(mask.x, on_screen.z));
    bool crosses = mask.x < on_screen.z && undine_outline_margin(met.xz + undine_water.eye.xz) >= 0.0;
    bool has_surface = crosses && !undine_is_excluded(met);
    vec3 way = -undine_to_eye(place);
    if (mask.y != UNDINE_IN_AIR) {
        color *= has_surface ? 1.0 - undine_fresnel(abs(way.y), 1.0 / UNDINE_REFRACTIVE_INDEX) : 1.0;
        color.rgb /= has_surface ? UNDINE_LEAVING : 1.0;
        return undine_veiled(color, undine_on_lens(on_screen.xy), met);
    }
    if (crosses) {
        color = has_surface ? undine_sunken(color, met, place) : undine_veiled(color, met, place);
    }
    vec4 haze = undine_haze(crosses ? met : place);
    return vec4(color.rgb * haze.a + color.a * haze.rgb, color.a);
}
