// How the OpenGL renderer hands its blocks and textures to the portable files, which declare none themselves.

layout(std140) uniform UndineWaterBlock {
    UndineWater undine_water;
};
layout(std140) uniform UndineViewBlock {
    UndineView undine_view;
};
layout(std140) uniform UndinePassBlock {
    UndinePass undine_pass;
};

uniform sampler2DArray cascades;
uniform sampler2DArray foam_history;
uniform sampler2D pattern;
uniform samplerCube environment;
uniform sampler2D ambient;

// The slope along x and z, its square, and the compression -(dDx/dx + dDz/dz).
vec4 undine_read_slopes(int cascade, vec2 uv, float lod) {
    return textureLod(cascades, vec3(uv, 3 * cascade), lod);
}

// Dx, the height, and Dz.
vec3 undine_read_displacement(int cascade, vec2 uv, float lod) {
    return textureLod(cascades, vec3(uv, 3 * cascade + 1), lod).xyz;
}

// (dDx/dx - dDz/dz) / 2, dDx/dz, and the height.
vec3 undine_read_shear(int cascade, vec2 uv, float lod) {
    return textureLod(cascades, vec3(uv, 3 * cascade + 2), lod).xyz;
}

// Fresh foam and lace.
vec2 undine_read_foam(int level, vec2 uv) {
    return textureLod(foam_history, vec3(uv, level), 0.0).xy;
}

vec4 undine_read_pattern(vec2 uv, float uv_per_pixel) {
    return textureLod(pattern, uv, log2(max(uv_per_pixel * float(textureSize(pattern, 0).x), 1.0)));
}

// The sky's radiance, blurred over an angle.
vec3 undine_read_sky(vec3 direction, float blur) {
    if (undine_view.environment_texel == 0.0) {
        return undine_view.sky_color;
    }
    return textureLod(environment, direction, log2(max(blur / undine_view.environment_texel, 1.0))).rgb;
}

// The sky's irradiance on level water.
vec3 undine_read_ambient() {
    return UNDINE_PI * texelFetch(ambient, ivec2(0), 0).rgb;
}
