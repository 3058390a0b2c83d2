// From -1 to 1, for quads of six vertices each.
vec2 quad_corner() {
    int corner = 0x312210 >> 4 * (gl_VertexID % 6) & 3; // each digit is one, from the last
    return 2.0 * vec2(corner & 1, corner >> 1) - 1.0;
}
