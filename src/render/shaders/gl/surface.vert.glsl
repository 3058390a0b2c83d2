layout(location = 0) in vec3 tile;

out vec2 rest;
out vec3 from_eye;

void main() {
    UndineVertex vertex = undine_mesh_vertex(tile, gl_VertexID);
    rest = vertex.rest;
    from_eye = undine_displace(vertex.rest, vertex.spacing) - undine_water.eye;
    gl_Position = undine_view.view_projection * vec4(from_eye, 1.0);
    // The sea goes on past the far plane.
    vec2 limits = undine_view.depth_limits * gl_Position.w;
    gl_Position.z = gl_Position.w > 0.0 ? clamp(gl_Position.z, limits.x, limits.y) : gl_Position.z;
}
