// Copies the host's scene or mirror, with depths in metres, before the water is drawn over it.

uniform sampler2D undine_host_color_texture;
uniform sampler2D undine_host_depth_texture;
uniform sampler2D undine_host_occlusion_texture;

layout(location = 0) out vec4 picture;
layout(location = 1) out vec4 depth_and_occlusion;

// By hand, since OpenGL ES cannot filter every format.
vec4 interpolated(sampler2D host) {
    vec2 place = texel_in(host, gl_FragCoord.xy) - 0.5;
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
    float depth = undine_view.has_depth != 0 ? depth_in(undine_host_depth_texture, gl_FragCoord.xy) : UNDINE_NO_DEPTH;
    bool solid = depth < UNDINE_NO_DEPTH;
    vec4 color = undine_view.has_color != 0 ? interpolated(undine_host_color_texture) : vec4(0.0);
    // The scene's sky has the sun in it, which the water mirrors by itself.
    float cover = solid ? 1.0 : (undine_pass.job == UNDINE_JOB_MIRROR ? min(color.a, 1.0) : 0.0);
    picture = vec4(color.rgb * cover, cover);
    float occlusion = undine_view.has_occlusion != 0 ? min(interpolated(undine_host_occlusion_texture).r, 1.0) : 1.0;
    depth_and_occlusion = vec4(depth, occlusion, 0.0, 1.0);
}
