// Each six vertices are one cell of one of the nested grids.
void main() {
    int cells = undine_pass.cells;
    int cell = gl_VertexID / 6;
    vec3 flight;
    UndinePuff puff = undine_surf_puff(cell / (cells * cells), ivec2(cell, cell / cells) % cells, cells, flight);
    place_puff(puff, flight);
}
