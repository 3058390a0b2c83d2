// A layer of cumulus, closing into a deck as the cover grows. Marched as a volume, after Schneider, with multiple
// scattering as octaves, after Wrenninge. Lengths are in kilometres.

uniform sampler3D cloud_noise;

const float EARTH_RADIUS = 6360.0;
const float CLOUD_BASE = 1.1;
const float CLOUD_THICKNESS = 1.3;
const float CLOUD_EXTINCTION = 26.0;
// Over this distance the air takes 63% of a cloud's contrast.
const float CLOUD_FADE = 22.0;

float distance_to_height(float rise, float height) {
    float along = EARTH_RADIUS * rise;
    float span = height * (2.0 * EARTH_RADIUS + height);
    return span / (along + sqrt(along * along + span));
}

// From 0 at the clouds' base to 1 at their greatest height.
float height_in_layer(vec3 place) {
    return (place.y + dot(place.xz, place.xz) / (2.0 * EARTH_RADIUS) - CLOUD_BASE) / CLOUD_THICKNESS;
}

// How much cloud the weather wants above a place, from 0 to about 1.
float cloud_amount(vec3 place) {
    float field = 0.62 * textureLod(cloud_noise, vec3(place.x, 1.7 * stage.weather + 4.1, place.z) / 13.0, 0.0).b +
                  0.38 * textureLod(cloud_noise, vec3(place.z, 7.3 * stage.weather + 46.9, place.x) / 67.0, 0.0).b;
    float amount = (field - mix(0.73, 0.24, stage.cloud_cover)) / 0.26;
    // While the scene's sun shines, the clouds part for it.
    float sunward = smoothstep(0.985, 0.9995, dot(normalize(place), stage.sun_direction));
    return min(amount - 0.8 * sunward * (1.0 - stage.overcast), 1.25);
}

float cloud_density(vec3 place, float amount, bool fine) {
    float height = height_in_layer(place);
    // Flat below and domed above. A deck hangs in lumps instead.
    float profile =
        smoothstep(0.0, mix(0.07, 0.45, stage.overcast), height) * (amount + 0.12) - 0.95 * height * abs(height);
    if (profile <= 0.0 || height > 1.0) {
        return 0.0;
    }
    float shape = profile - 1.15 * (0.72 - textureLod(cloud_noise, place / 3.1, 0.0).r);
    if (fine && shape > 0.0) {
        shape -= 0.36 * (0.74 - textureLod(cloud_noise, place.zxy / 0.62, 0.0).g);
    } else {
        shape -= 0.09;
    }
    return saturate(shape * mix(3.0, 1.6, stage.overcast)) * smoothstep(0.0, 0.12, profile);
}

float henyey_greenstein(float cosine, float g) {
    float spread = 1.0 + g * g - 2.0 * g * cosine;
    return (1.0 - g * g) / (4.0 * PI * spread * sqrt(spread));
}

// The optical depth along a ray, in steps that grow.
float cloud_depth(vec3 place, vec3 way, float amount) {
    float depth = 0.0;
    float reach = 0.0;
    float stride = 0.035;
    for (int i = 0; i < 4; i++) {
        depth += stride * cloud_density(place + way * (reach + 0.5 * stride), amount, i == 0);
        reach += stride;
        stride *= 2.6;
    }
    return depth * CLOUD_EXTINCTION;
}

// The light under a closed deck.
vec3 deck_light() {
    vec3 above = stage.cloud_sunlight * max(stage.sun_direction.y, 0.0) / PI + stage.sky_color;
    return 0.17 * mix(above, luminance(above) * vec3(0.84, 1.0, 1.2), 0.75);
}

// An overcast sky is brighter overhead than at the horizon, and brightest where the sun is hidden.
float deck_gradient(vec3 way) {
    return (0.72 + 0.3 * way.y) * (1.0 + 3.2 * exp(2.6 * (dot(way, stage.sun_direction) - 1.0)));
}

vec3 cloud_light(vec3 place, float amount, float sun_cosine) {
    float height = saturate(height_in_layer(place));
    float depth = cloud_depth(place, normalize(stage.sun_direction + vec3(0.0, stage.overcast, 0.0)), amount);
    float forward = 0.55 * henyey_greenstein(sun_cosine, 0.8) + 0.45 * henyey_greenstein(sun_cosine, -0.1);
    float sunlit = forward * exp(-depth) + 1.1 * henyey_greenstein(sun_cosine, 0.35) * exp(-0.28 * depth) +
                   0.085 / (1.0 + 0.16 * depth);
    vec3 skylit = stage.sky_color * mix(0.55, 1.15, sqrt(height));
    vec3 open = stage.cloud_sunlight * sunlit + skylit;
    // Under a deck all light is diffuse, and thicker parts let less of it through.
    vec3 closed = deck_light() * (0.22 + 3.0 / (1.0 + 0.42 * depth)) * deck_gradient(normalize(place)) *
                  (1.4 - 0.85 * saturate(amount));
    return mix(open, closed, stage.overcast);
}

// The sky with clouds before it, and the share of it that shows through them. `way` points above the horizon.
vec4 add_clouds(vec3 way, vec3 clear) {
    float start = distance_to_height(way.y, CLOUD_BASE);
    float span = min(distance_to_height(way.y, CLOUD_BASE + CLOUD_THICKNESS) - start, 22.0);
    float long_stride = span / (float(stage.cloud_steps) * clamp(0.25 + span / 14.0, 0.4, 1.2));
    float sun_cosine = dot(way, stage.sun_direction);
    vec3 radiance = vec3(0.0);
    float through = 1.0;
    float reach = start + long_stride * pixel_noise();
    // Long strides find a cloud. The march then steps back, and takes short ones until it has been out of it for a
    // while.
    const int SHORT_STRIDES = 4;
    int short_left = 0;
    for (int i = 0; i < 3 * stage.cloud_steps && through > 0.02 && reach < start + span; i++) {
        vec3 place = way * reach;
        float amount = cloud_amount(place);
        float density = cloud_density(place, amount, true);
        float stride = long_stride / float(SHORT_STRIDES);
        if (density > 0.0 && short_left == 0) {
            reach -= long_stride;
        } else if (density > 0.0) {
            float stopped = through * (1.0 - exp(-density * CLOUD_EXTINCTION * stride));
            radiance += stopped * mix(clear, cloud_light(place, amount, sun_cosine),
                                      exp(-reach / mix(CLOUD_FADE, 24.0, stage.overcast)));
            through -= stopped;
        }
        short_left = density > 0.0 ? SHORT_STRIDES + 1 : max(short_left - 1, 0);
        reach += short_left > 0 ? stride : long_stride;
    }
    float open = saturate((through - 0.02) / 0.98);
    return vec4(radiance * (1.0 - open) / max(1.0 - through, 1e-4) + open * clear, open);
}
