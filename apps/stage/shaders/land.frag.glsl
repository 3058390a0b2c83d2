// Sand near the water, grass above it, and rock where it is steep or craggy.

in vec3 place;
in vec2 on_land;

void main() {
    vec4 lie = texture(relief, relief_coordinates(on_land), -0.5);
    vec3 facing = normalize(vec3(-lie.x, 1.0, -lie.y));
    vec2 over = over_water(place);
    float above_water = over.x;
    float uneven = 0.6 * grain_at(on_land, 60.0 * scenery.cell_size.x).r + 0.4 * grain_at(on_land, 2.3).r;
    float grassy = smoothstep(-0.1, 0.1, above_water - scenery.sand + 2.0 * (uneven - 0.5));
    float rocky = max(smoothstep(0.0, 0.15, length(lie.xy) + 1.4 * uneven - 1.55),
                      (1.0 - grassy) * smoothstep(0.0, 0.025, lie.z + 0.16 * uneven - 0.125));
    // What grows on rock under water is darker and browner than the rock.
    vec3 stone = mix(vec3(0.2, 0.185, 0.165), vec3(0.135, 0.115, 0.055), smoothstep(0.1, -0.3, above_water));
    stone *= scenery.stony > 0.0 ? 0.62 : 1.0;
    vec3 solid = vec3(on_land.x, place.y - scenery.position.y, on_land.y);
    float inland = inland_at(place, uneven);
    Material low = sand(on_land, -above_water);
    vec3 green = vec3(1.0);
    if (scenery.tropical > 0.0) {
        float sunken = smoothstep(0.0, -0.4, place.y - scenery.water_height);
        low.albedo *= vec3(1.06, 1.13, 1.28);
        low = strewn(low, on_land, place.y - scenery.water_height - scenery.sand);
        green = vec3(0.75, 1.15, 0.8);
        stone =
            mix(vec3(0.115, 0.11, 0.095) * (0.35 + 1.3 * grain_around(solid * vec3(1.0, 0.15, 1.0), facing, 31.0).r),
                reef(on_land), sunken);
        // Creepers cover all but the steepest of it.
        rocky *= mix(smoothstep(0.0, 0.1, grain_around(solid, facing, 47.0).r + 0.09 * length(lie.xy) - 0.68), 1.0,
                     max(over.y, 1.0 - grassy));
        rocky = max(rocky, sunken * smoothstep(0.012, 0.06, lie.z + 0.04 * (uneven - 0.5)));
    }
    if (scenery.bank_cell > 0.0) {
        low = mix_materials(low, gravel(on_land, -above_water), min(3.0 * over.y * inland + scenery.stony, 1.0));
        grassy = mix(grassy, smoothstep(-0.06, 0.06, above_water - 0.42 + 1.5 * (uneven - 0.5)), over.y * inland);
        rocky *= mix(1.0, smoothstep(0.7, 1.0, length(lie.xy)), over.y);
    }
    // Past the terrain's edge, its last crags would be drawn out into streaks.
    vec2 past_edge = abs(relief_coordinates(on_land) - 0.5);
    rocky *= above_water < 0.0 ? 1.0 - smoothstep(0.5, 0.52, max(past_edge.x, past_edge.y)) : 1.0;
    Material turf = grass(on_land);
    Material made = mix_materials(low, Material(green * turf.albedo, turf.bump), grassy);
    made = mix_materials(made, rock(solid, facing, stone, max(2.5 * scenery.cell_size.x, 1.0)), rocky);
    float forest = forest_at(on_land, above_water, length(lie.xy)) * (1.0 - 0.7 * over.y);
    // Herbs stand on it, and shade it.
    made.albedo *= 1.0 - 0.6 * min(3.0 * over.y, 1.0) * smoothstep(0.65, 0.25, length(place) / scenery.near_trees) *
                             grassy * (1.0 - rocky);
    made.albedo = wetted(mix(made.albedo, vec3(0.012, 0.018, 0.008), 0.85 * forest), above_water, uneven);
    float roughness = by_river(made, place, facing, over, rocky);
    shine(place, facing, bumped(place, facing, made.bump), made.albedo, lie.w * openness(place, facing), roughness);
}
