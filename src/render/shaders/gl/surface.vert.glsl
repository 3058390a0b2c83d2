layout(location = 0) in vec3 tile;

out vec2 rest;
out vec3 from_eye;
// The vertex's node in its patch, and the patch's spacing.
out vec3 lattice;
#ifdef UNDINE_MOTION
out vec4 previous_clip;
#endif
#ifdef UNDINE_ASHORE_AT_VERTICES
out CarriedShore carried_shore;
#endif

// With no mask, the plane that touches the surface at the eye says where the fog ends. The mesh has to end there too.
float level_with_lens(vec3 place) {
    float reach = min(2.0 * undine_view.near_depth, 1.0);
    float share = undine_water.may_be_submerged * (1.0 - smoothstep(reach, 3.0 * reach, length(place.xz)));
    return mix(place.y, dot(undine_water.surface_at_eye, vec3(1.0, place.xz)) - undine_water.eye.y, share);
}

void main() {
    UndineVertex vertex = undine_mesh_vertex(tile, gl_VertexID);
    rest = vertex.rest;
    lattice = vec3(gl_VertexID % (UNDINE_PATCH_QUADS + 1), gl_VertexID / (UNDINE_PATCH_QUADS + 1), tile.z);
    from_eye = undine_custom_vertex(undine_displace(vertex.rest, vertex.spacing), vertex.rest) - undine_water.eye;
    from_eye.y = UNDINE_IS_MASKLESS ? level_with_lens(from_eye) : from_eye.y;
#ifdef UNDINE_ASHORE_AT_VERTICES
    carried_shore = carried_from(undine_ashore(from_eye.xz + undine_water.eye.xz, vertex.spacing));
#endif
    gl_Position = undine_view.view_projection * vec4(from_eye, 1.0);
    // The sea goes on past the far plane.
    vec2 limits = undine_view.depth_limits * gl_Position.w;
    gl_Position.z = gl_Position.w > 0.0 ? clamp(gl_Position.z, limits.x, limits.y) : gl_Position.z;
#ifdef UNDINE_MOTION
    vec3 earlier = from_eye - undine_view.frame_seconds * undine_velocity(vertex.rest, vertex.spacing);
    previous_clip = undine_view.previous_view_projection * vec4(earlier, 1.0);
#endif
}
