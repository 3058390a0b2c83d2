#include "render/view.h"

#include <math.h>
#include <string.h>

#include <undine/query.h>

#include "base/error.h"
#include "base/sized.h"

_Static_assert(sizeof(undine_view) == offsetof(undine_view, previous_view_projection) + sizeof(mat4),
               "no tail padding");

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
    .ambient = {-1, -1, -1},
    .shadow_cascades = 1,
    .shadow_bounds = {{0, 0, 1, 1}, {0, 0, 1, 1}, {0, 0, 1, 1}, {0, 0, 1, 1}},
    .lamp_stride = sizeof(undine_lamp),
    .fog_color = {-1, -1, -1},
};

void undine_view_init(undine_view *view, size_t size) {
    un_sized_init(view, size, &default_view, sizeof default_view);
}

void undine_view_set_camera(undine_view *view, const float view_matrix[16], const float projection[16]) {
    if (view == NULL || view_matrix == NULL || projection == NULL) {
        return;
    }
    for (size_t axis = 0; axis < 3; axis++) {
        const float *column = &view_matrix[4 * axis];
        view->right[axis] = column[0];
        view->up[axis] = column[1];
        view->back[axis] = column[2];
        view->eye[axis] = 0;
        for (int row = 0; row < 3; row++) {
            view->eye[axis] -= (double)column[row] * (double)view_matrix[12 + row];
        }
    }
    memmove(view->projection, projection, sizeof view->projection);
}

void undine_view_mirror(undine_view *view, float level) {
    if (view != NULL) {
        view->eye[1] = 2 * (double)level - view->eye[1];
        view->right[1] = -view->right[1];
        view->up[1] = -view->up[1];
        view->back[1] = -view->back[1];
    }
}

bool un_all_within(const float *values, size_t count, float low) {
    for (size_t i = 0; i < count; i++) {
        if (!(values[i] >= low && values[i] <= 1e12f)) {
            return false;
        }
    }
    return true;
}

float un_length(const float vector[3]) {
    return sqrtf(vector[0] * vector[0] + vector[1] * vector[1] + vector[2] * vector[2]);
}

static bool is_unit(const float vector[3]) {
    return fabsf(un_length(vector) - 1) < 0.01f;
}

static bool is_projection(const float matrix[16]) {
    bool perspective = matrix[11] < 0 && matrix[15] == 0;
    bool orthographic = matrix[11] == 0 && matrix[15] > 0;
    return un_all_within(matrix, 16, UN_ANY) && matrix[0] != 0 && matrix[5] != 0 && (perspective || orthographic);
}

/// What is wrong with a view's camera, or null.
static const char *find_camera_fault(const undine_view *view) {
    for (int axis = 0; axis < 3; axis++) {
        if (!(fabs(view->origin[axis] + view->eye[axis]) <= UNDINE_MAX_COORDINATE)) {
            return "origin plus its eye must be within 1e9 m of zero";
        }
    }
    if (!is_unit(view->right) || !is_unit(view->up) || !is_unit(view->back)) {
        return "right, up and back must have a length of 1";
    }
    if (!is_projection(view->projection)) {
        return "projection must be a finite perspective or orthographic one that looks along -z, column by column";
    }
    if (!un_all_within(view->previous_view_projection, 16, UN_ANY) || !un_all_within(&view->frame_seconds, 1, UN_ANY) ||
        !un_all_within(&view->mirror_level, 1, UN_ANY)) {
        return "previous_view_projection, frame_seconds and mirror_level must be finite";
    }
    if (view->camera >= UNDINE_MAX_CAMERAS) {
        return "camera must be from 0 to 15";
    }
    return (unsigned)view->output > UNDINE_OUTPUT_FLOW ? "output must be an undine_output" : NULL;
}

static const char *find_light_fault(const undine_view *view) {
    if (!un_all_within(view->sun_direction, 3, UN_ANY) || !(un_length(view->sun_direction) > 0)) {
        return "sun_direction must be finite and not zero";
    }
    if (!un_all_within(view->sun_irradiance, 3, 0) || !un_all_within(view->sky_color, 3, 0) ||
        !un_all_within(&view->fog_density, 1, 0) || !un_all_within(&view->fog_height, 1, 0)) {
        return "sun_irradiance, sky_color, fog_density and fog_height must be finite and 0 or more";
    }
    if (!un_all_within(view->ambient, 3, UN_ANY) || !un_all_within(view->fog_color, 3, UN_ANY) ||
        !un_all_within(view->cookie_matrix, 16, UN_ANY) || (view->sun_cookie != 0 && view->cookie_matrix[15] == 0)) {
        return "ambient, fog_color and cookie_matrix must be finite, and a sun_cookie needs its matrix";
    }
    if (!(view->rain >= 0 && view->rain <= 1 && view->snow >= 0 && view->snow <= 1)) {
        return "rain and snow must be from 0 to 1";
    }
    if (view->environment != 0 && view->environment_size == 0) {
        return "environment_size must be given with the environment";
    }
    if (view->shadow_map != 0 && view->shadow_cascades > UNDINE_MAX_SHADOW_CASCADES) {
        return "shadow_cascades must be from 0 to 4";
    }
    for (uint32_t i = 0; view->shadow_map != 0 && i < view->shadow_cascades; i++) {
        const float *bounds = view->shadow_bounds[i];
        if (!un_all_within(view->shadow_matrices[i], 16, UN_ANY) || !(bounds[2] > bounds[0] && bounds[3] > bounds[1])) {
            return "shadow_matrices must be finite, and each of its shadow_bounds must rise from low to high";
        }
    }
    return NULL;
}

undine_status un_view_read(un_view *view, const undine_view *given, const int viewport[2],
                           const undine_renderer_def *knobs, undine_error *error) {
    view->given = default_view;
    UN_TRY(un_sized_read(&view->given, sizeof view->given, given, "undine_view", error));
    const char *fault = find_camera_fault(&view->given);
    fault = fault != NULL ? fault : find_light_fault(&view->given);
    if (fault != NULL) {
        return UN_FAIL(error, UNDINE_INVALID, "the view's %s", fault);
    }
    view->given.mirror_color = knobs->scene_copy != 0 ? view->given.mirror_color : 0;
    un_view_derive(view, viewport, knobs);
    return UNDINE_OK;
}
