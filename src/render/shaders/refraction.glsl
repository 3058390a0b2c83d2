// Follows the bent ray down to the host's scene, and brings its light back up.

struct UndineBottom {
    // The ray under the surface, as a unit vector, and how far it goes: UNDINE_NO_DEPTH if it meets nothing.
    vec3 way;
    float path;
    // Where the colour of what it meets is on the screen, and that place's blur in pixels.
    vec2 uv;
    float blur;
    // 1 if what it meets is hidden from the eye, so that its distance is estimated and its colour borrowed.
    float hidden;
};

#ifdef UNDINE_RIVER
// How far a place is under the sloping level that passes through another.
float undine_under(vec3 place, vec3 on_surface) {
    return on_surface.y - place.y + dot(undine_read_here().lie, place.xz - on_surface.xz);
}
#endif

// The depth of the water at a point, to what lies straight behind it on the screen.
float undine_thickness(vec3 from_eye) {
    if (!undine_has_depth()) {
        return UNDINE_NO_DEPTH;
    }
    vec3 own = undine_on_screen(from_eye);
    vec4 behind = undine_seen_at(UNDINE_SCENE, own.xy);
#ifdef UNDINE_RIVER
    behind.y = min(behind.y, from_eye.y - undine_under(behind.xyz, from_eye));
#endif
    // A crest that stands against a hill is not thin, though the hill is the higher.
    return max(max(from_eye.y - behind.y, 0.02 * (behind.w - own.z)), 0.0);
}

// Moves from `own` towards `wanted`, but slows near the screen's edge and never passes it.
vec2 undine_keep_on_screen(vec2 own, vec2 wanted) {
    const float FREE = 0.65;
    vec2 offset = wanted - own;
    vec2 room = max(mix(own, 1.0 - own, step(0.0, offset)), 1e-5);
    vec2 used = abs(offset) / room;
    return own +
           sign(offset) * room * (min(used, FREE) + (1.0 - FREE) * tanh(clamp((used - FREE) / (1.0 - FREE), 0.0, 8.0)));
}

// Whether a place that the screen shows is out of the water or nearer than its surface, and so no part of its bottom.
bool undine_is_foreground(vec4 seen, vec3 from_eye) {
    float depth = dot(from_eye, undine_view.forward);
#ifdef UNDINE_RIVER
    float highest = max(from_eye.y, seen.y + undine_under(seen.xyz, from_eye));
#else
    float highest = max(from_eye.y, undine_water.deviation - undine_water.eye.y);
#endif
    return seen.w < depth - 2.0 * undine_pixel_at(depth) || seen.y > highest + 0.01;
}

struct UndineProbe {
    float path;
    vec2 uv;
    // How much farther the ray has to go, if the bottom is level. Negative once it is behind something.
    float left;
    bool stepped_aside;
};

bool undine_is_clear(vec2 uv, vec3 from_eye, float highest) {
    vec4 seen = undine_seen_at(UNDINE_SCENE, uv);
    return seen.w >= UNDINE_NO_DEPTH || (seen.y < highest && !undine_is_foreground(seen, from_eye));
}

// A pixel of the same row that shows no foreground and nothing over `highest`, or else `uv`. The bottom beside a rock
// or a post is the best guess at the bottom behind it.
vec2 undine_step_aside(vec2 uv, vec3 from_eye, float highest) {
    for (int i = 0; i < undine_view.refraction_steps; i++) {
        float reach = 0.25 * exp2(0.7 * float(i / 2 - (undine_view.refraction_steps - 1) / 2));
        vec2 beside = vec2(uv.x + (i % 2 == 0 ? reach : -reach), uv.y);
        if (abs(beside.x - 0.5) < 0.5 && undine_is_clear(beside, from_eye, highest)) {
            // A little farther, clear of the thing's own foot.
            vec2 clear = vec2(mix(uv.x, beside.x, 1.5), uv.y);
            return undine_is_clear(clear, from_eye, highest) ? clear : beside;
        }
    }
    return uv;
}

UndineProbe undine_probe(vec3 from_eye, vec2 own, vec3 way, float path) {
    vec3 place = from_eye + path * way;
    vec3 on_screen = undine_on_screen(place);
    vec2 uv = undine_keep_on_screen(own, on_screen.xy);
    vec4 seen = undine_seen_at(UNDINE_SCENE, uv);
    bool hidden = seen.w < on_screen.z && undine_is_foreground(seen, from_eye);
    if (hidden) {
        uv = undine_step_aside(uv, from_eye, UNDINE_NO_DEPTH);
        seen = undine_seen_at(UNDINE_SCENE, uv);
    }
    float left = (seen.y - place.y) / way.y;
    if (seen.w >= UNDINE_NO_DEPTH || undine_is_foreground(seen, from_eye)) {
        left = seen.w > on_screen.z ? seen.w - on_screen.z : -UNDINE_NO_DEPTH;
    }
    return UndineProbe(path, uv, left, hidden);
}

