// The radiance that one of Godot's lamps gives the surface, for an irradiance of one.

layout(location = 0) in vec4 facets;
layout(location = 1) in vec3 froth;
layout(location = 2) in vec3 to_eye;
layout(location = 3) in vec3 to_lamp;
layout(location = 0) out vec3 result;

void main() {
    const float LAMP_SLOPE_VARIANCE = 2e-5;
    UndineDetail detail;
    detail.slope = facets.xy;
    detail.variance = facets.z;
    result = facets.w * undine_highlight(to_eye, to_lamp, LAMP_SLOPE_VARIANCE, detail).x +
             froth * undine_foam_facing(to_lamp.y);
}
