// The target and the view of the map of the water's height from above.
#pragma once

#include "render/gl/host_state.h"

typedef struct un_height_map {
    GLuint framebuffer;
    un_gl_texture heights;
    un_gl_texture depth;
} un_height_map;

/// Clears the map, and sets the view that draws it and the state of a host whose target it is.
undine_status un_height_map_begin(un_height_map *map, const un_device *device, const double center[2], float width,
                                  undine_view *view, un_host_state *target, undine_error *error);

void un_height_map_free(un_height_map *map, const un_device *device);
