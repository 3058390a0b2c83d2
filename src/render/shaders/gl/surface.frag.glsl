in vec2 rest;
in vec3 from_eye;

out vec4 result;

// The values of undine_output.
const int OUTPUT_POSITION = 1;
const int OUTPUT_FOAM = 2;
const int OUTPUT_NORMAL = 3;

void main() {
    UndineFootprint footprint = UndineFootprint(dFdx(rest), dFdy(rest));
    if (undine_view.output_kind == OUTPUT_POSITION) {
        result = vec4(from_eye, 1.0);
        return;
    }
    // The inside of a folded crest faces away too, so the eye itself must be under the water.
    bool from_below = !gl_FrontFacing && undine_eye_is_submerged();
    UndineDetail detail = undine_detail(rest, footprint);
    if (undine_view.output_kind == OUTPUT_NORMAL) {
        result = vec4(undine_normal(detail.slope), 1.0);
        return;
    }
    UndineFoam foam = undine_foam(rest, footprint, detail);
    vec3 radiance = undine_shade(from_eye, rest, footprint, detail, foam, from_below);
    // No more than a half float holds.
    result = vec4(undine_view.output_kind == OUTPUT_FOAM ? vec3(foam.cover) : clamp(radiance, 0.0, 60000.0), 1.0);
}
