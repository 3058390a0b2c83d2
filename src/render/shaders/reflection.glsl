// The sky and the scene in rough water.

// Smith's masking for Gaussian slopes, as Walter fitted it. `deviation` is of the slopes along the ray.
float undine_smith_lambda(float rise, float deviation) {
    float cotangent = max(rise, 1e-4) * inversesqrt(max(1.0 - rise * rise, 1e-6));
    float a = cotangent / (1.41421356 * max(deviation, 1e-5));
    return a < 1.6 ? (1.0 - 1.259 * a + 0.396 * a * a) / (3.535 * a + 2.181 * a * a) : 0.0;
}

// The chance that a ray clears the waves around it (Smith). From a trough, a low one seldom does.
float undine_clears_waves(float rise, float height) {
    float waves_below = undine_normal_below(height / max(undine_water.deviation, 1e-6) + 0.5);
    return pow(waves_below, max(undine_smith_lambda(rise, sqrt(0.5 * undine_water.slope_variance)), 0.0));
}

// The deviation of the unresolved slopes along a horizontal unit vector.
float undine_slope_deviation(float variance, vec2 way) {
    float along = dot(way, undine_water.wind);
    return sqrt(variance * mix(1.0 - undine_water.along_wind_share, undine_water.along_wind_share, along * along));
}

struct UndineReflection {
    vec3 radiance;
    // The mean reflectance.
    float share;
};

// Facets that lean towards the eye fill more of the pixel, and those that lean away are hidden. So the tilts that are
// seen have a mean and a deviation of their own, found here in closed form. This is why a distant sea is darker than
// the sky just above it. `facing` is how far the mean facet leans towards the eye, in deviations.
vec2 undine_visible_tilts(float facing) {
    float below = undine_normal_below(facing);
    float density = undine_normal_density(facing);
    float seen = facing * below + density;
    float mean = below / seen;
    return vec2(mean, sqrt(max((facing * below + 2.0 * density) / seen - mean * mean, 0.0)));
}

// The sky along a mirrored ray. `deep` is the radiance that comes up out of the water.
vec3 undine_mirrored_sky(vec3 ray, float deviation, float blur, float height, vec3 deep) {
    float open = undine_clears_waves(ray.y, height) * smoothstep(-0.5 * deviation, 0.0, ray.y + 1e-4);
    // A ray that meets another wave is mostly mirrored once more, at a glancing angle.
    vec3 sky = undine_read_sky(vec3(ray.x, abs(ray.y) + 0.2 * (1.0 - open), ray.z), blur);
    return mix(mix(deep, sky, 0.4), sky, open);
}

// `to_eye` is a unit vector, and `occlusion` multiplies the sky.
UndineReflection undine_reflect(vec3 from_eye, vec3 to_eye, UndineDetail detail, vec3 deep, float occlusion) {
    float run = max(length(to_eye.xz), 1e-4);
    vec2 way = run > 1e-4 ? to_eye.xz / run : vec2(1.0, 0.0);
    // The finest ripples come in patches with gloss between them, and so dull the sky less than their variance says.
    float variance = detail.variance - 0.65 * detail.ripple_variance;
    float deviation = max(undine_slope_deviation(variance, way), 1e-4);
    float facing = (to_eye.y / run - dot(detail.slope, way)) / deviation;
    vec2 tilts = undine_visible_tilts(clamp(facing, 0.0, 1e4));
    tilts.x -= min(facing, 0.0); // the mesh shows this point, so it cannot be turned away

    // Three facets, by Gauss and Hermite's rule, the middle one first. Lean shading has only that one.
    UndineReflection sum = UndineReflection(vec3(0.0), 0.0);
    float added_blur = undine_water.look.reflection_blur * undine_water.look.reflection_blur;
    UndineSighting scene = UndineSighting(vec4(0.0), 0.0);
    for (int i = 0; i < (UNDINE_IS_LEAN ? 1 : 3); i++) {
        vec2 slope = detail.slope - way * deviation * (tilts.x + 1.3 * float((i + 1) % 3 - 1) * tilts.y);
        vec3 normal = undine_normal(slope);
        float cosine = clamp(dot(normal, to_eye), 0.0, 1.0);
        vec3 ray = 2.0 * cosine * normal - to_eye;
        float blur = deviation * (1.1 + 2.0 * min(abs(ray.y), 0.5)) + added_blur;
        vec3 rising = vec3(ray.x, max(abs(ray.y), 0.002), ray.z);
        if (i == 0 || (UNDINE_FILTER_TAPS > 4 && deviation > undine_view.pixel_sizes.y)) {
            scene = undine_mirrored_scene(from_eye, rising, blur);
        } else if (UNDINE_FILTER_TAPS <= 4 && scene.reach > 0.0) {
            // With no search of its own it goes as far as the first, and so may pass over what that has met.
            scene =
                undine_as_mirrored(undine_sighting_of(from_eye, from_eye + scene.reach * rising, blur), from_eye, blur);
        }
        float weight = (UNDINE_IS_LEAN ? 1.0
                        : i == 0       ? 0.408
                                       : 0.296) *
                       undine_fresnel(cosine, UNDINE_REFRACTIVE_INDEX);
        vec3 sky = occlusion * undine_mirrored_sky(ray, deviation, blur, detail.height, deep);
        sum.radiance += weight * (scene.color.rgb + (1.0 - scene.color.a) * sky);
        sum.share += weight;
    }
    float strength = min(undine_water.look.reflection, 1.0 / sum.share);
    return UndineReflection(strength * sum.radiance, strength * sum.share);
}
