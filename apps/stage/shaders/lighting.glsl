// The sun, the sky and the haze on the scenery.

uniform samplerCube environment;

out vec4 result;

// The layer after the sun's is seen from straight above.
const int OVERHEAD = STAGE_SHADOW_LAYERS - 1;

vec2 spiral(int index, int count) {
    float angle = 2.39996323 * float(index) + 2.0 * PI * pixel_noise();
    return sqrt((float(index) + 0.5) / float(count)) * vec2(cos(angle), sin(angle));
}

float sunlit(vec3 place, vec3 normal) {
    const int TAPS = 5;
    float texel = 1.0 / float(textureSize(shadows, 0).x);
    for (int layer = 0; layer < OVERHEAD; layer++) {
        vec3 lifted = place + 2.5 * scenery.shadow_texels[layer] * normal;
        vec3 in_map = (scenery.shadow_matrices[layer] * vec4(lifted, 1.0)).xyz;
        if (max(abs(in_map.x - 0.5), abs(in_map.y - 0.5)) < 0.49 - 0.04 * pixel_noise()) {
            float sum = 0.0;
            for (int i = 0; i < TAPS; i++) {
                sum += lit_in(layer, vec3(in_map.xy + 1.6 * texel * spiral(i, TAPS), min(in_map.z, 1.0)));
            }
            return sum / float(TAPS);
        }
    }
    return 1.0;
}

// The share of the points round a place that have nothing over them.
float openness(vec3 place, vec3 normal) {
    const int TAPS = 10;
    vec3 side = normalize(cross(normal, abs(normal.x) < 0.7 ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 0.0, 1.0)));
    float sum = 0.0;
    for (int i = 0; i < TAPS; i++) {
        vec2 outward = 0.97 * spiral(i, TAPS);
        vec3 way = outward.x * side + outward.y * cross(normal, side) + sqrt(1.0 - dot(outward, outward)) * normal;
        float reach = 0.12 * exp2(4.0 * fract(0.618 * float(i) + pixel_noise()));
        vec3 in_map = (scenery.shadow_matrices[OVERHEAD] * vec4(place + reach * way + 0.04 * normal, 1.0)).xyz;
        float outside = smoothstep(0.4, 0.5, max(abs(in_map.x - 0.5), abs(in_map.y - 0.5)));
        sum += mix(lit_in(OVERHEAD, vec3(in_map.xy, min(in_map.z, 1.0))), 1.0, outside);
    }
    return mix(0.15, 1.0, sum / float(TAPS));
}

// The sky's radiance, blurred over an angle.
vec3 sky_towards(vec3 way, float blur) {
    return textureLod(environment, way, log2(max(blur * float(textureSize(environment, 0).x) / 1.57, 1.0))).rgb;
}

// The same haze as the renderer puts over the water.
vec3 hazy(vec3 radiance, vec3 place) {
    vec3 way = normalize(place);
    vec2 ends = max(vec2(scenery.eye_height, scenery.eye_height + place.y) * scenery.fog_falloff, -20.0);
    float climb = abs(ends.y - ends.x) + 1e-3;
    float depth = stage.fog_density * exp(-min(ends.x, ends.y)) * (1.0 - exp(-climb)) / climb * length(place);
    vec3 horizon = sky_towards(vec3(way.x, 0.01 * length(way.xz) + 1e-4, way.z), 0.03 + 4.0 * abs(way.y));
    float local = mix(0.6 * exp(-length(place) / 6000.0), 1.0, smoothstep(0.0, 0.7, abs(way.y)));
    return mix(mix(horizon, sky_towards(vec3(0.0, 1.0, 0.0), 1.5), local), radiance, exp(-depth));
}

// A clear coat: the sky by Schlick's term, and the sun in a lobe of GGX.
vec3 sheen(vec3 place, vec3 normal, vec3 sun, vec3 below, float roughness) {
    vec3 to_eye = normalize(scenery.viewer - place);
    vec3 mirrored = reflect(-to_eye, normal);
    vec3 around = mix(below, sky_towards(vec3(mirrored.x, abs(mirrored.y) + 0.02, mirrored.z), roughness),
                      0.25 + 0.75 * smoothstep(-0.1 - roughness, roughness, mirrored.y));
    float facing = max(dot(normal, normalize(to_eye + stage.sun_direction)), 0.0);
    float spread = roughness / (1.0 - facing * facing * (1.0 - roughness * roughness));
    float grazing = pow(1.0 - clamp(dot(normal, to_eye), 0.0, 1.0), 5.0);
    return (0.04 + 0.5 * grazing) * around + 0.012 * spread * spread * sun;
}

// `facing` is the normal of the geometry, and `normal` that of its detail. A roughness of 1 has no sheen.
void shine(vec3 place, vec3 facing, vec3 normal, vec3 albedo, float open, float roughness) {
    if (place.y < scenery.lowest_shown) {
        discard;
    }
    vec3 under = scenery.floats != 0 ? vec3(0.06, 0.085, 0.11) : vec3(0.2, 0.19, 0.16);
    vec3 sun = stage.sun_irradiance / PI * step(0.0, stage.sun_direction.y);
    vec3 from_ground = under * (sun * stage.sun_direction.y + sky_towards(vec3(0.0, 1.0, 0.0), 1.5));
    vec3 from_sky = sky_towards(normal + vec3(0.0, 0.7 - min(normal.y, 0.0), 0.0), 1.2);
    sun *= max(dot(normal, stage.sun_direction), 0.0) * sunlit(place, facing);
    vec3 light = sun + open * mix(from_ground, from_sky, 0.5 + 0.5 * normal.y);
    for (int lamp = 0; lamp < lamps.count; lamp++) {
        vec3 to_lamp = lamps.list[lamp].place - place;
        light +=
            lamp_light(lamp, place + 0.008 * length(to_lamp) * facing) * max(dot(normal, normalize(to_lamp)), 0.0) / PI;
    }
    vec3 coat = roughness < 1.0 ? open * sheen(place, normal, sun, 0.3 * from_ground, roughness) : vec3(0.0);
    result = vec4(min(hazy(albedo * light + coat, place), 60000.0), 1.0);
}
