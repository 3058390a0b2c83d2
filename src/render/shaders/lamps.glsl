// Point and spot lights, over the water and in it. Places are relative to the eye.

float undine_lamp_shadow(int lamp, vec3 place) {
    for (int i = undine_things.lamps[lamp].first_shadow; i < undine_things.lamps[lamp].end_shadow; i++) {
        vec4 projected = undine_things.projections[i].matrix * vec4(place, 1.0);
        vec3 in_map = projected.xyz / projected.w;
        vec4 bounds = undine_things.projections[i].bounds;
        if (projected.w > 0.0 && all(greaterThanEqual(in_map.xy, bounds.xy)) &&
            all(lessThanEqual(in_map.xy, bounds.zw))) {
            return undine_read_sharp_shadow(undine_things.projections[i].layer, in_map);
        }
    }
    return 1.0;
}

// What a lamp sends towards a place, as the irradiance that it would give at 1 m.
vec3 undine_lamp_intensity(int lamp, vec3 place) {
    vec3 outward = normalize(place - undine_things.lamps[lamp].place + 1e-9);
    float in_cone = smoothstep(undine_things.lamps[lamp].cone.x, undine_things.lamps[lamp].cone.y,
                               dot(outward, undine_things.lamps[lamp].direction));
    if (in_cone == 0.0) {
        return vec3(0.0);
    }
    vec3 intensity = undine_things.lamps[lamp].intensity * in_cone * undine_lamp_shadow(lamp, place);
    int cookie = undine_things.lamps[lamp].cookie;
    if (cookie >= 0) {
        vec4 projected = undine_things.projections[cookie].matrix * vec4(place, 1.0);
        intensity *= undine_read_lamp_cookie(projected.xy / max(projected.w, 1e-6));
    }
    return intensity;
}

float undine_lamp_fade(int lamp, float distance) {
    float squared = distance * distance / (undine_things.lamps[lamp].range * undine_things.lamps[lamp].range);
    float left = undine_saturate(1.0 - squared * squared);
    return left * left;
}

// The share of a lamp's light that the water between it and a place lets through.
vec3 undine_lamp_through(int lamp, vec3 place) {
    vec3 source = undine_things.lamps[lamp].place;
    vec2 depths = vec2(undine_depth_of(source), undine_depth_of(place));
    float wet = (max(depths.x, 0.0) + max(depths.y, 0.0) + 1e-6) / (abs(depths.x) + abs(depths.y) + 1e-6);
    return exp(-undine_extinction() * wet * distance(source, place));
}

// On a surface that faces it, as if there were no water.
vec3 undine_lamp_irradiance(int lamp, vec3 place) {
    float reach = max(distance(place, undine_things.lamps[lamp].place), undine_things.lamps[lamp].radius);
    float fade = undine_lamp_fade(lamp, reach);
    return fade > 0.0 ? undine_lamp_intensity(lamp, place) * fade / (reach * reach) : vec3(0.0);
}

// The part of a span of a ray that lies in a spot's cone, so that a few samples still give a beam a clean edge.
vec2 undine_clip_to_cone(int lamp, vec3 from_lamp, vec3 way, vec2 span) {
    float cosine = undine_things.lamps[lamp].cone.x;
    float start = dot(from_lamp, undine_things.lamps[lamp].direction);
    float along = dot(way, undine_things.lamps[lamp].direction);
    float a = along * along - cosine * cosine;
    float half_b = start * along - cosine * cosine * dot(from_lamp, way);
    float discriminant = half_b * half_b - a * (start * start - cosine * cosine * dot(from_lamp, from_lamp));
    if (cosine <= 0.0 || abs(a) < 1e-6) {
        return span;
    }
    vec2 roots = -half_b / a + vec2(-1.0, 1.0) * sqrt(max(discriminant, 0.0)) / abs(a);
    vec2 inside = a < 0.0 ? roots : (along > 0.0 ? vec2(roots.y, span.y) : vec2(span.x, roots.x));
    return vec2(max(span.x, inside.x), min(span.y, inside.y));
}

