// The swash and the wet, on whatever the host drew. A film is shaded as water of no depth, so the two meet unseen.

// From whichever neighbours are nearer, since a mirror would show the tilt that a silhouette gives.
vec3 undine_film_normal(vec2 uv, vec3 seen) {
    vec3 steps[2];
    for (int axis = 0; axis < 2; axis++) {
        vec2 reach = 1.0 / undine_view.screen_size * vec2(1 - axis, axis);
        vec3 ahead = undine_seen_at(UNDINE_SCENE, uv + reach).xyz - seen;
        vec3 behind = seen - undine_seen_at(UNDINE_SCENE, uv - reach).xyz;
        // At the screen's edge one of them is the pixel itself.
        vec2 lengths = vec2(dot(ahead, ahead), dot(behind, behind));
        steps[axis] = (lengths.x < lengths.y && lengths.x > 0.0) || lengths.y == 0.0 ? ahead : behind;
    }
    vec3 normal = cross(steps[0], steps[1]);
    return normalize(normal * sign(dot(normal, undine_to_eye(seen))) + vec3(0.0, 1e-15, 0.0));
}

// `point` has its place, its footprint and its light. The result is multiplied by its cover.
vec4 undine_shade_film(UndinePoint point, vec2 uv, UndineWetness wet, float slack) {
    vec2 place = point.rest;
    float pixel_size = undine_pixel_size(undine_taps_of(point.footprint));
    vec3 normal = undine_film_normal(uv, point.from_eye);
    UndineAshore ashore = undine_ashore(place, pixel_size);
    // Foam lies on the ground and on the sheet, and does not climb what stands in them.
    float lying = 1.0 - smoothstep(1.0, 2.0,
                                   (point.from_eye.y + undine_water.eye.y - ashore.height) /
                                       (slack + 0.06 + undine_water.shore.reach * step(wet.swash, 0.0)));
    ashore.foam *= lying * smoothstep(0.5, 0.8, normal.y);
    vec4 grains = undine_pattern(place + undine_water.anchor, mat2(1201.0, 389.0, -389.0, 1201.0), pixel_size);
    float sheen = undine_sheen_cover(wet.sheen, 0.8 + 0.4 * grains.a);
    vec2 slope = -normal.xz / max(normal.y, 0.25) + 0.012 * (grains.ga - 0.5);
    float variance = 0.0005 + 0.012 * (1.0 - sheen) * (1.0 - sheen) + undine_water.added_variance;
    point.detail =
        UndineDetail(slope, slope, variance, 0.0, 3.0 * undine_water.deviation, 0.0, 0.0, 0.0, 0.0, vec3(0.0), ashore);
    point.foam = undine_foam(place, point.footprint, point.detail, 0.0);
    point.bottom = UndineBottom(vec3(0.0, -1.0, 0.0), 0.0, uv, 0.0, 0.0);
    vec3 damp = undine_over_bottom(point.from_eye, point.bottom, vec3(0.0), 1.0);
    vec4 haze = undine_haze(point.from_eye);
    vec3 radiance = haze.rgb + haze.a * mix(damp, undine_shade(point), max(sheen, point.foam.cover));
    return vec4(clamp(radiance, 0.0, 60000.0), 1.0) * max(wet.damp, point.foam.cover);
}
