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
#ifdef UNDINE_DRAPED
// The damp and the sheen, and undine_sight_astray.
out vec3 carried_ground;
#endif

// With no mask, the plane that touches the surface at the eye says where the fog ends. The mesh has to end there too.
float level_with_lens(vec3 place) {
    float reach = min(2.0 * undine_view.near_depth, 1.0);
    float share = undine_water.may_be_submerged * (1.0 - smoothstep(reach, 3.0 * reach, length(place.xz)));
    return mix(place.y, dot(undine_water.surface_at_eye, vec3(1.0, place.xz)) - undine_water.eye.y, share);
}

#ifdef UNDINE_DRAPED
// Where the vertex is drawn: over any ground that can be wet, by as much as its triangles may cut into that. They would
// stand out from a cliff.
vec3 drape(UndineAshore ashore, float spacing) {
    const float STEEPEST = 0.5;
    carried_ground = vec3(0.0, 0.0, undine_sight_astray(from_eye, ashore.depth));
    if (undine_water.look.darkening == 0.0 || ashore.ground > undine_water.shore.reach + 0.1 ||
        (ashore.ground > 0.0 && length(ashore.slope) > STEEPEST)) {
        return from_eye;
    }
    vec3 ground = vec3(from_eye.x, ashore.ground - ashore.hollow - undine_water.eye.y, from_eye.z);
    UndineWetness wet = UndineWetness(1.0, 1.0, 0.0);
    if (ashore.ground > 0.0) {
        wet = undine_wetness(ground, 0.0);
    }
    carried_ground.xy = vec2(wet.damp, wet.sheen);
    return max(from_eye, ground + vec3(0.0, 0.02 + 0.02 * spacing, 0.0));
}
#endif

void main() {
    UndineVertex vertex = undine_mesh_vertex(tile, gl_VertexID);
    rest = vertex.rest;
    lattice = vec3(gl_VertexID % (UNDINE_PATCH_QUADS + 1), gl_VertexID / (UNDINE_PATCH_QUADS + 1), tile.z);
    from_eye = undine_custom_vertex(undine_displace(vertex.rest, vertex.spacing), vertex.rest) - undine_water.eye;
    from_eye.y = UNDINE_IS_MASKLESS ? level_with_lens(from_eye) : from_eye.y;
#ifdef UNDINE_ASHORE_AT_VERTICES
    UndineAshore ashore = undine_ashore(from_eye.xz + undine_water.eye.xz, vertex.spacing);
    carried_shore = carried_from(ashore);
#endif
#ifdef UNDINE_DRAPED
    gl_Position = undine_view.view_projection * vec4(drape(ashore, vertex.spacing), 1.0);
#else
    gl_Position = undine_view.view_projection * vec4(from_eye, 1.0);
#endif
    // The sea goes on past the far plane.
    vec2 limits = undine_view.depth_limits * gl_Position.w;
    gl_Position.z = gl_Position.w > 0.0 ? clamp(gl_Position.z, limits.x, limits.y) : gl_Position.z;
#ifdef UNDINE_MOTION
    vec3 earlier = from_eye - undine_view.frame_seconds * undine_velocity(vertex.rest, vertex.spacing);
    previous_clip = undine_view.previous_view_projection * vec4(earlier, 1.0);
#endif
}
