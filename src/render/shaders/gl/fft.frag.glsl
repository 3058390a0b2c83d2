// Both stages along x, and the first along z. The last is part of the packing.

layout(location = 0) out vec4 first;
layout(location = 1) out vec4 second;

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    int c = texel.x / UNDINE_TILE_TEXELS;
    int x = texel.x % UNDINE_TILE_TEXELS;
    mat2x4 fields;
    if (undine_pass.stage == 1) {
        fields = undine_second_stage(ivec2(texel.x - x, texel.y), ivec2(1, 0), x);
    } else {
        bool is_along_x = undine_pass.stage == 0;
        fields = undine_first_stage(is_along_x ? ivec2(2 * UNDINE_TILE_HARMONICS * c, texel.y) : ivec2(texel.x, 0),
                                    is_along_x ? ivec2(1, 0) : ivec2(0, 1), is_along_x ? x : texel.y);
    }
    first = fields[0];
    second = fields[1];
}
