// Puddles have no depth to fade over, so a ragged outline counts as a shore of this slope.
const float OUTLINE_SLOPE = 0.04;

vec3 shore_diagnosis(UndineAshore ashore) {
    if (undine_view.output_kind == UNDINE_SHOWS_SHORE || undine_view.output_kind == UNDINE_SHOWS_SURF) {
        return undine_view.output_kind == UNDINE_SHOWS_SHORE ? ashore.diagnosis : ashore.foam.xyz;
    }
    if (undine_view.output_kind == UNDINE_SHOWS_SWASH) {
        return vec3(ashore.thickness, 0.0, 1.0);
    }
    return vec3(0.0, 0.0, undine_view.output_kind == UNDINE_SHOWS_WETNESS ? 1.0 : 0.0);
}

vec3 diagnosis(UndinePoint point) {
    if (undine_view.output_kind == UNDINE_SHOWS_FOAM) {
        return vec3(point.foam.cover);
    }
    if (undine_view.output_kind == UNDINE_SHOWS_NORMAL) {
        return undine_normal(point.detail.slope);
    }
    if (undine_view.output_kind == UNDINE_SHOWS_REFRACTION) {
        return vec3((point.bottom.uv - undine_on_screen(from_eye).xy) * undine_view.screen_size, point.bottom.hidden);
    }
    if (undine_view.output_kind == UNDINE_SHOWS_PATH_LENGTH) {
        return vec3(min(point.bottom.path, 60000.0));
    }
    return shore_diagnosis(point.detail.ashore);
}

void main() {
    UndinePoint point;
    point.footprint = UndineFootprint(dFdx(rest), dFdy(rest));
    vec3 on_screen = undine_on_screen(from_eye);
    vec2 uv = on_screen.xy;
    float margin = keep_water(uv);
    float thickness = min(undine_thickness(from_eye), OUTLINE_SLOPE * margin);
    point.from_eye = from_eye;
    point.to_eye = undine_to_eye(from_eye);
    point.rest = rest;
    // A folded crest shows the wrong face, so the lens's side decides. Past a hole, the face does.
    vec2 mask = undine_water.has_mask > 0.0 ? undine_read_mask(uv) : vec2(UNDINE_NO_DEPTH, UNDINE_IN_AIR);
    point.from_below =
        mask.x < 0.9 * on_screen.z || mask.y == UNDINE_IN_EXCLUSION ? is_underside() : mask.y == UNDINE_IN_WATER;
    point.jitter = undine_pixel_noise(gl_FragCoord.xy);
    point.detail = undine_detail(rest, from_eye.xz + undine_water.eye.xz, point.footprint);
    if (point.detail.ashore.is_dry) {
        discard;
    }
    point.foam = undine_foam(rest, point.footprint, point.detail,
                             point.from_below ? 0.0 : undine_contact_foam(from_eye, rest, thickness, point.detail));
    point.bottom = UndineBottom(-point.to_eye, UNDINE_NO_DEPTH, uv, 0.0, 0.0);
    if (!point.from_below) {
        point.bottom = undine_find_bottom(from_eye, point.to_eye, point.detail);
    }
    if (undine_view.output_kind != UNDINE_SHOWS_COLOR) {
        result = vec4(diagnosis(point), 1.0);
        return;
    }
    point.sunlit = undine_sunlit(from_eye);
    point.occlusion = undine_view.has_occlusion != 0 ? undine_read_depth(UNDINE_SCENE, uv).y : 1.0;
    // No more than a half float holds.
    result = vec4(clamp(undine_finish(undine_custom_surface(point), point, thickness), 0.0, 60000.0), 1.0);
}
