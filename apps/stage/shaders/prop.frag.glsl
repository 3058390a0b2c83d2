in vec3 place;
in vec3 own_place;
in vec3 own_normal;
in vec3 paint;

void main() {
    vec3 own = normalize(own_normal + 1e-9);
    vec3 facing = rotated(scenery.rotation, own);
    // Game art has faces the wrong way round.
    vec3 flat_normal = cross(dFdx(place), dFdy(place));
    facing *= dot(facing, flat_normal) * dot(flat_normal, place) > 0.0 ? -1.0 : 1.0;
    // A body rises and falls with the water, so the tide leaves no mark on it.
    float above_water = scenery.floats != 0 ? 1e3 : place.y - scenery.water_height;
    Material made;
    if (scenery.material == ROCK) {
        made = rock(own_place + scenery.pattern_offset, own, paint, 1.0);
    } else {
        bool upright = abs(own.y) < 0.7;
        vec2 face = upright ? (abs(own.x) > abs(own.z) ? own_place.zy : own_place.xy) : own_place.xz;
        made = built(scenery.material, face + scenery.pattern_offset.xz, upright, paint);
    }
    float uneven = grain_around(own_place, own, 3.0).r;
    if (scenery.material >= ROCK && scenery.material <= CONCRETE && scenery.wet_height > 0.08) {
        float weed = smoothstep(0.2, -0.2, above_water / scenery.wet_height + 2.0 * (uneven - 0.6));
        made.albedo *= mix(vec3(1.0), vec3(0.5, 0.52, 0.33), weed);
    }
    shine(place, facing, bumped(place, facing, made.bump), wetted(made.albedo, above_water, uneven),
          openness(place, facing));
}
