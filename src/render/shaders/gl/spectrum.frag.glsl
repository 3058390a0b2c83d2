layout(location = 0) out vec4 first;
layout(location = 1) out vec4 second;

void main() {
    const int SIDE = 2 * UNDINE_TILE_HARMONICS;
    ivec2 texel = ivec2(gl_FragCoord.xy);
    mat2x4 fields = undine_spectrum(texel.x / SIDE, texel % SIDE - UNDINE_TILE_HARMONICS);
    first = fields[0];
    second = fields[1];
}
