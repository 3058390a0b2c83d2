// The sky without its sun. Alpha is how much of the sun would get through.

// The values of undine_sky_kind.
const int SKY_UNIFORM = 1;
const int SKY_FILE = 2;

// The layout of the table is in atmosphere.h.
vec3 clear_sky(vec3 way) {
    vec2 sunward = stage.sun_direction.xz + vec2(0.0, 1e-6);
    float azimuth = acos(clamp(dot(normalize(way.xz + vec2(0.0, 1e-6)), normalize(sunward)), -1.0, 1.0));
    vec2 uv = sqrt(vec2(azimuth / PI, asin(saturate(way.y)) * 2.0 / PI));
    vec2 size = vec2(textureSize(picture, 0));
    vec3 clear = textureLod(picture, (uv * (size - 1.0) + 0.5) / size, 0.0).rgb;
    return mix(clear, deck_light() * deck_gradient(way), stage.overcast);
}

vec3 photographed_sky(vec3 way) {
    float half_row = 2.0 / float(textureSize(picture, 0).y);
    float row = clamp(0.5 - asin(saturate(way.y)) / PI, half_row, 0.5 - 0.5 * half_row);
    return smooth_picture(vec2(stage.photograph_turn - atan(way.x, way.z + 1e-9) / (2.0 * PI), row), 0).rgb;
}

void main() {
    // Below the horizon lies the sea. Blurred reflections reach there, and should find the horizon's own colour.
    vec3 way = pixel_direction();
    bool above = way.y > 0.0;
    way = normalize(vec3(way.x, max(way.y, 1e-4), way.z));
    if (stage.sky_kind == SKY_UNIFORM) {
        result = vec4(stage.sky_color, 1.0);
    } else if (stage.sky_kind == SKY_FILE) {
        result = vec4(photographed_sky(way), 1.0);
    } else {
        vec3 clear = clear_sky(way);
        result = above && stage.cloud_cover > 0.0 ? add_clouds(way, clear) : vec4(clear, 1.0);
        // Haze lies in a layer, so it hides the low sky most.
        const float HAZE_DEPTH = 200.0;
        float seen = exp(-stage.fog_density * HAZE_DEPTH / way.y);
        result = vec4(mix(clear_sky(normalize(vec3(way.x, 0.02, way.z))), result.rgb, seen), result.a * seen);
    }
}
