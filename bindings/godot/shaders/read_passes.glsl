// Takes the place of gl/read_passes.glsl. Godot draws to viewports, which have neither layers nor mipmaps. So layers
// lie side by side, three to a row, and four samples stand in for a mipmap.

uniform sampler2D undine_foam_history_texture;
uniform sampler2D undine_wakes_texture;
uniform sampler2D undine_caustics_texture;

vec2 undine_in_cell(int layer, vec2 uv, ivec2 size) {
    float side = float(size.x / 3);
    return (vec2(layer % 3, layer / 3) * side + clamp(uv * side, 0.5, side - 0.5)) / vec2(size);
}

vec2 undine_spread_tap(int tap) {
    return vec2(tap < 2 ? 0.125 : 0.375, tap < 2 ? 0.375 : -0.125) * float(2 * (tap & 1) - 1);
}

vec2 undine_read_foam(int level, vec2 uv) {
    ivec2 size = textureSize(undine_foam_history_texture, 0);
    return textureLod(undine_foam_history_texture, undine_in_cell(level, uv, size), 0.0).xy;
}

vec4 undine_read_wake_layer(int layer, vec2 uv, float uv_per_pixel) {
    ivec2 size = textureSize(undine_wakes_texture, 0);
    float spread = max(uv_per_pixel - 3.0 / float(size.x), 0.0);
    int count = spread > 0.0 ? 4 : 1;
    vec4 sum = vec4(0.0);
    for (int tap = 0; tap < count; tap++) {
        vec2 place = undine_in_cell(layer, uv + 1.5 * spread * undine_spread_tap(tap), size);
        vec4 texel = textureLod(undine_wakes_texture, place, 0.0);
        // Stains are sums of fourth powers; see target.gdshader.
        sum += layer % 3 == 0
                   ? texel
                   : min(0.5 * sqrt(sqrt(max(texel - vec4(0.0, 0.0, 0.0, 0.002), 0.0))), vec4(1.3, 1.3, 1.0, 1.0));
    }
    return sum / float(count);
}

vec4 undine_read_wake(int wake, vec2 uv, float uv_per_pixel) {
    return undine_read_wake_layer(3 * wake, uv, uv_per_pixel);
}

vec4 undine_read_stains(int wake, bool wider, vec2 uv, float uv_per_pixel) {
    return undine_read_wake_layer(3 * wake + 1 + int(wider), uv, uv_per_pixel);
}

// What the samples are too few for fades to the mean.
vec4 undine_read_caustics(vec2 uv, float uv_per_pixel) {
    float side = float(textureSize(undine_caustics_texture, 0).x);
    float texels = uv_per_pixel * side;
    vec4 sum = vec4(0.0);
    for (int tap = 0; tap < 4; tap++) {
        sum += textureLod(undine_caustics_texture, uv + clamp(1.5 * texels, 1.0, 9.0) / side * undine_spread_tap(tap),
                          0.0);
    }
    return mix(vec4(1.0), 0.25 * sum, inversesqrt(1.0 + pow(texels / 12.0 + 1e-6, 3.0)));
}
