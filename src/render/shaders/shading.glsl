// The radiance of the water at a point, from all its parts.

vec3 undine_foam_light(vec3 to_eye, vec3 sunlight, vec3 skylight, UndineDetail detail, UndineFoam foam) {
    vec3 normal = undine_normal(0.7 * detail.slope + foam.slope);
    // Light wanders through foam, and so reaches round to the side that faces away.
    float sunlit = max(dot(normal, undine_view.sun_direction) + 0.25, 0.0) / 1.25;
    vec3 diffuse = (sunlight * sunlit + skylight * (0.5 + 0.5 * normal.y * normal.y)) / UNDINE_PI;
    // Bubbles scatter forwards, so against the light foam takes the colour of what is behind it.
    float towards_sun = max(dot(-to_eye, undine_view.sun_direction), 0.0);
    vec3 behind = undine_read_sky(vec3(-to_eye.x, 0.3, -to_eye.z), 0.5) + 0.3 * sunlight * pow(towards_sun, 4.0);
    // Light from a hollow or from a thin film has passed through some water.
    vec3 hollow = exp(-0.55 * foam.shade - 0.6 * (1.0 - foam.thickness) * min(undine_water.absorption, 0.5));
    return mix(0.72, 1.0, foam.thickness) * hollow * (diffuse + 0.3 * (1.0 - abs(to_eye.y)) * behind);
}

// The surface from beneath: the sky through Snell's window, and the deep mirrored around it.
vec3 undine_shade_underside(vec3 to_eye, float distance, vec3 deep, UndineDetail detail, float foam_cover) {
    vec3 normal = -undine_normal(detail.slope);
    float mirrored = undine_fresnel(max(dot(normal, to_eye), 0.0), 1.0 / UNDINE_REFRACTIVE_INDEX);
    vec3 outward = mirrored < 1.0 ? refract(-to_eye, normal, UNDINE_REFRACTIVE_INDEX) : -normal;
    vec3 sky = undine_read_sky(outward + vec3(0.0, 1e-4, 0.0), 2.0 * sqrt(detail.variance));
    vec3 surface = mix(mix(sky, deep, mirrored), 0.3 / UNDINE_PI * undine_read_ambient(), foam_cover);
    return mix(deep, surface, exp(-(undine_water.absorption + undine_water.scattering) * distance));
}

// Errs towards yes, for an eye at the waterline.
bool undine_eye_is_submerged() {
    vec3 eye = undine_water.eye;
    vec3 surface = undine_displace(2.0 * eye.xz - undine_displace(eye.xz, 0.0).xz, 0.0);
    return eye.y < surface.y + 0.05 + 0.15 * undine_water.deviation;
}

vec3 undine_haze(vec3 radiance, vec3 to_eye, float distance) {
    if (undine_view.fog_density == 0.0) {
        return radiance;
    }
    vec3 horizon =
        undine_read_sky(vec3(-to_eye.x, 0.01 * length(to_eye.xz) + 1e-4, -to_eye.z), 0.03 + 4.0 * abs(to_eye.y));
    // Straight down there is no one way to the horizon, and haze is lit by the whole sky.
    vec3 airlight = mix(horizon, undine_read_ambient() / UNDINE_PI, smoothstep(0.0, 0.7, abs(to_eye.y)));
    return mix(airlight, radiance, exp(-undine_view.fog_density * distance));
}

vec3 undine_shade(vec3 from_eye, vec2 rest, UndineFootprint footprint, UndineDetail detail, UndineFoam foam,
                  bool from_below) {
    float distance = max(length(from_eye), 1e-6);
    vec3 to_eye = -from_eye / distance;
    float sun_rise = undine_view.sun_direction.y;
    float unshadowed = smoothstep(-0.005, 0.005, sun_rise) * undine_clears_waves(sun_rise, detail.height);
    vec3 sunlight = undine_view.sun_irradiance * unshadowed;
    vec3 skylight = undine_read_ambient();
    vec3 deep = undine_deep_light(sunlight, skylight, detail, foam.aeration);
    if (from_below) {
        return undine_shade_underside(to_eye, distance, deep, detail, foam.cover);
    }

    UndineReflection sky = undine_reflect_sky(to_eye, detail, deep);
    vec3 water = sky.radiance + (1.0 - sky.share) * (deep + undine_crest_light(to_eye, sunlight, skylight, detail)) +
                 unshadowed * undine_glitter(to_eye, rest, footprint, detail);
    // Bubbles are wet, and keep part of the sky's sheen.
    vec3 froth =
        undine_foam_light(to_eye, sunlight, skylight, detail, foam) * (1.0 - 0.3 * sky.share) + 0.3 * sky.radiance;
    return undine_haze(mix(water, froth, foam.cover), to_eye, distance);
}
