#include "render/view.h"

#include <math.h>
#include <string.h>

#include <undine/query.h>

#include "base/error.h"
#include "base/sized.h"

_Static_assert(sizeof(undine_view) == offsetof(undine_view, fog_density) + sizeof(float), "no tail padding");

static const undine_view default_view = {
    .size = sizeof(undine_view),
    .eye = {0, 4, 0},
    .right = {1, 0, 0},
    .up = {0, 1, 0},
    .back = {0, 0, 1},
    // 60 degrees high at 16:9, from 0.1 m to infinity.
    .projection = {0.9743f, 0, 0, 0, 0, 1.7321f, 0, 0, 0, 0, -1, -1, 0, 0, -0.2f, 0},
    .sun_direction = {0.5f, 0.7f, 0.5f},
    .sun_irradiance = {9, 8.4f, 7.5f},
    .sky_color = {0.3f, 0.45f, 0.75f},
};

void undine_view_init(undine_view *view, size_t size) {
    un_sized_init(view, size, &default_view, sizeof default_view);
}

static bool all_within(const float *values, size_t count, float low) {
    for (size_t i = 0; i < count; i++) {
        if (!(values[i] >= low && values[i] <= 1e12f)) {
            return false;
        }
    }
    return true;
}

static float length_of(const float vector[3]) {
    return sqrtf(vector[0] * vector[0] + vector[1] * vector[1] + vector[2] * vector[2]);
}

static bool is_unit(const float vector[3]) {
    return fabsf(length_of(vector) - 1) < 0.01f;
}

/// What is wrong with a view, or null.
static const char *find_fault(const undine_view *view) {
    if (!(fabs(view->eye[0]) <= UNDINE_MAX_COORDINATE && fabs(view->eye[1]) <= UNDINE_MAX_COORDINATE &&
          fabs(view->eye[2]) <= UNDINE_MAX_COORDINATE)) {
        return "eye must be within 1e9 m of the origin";
    }
    if (!is_unit(view->right) || !is_unit(view->up) || !is_unit(view->back)) {
        return "right, up and back must have a length of 1";
    }
    if (!all_within(view->projection, 16, -1e12f) || view->projection[0] == 0 || view->projection[5] == 0 ||
        view->projection[11] == 0) {
        return "projection must be a finite perspective projection";
    }
    if (!all_within(view->sun_direction, 3, -1e12f) || !(length_of(view->sun_direction) > 0)) {
        return "sun_direction must be finite and not zero";
    }
    if (!all_within(view->sun_irradiance, 3, 0) || !all_within(view->sky_color, 3, 0) ||
        !all_within(&view->fog_density, 1, 0)) {
        return "sun_irradiance, sky_color and fog_density must be finite and 0 or more";
    }
    if (view->camera >= UNDINE_MAX_CAMERAS) {
        return "camera must be from 0 to 15";
    }
    if (view->environment != 0 && view->environment_size == 0) {
        return "environment_size must be given with the environment";
    }
    return (unsigned)view->output > UNDINE_OUTPUT_NORMAL ? "output must be an undine_output" : NULL;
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

void un_pattern_origin(const double position[2], const float along[2], vec2 origin) {
    double period = (double)UNDINE_PATTERN_PERIOD;
    origin[0] = (float)remainder(position[0] * (double)along[0] + position[1] * (double)along[1], period);
    origin[1] = (float)remainder(position[1] * (double)along[0] - position[0] * (double)along[1], period);
}

static void limit_depth(const undine_view *view, vec2 limits) {
    const float margin = 1e-6f;
    const float unlimited = 1e9f;
    float lowest = view->depth_from_zero != 0 ? 0 : -1;
    limits[0] = view->reversed_depth != 0 ? lowest * (1 - margin) : -unlimited;
    limits[1] = view->reversed_depth != 0 ? unlimited : 1 - margin;
}

static void fill_block(un_view *view, const un_tier *tier) {
    const undine_view *given = &view->given;
    UndineView *block = &view->block;
    *block = (UndineView){
        .fog_density = given->fog_density,
        .environment_texel = given->environment != 0 ? 1.57f / (float)given->environment_size : 0,
        .output_kind = (int)given->output,
        .most_taps = tier->most_taps,
        .fine_ripples = tier->fine_ripples,
    };
    limit_depth(given, block->depth_limits);
    combine_matrices(given, block->view_projection);
    for (int axis = 0; axis < 3; axis++) {
        block->sun_direction[axis] = given->sun_direction[axis] / length_of(given->sun_direction);
    }
    float azimuth = atan2f(given->sun_direction[0], given->sun_direction[2]);
    block->sunward[0] = sinf(azimuth);
    block->sunward[1] = cosf(azimuth);
    un_pattern_origin(view->anchor, block->sunward, block->sparkle_origin);
    memcpy(block->sun_irradiance, given->sun_irradiance, sizeof block->sun_irradiance);
    memcpy(block->sky_color, given->sky_color, sizeof block->sky_color);
}

undine_status un_view_read(un_view *view, const undine_view *given, int viewport_height, const un_tier *tier,
                           undine_error *error) {
    view->given = default_view;
    UN_TRY(un_sized_read(&view->given, sizeof view->given, given, "undine_view", error));
    const char *fault = find_fault(&view->given);
    if (fault != NULL) {
        return UN_FAIL(error, UNDINE_INVALID, "the view's %s", fault);
    }
    view->anchor[0] = round(view->given.eye[0]);
    view->anchor[1] = round(view->given.eye[2]);
    view->pixel_angle = 2 / (fabsf(view->given.projection[5]) * (float)(viewport_height > 0 ? viewport_height : 1));
    fill_block(view, tier);
    return UNDINE_OK;
}
