// The volumes that keep water out, as src/ground/volume.c has them. Places are relative to the eye.

// Where a ray enters an exclusion and leaves it. For a miss, the first is the greater.
vec2 undine_through_exclusion(int index, vec3 start, vec3 way) {
    const vec2 MISS = vec2(UNDINE_NO_DEPTH, -UNDINE_NO_DEPTH);
    vec3 from = (undine_things.exclusions[index].to_ball * vec4(start, 1.0)).xyz;
    vec3 along = (undine_things.exclusions[index].to_ball * vec4(way, 0.0)).xyz;
    float nearest = -dot(from, along) / dot(along, along);
    float inside = 1.0 - dot(from + nearest * along, from + nearest * along);
    if (inside <= 0.0) {
        return MISS;
    }
    vec2 span = nearest + vec2(-1.0, 1.0) * sqrt(inside / dot(along, along));
    for (int i = undine_things.exclusions[index].first_plane; i < undine_things.exclusions[index].end_plane; i++) {
        vec4 plane = undine_things.planes[i];
        float approach = dot(plane.xyz, way);
        float reach = (plane.w - dot(plane.xyz, start)) / (abs(approach) > 1e-9 ? approach : 1e-9);
        span = approach >= -1e-9 ? vec2(span.x, min(span.y, reach)) : vec2(max(span.x, reach), span.y);
    }
    return span.x < span.y ? span : MISS;
}

bool undine_is_excluded(vec3 place) {
    for (int i = 0; i < undine_things.exclusion_count; i++) {
        vec2 span = undine_through_exclusion(i, place, vec3(0.0, 1.0, 0.0));
        if (span.x < 0.0 && span.y > 0.0) {
            return true;
        }
    }
    return false;
}

// Of a stretch of a ray under the surface: how far along it the water begins, and how much of it is in the water.
vec2 undine_wet_part(vec3 start, vec3 way, float path) {
    vec2 wet = vec2(path, 0.0);
    float reached = 0.0;
    for (int turn = 0; turn <= undine_things.exclusion_count && reached < path; turn++) {
        vec2 next = vec2(path);
        for (int i = 0; i < undine_things.exclusion_count; i++) {
            vec2 span = undine_through_exclusion(i, start, way);
            next = span.y > reached && span.x < next.x ? span : next;
        }
        wet = next.x > reached ? vec2(min(wet.x, reached), wet.y + next.x - reached) : wet;
        reached = next.y;
    }
    return wet;
}
