#pragma once

#include <string.h>

#include <undine/edit.h>
#include <undine/river.h>
#include <undine/wake.h>
#include <undine/weather.h>

#include "scene/generated/buoy_def.h"
#include "scene/generated/carried_def.h"
#include "scene/generated/following_def.h"
#include "scene/generated/laying_def.h"
#include "scene/generated/look_files_def.h"
#include "scene/generated/waypoint_def.h"
#include "support/buffer.h"

/// In each of a scene's lists.
#define UN_MOST_ITEMS 4096

typedef struct un_scene_water {
    /// An undine_water_type, which says which of the next three counts.
    uint32_t type;
    union {
        undine_ocean_def ocean;
        undine_lake_def lake;
        undine_river_def river;
    };
    undine_laying_def laying;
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
    undine_carried_def carried;
} un_scene_exclusion;

typedef struct un_scene_body {
    undine_body_def def;
    undine_hull_def hull;
    undine_mesh_file_def file;
    undine_dressing_def dressing;
} un_scene_body;

typedef struct un_scene_wake {
    undine_wake_def def;
    undine_following_def following;
} un_scene_wake;

typedef struct un_scene_part {
    undine_part_def def;
    undine_mesh_file_def file;
    undine_dressing_def dressing;
} un_scene_part;

/// The scene's own lists, and then those that its items hold.
typedef enum un_list_id {
    UN_WATERS,
    UN_PROPS,
    UN_BODIES,
    UN_EXCLUSIONS,
    UN_WAKES,
    UN_PUSHERS,
    UN_SPLASHES,
    UN_LAMPS,
    UN_CAMERAS,
    UN_LIST_COUNT,
    UN_PARTS = UN_LIST_COUNT,
    UN_ORDERS,
    UN_WAVES,
    UN_WEATHER,
    UN_TIDES,
    UN_ZONES,
    UN_POINTS,
    UN_ROUTE,
    UN_KIND_COUNT,
} un_list_id;

/// Where those of a body and of a river stand among an item's children.
enum { UN_PARTS_CHILD = 0, UN_ORDERS_CHILD = 1, UN_ROUTE_CHILD = 2, UN_POINTS_CHILD = 4, UN_MOST_CHILDREN = 5 };

typedef struct un_list {
    struct un_item *items;
    uint32_t count;
} un_list;

typedef struct un_item {
    union {
        un_scene_water water;
        un_scene_prop prop;
        un_scene_body body;
        un_scene_exclusion exclusion;
        un_scene_wake wake;
        undine_pusher_def pusher;
        undine_splash_def splash;
        undine_lamp_def lamp;
        undine_camera_def camera;
        un_scene_part part;
        undine_order_def order;
        undine_wave_def wave;
        undine_weather_def weather;
        undine_tide_def tide;
        undine_zone_def zone;
        undine_river_point_def point;
        undine_waypoint_def waypoint;
    };
    un_list children[UN_MOST_CHILDREN];
    /// For an entry of a timeline: a bit for each setting that it leaves as it was.
    uint32_t unchanged;
    /// And its time, as it was when that was last sorted.
    double time;
    /// In its list in the file.
    uint32_t place;
} un_item;

/// For definitions that were filled in the same way, from zeros.
static inline bool un_have_same_bytes(const void *one, const void *other, size_t size) {
    return memcmp(one, other, size) == 0;
}

/// With all that its items hold.
void un_list_free(un_list *list);

struct undine_scene {
    /// The file that it came from, or a built-in name.
    un_buffer path;
    /// Its text, as un_text_normalise left it, and what that took out.
    un_buffer source;
    bool has_byte_order_mark;
    bool has_carriage_returns;
    /// Empty, or the folder that holds all the files that it may read.
    un_buffer fence;
    undine_progress *progress;
    void *progress_context;
    undine_scene_def def;
    un_list lists[UN_LIST_COUNT];
};

/// Where one of the scene's own paths leads.
undine_status un_scene_resolve(const undine_scene *scene, const char *path, un_buffer *resolved, undine_error *error);

/// A relative path would lead elsewhere from a scene file in another folder. For such a file this adds the absolute one
/// as JSON, and returns true.
bool un_scene_add_moved_path(const undine_scene *scene, const char *path, const char *file, un_buffer *json);

/// As undine_mesh_load. `fence` may be null, and otherwise holds every file that the mesh names.
undine_status un_mesh_load(const char *path, const char *fence, uint32_t up, undine_mesh *mesh, undine_error *error);

typedef undine_status un_file_reader(const char *path, void *result, undine_error *error);

/// Calls a reader on one of the scene's own paths, and names the `key` that held it in any message.
undine_status un_scene_read_file(const undine_scene *scene, const char *key, const char *path, un_file_reader *read,
                                 void *result, undine_error *error);
