// A host's view, checked and turned into what a frame needs.
#pragma once

#include <undine/render.h>

#include "render/blocks.h"
#include "render/tiers.h"

typedef struct un_view {
    undine_view given;
    /// The whole metres nearest to the eye: the origin of the frame's horizontal positions.
    double anchor[2];
    /// The angle that the middle pixel spans.
    float pixel_angle;
    UndineView block;
} un_view;

undine_status un_view_read(un_view *view, const undine_view *given, int viewport_height, const un_tier *tier,
                           undine_error *error);

/// A world position along and across a unit vector, within UNDINE_PATTERN_PERIOD.
void un_pattern_origin(const double position[2], const float along[2], vec2 origin);
