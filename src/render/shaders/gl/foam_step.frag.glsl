in vec2 viewport_position;
out vec4 result;

void main() {
    vec2 rest = undine_pass.square.xy + (0.5 * viewport_position + 0.5) * undine_pass.square.z;
    result = vec4(undine_foam_step(rest), 0.0, 1.0);
}
