in vec2 viewport_position;
out vec4 channels;

void main() {
    channels = undine_make_pattern(0.5 * viewport_position + 0.5);
}
