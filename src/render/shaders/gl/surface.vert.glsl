layout(location = 0) in vec3 tile;

out vec2 rest;
out vec3 from_eye;

void main() {
    UndineVertex vertex = undine_mesh_vertex(tile, gl_VertexID);
    rest = vertex.rest;
    from_eye = undine_displace(vertex.rest, vertex.spacing) - undine_water.eye;
    gl_Position = undine_view.view_projection * vec4(from_eye, 1.0);
    // The sea goes on past the far plane.
    gl_Position.z = gl_Position.w > 0.0 ? min(gl_Position.z, 0.999999 * gl_Position.w) : gl_Position.z;
}
