// For passes that fill their target.

uniform sampler2D picture;

in vec2 viewport_position;
out vec4 result;

vec3 pixel_direction() {
    return normalize(stage.forward + viewport_position.x * stage.right + viewport_position.y * stage.up);
}

// One mipmap of the picture, through a cubic B-spline.
vec4 smooth_picture(vec2 uv, int mip) {
    vec2 size = vec2(textureSize(picture, mip));
    vec2 past = fract(uv * size - 0.5);
    vec2 before = 1.0 - past;
    vec2 outer[2] = vec2[2](before * before * before / 6.0, past * past * past / 6.0);
    vec2 weights[2] = vec2[2](outer[0] + 2.0 / 3.0 - past * past * (1.0 - 0.5 * past), vec2(0.0));
    weights[1] = 1.0 - weights[0];
    vec2 offsets[2] = vec2[2](-past - outer[0] / weights[0], before + outer[1] / weights[1]);
    vec4 sum = vec4(0.0);
    for (int i = 0; i < 4; i++) {
        vec2 offset = vec2(offsets[i & 1].x, offsets[i >> 1].y);
        sum += weights[i & 1].x * weights[i >> 1].y * textureLod(picture, uv + offset / size, float(mip));
    }
    return sum;
}
