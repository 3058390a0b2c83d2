// The host's scene.

// From one of its stored depths. UNDINE_NO_DEPTH where it drew nothing.
float undine_metres_of(float stored) {
    vec4 terms = undine_view.depth_terms;
    return stored != undine_view.far_depth
               ? min((terms.x + terms.y * stored) / (terms.z + terms.w * stored), 0.999 * UNDINE_NO_DEPTH)
               : UNDINE_NO_DEPTH;
}

#if defined(UNDINE_DIRECT)

// As the host has them, with no pass of ours between. They fill the viewport, and there is no mirror.
#ifndef UNDINE_HOST_READS_SCENE
uniform sampler2D undine_scene_color_texture;
uniform sampler2D undine_scene_depth_texture;

vec3 undine_read_scene_color(vec2 uv, float lod) {
    return textureLod(undine_scene_color_texture, uv, lod).rgb;
}

float undine_read_scene_depth(vec2 uv) {
    return textureLod(undine_scene_depth_texture, uv, 0.0).r;
}
#endif

vec2 undine_read_depth(int picture, vec2 uv) {
    return vec2(undine_metres_of(undine_read_scene_depth(uv)), 1.0);
}

vec4 undine_read_picture(int picture, vec2 uv, float lod) {
    bool is_solid = undine_read_scene_depth(uv) != undine_view.far_depth;
    return is_solid ? vec4(clamp(undine_read_scene_color(uv, lod), 0.0, 60000.0), 1.0) : vec4(0.0);
}

#elif !defined(UNDINE_BLENDED)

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

#endif

#if defined(UNDINE_DIRECT) || defined(UNDINE_BLENDED)
vec2 undine_read_raw_mask(vec2 uv) {
    return vec2(UNDINE_NO_DEPTH, 0.0);
}
#endif

// What multiplies the host's pixel when the water is blended over it.
vec3 undine_passing = vec3(0.0);

void undine_let_through(vec3 share) {
    undine_passing = share;
}
