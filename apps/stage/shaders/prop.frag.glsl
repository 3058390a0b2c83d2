in vec3 place;
in vec3 own_place;
in vec3 own_normal;
in vec3 paint;

// What life afloat does to a body: scuffs, streaks down its sides, and a wet band outside. Returns its roughness.
float weather(inout Material made, vec3 own) {
    float uneven = grain_around(own_place, own, 3.0 * scenery.bulk).r;
    vec4 streaks = grain_around(own_place * vec3(1.0, 0.07, 1.0), own, 1.3 * scenery.bulk);
    vec4 fibres = grain_around(own_place * vec3(1.0, 1.0, 0.06), own, 0.8 * scenery.bulk);
    float outside = smoothstep(-0.05, 0.25, dot(own, normalize(own_place - scenery.middle + 1e-6)));
    float above = (place.y - scenery.waterline) / (scenery.splash * (0.3 + 1.4 * streaks.r));
    float wet = outside * (1.0 - smoothstep(0.6, 1.0, above));
    float woody = smoothstep(0.0, 0.1, paint.g - paint.b) * step(paint.g, paint.r);
    float grime = smoothstep(0.5, 0.75, streaks.r) * (1.0 - abs(own.y)) * (0.4 + exp(-0.25 * max(above, 0.0)));
    made.albedo *= (0.7 + 0.6 * uneven) * mix(1.0, 0.2 + 1.6 * fibres.r, 0.15 + 0.75 * woody) *
                   mix(vec3(1.0), vec3(0.62, 0.54, 0.42), 0.55 * grime) * (1.0 - 0.3 * wet);
    made.bump += 0.004 * uneven + 0.0006 * fibres.r;
    return mix(scenery.material == 0 ? 0.1 + 0.35 * uneven : 0.7, 0.07, wet);
}

void main() {
    vec3 own = normalize(own_normal + 1e-9);
    vec3 facing = rotated(scenery.rotation, own);
    // Game art has faces the wrong way round.
    vec3 flat_normal = cross(dFdx(place), dFdy(place));
    facing *= dot(facing, flat_normal) * dot(flat_normal, place) > 0.0 ? -1.0 : 1.0;
    vec2 over = over_water(place);
    float above_water = over.x;
    Material made;
    if (scenery.material == ROCK) {
        made = rock(own_place + scenery.pattern_offset, own, paint, 1.0);
    } else {
        bool upright = abs(own.y) < 0.7;
        vec2 face = upright ? (abs(own.x) > abs(own.z) ? own_place.zy : own_place.xy) : own_place.xz;
        made = built(scenery.material, face + scenery.pattern_offset.xz, upright, paint);
    }
    float roughness = 1.0;
    if (scenery.floats != 0) {
        roughness = weather(made, own);
    } else {
        float uneven = grain_around(own_place, own, 3.0).r;
        if (scenery.material >= ROCK && scenery.material <= CONCRETE && scenery.wet_height > 0.08) {
            float weed = smoothstep(0.2, -0.2, above_water / scenery.wet_height + 2.0 * (uneven - 0.6));
            made.albedo *= mix(vec3(1.0), vec3(0.5, 0.52, 0.33), weed);
        }
        made.albedo = wetted(made.albedo, above_water, uneven);
        roughness = by_river(made, place, facing, over, scenery.material == ROCK ? 1.0 : 0.0);
    }
    shine(place, facing, bumped(place, facing, made.bump), made.albedo, openness(place, facing), roughness);
}
