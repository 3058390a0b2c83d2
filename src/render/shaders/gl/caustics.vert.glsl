// Each instance is one strip of the grid, at one depth.

out vec2 entry;
flat out vec4 channel;

void main() {
    int layer = gl_InstanceID % 4;
    ivec2 node = ivec2(gl_VertexID / 2, gl_InstanceID / 4 + gl_VertexID % 2);
    // The grid reaches past the tile, for the light that comes in over its edges.
    const float MARGIN = 0.0625;
    entry = vec2(node) / float(undine_pass.cells) * (1.0 + 2.0 * MARGIN) - MARGIN;
    channel = vec4(equal(ivec4(layer), ivec4(0, 1, 2, 3)));
    gl_Position = vec4(2.0 * undine_caustic_landing(entry, layer) - 1.0, 0.0, 1.0);
}
