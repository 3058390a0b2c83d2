#pragma once

#include <undine/scene.h>

#include "support/buffer.h"

#define UN_MOST_WATERS 4096
#define UN_MOST_CAMERAS 4096

typedef struct un_scene_water {
    undine_ocean_def ocean;
    undine_buoy_def buoy;
} un_scene_water;

struct undine_scene {
    /// The file that it came from, or a built-in name.
    un_buffer path;
    undine_scene_def def;
    un_scene_water *waters;
    uint32_t water_count;
    undine_camera_def *cameras;
    uint32_t camera_count;
};

/// Where one of the scene's own paths leads.
undine_status un_scene_resolve(const undine_scene *scene, const char *path, un_buffer *resolved, undine_error *error);

/// Checks a name for a water or a camera. `others` are the first of `count` names, `stride` bytes apart.
undine_status un_scene_check_name(const char *name, const char *others, size_t stride, uint32_t count,
                                  undine_error *error);

/// Checks what no single setting shows.
undine_status un_scene_check_camera(const undine_camera_def *camera, undine_error *error);
