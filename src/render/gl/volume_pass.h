// The passes that know which pixels look out from under the water.
#pragma once

#include "render/gl/scene_copy.h"
#include "render/gl/surface_pass.h"

/// All that they draw one water from.
typedef struct un_volume_pass {
    const un_device *device;
    const un_frame *frame;
    const un_surface_pass *surface;
    const un_style *style;
    const un_host_state *host;
} un_volume_pass;

/// Draws the water's mesh into the camera's mask, and binds that.
undine_status un_volume_pass_mask(const un_volume_pass *pass, un_scene_copy *copy, undine_error *error);

/// Comes before the surface. For UNDINE_OUTPUT_MASK it shows the mask.
void un_volume_pass_draw(const un_volume_pass *pass);

/// Comes after the surface.
void un_volume_pass_meniscus(const un_volume_pass *pass);
