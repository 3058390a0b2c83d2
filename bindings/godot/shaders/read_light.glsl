// Takes the place of gl/read_light.glsl. Godot gives a panorama of its sky, and keeps its shadow maps to itself.

layout(std140) uniform UndineHostBlock {
    UndineHost undine_host;
};

uniform sampler2D undine_environment_texture;
uniform sampler2D undine_scene_color_texture;
uniform sampler2D undine_scene_depth_texture;

vec3 undine_read_sky(vec3 direction, float blur) {
    if (undine_view.environment_texel == 0.0) {
        return undine_view.sky_color;
    }
    vec3 way = normalize(vec3(dot(undine_host.sky_axes[0].xyz, direction), dot(undine_host.sky_axes[1].xyz, direction),
                              dot(undine_host.sky_axes[2].xyz, direction)));
    float half_row = 0.5 / float(textureSize(undine_environment_texture, 0).y);
    float lod = clamp(log2(blur / undine_view.environment_texel + 1e-6), 0.0, 6.0);
    float down = max(acos(clamp(way.y, -1.0, 1.0)) / UNDINE_PI, half_row * exp2(ceil(lod)));
    return textureLod(undine_environment_texture, vec2(atan(-way.x, -way.z + 1e-9) / (2.0 * UNDINE_PI), down), lod).rgb;
}

vec3 undine_read_ambient() {
    return undine_view.ambient;
}

float undine_read_sharp_shadow(int layer, vec3 place) {
    return 1.0;
}

float undine_read_shadow(int layer, vec3 place) {
    return 1.0;
}

vec3 undine_read_lamp_cookie(vec2 uv) {
    return vec3(1.0);
}

float undine_read_cookie(vec2 uv) {
    return 1.0;
}

#define UNDINE_HOST_READS_SCENE

vec3 undine_read_scene_color(vec2 uv, float lod) {
    vec3 stored = textureLod(undine_scene_color_texture, vec2(uv.x, 1.0 - uv.y), lod).rgb;
    return (undine_host.is_gamma != 0 ? pow((max(stored, 0.0) + 0.055) / 1.055, vec3(2.4)) : stored) /
           undine_host.exposure;
}

float undine_read_scene_depth(vec2 uv) {
    return textureLod(undine_scene_depth_texture, vec2(uv.x, 1.0 - uv.y), 0.0).r;
}
