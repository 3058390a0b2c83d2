// What the scenery is made of. Each is read in uniform control flow, since its detail follows the pixel's size.

struct Material {
    vec3 albedo;
    // In metres, along the normal.
    float bump;
};

Material mix_materials(Material one, Material other, float share) {
    return Material(mix(one.albedo, other.albedo, share), mix(one.bump, other.bump, share));
}

// The grain over that many metres. It is read sharper than the pixel, or ground seen from low down would be a smear.
vec4 grain_at(vec2 place, float metres) {
    return texture(grain, place / metres, -0.9);
}

vec2 turned(vec2 place) {
    return mat2(0.8, 0.6, -0.6, 0.8) * place;
}

vec4 grain_around(vec3 place, vec3 normal, float metres) {
    vec3 weights = normal * normal * normal * normal;
    return (weights.x * grain_at(place.zy, metres) + weights.y * grain_at(turned(place.xz), metres) +
            weights.z * grain_at(place.xy, metres)) /
           (weights.x + weights.y + weights.z);
}

Material rock(vec3 place, vec3 normal, vec3 color, float size) {
    vec4 coarse = grain_around(place * vec3(1.0, 1.6, 1.0), normal, 6.1 * size);
    vec4 fine = grain_around(place, normal, 1.37 * size);
    vec3 stain = mix(vec3(1.15, 0.98, 0.8), vec3(0.85, 1.0, 1.1), smoothstep(0.35, 0.65, coarse.r));
    float shade = (0.1 + 1.8 * fine.r) * (0.55 + 0.55 * coarse.g) * (0.75 + 0.3 * fine.g) * (0.7 + 0.6 * fine.a);
    return Material(color * stain * shade,
                    size * (0.2 * coarse.r + 0.03 * coarse.g + 0.035 * fine.r + 0.004 * fine.g - 0.12));
}

Material sand(vec2 place, float depth) {
    vec4 broad = grain_at(turned(place), 37.0);
    vec4 ripples = grain_at(place, 6.3);
    vec4 fine = grain_at(turned(place), 1.3);
    float rippled = smoothstep(-0.1, 0.5, depth) * smoothstep(0.3, 0.55, broad.r);
    vec4 stones = grain_at(turned(place) + 0.35 * ripples.r + 0.06 * fine.r, 4.1);
    float pebbles = smoothstep(0.0, 0.1, stones.a + 1.1 * broad.r + 0.7 * ripples.r + 0.3 * fine.r - 1.92);
    float grit = smoothstep(0.0, 0.2, fine.a + 0.8 * ripples.r + 0.3 * fine.r - 1.33);
    vec3 albedo = vec3(0.6, 0.49, 0.31) * (0.4 + 0.5 * broad.r + 0.36 * ripples.r + 0.34 * fine.r) *
                  (1.0 - 0.2 * rippled * (1.0 - ripples.b)) * (1.0 - 0.45 * grit);
    return Material(mix(albedo, vec3(0.3, 0.24, 0.16) * (2.4 * stones.r - 0.2), pebbles),
                    0.02 * rippled * ripples.b + 0.07 * ripples.r + 0.008 * fine.r + 0.06 * pebbles * stones.a);
}

// Colonies of coral in many browns, with rubble between them.
vec3 reef(vec2 place) {
    vec4 colonies = grain_at(turned(place), 61.0);
    float kind = grain_at(place, 17.0).r;
    vec3 living = mix(mix(vec3(0.15, 0.11, 0.04), vec3(0.38, 0.22, 0.085), smoothstep(0.35, 0.55, kind)),
                      vec3(0.3, 0.15, 0.17), smoothstep(0.58, 0.68, kind));
    return mix(vec3(0.5, 0.46, 0.34), living * (0.4 + colonies.a), smoothstep(0.6, 0.8, colonies.a + colonies.r));
}

