// The textures that earlier passes have drawn.

uniform sampler2DArray undine_foam_history_texture;
uniform sampler2DArray undine_wakes_texture;
uniform sampler2D undine_caustics_texture;

// Fresh foam and lace.
vec2 undine_read_foam(int level, vec2 uv) {
    return textureLod(undine_foam_history_texture, vec3(uv, level), 0.0).xy;
}

vec4 undine_read_wake_layer(int layer, vec2 uv, float uv_per_pixel) {
    return textureLod(undine_wakes_texture, vec3(uv, layer),
                      log2(max(uv_per_pixel * float(textureSize(undine_wakes_texture, 0).x), 1.0)));
}

// The slope along x and z, its square, and the height.
vec4 undine_read_wake(int wake, vec2 uv, float uv_per_pixel) {
    return undine_read_wake_layer(3 * wake, uv, uv_per_pixel);
}

// As UndineStain has them.
vec4 undine_read_stains(int wake, bool wider, vec2 uv, float uv_per_pixel) {
    return undine_read_wake_layer(3 * wake + 1 + int(wider), uv, uv_per_pixel);
}

// The sun's light at four depths, over its mean.
vec4 undine_read_caustics(vec2 uv, float uv_per_pixel) {
    return textureLod(undine_caustics_texture, uv,
                      log2(max(uv_per_pixel * float(textureSize(undine_caustics_texture, 0).x), 1.25)));
}
