// Takes the place of custom_surface.glsl, and keeps what Godot's lights need of the point.

vec3 of_sun = vec3(0.0);
// The slope, its variance, and how much of the pixel the water mirrors lamps in.
vec4 facets = vec4(0.0);
// What foam sends back of a lamp's irradiance.
vec3 froth = vec3(0.0);
bool is_from_under = false;

vec3 undine_custom_surface(UndinePoint point) {
    UndineShade shade = undine_shade_in_parts(point);
    float is_lit = point.from_below ? 0.0 : undine_water.look.has_lamps;
    is_from_under = point.from_below;
    of_sun = min(shade.of_sun, shade.radiance);
    facets = vec4(point.detail.slope, point.detail.variance,
                  is_lit * (1.0 - point.foam.cover) * undine_water.look.lamp_highlights);
    froth = is_lit * point.foam.cover * 0.8 / UNDINE_PI * undine_water.look.foam_color;
    return shade.radiance;
}