// The last probe in the open, and the one after it.
struct UndineBracket {
    UndineProbe before;
    UndineProbe behind;
    // Whether the ray went into the scene there, and not just behind something.
    bool hit;
};

// A ray that comes out again from behind something goes on.
UndineBracket undine_march_down(vec3 from_eye, vec2 own, vec3 way, float longest, float tolerance) {
    UndineProbe start = UndineProbe(0.0, own, undine_thickness(from_eye) / -way.y, false);
    UndineBracket found = UndineBracket(start, start, false);
    float growth = exp2(7.0 / float(undine_view.refraction_steps)) - 1.0;
    float path = 0.0;
    for (int i = 0; i < undine_view.refraction_steps && !found.hit && path < longest; i++) {
        // Down a wall each step would fall short of it, so steps overshoot.
        float expected = found.before.path + 1.3 * found.before.left + 2.0 * tolerance + 0.05 * path;
        if (path >= expected) {
            break;
        }
        float stride = min(expected - path, growth * (1.0 + path));
        path += stride;
        UndineProbe probe = undine_probe(from_eye, own, way, path);
        if (probe.left >= 0.0) {
            found = UndineBracket(probe, probe, false);
        } else if (found.behind.left >= 0.0) {
            found.behind = probe;
            found.hit = probe.left > -1.3 * stride - 4.0 * tolerance;
        }
    }
    return found;
}

UndineBracket undine_narrow(UndineBracket found, vec3 from_eye, vec2 own, vec3 way, float tolerance) {
    for (int i = 0;
         i < 1 + undine_view.refraction_steps / 4 && found.behind.left < 0.0 && found.before.left > tolerance; i++) {
        float share = found.hit ? clamp(found.before.left / (found.before.left - found.behind.left), 0.4, 0.6) : 0.5;
        UndineProbe probe = undine_probe(from_eye, own, way, mix(found.before.path, found.behind.path, share));
        if (probe.left >= 0.0) {
            found.before = probe;
        } else {
            found.behind = probe;
        }
    }
    return found;
}

// Where a ray ends that has gone behind something.
UndineBottom undine_guess_hidden(UndineBracket found, vec3 from_eye, vec2 own, vec3 way) {
    UndineProbe before = found.before;
    float path = min(before.path + before.left, UNDINE_NO_DEPTH);
    UndineProbe end = undine_probe(from_eye, own, way, min(path, 2.5 * before.path + 4.0));
    float slack = 0.1 * end.path + 0.05;
    if (end.left > -slack) {
        return UndineBottom(way, path, end.uv, 0.0, 1.0);
    }
    vec2 beside = undine_step_aside(end.uv, from_eye, from_eye.y + (end.path - 2.0 * slack) * way.y);
    if (beside != end.uv) {
        return UndineBottom(way, path, beside, 0.0, 1.0);
    }
    if (found.behind.left > -UNDINE_NO_DEPTH && before.left > 0.3 * (1.0 + before.path)) {
        // Where the bottom falls away behind a ridge, it is taken to lie just under the line of sight.
        end = undine_probe(from_eye, own, way, 1.3 * before.path + 0.3);
        if (end.left > -UNDINE_NO_DEPTH) {
            return UndineBottom(way, end.path, end.uv, 0.0, 1.0);
        }
    }
    // The bottom is folded over the obstacle's edge, which neither stretches it nor leaves a seam there.
    vec2 folded = 2.0 * before.uv - end.uv;
    vec4 seen = undine_seen_at(UNDINE_SCENE, folded);
    return UndineBottom(
        way, path, seen.w >= UNDINE_NO_DEPTH || undine_is_foreground(seen, from_eye) ? before.uv : folded, 0.0, 1.0);
}

// Where a ray ends, from the probes about that place.
UndineBottom undine_settle(UndineBracket found, vec3 from_eye, vec2 own, vec3 way, float tolerance) {
    UndineProbe before = found.before;
    float room = found.behind.left < 0.0 ? found.behind.path - before.path : UNDINE_NO_DEPTH;
    // Narrowing closes the gap at a true hit, and leaves it at an outline.
    if (before.left > tolerance && found.behind.left < -3.0 * room - 8.0 * tolerance) {
        return undine_guess_hidden(found, from_eye, own, way);
    }
    UndineProbe end = undine_probe(from_eye, own, way, min(before.path + min(before.left, room), UNDINE_NO_DEPTH));
    return UndineBottom(way, end.path, end.left > -UNDINE_NO_DEPTH ? end.uv : before.uv, 0.0,
                        end.stepped_aside ? 1.0 : 0.0);
}

