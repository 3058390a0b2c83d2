// The host's scene along a mirrored ray: found on the screen, or in the host's picture from under the water.

// A picture about a place, blurred mostly up and down, as ripples blur a low reflection. `blur` is in pixels.
vec4 undine_streaked(int picture, vec2 uv, float blur) {
    float lod = log2(max(0.45 * blur, 1.0));
    vec2 stride = vec2(0.0, 0.6 * blur / undine_view.screen_size.y);
    return (undine_read_picture(picture, uv - stride, lod) + undine_read_picture(picture, uv, lod) +
            undine_read_picture(picture, uv + stride, lod)) /
           3.0;
}

// A ray's path over the screen, with its places over their w, which change evenly along it.
struct UndineTrack {
    vec4 start;
    vec4 end;
};

vec3 undine_along_track(UndineTrack track, float share) {
    vec4 weighted = mix(track.start, track.end, share);
    return weighted.xyz / weighted.w;
}

UndineTrack undine_track_of(vec3 start, vec3 ray) {
    float start_w = (undine_view.view_projection * vec4(start, 1.0)).w;
    float growth = (undine_view.view_projection * vec4(ray, 0.0)).w;
    float far = undine_view.pixel_sizes.y > 0.0 ? 1e5 : undine_view.pixel_sizes.x * undine_view.screen_size.y;
    float reach = min(far, 0.9 * start_w / max(-growth, 1e-9));
    UndineTrack track =
        UndineTrack(vec4(start, 1.0) / start_w, vec4(start + reach * ray, 1.0) / (start_w + reach * growth));
    // It ends at the top or the bottom of the screen. Past a side, the scene is taken to go on as it is there.
    vec2 first = undine_on_screen(start).xy;
    vec2 move = undine_on_screen(start + reach * ray).xy - first;
    vec2 room = mix(first, 1.0 - first, step(0.0, move)) + vec2(0.3, 0.0);
    vec2 shares = room / max(abs(move), 1e-6);
    return UndineTrack(track.start, mix(track.start, track.end, undine_saturate(min(shares.x, shares.y))));
}

// The share of a track at which it first goes into the scene, or -1.
float undine_march(UndineTrack track) {
    float before = 0.0;
    float before_depth = dot(undine_along_track(track, 0.0), undine_view.forward);
    float after = -1.0;
    for (int i = 1; i <= undine_view.reflection_steps && after < 0.0; i++) {
        float progress = float(i) / float(undine_view.reflection_steps);
        float share = progress * (0.2 + 0.8 * progress);
        vec3 on_screen = undine_on_screen(undine_along_track(track, share));
        float seen = undine_read_depth(UNDINE_SCENE, on_screen.xy).x;
        // What is much nearer than the ray has ever been here is only in front of it.
        if (seen < on_screen.z && seen > 0.93 * min(before_depth, on_screen.z) - 0.3) {
            after = share;
        } else {
            before = share;
            before_depth = on_screen.z;
        }
    }
    for (int i = 0; i < 5 && after >= 0.0; i++) {
        float middle = 0.5 * (before + after);
        vec3 on_screen = undine_on_screen(undine_along_track(track, middle));
        bool inside = undine_read_depth(UNDINE_SCENE, on_screen.xy).x < on_screen.z;
        before = inside ? before : middle;
        after = inside ? middle : after;
    }
    return after;
}

struct UndineSighting {
    // Multiplied by its share of the ray's cone, which is its alpha.
    vec4 color;
    float reach;
};

// What the screen has where a ray ends at a place.
UndineSighting undine_sighting_of(vec3 from_eye, vec3 place, float blur) {
    vec3 on_screen = undine_on_screen(place);
    vec2 outward = abs(on_screen.xy - 0.5);
    float trust = (1.0 - smoothstep(0.5, 0.8, outward.x)) * (1.0 - smoothstep(0.42, 0.5, outward.y));
    float pixels = blur * distance(place, from_eye) / undine_pixel_at(on_screen.z);
    return UndineSighting(trust * undine_streaked(UNDINE_SCENE, on_screen.xy, pixels), distance(place, from_eye));
}

UndineSighting undine_from_screen(vec3 from_eye, vec3 ray, float blur) {
    UndineTrack track = undine_track_of(from_eye, ray);
    float share = undine_march(track);
    if (share < 0.0) {
        return UndineSighting(vec4(0.0), 0.0);
    }
    return undine_sighting_of(from_eye, undine_along_track(track, share), blur);
}

// The picture shows the world turned over, so the ray is turned over too.
vec4 undine_from_mirror(vec3 from_eye, vec3 ray, float blur) {
    vec3 start = vec3(from_eye.x, -from_eye.y - 2.0 * undine_water.eye.y, from_eye.z);
    vec3 way = vec3(ray.x, -ray.y, ray.z);
    vec3 on_screen = undine_on_screen(start);
    float far = undine_view.pixel_sizes.y > 0.0 ? 30.0 * on_screen.z + 100.0 : 50.0 * undine_view.pixel_sizes.x;
    float reach = 0.0;
    for (int i = 0; i < 3; i++) {
        vec4 seen = undine_seen_at(UNDINE_MIRROR, on_screen.xy);
        // What is nearer than the ray's start cannot be what it meets.
        float found = clamp(dot(seen.xyz - start, way), 0.0, far);
        reach = i == 0 ? found : 0.5 * (reach + found);
        on_screen = undine_on_screen(start + reach * way);
    }
    vec3 unbent = undine_on_screen(start);
    on_screen.xy = undine_read_depth(UNDINE_MIRROR, on_screen.xy).x < 0.95 * unbent.z ? unbent.xy : on_screen.xy;
    vec2 outward = abs(on_screen.xy - 0.5);
    float trust = on_screen.z > 0.0 ? 1.0 - smoothstep(0.5, 0.8, max(outward.x, outward.y)) : 0.0;
    return trust *
           undine_streaked(UNDINE_MIRROR, on_screen.xy, blur * reach / undine_pixel_at(abs(on_screen.z) + 1e-3));
}

// As the water mirrors it: without the haze that the eye's own ray brings, and lost in a wide cone.
UndineSighting undine_as_mirrored(UndineSighting found, vec3 from_eye, float blur) {
    if (found.color.a > 0.0) {
        found.color = undine_without_haze(found.color, from_eye) * (1.0 - smoothstep(0.2, 0.6, blur));
    }
    return found;
}

// `blur` is the angle of the ray's cone. Only what is found on the screen has a reach.
UndineSighting undine_mirrored_scene(vec3 from_eye, vec3 ray, float blur) {
    UndineSighting found = UndineSighting(vec4(0.0), 0.0);
    if (UNDINE_IS_BLENDED || undine_water.look.mirrors == UNDINE_MIRRORS_SKY) {
        return found;
    }
    if (undine_water.look.mirrors == UNDINE_MIRRORS_PLANAR) {
        found.color = undine_from_mirror(from_eye, ray, blur);
    } else {
        found = undine_from_screen(from_eye, ray, blur);
    }
    return undine_as_mirrored(found, from_eye, blur);
}