// What a stretch of water scatters of one lamp's light towards its start, sampled at equal angles as the lamp sees
// them (Kulla and Fajardo). `jitter` is from 0 to 1.
vec3 undine_lamp_glow(int lamp, vec3 start, vec3 way, float path, vec3 extinction, float jitter) {
    vec3 from_lamp = start - undine_things.lamps[lamp].place;
    float nearest = -dot(from_lamp, way);
    float miss = max(length(from_lamp + nearest * way), undine_things.lamps[lamp].radius);
    float reach = sqrt(max(undine_things.lamps[lamp].range * undine_things.lamps[lamp].range - miss * miss, 0.0));
    vec2 span = undine_clip_to_cone(lamp, from_lamp, way, vec2(max(nearest - reach, 0.0), min(nearest + reach, path)));
    vec2 angles = atan((span - nearest) / miss);
    int count = span.x < span.y ? UNDINE_BEAM_SAMPLES : 0;
    // Only shadows and cookies have edges that would show as bands without the noise.
    bool has_edges = undine_things.lamps[lamp].cookie >= 0 ||
                     undine_things.lamps[lamp].first_shadow < undine_things.lamps[lamp].end_shadow;
    vec3 sum = vec3(0.0);
    for (int i = 0; i < count; i++) {
        float angle = mix(angles.x, angles.y, (float(i) + (has_edges ? jitter : 0.5)) / float(count));
        float along = nearest + miss * tan(angle);
        vec3 place = start + along * way;
        float phase = 0.4 / (4.0 * UNDINE_PI) + 0.6 * undine_henyey_greenstein(-sin(angle), 0.6);
        sum += undine_lamp_intensity(lamp, place) * undine_lamp_through(lamp, place) * exp(-extinction * along) *
               phase * undine_lamp_fade(lamp, miss / cos(angle));
    }
    return sum * (angles.y - angles.x) / (miss * float(UNDINE_BEAM_SAMPLES));
}

vec3 undine_lamps_glow(vec3 start, vec3 way, float path, vec3 extinction, float jitter) {
    vec3 sum = vec3(0.0);
    for (int lamp = 0;
         lamp < undine_things.lamp_count && undine_water.look.lamp_scattering > 0.0 && UNDINE_BEAM_SAMPLES > 0;
         lamp++) {
        sum += undine_lamp_glow(lamp, start, way, path, extinction, jitter);
    }
    return sum * undine_water.look.lamp_scattering * (undine_water.scattering + undine_forward_scattering());
}

// The radiance of a light of unit irradiance, seen along a ray that scatters by that variance each way.
float undine_lobe(vec3 ray, vec3 to_light, float variance) {
    return exp((dot(ray, to_light) - 1.0) / variance) / (2.0 * UNDINE_PI * variance);
}

// The lamps on one side of the surface, seen from a point on it along a ray that it has bent.
vec3 undine_lamps_along(vec3 place, vec3 ray, float variance, bool submerged) {
    vec3 sum = vec3(0.0);
    for (int lamp = 0; lamp < undine_things.lamp_count && undine_water.look.lamp_highlights > 0.0; lamp++) {
        vec3 to_lamp = undine_things.lamps[lamp].place - place;
        float squared = max(dot(to_lamp, to_lamp), 1e-6);
        float own = undine_things.lamps[lamp].radius * undine_things.lamps[lamp].radius / (4.0 * squared);
        float lobe = undine_lobe(ray, to_lamp * inversesqrt(squared), variance + own + 1e-6) / squared;
        if ((to_lamp.y < 0.0) == submerged && lobe > 1e-7) {
            sum += lobe * undine_lamp_intensity(lamp, place) * undine_lamp_through(lamp, place);
        }
    }
    return undine_water.look.lamp_highlights * sum;
}

// Foam lets light through from below too. `rise` is the y of the unit vector towards a lamp.
float undine_foam_facing(float rise) {
    return 0.25 + max(0.75 * rise, -0.3 * rise);
}

vec3 undine_lamps_on_foam(vec3 place) {
    vec3 sum = vec3(0.0);
    for (int lamp = 0; lamp < undine_things.lamp_count && undine_water.look.has_lamps > 0.0; lamp++) {
        float rise = normalize(undine_things.lamps[lamp].place - place + 1e-9).y;
        sum += undine_lamp_irradiance(lamp, place) * undine_lamp_through(lamp, place) * undine_foam_facing(rise);
    }
    return sum;
}
