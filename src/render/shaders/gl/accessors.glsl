// How the OpenGL renderer hands its blocks and textures to the portable files, which declare none themselves.

layout(std140) uniform UndineWaterBlock {
    UndineWater undine_water;
};
layout(std140) uniform UndineViewBlock {
    UndineView undine_view;
};
layout(std140) uniform UndineThingsBlock {
    UndineThings undine_things;
};
layout(std140) uniform UndinePassBlock {
    UndinePass undine_pass;
};

uniform sampler2DArray undine_cascades_texture;
uniform sampler2DArray undine_foam_history_texture;
uniform sampler2DArray undine_wakes_texture;
uniform sampler2DArray undine_shore_texture;
uniform sampler2DArray undine_river_texture;
uniform sampler2D undine_pattern_texture;
uniform samplerCube undine_environment_texture;
uniform sampler2D undine_ambient_texture;
uniform sampler2D undine_caustics_texture;
uniform sampler2D undine_cookie_texture;
uniform sampler2D undine_lamp_cookies_texture;
#ifdef UNDINE_SHADOW_ARRAY
uniform sampler2DArrayShadow undine_shadows_texture;
#else
uniform sampler2DShadow undine_shadows_texture;
#endif

// The slope along x and z, its square, and the compression -(dDx/dx + dDz/dz).
vec4 undine_read_slopes(int cascade, vec2 uv, float lod) {
    return textureLod(undine_cascades_texture, vec3(uv, 3 * cascade), lod);
}

// Dx, the height, and Dz.
vec3 undine_read_displacement(int cascade, vec2 uv, float lod) {
    return textureLod(undine_cascades_texture, vec3(uv, 3 * cascade + 1), lod).xyz;
}

// (dDx/dx - dDz/dz) / 2, dDx/dz, and the height.
vec3 undine_read_shear(int cascade, vec2 uv, float lod) {
    return textureLod(undine_cascades_texture, vec3(uv, 3 * cascade + 2), lod).xyz;
}

// Only in a renderer that writes motion vectors.
vec3 undine_read_velocity(int cascade, vec2 uv, float lod) {
    return textureLod(undine_cascades_texture, vec3(uv, 3 * UNDINE_CASCADE_COUNT + cascade), lod).xyz;
}

// Fresh foam and lace.
vec2 undine_read_foam(int level, vec2 uv) {
    return textureLod(undine_foam_history_texture, vec3(uv, level), 0.0).xy;
}

vec4 undine_read_wake_layer(int layer, vec2 uv, float uv_per_pixel) {
    return textureLod(undine_wakes_texture, vec3(uv, layer),
                      log2(max(uv_per_pixel * float(textureSize(undine_wakes_texture, 0).x), 1.0)));
}

// The slope along x and z, its square, and the height.
vec4 undine_read_wake(int wake, vec2 uv, float uv_per_pixel) {
    return undine_read_wake_layer(3 * wake, uv, uv_per_pixel);
}

// As UndineStain has them.
vec4 undine_read_stains(int wake, bool wider, vec2 uv, float uv_per_pixel) {
    return undine_read_wake_layer(3 * wake + 1 + int(wider), uv, uv_per_pixel);
}

// A node of the coast, or from 1 on of a train's ways, at one of the tide's levels.
vec4 undine_read_shore(int layer, int level, ivec2 node) {
    return texelFetch(undine_shore_texture, ivec3(node, 2 + layer * undine_water.shore.level_count + level), 0);
}

// A sample of the window on the terrain: its height, and the level from which water reaches it.
vec2 undine_read_ground(ivec2 node) {
    vec4 pair = texelFetch(undine_shore_texture, ivec3(node >> 1, node.y & 1), 0);
    return (node.x & 1) == 0 ? pair.xy : pair.zw;
}

// One of a section's own four texels, or of the three of each of its nodes.
vec4 undine_read_river(int section, int texel) {
    return texelFetch(undine_river_texture, ivec3(texel, section & 2047, section >> 11), 0);
}

#ifdef UNDINE_RIVER
UndineHere undine_read_here();
#endif

vec4 undine_read_pattern(vec2 uv, float uv_per_pixel) {
    return textureLod(undine_pattern_texture, uv,
                      log2(max(uv_per_pixel * float(textureSize(undine_pattern_texture, 0).x), 1.0)));
}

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

#ifndef UNDINE_BLENDED

uniform sampler2DArray undine_pictures_texture;
uniform sampler2DArray undine_depths_texture;

// The host's scene or mirror: its radiance times its cover, and that cover.
vec4 undine_read_picture(int picture, vec2 uv, float lod) {
    return textureLod(undine_pictures_texture, vec3(uv, picture), lod);
}

// The depth in metres of the nearest pixel of either, and the host's occlusion there.
vec2 undine_read_depth(int picture, vec2 uv) {
    return textureLod(undine_depths_texture, vec3(uv, 2 * picture), 0.0).xy;
}

// The depth at which the nearest pixel's ray first meets the surface, and which side of it the lens is on there.
vec2 undine_read_raw_mask(vec2 uv) {
    return textureLod(undine_depths_texture, vec3(uv, 1), 0.0).xy;
}

#else

vec4 undine_read_picture(int picture, vec2 uv, float lod) {
    return vec4(0.0);
}

vec2 undine_read_depth(int picture, vec2 uv) {
    return vec2(UNDINE_NO_DEPTH, 1.0);
}

vec2 undine_read_raw_mask(vec2 uv) {
    return vec2(UNDINE_NO_DEPTH, 0.0);
}

#endif

// What multiplies the host's pixel when the water is blended over it.
vec3 undine_passing = vec3(0.0);

void undine_let_through(vec3 share) {
    undine_passing = share;
}

// The sun's light at four depths, over its mean.
vec4 undine_read_caustics(vec2 uv, float uv_per_pixel) {
    return textureLod(undine_caustics_texture, uv,
                      log2(max(uv_per_pixel * float(textureSize(undine_caustics_texture, 0).x), 1.25)));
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
