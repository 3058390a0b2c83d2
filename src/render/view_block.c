// From a host's view to the shaders' constants, which are relative to the eye.
#include <math.h>
#include <string.h>

#include "render/view.h"

#define ORTHOGRAPHIC_PIXEL_ANGLE 1e-3f

void un_pattern_origin(const double position[2], const float along[2], const float scale[2], vec2 origin) {
    double turned[2] = {position[0] * (double)along[0] + position[1] * (double)along[1],
                        position[1] * (double)along[0] - position[0] * (double)along[1]};
    for (int i = 0; i < 2; i++) {
        origin[i] = (float)remainder(turned[i] * (double)scale[i], (double)UNDINE_PATTERN_PERIOD);
    }
}

static void combine_matrices(const undine_view *view, mat4 view_projection) {
    const float *projection = view->projection;
    for (int row = 0; row < 4; row++) {
        for (int column = 0; column < 3; column++) {
            view_projection[4 * column + row] = projection[row] * view->right[column] +
                                                projection[4 + row] * view->up[column] +
                                                projection[8 + row] * view->back[column];
        }
        view_projection[12 + row] = projection[12 + row];
    }
}

void un_rebase_on_eye(const undine_view *view, const float matrix[16], mat4 rebased) {
    memcpy(rebased, matrix, sizeof(mat4));
    for (int row = 0; row < 4; row++) {
        double sum = (double)matrix[12 + row];
        for (int column = 0; column < 3; column++) {
            sum += (double)matrix[4 * column + row] * view->eye[column];
        }
        rebased[12 + row] = (float)sum;
    }
}

/// Solves the projection's rows for x and y: (2 uv - 1) w = P00 x + P20 z + P30, with z = -depth.
static void fill_rays(const undine_view *view, UndineView *block) {
    const float *p = view->projection;
    const float *sides[2] = {view->right, view->up};
    for (size_t axis = 0; axis < 3; axis++) {
        block->forward[axis] = block->ray_ways[12 + axis] = -view->back[axis];
        for (size_t i = 0; i < 2; i++) {
            float side = sides[i][axis] / p[5 * i];
            block->ray_starts[4 * i + axis] = 2 * p[15] * side;
            block->ray_starts[12 + axis] -= (p[15] + p[12 + i]) * side;
            block->ray_ways[4 * i + axis] = -2 * p[11] * side;
            block->ray_ways[12 + axis] += (p[11] + p[8 + i]) * side;
        }
    }
}

static void fill_depth(const undine_view *view, UndineView *block) {
    const float margin = 1e-6f;
    const float unlimited = 1e9f;
    const float *p = view->projection;
    float lowest = view->depth_from_zero != 0 ? 0 : -1;
    block->depth_limits[0] = view->reversed_depth != 0 ? lowest * (1 - margin) : -unlimited;
    block->depth_limits[1] = view->reversed_depth != 0 ? unlimited : 1 - margin;
    block->far_depth = view->reversed_depth != 0 ? 0 : 1;
    block->depth_terms[0] = p[14] - lowest * p[15];
    block->depth_terms[1] = (lowest - 1) * p[15];
    block->depth_terms[2] = p[10] - lowest * p[11];
    block->depth_terms[3] = (lowest - 1) * p[11];
    const float *terms = block->depth_terms;
    float nearest = 1 - block->far_depth;
    block->near_depth = (terms[0] + terms[1] * nearest) / (terms[2] + terms[3] * nearest);
}

static bool is_mirrored(const undine_view *view) {
    float handedness = 0;
    for (int i = 0; i < 3; i++) {
        int j = (i + 1) % 3;
        int k = (i + 2) % 3;
        handedness += view->back[i] * (view->right[j] * view->up[k] - view->right[k] * view->up[j]);
    }
    return handedness * view->projection[0] * view->projection[5] < 0;
}

