// Copies the host's scene or mirror, with depths in metres, before the water is drawn over it.

uniform sampler2D undine_host_color_texture;
uniform sampler2D undine_host_depth_texture;
uniform sampler2D undine_host_occlusion_texture;

layout(location = 0) out vec4 picture;
layout(location = 1) out vec4 depth_and_occlusion;

// A texture that can hold the viewport has the target's pixels. A smaller one is stretched over the viewport.
vec2 texel_in(sampler2D host) {
    vec2 size = vec2(textureSize(host, 0));
    bool holds = all(greaterThanEqual(size, undine_pass.corner + undine_view.screen_size));
    return holds ? gl_FragCoord.xy + undine_pass.corner : gl_FragCoord.xy * (size / undine_view.screen_size);
}

// By hand, since OpenGL ES cannot filter every format.
vec4 interpolated(sampler2D host) {
    vec2 place = texel_in(host) - 0.5;
    vec4 sum = vec4(0.0);
    for (int i = 0; i < 4; i++) {
        ivec2 corner = ivec2(i & 1, i >> 1);
        vec2 shares = mix(1.0 - fract(place), fract(place), vec2(corner));
        vec4 texel = texelFetch(host, clamp(ivec2(floor(place)) + corner, ivec2(0), textureSize(host, 0) - 1), 0);
        sum += shares.x * shares.y * (any(isnan(texel)) ? vec4(0.0) : clamp(texel, 0.0, 60000.0));
    }
    return sum;
}

void main() {
    float stored = undine_view.has_depth != 0
                       ? texelFetch(undine_host_depth_texture, ivec2(texel_in(undine_host_depth_texture)), 0).r
                       : 0.0;
    vec4 terms = undine_view.depth_terms;
    bool solid = undine_view.has_depth != 0 && stored != undine_view.far_depth;
    float depth = solid ? (terms.x + terms.y * stored) / (terms.z + terms.w * stored) : UNDINE_NO_DEPTH;
    vec4 color = undine_view.has_color != 0 ? interpolated(undine_host_color_texture) : vec4(0.0);
    // The scene's sky has the sun in it, which the water mirrors by itself.
    float cover = solid ? 1.0 : (undine_pass.job == UNDINE_JOB_MIRROR ? min(color.a, 1.0) : 0.0);
    picture = vec4(color.rgb * cover, cover);
    float occlusion = undine_view.has_occlusion != 0 ? min(interpolated(undine_host_occlusion_texture).r, 1.0) : 1.0;
    depth_and_occlusion = vec4(min(depth, UNDINE_NO_DEPTH), occlusion, 0.0, 1.0);
}
