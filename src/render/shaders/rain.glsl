// Rings where drops fall. They lie in the water's own coordinates, and so ride the waves and drift with the current.

// The slope of one ring in each square metre. Each lives for one turn of the rain's phase.
vec2 undine_rings(vec2 place, int layer, float share, float softness) {
    const float WAVELENGTH = 0.055;
    const float WIDEST = 0.3;
    vec2 cell = floor(place);
    ivec2 key = ivec2(mod(cell, UNDINE_PATTERN_PERIOD));
    float life = undine_view.rain_phase + undine_random(ivec3(key, -1 - layer)).x;
    vec3 drop = undine_random(ivec3(key, 16 * (int(life) & 1023) + layer));
    float age = fract(life);
    vec2 offset = place - cell - 0.35 - 0.3 * drop.xy;
    float reach = length(offset) + 1e-5;
    float ahead = reach - WIDEST * (1.0 - 0.5 * softness) * (0.25 * age + 0.75 * sqrt(age)) * (0.6 + 0.4 * drop.x);
    float width = 0.008 + 0.03 * age;
    float strength = drop.z < share ? (1.0 - age) * sqrt(1.0 - age) * (1.0 - 0.8 * softness) : 0.0;
    return offset / reach * 0.5 * strength * exp(-0.5 * ahead * ahead / (width * width)) *
           sin(2.0 * UNDINE_PI * ahead / WAVELENGTH);
}

// Their slope, and the variance of those that are too small to see.
vec3 undine_rain(vec2 rest, float pixel_size) {
    const int LAYERS = 14;
    const float FULL_VARIANCE = 0.012;
    float fall = undine_view.rain + undine_view.snow;
    if (fall * undine_water.look.rain == 0.0) {
        return vec3(0.0);
    }
    float softness = undine_view.snow / fall;
    float resolved = 1.0 - smoothstep(0.02, 0.06, pixel_size);
    vec2 slope = vec2(0.0);
    for (int layer = 0; layer < LAYERS && resolved > 0.0; layer++) {
        vec2 shift = fract(float(layer) * vec2(0.7548777, 0.5698403));
        slope += undine_rings(undine_water.drifting_anchor + rest + shift, layer, fall, softness);
    }
    float variance = FULL_VARIANCE * (undine_view.rain + 0.04 * undine_view.snow) * (1.0 - 0.92 * resolved);
    return undine_water.look.rain * vec3(resolved * slope, undine_water.look.rain * variance);
}
