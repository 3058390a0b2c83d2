layout(std140) uniform Block {
    StageBlock stage;
};

uniform sampler2D picture;

in vec2 viewport_position;
out vec4 result;

const float PI = 3.14159265;

float saturate(float x) {
    return clamp(x, 0.0, 1.0);
}

float luminance(vec3 color) {
    return dot(color, vec3(0.2126, 0.7152, 0.0722));
}

vec3 pixel_direction() {
    return normalize(stage.forward + viewport_position.x * stage.right + viewport_position.y * stage.up);
}

// From 0 to 1, and as different as can be from its neighbours (Jimenez's interleaved gradient noise).
float pixel_noise() {
    return fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))));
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
