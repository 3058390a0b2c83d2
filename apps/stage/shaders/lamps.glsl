// The lamps on the scenery, as if it were dry.

layout(std140) uniform LampsBlock {
    StageLamps lamps;
};

uniform sampler2DArrayShadow shadows;
uniform sampler2D cookies;

float lit_in(int layer, vec3 in_map) {
    return textureGrad(shadows, vec4(in_map.xy, layer, in_map.z), vec2(0.0), vec2(0.0));
}

vec3 projected_by(int projection, vec3 place) {
    vec4 clip = lamps.matrices[projection] * vec4(place, 1.0);
    return clip.w > 0.0 ? clip.xyz / clip.w : vec3(-1.0);
}

// On a surface that faces the lamp.
vec3 lamp_light(int lamp, vec3 place) {
    vec3 outward = place - lamps.list[lamp].place;
    float squared = max(dot(outward, outward), lamps.list[lamp].radius * lamps.list[lamp].radius);
    float fade = saturate(1.0 - pow(squared / (lamps.list[lamp].range * lamps.list[lamp].range), 2.0));
    float share = fade * fade *
                  smoothstep(lamps.list[lamp].cone.x, lamps.list[lamp].cone.y,
                             dot(outward, lamps.list[lamp].direction) * inversesqrt(squared));
    for (int i = lamps.list[lamp].first_shadow; i < lamps.list[lamp].end_shadow && share > 0.0; i++) {
        vec3 in_map = projected_by(i, place);
        if (clamp(in_map.xy, lamps.bounds[i].xy, lamps.bounds[i].zw) == in_map.xy) {
            share *= lit_in(int(lamps.layers[i].x), in_map);
            break;
        }
    }
    int cookie = lamps.list[lamp].cookie;
    share *= cookie >= 0 ? textureLod(cookies, projected_by(cookie, place).xy, 0.0).r : 1.0;
    return lamps.list[lamp].intensity * share / squared;
}
