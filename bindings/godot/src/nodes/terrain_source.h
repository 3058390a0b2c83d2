// Grids of heights from what Godot has.
#pragma once

#include "nodes/shapes.h"

/// Free the heights after a failure too. They are null if there is no terrain.
typedef struct terrain_grid {
    undine_terrain_def def;
    float *heights;
} terrain_grid;

/// `grid` has its cell size. The picture is an Image or a Texture2D, and lies centred on `position`.
undine_status terrain_from_picture(terrain_grid *grid, gd_value picture, const float range[2], const double position[3],
                                   undine_error *error);

/// The top of some shapes. What none of them covers is as low as their lowest.
undine_status terrain_from_shapes(terrain_grid *grid, const shape *shapes, uint32_t count, undine_error *error);

/// `made` may be null.
undine_status props_from_shapes(undine_world *world, const shape *shapes, uint32_t count, undine_ground *made,
                                undine_error *error);