static void fill_camera(un_view *view, const int viewport[2]) {
    const undine_view *given = &view->given;
    UndineView *block = &view->block;
    for (int i = 0; i < 2; i++) {
        block->screen_size[i] = (float)(viewport[i] > 0 ? viewport[i] : 1);
    }
    float pixel = 2 / (fabsf(given->projection[5]) * block->screen_size[1]);
    block->pixel_sizes[0] = pixel * given->projection[15];
    block->pixel_sizes[1] = -pixel * given->projection[11];
    view->pixel_angle = un_view_is_orthographic(view) ? ORTHOGRAPHIC_PIXEL_ANGLE : block->pixel_sizes[1];
    block->is_mirrored = is_mirrored(given);
    combine_matrices(given, block->view_projection);
    bool has_moved = false;
    for (int i = 0; i < 16; i++) {
        has_moved = has_moved || given->previous_view_projection[i] != 0;
    }
    memcpy(block->previous_view_projection, block->view_projection, sizeof(mat4));
    if (has_moved) {
        un_rebase_on_eye(given, given->previous_view_projection, block->previous_view_projection);
    }
    fill_rays(given, block);
    fill_depth(given, block);
}

static void fill_light(un_view *view) {
    const undine_view *given = &view->given;
    UndineView *block = &view->block;
    const float *sun = given->sun_direction;
    for (int axis = 0; axis < 3; axis++) {
        block->sun_direction[axis] = sun[axis] / sqrtf(sun[0] * sun[0] + sun[1] * sun[1] + sun[2] * sun[2]);
        block->sun_irradiance[axis] = given->sun_irradiance[axis];
        block->sky_color[axis] = given->sky_color[axis];
        block->ambient[axis] = given->ambient[axis];
        block->fog_color[axis] = given->fog_color[axis];
    }
    float azimuth = atan2f(sun[0], sun[2]);
    block->sunward[0] = sinf(azimuth);
    block->sunward[1] = cosf(azimuth);
    un_pattern_origin(view->anchor, block->sunward, (const float[2]){1, 1}, block->sparkle_origin);
    block->environment_texel = given->environment != 0 ? 1.57f / (float)given->environment_size : 0;
    block->shadow_cascades = given->shadow_map != 0 ? (int)given->shadow_cascades : 0;
    for (int i = 0; i < block->shadow_cascades; i++) {
        un_rebase_on_eye(given, given->shadow_matrices[i], block->shadow_matrices[i]);
    }
    memcpy(block->shadow_bounds, given->shadow_bounds, sizeof block->shadow_bounds);
    un_rebase_on_eye(given, given->cookie_matrix, block->cookie_matrix);
    block->fog_density = given->fog_density;
    block->fog_falloff = given->fog_height > 1e-3f ? 1 / given->fog_height : 0;
    block->fog_eye = (float)view->eye[1] * block->fog_falloff;
}

void un_view_derive(un_view *view, const int viewport[2], const undine_renderer_def *knobs) {
    const undine_view *given = &view->given;
    for (int axis = 0; axis < 3; axis++) {
        view->eye[axis] = given->origin[axis] + given->eye[axis];
    }
    view->anchor[0] = round(view->eye[0]);
    view->anchor[1] = round(view->eye[2]);
    bool is_copied = knobs->scene_copy != 0;
    view->block = (UndineView){
        .output_kind = (int)given->output,
        .frame_seconds = given->frame_seconds,
        .has_cookie = given->sun_cookie != 0,
        .has_color = is_copied && given->scene_color != 0 && given->scene_depth != 0,
        .has_depth = is_copied && given->scene_depth != 0,
        .has_host_depth = given->scene_depth != 0,
        .has_occlusion = is_copied && given->scene_occlusion != 0,
        .rain = given->rain,
        .snow = given->snow,
        .beam_samples = (int)knobs->beam_samples,
        .caustic_cells = (int)knobs->caustic_cells,
        .filter_taps = (int)knobs->filter_taps,
        .fine_ripples = (int)knobs->fine_ripples,
        .refraction_steps = (int)knobs->refraction_steps,
        .reflection_steps = (int)knobs->reflection_steps,
    };
    fill_camera(view, viewport);
    fill_light(view);
}

float un_lens_reach(const UndineView *view) {
    float farthest = 0;
    for (int corner = 0; corner < 4; corner++) {
        float place[3];
        for (int axis = 0; axis < 3; axis++) {
            const float weights[4] = {(float)(corner & 1), (float)(corner >> 1), 0, 1};
            place[axis] = 0;
            for (int i = 0; i < 4; i++) {
                place[axis] +=
                    weights[i] * (view->ray_starts[4 * i + axis] + view->near_depth * view->ray_ways[4 * i + axis]);
            }
        }
        farthest = fmaxf(farthest, un_length(place));
    }
    return farthest;
}
