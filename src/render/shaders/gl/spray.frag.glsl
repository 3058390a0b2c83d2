in vec2 corner;
in float depth;
in vec3 from_eye;
flat in vec4 light_and_opacity;
flat in vec3 random_and_age;

layout(location = 0) out vec4 result;
#ifdef UNDINE_MOTION
layout(location = 1) out vec4 motion;
#endif

// In metres before the host's scene. A river's bed is nearer than a sea's.
#ifdef UNDINE_RIVER
const float SOFTNESS = 0.4;
#else
const float SOFTNESS = 1.0;
#endif

void main() {
    float opacity =
        light_and_opacity.a * undine_puff_shape(corner, random_and_age.xy, random_and_age.z, fwidth(corner.y));
    // From under the water it is lost in the surface's own glare.
    if (undine_water.has_mask > 0.0 &&
        (UNDINE_IS_MASKLESS ? undine_water.eye.y < undine_water.surface_at_eye.x
                            : undine_read_raw_mask(undine_on_screen(from_eye).xy).y > 0.0)) {
        discard;
    }
    if (undine_has_depth()) {
        opacity *=
            undine_saturate((undine_read_depth(UNDINE_SCENE, undine_on_screen(from_eye).xy).x - depth) / SOFTNESS);
    }
    result =
        vec4(undine_view.output_kind == UNDINE_SHOWS_COLOR ? min(light_and_opacity.rgb, 60000.0) : vec3(1.0), 1.0) *
        undine_saturate(opacity);
#ifdef UNDINE_MOTION
    motion = vec4(0.0); // blends to the water's own
#endif
}
