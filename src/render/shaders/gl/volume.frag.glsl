// The water round the camera, and what is seen through a hole that an exclusion makes in the surface.

// What the pixel shows at the far end of the water.
vec3 scene_at(vec2 uv, vec3 way, vec4 seen, bool submerged) {
    if (seen.w >= UNDINE_NO_DEPTH) {
        return submerged ? vec3(0.0) : undine_read_sky(way, 0.0);
    }
    vec3 color = undine_without_haze(undine_read_picture(UNDINE_SCENE, uv, 0.0), seen.xyz).rgb;
    float blur = undine_pixel_at(seen.w) * inversesqrt(max(abs(way.y), 0.05));
    return submerged ? color * undine_relight(uv, seen.xyz, max(undine_depth_of(seen.xyz), 0.0), blur) : color;
}

// Returns false if the pixel has no water of this kind.
bool shade_volume(vec2 uv, vec2 mask) {
    vec4 seen = undine_has_color() ? undine_seen_at(UNDINE_SCENE, uv) : vec4(UNDINE_NO_DEPTH);
    vec3 met = undine_place_at(uv, min(mask.x, 1e6));
    bool crosses = !UNDINE_IS_MASKLESS && mask.x < seen.w && undine_outline_margin(met.xz + undine_water.eye.xz) >= 0.0;
    bool in_air = mask.y == UNDINE_IN_AIR;
    // Where there is a surface, its own pass draws the pixel. With no mask, it draws over this one.
    if (crosses ? !undine_is_excluded(met) : in_air) {
        return false;
    }
    vec3 start = in_air ? met : undine_on_lens(uv);
    vec3 way = normalize(undine_place_at(uv, 1.0) - undine_place_at(uv, 0.0));
    bool ends_above = in_air ? way.y > 0.0 : crosses;
    float path = seen.w < UNDINE_NO_DEPTH ? distance(start, seen.xyz) : UNDINE_NO_DEPTH;
    path = ends_above ? distance(start, met) : path;
    UndineSegment segment = undine_wet_segment(start, way, path, vec3(0.0), undine_pixel_noise(gl_FragCoord.xy));
    if (segment.path < 1e-4) {
        return false;
    }
    segment.beyond = scene_at(uv, way, seen, !ends_above);
    result = vec4(clamp(undine_custom_underwater(segment), 0.0, 60000.0), 1.0);
    return true;
}

void main() {
    vec2 uv = 0.5 * viewport_position + 0.5;
    keep_motion(0.0);
    // With no copy of the scene, the depth test keeps this to where the host drew nothing.
    gl_FragDepth = undine_view.far_depth;
    if (undine_pass.job == UNDINE_JOB_MASK) {
        result = vec4(UNDINE_NO_DEPTH, undine_lens_side(uv, UNDINE_NO_DEPTH, false), 0.0, 1.0);
    } else if (undine_pass.job == UNDINE_JOB_MENISCUS) {
        result = undine_meniscus(uv);
    } else if (undine_pass.job == UNDINE_JOB_SHOW_MASK) {
        result = vec4(undine_read_mask(uv).y == UNDINE_IN_WATER ? 1.0 : 0.0);
        if (result.a == 0.0) {
            discard;
        }
    } else if (!shade_volume(uv, undine_read_mask(uv))) {
        discard;
    }
}
