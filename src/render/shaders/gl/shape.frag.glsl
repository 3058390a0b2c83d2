// The mesh without its light: the mask, positions, or the lattice.

void main() {
    vec2 to_lines = abs(fract(lattice.xy + 0.5) - 0.5) / max(fwidth(lattice.xy), 1e-6);
    vec3 on_screen = undine_on_screen(from_eye);
    if (undine_pass.job == UNDINE_JOB_MASK) {
        float side = undine_lens_side(gl_FragCoord.xy / undine_view.screen_size, on_screen.z, is_underside());
        result = vec4(on_screen.z, side, 0.0, 1.0);
        return;
    }
    keep_water(on_screen.xy);
    if (undine_ashore(from_eye.xz + undine_water.eye.xz, 0.0).dryness > 0.0) {
        discard;
    }
#ifdef UNDINE_RIVER
    // From here on, queries answer with the other water's surface.
    if (undine_flow_at(node_and_chart.xy).presence < 0.95) {
        discard;
    }
#endif
    vec3 mesh = vec3(lattice.z, undine_saturate(1.0 - min(to_lines.x, to_lines.y)), 0.0);
    result = vec4(undine_pass.job == UNDINE_JOB_LATTICE ? mesh : from_eye, 1.0);
}
