// Sunlight that the waves have focused. A grid is refracted through one cascade's slopes to four depths, and each of
// its triangles adds its change of area to a tile. The longer waves then carry and bend that tile where it is read.

// Each depth over the one before.
const float UNDINE_CAUSTIC_DEPTH_RATIO = 1.8;

// Where the light that enters at a place in the tile lands, in the same coordinates, less where level water sends it.
vec2 undine_caustic_landing(vec2 uv, int layer) {
    int c = undine_water.caustics.cascade;
    // Deeper down the shortest waves are far out of focus, and longer ones make the net.
    vec2 slope = undine_water.cascades[c].gain * undine_smooth_slopes(c, uv, float(layer / 2)).xy;
    vec3 way = refract(-undine_view.sun_direction, undine_normal(slope), 1.0 / UNDINE_REFRACTIVE_INDEX);
    vec3 level_way = undine_sun_in_water();
    float depth = undine_water.caustics.first_depth * pow(UNDINE_CAUSTIC_DEPTH_RATIO, float(layer));
    return uv +
           depth * undine_water.cascades[c].tiles_per_metre * (way.xz / max(-way.y, 0.1) + level_way.xz / level_way.y);
}

// The tile at any depth, with a mean of one.
float undine_caustic_net(vec2 uv, float depth, float uv_per_pixel) {
    float relative = depth / undine_water.caustics.first_depth;
    float layer = log2(max(relative, 1.0)) / log2(UNDINE_CAUSTIC_DEPTH_RATIO);
    vec4 weights = smoothstep(0.2, 0.8, 1.0 - abs(min(layer, 3.0) - vec4(0.0, 1.0, 2.0, 3.0)));
    float contrast = min(relative, 1.0) * exp2(-0.6 * max(layer - 3.0, 0.0));
    return mix(1.0, dot(undine_read_caustics(uv, uv_per_pixel), weights), contrast);
}

// Without a tile, the veins of the foam's pattern stand in for the net: twice, drawn opposite ways by the ripples'
// slopes. Its values are spread evenly, so n + 1 times their nth power has a mean of one.
float undine_patterned_caustics(vec2 entry, float depth, float blur) {
    int c = undine_water.caustics.cascade;
    float wavenumber = undine_water.cascades[c].wavenumber;
    vec2 slope = undine_water.cascades[c].gain * undine_read_slopes(c, undine_tile_coordinates(c, entry), 1.0).xy;
    vec2 shift = 0.3 * undine_water.caustics.first_depth * slope;
    // A whole number of tiles in the period, with holes of about a wavelength.
    float tiles = exp2(round(log2(clamp(110.0 * wavenumber, 256.0, 4096.0))));
    vec2 place = entry + undine_water.drifting_anchor;
    vec2 veins = vec2(undine_pattern(place + shift, mat2(tiles), blur).r,
                      undine_pattern(place - shift, tiles * mat2(0.5, 0.5, -0.5, 0.5), blur).r);
    veins *= veins;
    float relative = depth / undine_water.caustics.first_depth;
    // Mipmaps flatten the pattern, and its powers then lose their mean.
    float contrast = min(relative, 1.0) * inversesqrt(max(0.3 * relative, 1.0)) *
                     (1.0 - smoothstep(0.01, 0.06, blur * tiles / UNDINE_PATTERN_PERIOD));
    return mix(1.0, dot(veins * veins, vec2(3.0, 2.0)), 0.6 * contrast * undine_water.caustics.strength);
}

// Multiplies the sunlight at a place from the eye, `depth` under the surface, that is seen with that much blur.
vec3 undine_caustics(vec3 place, float depth, float blur) {
    if (undine_water.caustics.strength == 0.0) {
        return vec3(1.0);
    }
    const float BENDING = 1.0 - 1.0 / UNDINE_REFRACTIVE_INDEX;
    const float SUN_ANGLE = 0.0093 / UNDINE_REFRACTIVE_INDEX;
    int c = undine_water.caustics.cascade;
    vec2 entry = undine_sun_entry(place, depth).xz + undine_water.eye.xz;
    if (UNDINE_CAUSTIC_CELLS == 0) {
        return vec3(undine_patterned_caustics(entry, depth, blur));
    }
    float tile = 1.0 / undine_water.cascades[c].tiles_per_metre;
#ifdef UNDINE_RIVER
    UndineDrift drift = undine_drift_at(entry);
    float carried = 1.0;
    for (int i = 0; i < 2; i++) {
        carried += 0.8 * drift.weights[i] *
                   (undine_caustic_net(undine_tile_coordinates(c, drift.places[i]), 0.6 * depth, blur / tile) - 1.0);
    }
    return vec3(max(mix(1.0, carried, undine_water.caustics.strength), 0.0));
#elif !defined(UNDINE_SHORE) // whose shallows move too little to be worth a second reading
    entry = 2.0 * entry - undine_displace(entry, 0.1 * tile).xz;
#endif
    float focus = 0.0;
    for (int longer = max(c - 2, 0); longer < c; longer++) {
        float lod = log2(max(blur * undine_texels_per_metre(longer), 1.0));
        vec4 slopes = undine_group_weight(longer, entry).x *
                      undine_read_slopes(longer, undine_tile_coordinates(longer, entry), lod);
        entry -= BENDING * min(depth, 2.0 * undine_water.caustics.first_depth) * slopes.xy;
        focus += BENDING * depth * undine_water.cascades[longer].wavenumber * slopes.w;
    }
    float steepness = sqrt(undine_zone_weight(entry).x) * undine_group_weight(c, entry).x /
                      undine_water.cascades[c].gain *
                      mix(1.0, pow(undine_cats_paws(entry, blur + 2.0 * depth), 0.3), undine_water.cascades[c].patchy);
    vec2 uv = undine_tile_coordinates(c, entry);
    float uv_per_pixel = length(vec2(blur, 0.5 * SUN_ANGLE * depth)) / tile;
    // Water bends blue light a little more than red.
    vec2 dispersion = 0.006 * depth * undine_sun_in_water().xz / tile;
    vec3 net;
    for (int i = 0; i < 3; i++) {
        net[i] = undine_caustic_net(uv + float(i - 1) * dispersion, depth * steepness, uv_per_pixel);
    }
    return max(mix(vec3(1.0), net * (1.0 + 0.7 * tanh(clamp(focus, -4.0, 4.0))), undine_water.caustics.strength), 0.0);
}
