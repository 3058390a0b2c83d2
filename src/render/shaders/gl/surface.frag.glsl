in vec2 rest;
in vec3 from_eye;
in vec2 group_slope;

out vec4 result;

// The values of undine_output.
const int OUTPUT_POSITION = 1;
const int OUTPUT_FOAM = 2;

void main() {
    UndineFootprint footprint = UndineFootprint(dFdx(rest), dFdy(rest));
    if (undine_view.output_kind == OUTPUT_POSITION) {
        result = vec4(from_eye, 1.0);
        return;
    }
    // The far side of a crest that folds over faces away too, but only a low eye can be under the water.
    bool from_below = !gl_FrontFacing && undine_water.eye.y < 4.0 * undine_water.deviation &&
                      from_eye.y > -0.5 * length(from_eye);
    UndineDetail detail = undine_detail(rest, footprint, group_slope, from_eye);
    UndineFoam foam = undine_foam(rest, footprint, detail);
    vec3 radiance = undine_shade(from_eye, rest, footprint, detail, foam, from_below);
    // No more than a half float holds.
    result = vec4(undine_view.output_kind == OUTPUT_FOAM ? vec3(foam.cover) : clamp(radiance, 0.0, 60000.0), 1.0);
}
