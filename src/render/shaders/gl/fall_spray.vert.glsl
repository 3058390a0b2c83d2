// Each six vertices are one puff of one waterfall.
void main() {
    int puff = gl_VertexID / 6;
    int fall = puff / undine_pass.cells;
    vec3 flight;
    UndinePuff own = undine_fall_puff(undine_water.river.falls[fall], puff % undine_pass.cells, undine_pass.cells, flight);
    place_puff(own, flight);
}
