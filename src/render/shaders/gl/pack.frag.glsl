// Repacks a cascade's planes for filtering, and adds the squared slope, whose mipmaps hold the variance.

layout(location = 0) out vec4 slopes;
layout(location = 1) out vec4 displacement;
layout(location = 2) out vec4 shear;

void main() {
    mat2x4 fields = read_fields(ivec2(gl_FragCoord.xy));
    vec2 shift = fields[0].xy;
    vec2 height = fields[0].zw;
    vec2 slope = fields[1].xy;
    vec2 stretch = fields[1].zw;
    const float LARGEST = 60000.0; // of a half float
    slopes = clamp(vec4(slope, dot(slope, slope), -stretch.x - stretch.y), -LARGEST, LARGEST);
    displacement = clamp(vec4(shift.x, height.x, shift.y, 0.0), -LARGEST, LARGEST);
    // For the velocities, their planes stand in the places of the shift and the height.
    slopes = undine_pass.job == UNDINE_JOB_VELOCITIES ? displacement : slopes;
    shear = clamp(vec4(0.5 * (stretch.x - stretch.y), height.y, height.x, 0.0), -LARGEST, LARGEST);
}
