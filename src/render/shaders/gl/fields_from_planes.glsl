uniform isampler2DArray undine_planes_texture;

vec2 read_plane(ivec2 texel, int plane) {
    return vec2(texelFetch(undine_planes_texture, ivec3(texel, 4 * undine_pass.cascade + plane), 0).xy);
}

mat2x4 read_fields(ivec2 texel) {
    return mat2x4(vec4(read_plane(texel, 0), read_plane(texel, 1)) * undine_pass.steps[0],
                  vec4(read_plane(texel, 2), read_plane(texel, 3)) * undine_pass.steps[1]);
}
