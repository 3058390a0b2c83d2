#pragma once

#include <undine/scene.h>

#include "support/buffer.h"

/// In each of a scene's lists.
#define UN_MOST_ITEMS 4096

typedef struct un_scene_water {
    /// An undine_water_type, which says which of the next two counts.
    uint32_t type;
    union {
        undine_ocean_def ocean;
        undine_lake_def lake;
    };
    undine_buoy_def buoy;
    undine_look_def look;
    undine_look_files_def files;
} un_scene_water;

typedef struct un_scene_prop {
    undine_prop_def def;
    undine_mesh_file_def file;
    undine_dressing_def dressing;
} un_scene_prop;

typedef struct un_scene_exclusion {
    undine_exclusion_def def;
    undine_mesh_file_def file;
} un_scene_exclusion;

typedef union un_item {
    un_scene_water water;
    un_scene_prop prop;
    un_scene_exclusion exclusion;
    undine_light_def lamp;
    undine_camera_def camera;
} un_item;

typedef enum un_list_id { UN_WATERS, UN_PROPS, UN_EXCLUSIONS, UN_LAMPS, UN_CAMERAS, UN_LIST_COUNT } un_list_id;

typedef struct un_list {
    un_item *items;
    uint32_t count;
} un_list;

struct undine_scene {
    /// The file that it came from, or a built-in name.
    un_buffer path;
    undine_scene_def def;
    un_list lists[UN_LIST_COUNT];
};

/// Where one of the scene's own paths leads.
undine_status un_scene_resolve(const undine_scene *scene, const char *path, un_buffer *resolved, undine_error *error);

typedef undine_status un_file_reader(const char *path, void *result, undine_error *error);

/// Calls a reader on one of the scene's own paths, and names the `key` that held it in any message.
undine_status un_scene_read_file(const undine_scene *scene, const char *key, const char *path, un_file_reader *read,
                                 void *result, undine_error *error);
