// The light that comes back out of the water.

// Bubbles under foam scatter light back from a metre or two down, so it returns turquoise.
vec3 undine_bubble_reflectance(float aeration) {
    return UNDINE_LEAVING / UNDINE_PI * 0.30 * aeration * exp(-undine_water.absorption * mix(5.0, 2.2, aeration));
}

// Light that enters the back of a crest and is scattered on towards the eye. The thinner the crest, the more and the
// greener it is. Near the surface, spray and bubbles scatter forwards many times more than the water below does.
vec3 undine_crest_light(vec3 to_eye, vec3 sunlight, vec3 skylight, UndineDetail detail) {
    const float FORWARD_SCATTERING = 14.0;
    float deviation = max(undine_water.deviation, 1e-3);
    float raised = smoothstep(-1.2, 2.0, detail.height / deviation);
    float thin = raised * smoothstep(-0.8, 2.4, detail.sharpness);
    float path = mix(10.0, 3.4, thin) * clamp(0.6 + 0.8 * deviation, 0.6, 1.2);
    vec3 passed =
        exp(-undine_water.absorption * path) * (1.0 - exp(-FORWARD_SCATTERING * undine_water.scattering.g * path));

    // Only a face that leans towards the eye sends the refracted ray through the crest and not down into the deep.
    vec3 inward = refract(-to_eye, undine_normal(detail.slope), 1.0 / UNDINE_REFRACTIVE_INDEX);
    float level_ray = 1.0 - smoothstep(0.35, 0.80, -inward.y);
    float towards_sun = max(dot(-to_eye, undine_view.sun_direction), 0.0);
    float lobe = towards_sun * towards_sun;
    vec3 light = sunlight * (0.006 + 0.22 * lobe * lobe) + 0.12 * skylight;
    return thin * level_ray * passed * light * smoothstep(0.005, 0.08, deviation);
}

// The irradiance just under the surface.
vec3 undine_entering_light(vec3 sunlight, vec3 skylight, UndineDetail detail) {
    vec3 to_sun = undine_view.sun_direction;
    // Light mixes over metres under water, so a face feels only part of its own tilt towards the sun.
    float rise = clamp(to_sun.y - 0.9 * dot(detail.slope, to_sun.xz), 0.0, 1.0);
    vec3 entering = 0.93 * skylight + sunlight * rise * (1.0 - undine_fresnel(rise, UNDINE_REFRACTIVE_INDEX));
    // A crest takes in light through both its faces, and a trough lies in its neighbours' shade.
    float relief = detail.height / max(undine_water.deviation, 1e-3) + 0.4 * detail.sharpness;
    return entering * (1.0 + 0.16 * clamp(relief, -3.0, 3.0) * smoothstep(0.0, 0.08, undine_water.deviation));
}
