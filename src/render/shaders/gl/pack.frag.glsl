// Repacks a cascade's planes for filtering, and adds the squared slope, whose mipmaps hold the variance.

uniform isampler2DArray undine_planes_texture;

layout(location = 0) out vec4 slopes;
layout(location = 1) out vec4 displacement;
layout(location = 2) out vec4 shear;

vec2 read_plane(int plane, vec2 steps) {
    return vec2(texelFetch(undine_planes_texture, ivec3(gl_FragCoord.xy, 4 * undine_pass.cascade + plane), 0).xy) *
           steps;
}

void main() {
    vec2 shift = read_plane(0, undine_pass.steps[0].xy);
    vec2 height = read_plane(1, undine_pass.steps[0].zw);
    vec2 slope = read_plane(2, undine_pass.steps[1].xy);
    vec2 stretch = read_plane(3, undine_pass.steps[1].zw);
    const float LARGEST = 60000.0; // of a half float
    slopes = clamp(vec4(slope, dot(slope, slope), -stretch.x - stretch.y), -LARGEST, LARGEST);
    displacement = clamp(vec4(shift.x, height.x, shift.y, 0.0), -LARGEST, LARGEST);
    // For the velocities, their planes stand in the places of the shift and the height.
    slopes = undine_pass.job == UNDINE_JOB_VELOCITIES ? displacement : slopes;
    shear = clamp(vec4(0.5 * (stretch.x - stretch.y), height.y, height.x, 0.0), -LARGEST, LARGEST);
}