// Above the waves a beach is trodden and blown, with a line of weed, and then litter from the trees.
Material strewn(Material made, vec2 place, float under_plants) {
    vec4 broad = grain_at(turned(place), 13.0);
    vec4 bits = grain_at(place + 0.4 * broad.r, 3.3);
    float line = (under_plants + 0.35 + 0.25 * broad.r) / 0.03;
    float amount = 0.27 * exp(-line * line) + 0.42 * smoothstep(-0.45, 0.1, under_plants);
    float litter =
        smoothstep(0.0, 0.06, 0.8 * bits.r + 0.7 * bits.a + 0.35 * broad.r + amount - 1.4) * step(0.02, amount);
    return Material(mix(made.albedo, vec3(0.15, 0.1, 0.055) * (0.3 + bits.a), 0.85 * litter),
                    made.bump + 0.05 * smoothstep(-0.7, -0.4, under_plants) * broad.a * broad.r);
}

// Cobbles, with pebbles between them. Under water a film of algae browns them.
Material gravel(vec2 place, float depth) {
    vec4 broad = grain_at(place, 19.0);
    vec2 bent = place + 0.25 * grain_at(place, 5.3).r;
    vec4 cobbles = grain_at(turned(bent), 13.0);
    vec4 pebbles = grain_at(bent, 3.7);
    float large = smoothstep(0.42, 0.56, cobbles.a + 0.7 * (broad.r - 0.5));
    float top = mix(pebbles.a, cobbles.a, large);
    float tone = mix(grain_at(turned(bent), 1.9).r, grain_at(bent, 6.1).r, large);
    vec3 albedo = mix(vec3(0.125, 0.1, 0.07), vec3(0.2, 0.195, 0.18), smoothstep(0.35, 0.65, tone)) *
                  (0.25 + 1.5 * tone) * smoothstep(-0.1, 0.6, top);
    return Material(albedo * mix(vec3(1.0), vec3(1.05, 0.9, 0.55), smoothstep(-0.05, 0.2, depth)),
                    0.03 * pebbles.a * (1.0 - large) + 0.13 * large * (cobbles.a - 0.2));
}

Material grass(vec2 place) {
    vec4 broad = grain_at(place, 430.0);
    vec4 tufts = grain_at(turned(place), 23.0);
    vec4 blades = grain_at(place, 1.9);
    float dry = smoothstep(0.35, 0.7, 0.65 * broad.r + 0.35 * tufts.r);
    vec3 albedo = mix(vec3(0.05, 0.085, 0.02), vec3(0.16, 0.14, 0.055), dry);
    return Material(albedo * (0.1 + 1.4 * tufts.r + 0.4 * blades.r), 0.3 * (tufts.r - 0.4) + 0.02 * blades.a);
}

// A wall or a floor of blocks: the share of a pixel that is joint, and a random number for the block.
vec2 blocks(vec2 place, vec2 size, float joint, float stagger) {
    vec2 cell = place / size;
    vec2 pixel = fwidth(cell) + 1e-6;
    cell.x += stagger * floor(cell.y);
    vec2 width = joint / size;
    vec2 lines = clamp((0.5 * width - abs(fract(cell + 0.5) - 0.5)) / pixel + 0.5, 0.0, 1.0) * min(width / pixel, 1.0);
    vec2 blurred = smoothstep(0.25, 0.8, pixel);
    lines = mix(lines, width, blurred);
    float random = scatter_in(vec3(floor(cell), 0.0) + 512.0, 1024.0).x;
    return vec2(max(lines.x, lines.y), mix(random, 0.5, max(blurred.x, blurred.y)));
}

// The values of undine_material.
const int ROCK = 1;
const int WOOD = 2;
const int CONCRETE = 3;
const int TILES = 4;
const int ASPHALT = 5;
const int BRICK = 6;

