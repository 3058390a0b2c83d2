// The sun and the lamps in rough water (Cox and Munk; Ross, Dion and Potvin). The sun is broken into separate sparks.

// The variance of the slopes that mirror some part of the sun's disc, along one axis.
const float UNDINE_SUN_SLOPE_VARIANCE = 1.4e-6;
// Sparks in a square metre, for each unit of the probability density of the slope that mirrors the sun.
const float UNDINE_SPARK_DENSITY = 40.0;

// A factor with a mean of one. Where a pixel expects few sparks it has one bright one or none.
float undine_sparks(vec2 rest, UndineFootprint footprint, float density) {
    vec2 extent = abs(undine_along_and_across(footprint.across, undine_view.sunward)) +
                  abs(undine_along_and_across(footprint.down, undine_view.sunward));
    vec2 scale = ceil(log2(max(1.5 * extent, 0.004)));
    vec2 cell_size = exp2(scale);
    float expected = UNDINE_SPARK_DENSITY * density * cell_size.x * cell_size.y;
    vec2 place = (undine_view.sparkle_origin + undine_along_and_across(rest, undine_view.sunward)) / cell_size;
    vec2 cell = mod(floor(place), max(UNDINE_PATTERN_PERIOD / cell_size, 1.0));
    int salt = 1024 * int(scale.x + 64.0 * scale.y);

    float life = undine_water.sparkle_phase + undine_random(ivec3(cell, salt - 1)).x;
    vec3 random = undine_random(ivec3(cell, salt + (int(life) & 1023)));
    float chance = clamp(expected, 0.02, 1.0);
    float flash = 6.0 * fract(life) * (1.0 - fract(life));
    float spark = random.x < chance ? 3.0 * random.y * random.y * flash / chance : 0.0;
    // Many sparks average out, and where almost none are expected their light is left as a sheen.
    float contrast = inversesqrt(max(expected, 1.0)) * smoothstep(0.0, 0.02, expected);
    return mix(1.0, spark, 0.97 * contrast);
}

// The radiance that a light of unit irradiance gives, the probability density of the slope that mirrors it, and the
// slopes' deviation. `own_variance` is of the slopes that mirror some part of the light's disc.
vec3 undine_highlight(vec3 to_eye, vec3 to_light, float own_variance, UndineDetail detail) {
    vec3 halfway = to_eye + to_light;
    if (halfway.y < 1e-4 || to_light.y <= 0.0) {
        return vec3(0.0);
    }
    halfway = normalize(halfway);
    vec2 variances =
        detail.variance * vec2(undine_water.along_wind_share, 1.0 - undine_water.along_wind_share) + own_variance;
    vec2 needed = undine_along_and_across(-halfway.xz / halfway.y - detail.slope, undine_water.wind);
    float density = exp(-0.5 * dot(needed, needed / variances)) / (2.0 * UNDINE_PI * sqrt(variances.x * variances.y));

    vec3 mean_normal = vec3(-detail.slope.x, 1.0, -detail.slope.y);
    float deviation = sqrt(0.5 * (variances.x + variances.y));
    float eye_rise = max(dot(mean_normal, to_eye), 1e-3);
    float masking = 1.0 + undine_smith_lambda(min(eye_rise, 1.0), deviation) +
                    undine_smith_lambda(clamp(dot(mean_normal, to_light), 0.0, 1.0), deviation);
    float cosine_squared = halfway.y * halfway.y;
    float mirrored = undine_fresnel(dot(halfway, to_eye), UNDINE_REFRACTIVE_INDEX) * density /
                     (4.0 * cosine_squared * cosine_squared * eye_rise * masking);
    return vec3(mirrored, density, deviation);
}

vec3 undine_glitter(vec3 to_eye, vec2 rest, UndineFootprint footprint, UndineDetail detail) {
    vec3 highlight = undine_highlight(to_eye, undine_view.sun_direction, UNDINE_SUN_SLOPE_VARIANCE, detail);
    // Glassy water has one unbroken highlight.
    float sparks = mix(1.0, undine_sparks(rest, footprint, highlight.y), smoothstep(0.005, 0.03, highlight.z));
    return undine_view.sun_irradiance * highlight.x * sparks;
}

vec3 undine_lamp_highlights(vec3 place, vec3 to_eye, UndineDetail detail) {
    vec3 sum = vec3(0.0);
    for (int lamp = 0; lamp < undine_things.lamp_count && undine_water.look.lamp_highlights > 0.0; lamp++) {
        vec3 to_lamp = undine_things.lamps[lamp].place - place;
        float squared = max(dot(to_lamp, to_lamp), 1e-6);
        float own = undine_things.lamps[lamp].radius * undine_things.lamps[lamp].radius / (16.0 * squared);
        float mirrored = undine_highlight(to_eye, to_lamp * inversesqrt(squared), own + 1e-7, detail).x / squared;
        sum += mirrored > 1e-7 ? mirrored * undine_lamp_intensity(lamp, place) : vec3(0.0);
    }
    return undine_water.look.lamp_highlights * sum;
}
