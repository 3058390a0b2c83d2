// How the passes of the FFT read their textures. src/render/gl/wave_modes.c lays the modes out.

uniform usampler2DArray undine_modes_texture;
uniform sampler2DArray undine_partial_texture;

uint read_mode(int c, ivec2 mode, int array) {
    return texelFetch(undine_modes_texture, ivec3(mode, UNDINE_CASCADE_COUNT * array + c), 0).r;
}

uint undine_read_phase(int c, ivec2 mode, int side) {
    return read_mode(c, mode, UNDINE_ARRAY_PHASES + side);
}

uint undine_read_cycles(int c, ivec2 mode, int side) {
    return read_mode(c, mode, UNDINE_ARRAY_CYCLES + side);
}

float undine_read_frequency(int c, ivec2 mode, int side) {
    return uintBitsToFloat(read_mode(c, mode, UNDINE_ARRAY_FREQUENCIES + side));
}

float undine_read_reach(int c, ivec2 mode) {
    return uintBitsToFloat(read_mode(c, mode, UNDINE_ARRAY_REACH));
}

float undine_read_amplitude(int c, ivec2 mode, int sea, int side) {
    return uintBitsToFloat(read_mode(c, mode, UNDINE_ARRAY_AMPLITUDES + 2 * sea + side));
}

// Half of what the stage before has left.
vec4 undine_read_partial(ivec2 texel, int part) {
    return texelFetch(undine_partial_texture, ivec3(texel, part), 0);
}