// `face` is in metres over a face; on a wall, its y is up.
Material built(int kind, vec2 face, bool upright, vec3 color) {
    vec4 broad = grain_at(face * (upright ? vec2(2.5, 0.6) : vec2(1.0)), 11.0);
    vec4 fine = grain_at(face, 0.9);
    if (kind == WOOD) {
        vec2 board = upright ? face.yx : face;
        vec2 planks = blocks(board, vec2(3.1, 0.16), 0.012, 0.37);
        float fibres = grain_at(board * vec2(1.0, 14.0) + 9.0 * planks.y, 5.0).r;
        return Material(color * (0.55 + 0.5 * planks.y) * (0.2 + 1.1 * fibres + 0.8 * broad.r) *
                            (1.0 - 0.85 * planks.x),
                        0.004 * fibres);
    }
    if (kind == TILES) {
        vec2 tiles = blocks(face, vec2(0.2), 0.009, 0.0);
        return Material(mix(color * (0.9 + 0.2 * tiles.y), vec3(0.42), tiles.x), 0.0);
    }
    if (kind == BRICK) {
        vec2 bricks = blocks(face, vec2(0.23, 0.075), 0.011, 0.5);
        return Material(mix(color * (0.55 + 0.9 * bricks.y), vec3(0.36, 0.33, 0.29), bricks.x) *
                            (0.2 + broad.r + 0.6 * fine.r),
                        0.004 * fine.r);
    }
    if (kind == ASPHALT) {
        float chips = grain_at(turned(face), 0.41).a;
        return Material(color * (0.4 + 1.2 * broad.r) * (0.2 + 1.6 * chips * chips + 0.8 * fine.r) *
                            (0.45 + 0.55 * smoothstep(0.0, 0.12, broad.g)),
                        0.0015 * chips + 0.01 * broad.r);
    }
    vec2 slabs = blocks(face, vec2(2.4, 1.2), 0.018, 0.5);
    Material concrete =
        Material(color * (0.9 + 0.2 * slabs.y) * (0.35 + 0.9 * broad.r + 0.4 * fine.r) * (1.0 - 0.6 * slabs.x),
                 0.003 * fine.r + 0.01 * broad.r);
    return mix_materials(Material(color, 0.0), concrete, kind == CONCRETE ? 1.0 : 0.0);
}

// Mikkelsen's bump mapping, from the bump's change between pixels.
vec3 bumped(vec3 place, vec3 normal, float bump) {
    vec3 across = cross(dFdy(place), normal);
    vec3 down = cross(normal, dFdx(place));
    float area = dot(dFdx(place), across);
    vec3 tilt = (dFdx(bump) * across + dFdy(bump) * down) * sign(area) / max(abs(area), 1e-20);
    return normalize(normal - tilt / max(1.0, 0.8 * length(tilt)));
}

// Darker where the waves have wetted it. The renderer does the same for what lies deeper.
vec3 wetted(vec3 albedo, float above_water, float unevenness) {
    float wet = (1.0 - smoothstep(0.5, 1.0, above_water / (scenery.wet_height * (0.4 + 1.2 * unevenness)))) *
                smoothstep(-0.7, -0.1, above_water);
    return albedo * mix(vec3(1.0), 0.5 + 0.4 * albedo, wet * scenery.draws_wet);
}

// A river keeps a band along it dark and glossy, and moss grows on the rock above that. Returns the roughness.
float by_river(inout Material made, vec3 place, vec3 facing, vec2 over, float rocky) {
    if (scenery.bank_cell == 0.0) {
        return 1.0;
    }
    vec3 solid = place - scenery.position;
    float uneven = grain_around(solid, facing, 2.9).r;
    float fine = grain_around(solid, facing, 0.7).r;
    float seeping = grain_around(solid * vec3(1.0, 0.12, 1.0), facing, 4.3).r;
    float sprayed = 0.0;
    for (int i = 0; i < STAGE_MOST_FALLS; i++) {
        sprayed =
            max(sprayed, smoothstep(1.7, 0.5, distance(place, scenery.falls[i].xyz) / (scenery.falls[i].w + 1e-3)));
    }
    float wet = over.y * (1.0 - smoothstep(0.5, 1.0, over.x / (0.02 + 0.5 * uneven * uneven * (1.0 + 1.8 * rocky))));
    float moss = max(over.y, 0.8) * rocky * (1.0 - wet) *
                 smoothstep(0.0, 0.14, uneven + 0.5 * fine + 0.3 * facing.y + 0.2 * sprayed - 1.0);
    made.albedo = mix(made.albedo, vec3(0.045, 0.06, 0.012) * (0.1 + 1.8 * fine), moss);
    wet = max(wet, smoothstep(0.55, 0.75, seeping + 0.5 * sprayed) * (1.0 - moss) * rocky *
                       (1.0 - facing.y * facing.y * (1.0 - sprayed)));
    wet *= smoothstep(-0.35, -0.03, over.x);
    made.albedo *= mix(vec3(1.0), 0.36 + 0.5 * made.albedo, wet);
    return wet > 0.3 && over.x > 0.0 ? mix(0.9, 0.28, wet) : 1.0;
}
