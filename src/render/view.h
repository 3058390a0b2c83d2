// A host's view, checked and turned into what a frame needs.
#pragma once

#include <stdbool.h>

#include <undine/generated/renderer_def.h>
#include <undine/view.h>

#include "render/blocks.h"

typedef struct un_view {
    undine_view given;
    /// In the world.
    double eye[3];
    /// The whole metres nearest to the eye: the origin of the frame's horizontal positions.
    double anchor[2];
    /// The angle that the middle pixel spans. An orthographic view counts as one from far off with pixels as large.
    float pixel_angle;
    UndineView block;
} un_view;

enum { UN_VIEW_SIDES = 4 };

/// The `low` of values that only have to be finite.
#define UN_ANY (-1e12f)

bool un_all_within(const float *values, size_t count, float low);
float un_length(const float vector[3]);

/// From a matrix that takes the host's coordinates, one that takes places relative to the eye.
void un_rebase_on_eye(const undine_view *view, const float matrix[16], mat4 rebased);

/// `viewport` is its width and height.
undine_status un_view_read(un_view *view, const undine_view *given, const int viewport[2],
                           const undine_renderer_def *knobs, undine_error *error);

static inline bool un_view_is_orthographic(const un_view *view) {
    return view->given.projection[11] == 0;
}

/// One of the frustum's UN_VIEW_SIDES, as a plane relative to the eye. Inside is positive.
static inline void un_view_side(const un_view *view, int side, float plane[4]) {
    const float *matrix = view->block.view_projection;
    float sign = side % 2 == 0 ? 1 : -1;
    for (int i = 0; i < 4; i++) {
        plane[i] = matrix[4 * i + 3] + sign * matrix[4 * i + side / 2];
    }
}

/// How far from the eye the corners of the near plane are.
float un_lens_reach(const UndineView *view);

/// Fills in all that follows from a view's `given`, which is valid.
void un_view_derive(un_view *view, const int viewport[2], const undine_renderer_def *knobs);

/// A world position along and across a unit vector, times `scale`, within UNDINE_PATTERN_PERIOD.
void un_pattern_origin(const double position[2], const float along[2], const float scale[2], vec2 origin);
