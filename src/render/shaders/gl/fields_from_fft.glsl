mat2x4 read_fields(ivec2 texel) {
    mat2x4 fields =
        undine_second_stage(ivec2(UNDINE_TILE_TEXELS * undine_pass.cascade + texel.x, 0), ivec2(0, 1), texel.y);
    return mat2x4(fields[0], undine_pass.job == UNDINE_JOB_BREAKING ? fields[0] : fields[1]);
}
