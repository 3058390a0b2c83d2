// The host's sky, shadows and cookies.

uniform samplerCube undine_environment_texture;
uniform sampler2D undine_ambient_texture;
uniform sampler2D undine_cookie_texture;
uniform sampler2D undine_lamp_cookies_texture;
#ifdef UNDINE_SHADOW_ARRAY
uniform sampler2DArrayShadow undine_shadows_texture;
#else
uniform sampler2DShadow undine_shadows_texture;
#endif

// The sky's radiance, blurred over an angle.
vec3 undine_read_sky(vec3 direction, float blur) {
    if (undine_view.environment_texel == 0.0) {
        return undine_view.sky_color;
    }
    return textureLod(undine_environment_texture, direction, log2(max(blur / undine_view.environment_texel, 1.0))).rgb;
}

// The sky's irradiance on level water.
vec3 undine_read_ambient() {
    return undine_view.ambient.r >= 0.0 ? undine_view.ambient
                                        : UNDINE_PI * texelFetch(undine_ambient_texture, ivec2(0), 0).rgb;
}

// The share of the texels at a place in the shadow map that are lit.
float undine_read_sharp_shadow(int layer, vec3 place) {
    place.z = clamp(place.z, 0.0, 1.0);
#ifdef UNDINE_SHADOW_ARRAY
    return textureGrad(undine_shadows_texture, vec4(place.xy, layer, place.z), vec2(0.0), vec2(0.0));
#else
    return textureLod(undine_shadows_texture, place, 0.0);
#endif
}

// The same over a few more.
float undine_read_shadow(int layer, vec3 place) {
    vec2 texel = 1.0 / vec2(textureSize(undine_shadows_texture, 0).xy);
    float sum = 0.0;
    for (int i = 0; i < 4; i++) {
        sum += undine_read_sharp_shadow(layer, place + vec3(1.2 * (vec2(i & 1, i >> 1) - 0.5) * texel, 0.0));
    }
    return 0.25 * sum;
}

vec3 undine_read_lamp_cookie(vec2 uv) {
    return textureLod(undine_lamp_cookies_texture, uv, 0.0).rgb;
}

float undine_read_cookie(vec2 uv) {
    return textureLod(undine_cookie_texture, uv, 0.0).r;
}
