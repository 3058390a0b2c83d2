// A column, a section, and the sections from one vertex to the next.
layout(location = 0) in vec3 tile;

out vec2 rest;
out vec3 from_eye;
out vec3 lattice;
out vec4 node_and_chart;
out vec4 ahead_and_carry;
out vec2 lie;
#ifdef UNDINE_MOTION
out vec4 previous_clip;
#endif

// Where it fades into another water it is drawn over that one, so it has the depth of a place this much nearer.
float lifted_depth(vec3 place, float lift) {
    vec3 to_eye = undine_to_eye(place);
    float reach = min(lift / max(abs(to_eye.y), 0.01), 0.3 * abs(dot(place, to_eye)));
    vec4 nearer = undine_view.view_projection * vec4(place + reach * to_eye, 1.0);
    return nearer.z / nearer.w;
}

void main() {
    // The chart is the map's mirror image in the order of its nodes.
    lattice = vec3(UNDINE_PATCH_QUADS - gl_VertexID % (UNDINE_PATCH_QUADS + 1), gl_VertexID / (UNDINE_PATCH_QUADS + 1),
                   tile.z);
    vec2 node = min(tile.xy + lattice.xy * vec2(1.0, tile.z), undine_water.river.last_node);
    UndineFlow flow = undine_flow_at(node);
    rest = flow.place.xz;
    node_and_chart = vec4(node, flow.chart);
    ahead_and_carry = vec4(flow.ahead, flow.carry);
    lie = -flow.descent * flow.ahead;
    flow.place.y += undine_wake_height(rest, flow.width / undine_water.river.last_node.x);
    from_eye = undine_custom_vertex(flow.place, rest) - undine_water.eye;
    gl_Position = undine_view.view_projection * vec4(from_eye, 1.0);
    float lift =
        0.02 + sqrt(1.0 - min(flow.presence, 1.0)) * (0.05 + undine_water.river.joined_reach + undine_water.wake_reach);
    if (undine_pass.job != UNDINE_JOB_MASK && dot(from_eye, undine_view.forward) > 2.0 * undine_view.near_depth) {
        gl_Position.z = gl_Position.w * lifted_depth(from_eye, lift);
    }
#ifdef UNDINE_MOTION
    vec3 velocity = vec3(flow.velocity.x, dot(flow.velocity, flow.slope), flow.velocity.y);
    previous_clip = undine_view.previous_view_projection * vec4(from_eye - undine_view.frame_seconds * velocity, 1.0);
#endif
}
