// The mean of a pixel's samples.

void main() {
    ivec2 first = ivec2(gl_FragCoord.xy) * stage.samples + ivec2(0, stage.margin);
    vec3 sum = vec3(0.0);
    for (int i = 0; i < stage.samples * stage.samples; i++) {
        sum += texelFetch(picture, first + ivec2(i % stage.samples, i / stage.samples), 0).rgb;
    }
    result = vec4(sum / float(stage.samples * stage.samples), 1.0);
}
