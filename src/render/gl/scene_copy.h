// Each camera's copy of the host's scene and mirror, which the water reads while it draws over the originals.
#pragma once

#include "render/gl/device.h"
#include "render/view.h"

/// Each has a layer for the scene and, once the host has given one, for the mirror.
typedef struct un_scene_copy {
    un_gl_texture pictures;
    un_gl_texture depths;
} un_scene_copy;

/// Copies whatever the view has, and binds the copies. `corner` is the viewport's.
undine_status un_scene_copy_take(un_scene_copy *copy, const un_device *device, const un_view *view,
                                 const GLint corner[2], undine_error *error);

void un_scene_copy_free(un_scene_copy *copy, const un_device *device);
