// Keeps each river's grid in a texture.
#pragma once

#include "render/frame.h"
#include "render/gl/memories.h"

/// Binds the chosen water's grid, if it is a river.
undine_status un_river_pass_prepare(un_memory **memories, const un_device *device, const un_frame *frame,
                                    undine_error *error);