// The way that the view takes under the surface, which is always down.
vec3 undine_refracted(vec3 to_eye, UndineDetail detail) {
    vec2 slope = undine_water.look.wobble * mix(detail.slope, detail.broad_slope, undine_water.look.wobble_smoothing);
    vec3 way =
        mix(-to_eye, refract(-to_eye, undine_normal(slope), 1.0 / UNDINE_REFRACTIVE_INDEX), undine_water.look.refracts);
    return normalize(vec3(way.x, min(way.y, -0.02), way.z));
}

UndineBottom undine_find_bottom(vec3 from_eye, vec3 to_eye, UndineDetail detail) {
    vec3 way = undine_refracted(to_eye, detail);
    vec3 own = undine_on_screen(from_eye);
    UndineBottom bottom = UndineBottom(way, UNDINE_NO_DEPTH, own.xy, 0.0, 0.0);
    if (!undine_has_depth()) {
        return bottom;
    }
    vec3 extinction = undine_extinction();
    float longest = 5.0 / max(min(extinction.r, min(extinction.g, extinction.b)), 0.02);
    float tolerance = 0.25 * undine_pixel_at(own.z);
    UndineBracket found = undine_march_down(from_eye, own.xy, way, longest, tolerance);
    UndineBottom met =
        undine_settle(undine_narrow(found, from_eye, own.xy, way, tolerance), from_eye, own.xy, way, tolerance);
    if (met.path > 2.0 * longest) {
        return bottom;
    }
    bottom = met;
    float spread = 0.12 * undine_water.look.wobble * undine_water.look.refracts * sqrt(detail.variance) +
                   0.05 * min(undine_water.scattering.g * bottom.path, 1.0);
    bottom.blur = min(spread * bottom.path / undine_pixel_at(own.z + bottom.path), 4.0);
    return bottom;
}

// The host's colour at the bottom, from four pixels of which none is in the foreground: that would make a halo.
vec4 undine_bottom_color(vec3 from_eye, UndineBottom bottom) {
    vec2 pixel = bottom.uv * undine_view.screen_size - 0.5;
    vec4 sum = vec4(0.0);
    for (int i = 0; i < 4; i++) {
        vec2 corner = vec2(i & 1, i >> 1);
        vec2 uv = undine_pixel_centre((floor(pixel + (2.0 * corner - 1.0) * 0.5 * bottom.blur) + corner + 0.5) /
                                      undine_view.screen_size);
        vec2 shares = mix(mix(1.0 - fract(pixel), fract(pixel), corner), vec2(0.5), min(bottom.blur, 1.0)) + 1e-3;
        bool foreground = undine_is_foreground(undine_seen_at(UNDINE_SCENE, uv), from_eye);
        sum += shares.x * shares.y * (foreground ? 1e-4 : 1.0) * undine_read_picture(UNDINE_SCENE, uv, 0.0);
    }
    return vec4(sum.rgb / max(sum.a, 1e-12), sum.a > 0.0 ? 1.0 : 0.0);
}

// What rises to just above the surface, where deep water would send up `deep`. Ground that is `soaked` is darker and of
// a deeper colour.
vec3 undine_over_bottom(vec3 from_eye, UndineBottom bottom, vec3 deep, float soaked) {
    if (bottom.path >= UNDINE_NO_DEPTH || !undine_has_color()) {
        return deep;
    }
    vec3 place = from_eye + bottom.path * bottom.way;
    float depth = -bottom.path * bottom.way.y;
    float blur = (0.5 + 0.5 * bottom.blur) * undine_pixel_at(dot(place, undine_view.forward)) /
                 sqrt(max(undine_to_eye(from_eye).y, 0.02));
    vec4 color = undine_without_haze(undine_bottom_color(from_eye, bottom), place);
    color.rgb *= 1.0 - soaked * undine_water.look.darkening *
                           (1.3 - 0.3 * color.rgb / max(max(color.r, color.g), max(color.b, 1e-9)));
    color.rgb = max(color.rgb, 0.0);
    vec3 through = color.a * exp(-undine_extinction() * undine_wet_part(from_eye, bottom.way, bottom.path).y);
    return color.rgb * UNDINE_ESCAPING * undine_relight(bottom.uv, place, depth, blur) * through +
           deep * (1.0 - undine_skylight_at(depth) * through);
}
