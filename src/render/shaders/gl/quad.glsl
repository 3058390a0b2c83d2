// From -1 to 1, for quads of six vertices each.
vec2 quad_corner() {
    int corner = int[6](0, 1, 2, 2, 1, 3)[gl_VertexID % 6];
    return 2.0 * vec2(corner & 1, corner >> 1) - 1.0;
}
