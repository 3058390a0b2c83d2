// Each six vertices are one of a mark's puffs.
void main() {
    vec3 velocity;
    UndinePuff puff = undine_thrown_puff(own_churn(), gl_VertexID / 6, undine_pass.cells, velocity);
    place_puff(puff, 0.4 * velocity / (length(velocity) + 1.0));
}
