// Reads the host's own textures, for a pixel of the viewport.

// A texture that can hold the viewport has the target's pixels. A smaller one is stretched over the viewport.
vec2 texel_in(sampler2D host, vec2 pixel) {
    vec2 size = vec2(textureSize(host, 0));
    bool holds = all(greaterThanEqual(size, undine_pass.corner + undine_view.screen_size));
    return holds ? pixel + undine_pass.corner : pixel * (size / undine_view.screen_size);
}

// In metres, and UNDINE_NO_DEPTH where the host drew nothing.
float depth_in(sampler2D host, vec2 pixel) {
    return undine_metres_of(texelFetch(host, ivec2(texel_in(host, pixel)), 0).r);
}
