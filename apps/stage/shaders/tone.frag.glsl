// From radiance to sRGB, as a camera would: some glare from the lens, and a film's curve.

// The share of the light that the lens scatters, and how each doubling of the blur's width gets less of it.
const float GLARE = 0.035;
const float GLARE_FALLOFF = 0.68;

vec3 with_glare(vec2 uv) {
    ivec2 size = textureSize(picture, 0);
    int mips = clamp(int(log2(float(min(size.x, size.y)))) - 2, 0, 7);
    vec3 sharp = texelFetch(picture, ivec2(gl_FragCoord.xy), 0).rgb;
    vec4 glare = vec4(smooth_picture(uv, 0).rgb, 1.0);
    float weight = 1.0;
    for (int mip = 1; mip <= mips; mip++) {
        weight *= GLARE_FALLOFF;
        glare += weight * vec4(smooth_picture(uv, mip).rgb, 1.0);
    }
    return mix(sharp, glare.rgb / glare.a, GLARE);
}

// A slight toe, a straight middle that takes 0.18 to about 0.18, and a shoulder that never quite clips.
vec3 film_curve(vec3 light) {
    const float CONTRAST = 1.2;
    const float SHOULDER = 1.5;
    vec3 raised = pow(max(1.3 * light, 1e-8), vec3(CONTRAST * SHOULDER));
    return pow(raised / (raised + 1.0), vec3(1.0 / SHOULDER));
}

vec3 encode_srgb(vec3 linear) {
    return mix(12.92 * linear, 1.055 * pow(max(linear, 1e-8), vec3(1.0 / 2.4)) - 0.055, step(0.0031308, linear));
}

void main() {
    vec3 light = with_glare(0.5 * viewport_position + 0.5) * stage.exposure;
    // Each layer of a film catches some of the others' light, so that bright colours run to white and keep their hue.
    light = mix(light, vec3(luminance(light)), 0.02);
    result = vec4(encode_srgb(film_curve(light)) + (pixel_noise() - 0.5) / 255.0, 1.0);
}
