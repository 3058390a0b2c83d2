// What both fragment shaders of the mesh begin with.

in vec2 rest;
in vec3 from_eye;
in vec3 lattice;
#ifdef UNDINE_RIVER
in vec4 node_and_chart;
in vec4 ahead_and_carry;
in vec2 lie;

UndineHere undine_read_here() {
    return UndineHere(rest, node_and_chart.zw, ahead_and_carry.xy, ahead_and_carry.zw, lie);
}
#endif

#ifdef UNDINE_TWO_SOURCES
layout(location = 0, index = 0) out vec4 result;
layout(location = 0, index = 1) out vec4 passing;
#else
layout(location = 0) out vec4 result;
#endif
#ifdef UNDINE_MOTION
in vec4 previous_clip;
layout(location = 1) out vec4 motion;
#endif

bool is_underside() {
    return gl_FrontFacing == (undine_view.is_mirrored != 0);
}

// Discards the fragment where there is no water. Returns the margin inside the outline.
float keep_water(vec2 uv) {
    float margin = undine_outline_margin(from_eye.xz + undine_water.eye.xz);
    if (margin < 0.0 || undine_is_excluded(from_eye)) {
        discard;
    }
#ifdef UNDINE_RIVER
    // Its own depth is nearer than it is.
    if (undine_has_depth() && undine_read_depth(UNDINE_SCENE, uv).x < dot(from_eye, undine_view.forward)) {
        discard;
    }
#endif
#ifdef UNDINE_MOTION
    motion = vec4(uv - 0.5 - 0.5 * previous_clip.xy / max(previous_clip.w, 1e-6), 0.0, 1.0);
#endif
    return margin;
}
