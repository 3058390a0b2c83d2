// Each shore's texture, and the pass that only a shore has.
#pragma once

#include "render/frame.h"
#include "render/gl/memories.h"

/// Brings the texture of the frame's shore up to date, and binds it.
undine_status un_shore_pass_prepare(un_memory **memories, const un_device *device, un_frame *frame,
                                    undine_error *error);

/// Draws into the bound target, if there is anything to draw.
void un_shore_pass_draw_film(const un_device *device, const un_frame *frame);
