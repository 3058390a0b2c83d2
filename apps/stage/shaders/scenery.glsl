// What all shaders of the scenery share. Places are relative to the eye.

layout(std140) uniform SceneryBlock {
    StageScenery scenery;
};

uniform sampler2D grain;
uniform sampler2D heights;
uniform sampler2D relief;
uniform sampler2D banks;

vec4 on_screen(vec3 place) {
    return scenery.view_projection * vec4(place, 1.0);
}

// `node` is in cells from the first sample.
float height_at(vec2 node) {
    ivec2 last = textureSize(heights, 0) - 1;
    ivec2 first = clamp(ivec2(floor(node)), ivec2(0), last - 1);
    vec2 past = clamp(node - vec2(first), 0.0, 1.0);
    return mix(mix(texelFetch(heights, first, 0).r, texelFetch(heights, first + ivec2(1, 0), 0).r, past.x),
               mix(texelFetch(heights, first + ivec2(0, 1), 0).r, texelFetch(heights, first + 1, 0).r, past.x), past.y);
}

vec2 relief_coordinates(vec2 on_land) {
    return (on_land / scenery.cell_size + 0.5) / vec2(textureSize(relief, 0));
}

// How far a place is above the water that counts there, and from 0 to 1 how much that is a river.
vec2 over_water(vec3 place) {
    vec2 last = vec2(textureSize(banks, 0) - 1);
    vec2 node = clamp((place.xz - scenery.bank_origin) / max(scenery.bank_cell, 1e-3), vec2(0.0), last - 1e-3);
    vec2 past = fract(node);
    ivec2 first = ivec2(node);
    vec2 river =
        mix(mix(texelFetch(banks, first, 0).rg, texelFetch(banks, first + ivec2(1, 0), 0).rg, past.x),
            mix(texelFetch(banks, first + ivec2(0, 1), 0).rg, texelFetch(banks, first + 1, 0).rg, past.x), past.y);
    float near = scenery.bank_cell > 0.0 ? 1.0 - smoothstep(0.3, 0.9, river.y / float(STAGE_BANK_WIDTH)) : 0.0;
    float over_still = place.y - scenery.water_height;
    float over_river = place.y + scenery.eye_height - river.x;
    // Beside a waterfall the ground is lower than the river, and dry.
    over_river = over_river < 0.0 ? mix(over_river, min(0.2 - over_river, over_still), smoothstep(0.8, 1.6, river.y))
                                  : over_river;
    return vec2(near > 0.0 ? mix(min(over_still, over_river + 12.0 - 12.0 * near * near), over_river, near * near)
                           : over_still,
                near);
}

// From 0 on the sea's beach to 1 above it, where a river has banks of its own.
float inland_at(vec3 place, float uneven) {
    return max(smoothstep(-0.3, 0.3,
                          place.y - scenery.water_height - scenery.sand * (1.0 + 0.5 * scenery.tropical) +
                              2.0 * (uneven - 0.5)),
               scenery.stony);
}

// From 0 to 1: how thickly trees stand at a place on the land.
float forest_at(vec2 on_land, float above_water, float slope) {
    if (scenery.tropical > 0.0) {
        return scenery.trees * smoothstep(0.3, 2.5, above_water - scenery.sand) * (1.0 - smoothstep(1.6, 2.8, slope));
    }
    float patches = 0.7 * textureLod(grain, on_land / 1900.0, 1.0).r + 0.3 * textureLod(grain, on_land / 310.0, 2.0).r;
    float wanted = scenery.trees * (1.0 - smoothstep(170.0, 470.0, above_water));
    return smoothstep(0.0, 0.05, patches - mix(0.75, 0.33, wanted)) * step(0.001, wanted) *
           smoothstep(0.0, 0.8, above_water - scenery.sand) * (1.0 - smoothstep(0.8, 1.15, slope));
}
