// Patterns laid over the sea, and the unevenness of the wind that is made from them.

// The pattern, laid `tiles` times over the period.
vec4 undine_pattern(vec2 place, mat2 tiles, float pixel_size) {
    float finest = max(length(tiles[0]), length(tiles[1]));
    return undine_read_pattern(tiles * place / UNDINE_PATTERN_PERIOD, finest * pixel_size / UNDINE_PATTERN_PERIOD);
}

// Mixes a share of up to a half of one evenly spread value into another, and spreads the result evenly again.
float undine_blend_patterns(float one, float other, float share) {
    float mean = mix(one, other, share);
    float corner = 2.0 * share * (1.0 - share);
    float middle = (mean - 0.5 * share) / (1.0 - share);
    return mean < share ? mean * mean / corner
                        : (mean > 1.0 - share ? 1.0 - (1.0 - mean) * (1.0 - mean) / corner : middle);
}

vec2 undine_gust_place(vec2 rest) {
    return undine_water.gust_origin + undine_along_and_across(rest, undine_water.grain);
}

// The strength of the wind here, about 1. It comes in patches that are drawn out along it.
float undine_gust(vec2 rest, float pixel_size) {
    vec2 place = undine_gust_place(rest);
    return 0.25 + 0.8 * undine_pattern(place, mat2(1.0, 0.0, 0.0, 2.0), pixel_size).a +
           0.7 * undine_pattern(place, mat2(7.0, 2.0, -1.0, 13.0), pixel_size).a;
}

// Light air ripples the water only where a gust touches down. This multiplies the ripples' variance.
float undine_cats_paws(vec2 rest, float pixel_size) {
    if (undine_water.patchiness == 0.0) {
        return 1.0;
    }
    vec2 place = undine_gust_place(rest);
    float broad = undine_blend_patterns(undine_pattern(place, mat2(13.0, 2.0, -3.0, 31.0), pixel_size).a,
                                        undine_pattern(place, mat2(3.0, -1.0, 1.0, 7.0), pixel_size).a, 0.4);
    float noise = undine_blend_patterns(broad, undine_pattern(place, mat2(47.0, -9.0, 13.0, 139.0), pixel_size).g, 0.2);
    float touched = smoothstep(0.7, 0.94, noise + 0.12 * (undine_water.wind_speed - 1.5));
    // Ripples spread out from a patch, and never quite die between two.
    return mix(1.0, touched * touched + 0.0006, undine_water.patchiness);
}

// Multiplies `breaking`, in patches of a few wavelengths. Without it the steepest crests of a tile would break in every
// copy of that tile, and whitecaps would show its lattice.
float undine_breaking_patches(vec2 rest, float pixel_size) {
    vec2 place = undine_gust_place(rest);
    float noise = undine_blend_patterns(undine_pattern(place, mat2(23.0, 7.0, -5.0, 19.0), 0.0).a,
                                        undine_pattern(place, mat2(11.0, -13.0, 9.0, 17.0), 0.0).a, 0.45);
    // Where patches are under a pixel, one factor that makes as much foam stands for them.
    return mix(0.45 + 1.1 * noise, 1.17, smoothstep(10.0, 30.0, pixel_size));
}
