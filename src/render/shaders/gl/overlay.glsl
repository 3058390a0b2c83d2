// The outputs of a pass that covers the screen and moves nothing.

in vec2 viewport_position;

layout(location = 0) out vec4 result;
#ifdef UNDINE_MOTION
layout(location = 1) out vec4 motion;
#endif

// `neutral` is what the blending leaves the host's own motion under.
void keep_motion(float neutral) {
#ifdef UNDINE_MOTION
    motion = vec4(neutral);
#endif
}
