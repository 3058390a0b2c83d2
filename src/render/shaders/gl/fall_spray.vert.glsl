// Each six vertices are one puff: first those of the rapids, and then those of each waterfall.
void main() {
    int cells = undine_pass.cells;
    int puff = gl_VertexID / 6 - UNDINE_PUFFS_PER_SECTION * cells;
    vec3 flight;
    UndinePuff own =
        puff < 0 ? undine_rapids_puff(gl_VertexID / 6, UNDINE_PUFFS_PER_SECTION, cells, flight)
                 : undine_fall_puff(undine_water.river.falls[max(puff, 0) / cells], puff % cells, cells, flight);
    place_puff(own, flight);
}
