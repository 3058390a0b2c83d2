// Each six vertices are one cell of one square of foam.
void main() {
    int cells = undine_pass.cells;
    int cell = gl_VertexID / 6;
    UndinePuff puff = undine_puff(cell / (cells * cells), ivec2(cell, cell / cells) % cells, cells);
    place_puff(puff, vec3(undine_water.wind.x, 0.3 - 0.4 * puff.age, undine_water.wind.y));
}
