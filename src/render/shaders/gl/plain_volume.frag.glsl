// The water round the camera, with no copy of the scene: one draw dims the host's pixels, and a second adds the
// water's light. The surface is drawn over both.

uniform sampler2D undine_live_depth_texture;

// What the custom function adds to a radiance, or for UNDINE_JOB_DIMMING what multiplies the host's.
vec3 shade_volume(vec2 uv) {
    float depth = undine_view.has_host_depth != 0 ? depth_in(undine_live_depth_texture, uv * undine_view.screen_size)
                                                  : UNDINE_NO_DEPTH;
    vec3 start = undine_on_lens(uv);
    vec3 seen = undine_place_at(uv, min(depth, 1e6));
    vec3 way = normalize(seen - start);
    UndineSegment segment =
        undine_wet_segment(start, way, depth < UNDINE_NO_DEPTH ? distance(start, seen) : UNDINE_NO_DEPTH, vec3(0.0),
                           undine_pixel_noise(gl_FragCoord.xy));
    vec3 light = undine_custom_underwater(segment);
    if (undine_pass.job != UNDINE_JOB_DIMMING) {
        return light;
    }
    float blur = undine_pixel_at(depth) * inversesqrt(max(abs(way.y), 0.05));
    segment.beyond = depth < UNDINE_NO_DEPTH
                         ? undine_relight_level(seen, max(undine_depth_of(seen), 0.0), blur, undine_sharp_sunlit(seen))
                         : vec3(0.0);
    return undine_custom_underwater(segment) - light;
}

void main() {
    vec2 uv = 0.5 * viewport_position + 0.5;
    float kept = undine_pass.job == UNDINE_JOB_DIMMING ? 1.0 : 0.0;
    keep_motion(kept);
    // Without the host's depth, the depth test keeps this to where the host drew nothing.
    gl_FragDepth = undine_view.far_depth;
    float side = undine_read_mask(uv).y;
    if (undine_pass.job == UNDINE_JOB_MENISCUS) {
        result = undine_meniscus(uv);
    } else if (side == UNDINE_IN_AIR || (undine_pass.job == UNDINE_JOB_SHOW_MASK && side != UNDINE_IN_WATER)) {
        discard;
    } else {
        result = undine_pass.job == UNDINE_JOB_SHOW_MASK ? vec4(1.0) : vec4(clamp(shade_volume(uv), 0.0, 60000.0), 1.0);
    }
}
