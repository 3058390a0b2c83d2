// Keeps each river's grid in a texture, and draws the mist of its waterfalls.
#pragma once

#include "render/frame.h"
#include "render/gl/device.h"

typedef struct un_river_memory un_river_memory;

/// Binds the chosen water's grid, if it is a river.
undine_status un_river_pass_prepare(un_river_memory **memories, un_device *device, const un_frame *frame,
                                    undine_error *error);

/// Frees those of waters that a surface lacks: all, if it is null.
void un_river_pass_prune(un_river_memory **memories, const un_device *device, const undine_surface *surface);

void un_river_pass_draw_mist(const un_device *device, const un_frame *frame);
