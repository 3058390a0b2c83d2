// The tiling detail of every material: a fractal, cracks, ripples in sand, and pebbles.

float fractal(vec2 uv, float cells, float slice, float persistence) {
    float sum = 0.0;
    for (float amplitude = 1.0; cells < 300.0; cells *= 2.0) {
        sum += amplitude * smooth_noise(vec3(uv + 0.37 * amplitude, slice), cells);
        amplitude *= persistence;
    }
    return sum;
}

void main() {
    vec2 uv = 0.5 * viewport_position + 0.5;
    vec2 warp = vec2(fractal(uv, 4.0, 0.11, 0.5), fractal(uv, 4.0, 0.63, 0.5));
    float cracks = 1.0 - pow(1.0 - min(abs(fractal(uv + 0.03 * warp, 3.0, 0.87, 0.52)) * 3.0, 1.0), 3.0);
    // Two trains of ripples take turns, so that crests fork and end.
    vec2 bend = vec2(smooth_noise(vec3(uv, 0.2), 7.0), smooth_noise(vec3(uv, 0.7), 6.0));
    float ripples = mix(sin(2.0 * PI * (29.0 * uv.x + 4.0 * uv.y + 2.6 * bend.x)),
                        sin(2.0 * PI * (32.0 * uv.x - 3.0 * uv.y + 2.6 * bend.y)),
                        smoothstep(-0.12, 0.12, smooth_noise(vec3(uv, 0.45), 11.0)));
    result = vec4(0.5 + 0.5 * fractal(uv, 4.0, 0.31, 0.68), cracks, 0.5 + 0.5 * ripples,
                  billows(vec3(uv + 0.012 * warp, 0.4), 48.0));
}
