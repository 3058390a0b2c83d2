// One triangle that fills the viewport.

out vec2 viewport_position;

void main() {
    viewport_position = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
    gl_Position = vec4(viewport_position, 0.0, 1.0);
}
