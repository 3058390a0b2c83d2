// Each camera's copy of the host's scene and mirror, which the water reads while it draws over the originals.
#pragma once

#include "render/gl/device.h"
#include "render/view.h"

typedef struct un_scene_copy {
    /// Its layers are the scene's and, once the host has given one, the mirror's.
    un_gl_texture pictures;
    /// The same, with the mask between them.
    un_gl_texture depths;
    /// Only once a mask has been drawn.
    un_gl_texture mask_depth;
} un_scene_copy;

/// Copies whatever the view has, and binds the copies. `corner` is the viewport's.
undine_status un_scene_copy_take(un_scene_copy *copy, const un_device *device, const un_view *view,
                                 const GLint corner[2], undine_error *error);

/// Makes the mask the target, with a depth buffer, and unbinds it.
undine_status un_scene_copy_aim_at_mask(un_scene_copy *copy, const un_device *device, const un_view *view,
                                        undine_error *error);

void un_scene_copy_free(un_scene_copy *copy, const un_device *device);
