void main() {
    vec2 uv = undine_pixel_centre(0.5 + 0.5 * viewport_position);
    vec4 seen = undine_seen_at(UNDINE_SCENE, uv);
    UndinePoint point;
    point.from_eye = seen.xyz;
    point.rest = seen.xz + undine_water.eye.xz;
    point.footprint = UndineFootprint(dFdx(point.rest), dFdy(point.rest));
    // A host's far ground is coarse.
    float slack = 0.015 + 1.5 * undine_pixel_at(seen.w);
    UndineWetness wet = undine_wetness(seen.xyz, slack);
    bool is_dived = undine_water.has_mask > 0.0 && undine_read_mask(uv).y != UNDINE_IN_AIR;
    if (seen.w >= UNDINE_NO_DEPTH || wet.damp < 0.004 || is_dived || undine_is_excluded(seen.xyz) ||
        undine_depth_of(seen.xyz) > 0.3 + undine_water.greatest_deviation) {
        discard;
    }
    // Just before the host's own pixel, and so behind any other water that hides it.
    vec4 terms = undine_view.depth_terms;
    float nearer = 0.998 * seen.w - 0.002;
    gl_FragDepth = (terms.x - nearer * terms.z) / (nearer * terms.w - terms.y);
    keep_motion(0.0);
    if (undine_view.output_kind != UNDINE_SHOWS_COLOR) {
        result = vec4(undine_view.output_kind == UNDINE_SHOWS_SWASH ? vec3(wet.swash, 0.0, 0.0)
                                                                    : vec3(wet.damp, wet.sheen, 0.0),
                      1.0);
        return;
    }
    point.to_eye = undine_to_eye(seen.xyz);
    point.from_below = false;
    point.jitter = undine_pixel_noise(gl_FragCoord.xy);
    point.sunlit = undine_sunlit(seen.xyz + vec3(0.0, 0.03 + 2.0 * slack, 0.0));
    point.occlusion = undine_has_occlusion() ? undine_read_depth(UNDINE_SCENE, uv).y : 1.0;
    result = undine_shade_film(point, uv, wet, slack);
}
