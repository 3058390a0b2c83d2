uniform sampler2DArray undine_wake_nodes_texture;

// After the last step, and after the one before.
vec2 undine_read_wake_node(int wake, ivec2 node) {
    return vec2(texelFetch(undine_wake_nodes_texture, ivec3(node, 2 * wake), 0).x,
                texelFetch(undine_wake_nodes_texture, ivec3(node, 2 * wake + 1), 0).x);
}
