// libundine_scene: scene files, and the files that they name. docs/scenes.md describes the formats.
#pragma once

#include <undine/exclusion.h>
#include <undine/generated/camera_def.h>
#include <undine/generated/dressing_def.h>
#include <undine/generated/lamp_def.h>
#include <undine/generated/mesh_file_def.h>
#include <undine/generated/scene_def.h>
#include <undine/shore.h>

UNDINE_BEGIN_C

/// The newest version of the scene file that this library reads, and the one that it writes.
#define UNDINE_SCENE_VERSION 1

typedef struct undine_scene undine_scene;

/// Reads a scene file or, if there is no file of that name, the built-in scene. Returns null on failure.
UNDINE_API undine_scene *undine_scene_load(const char *path_or_name, undine_error *error);

/// Reads a built-in scene, whatever files there are. Returns null on failure.
UNDINE_API undine_scene *undine_scene_built_in(const char *name, undine_error *error);

/// The built-in scenes' names; null past the last one.
UNDINE_API const char *undine_scene_built_in_name(uint32_t index);

/// Reads a scene from memory. `path` stands in messages, and the scene's own paths are relative to its folder.
UNDINE_API undine_scene *undine_scene_parse(const void *bytes, size_t size, const char *path, undine_error *error);

/// Null is ignored.
UNDINE_API void undine_scene_destroy(undine_scene *scene);

/// Changes one setting, such as "sun.elevation", or "sea.wind.speed" for the thing named "sea", or
/// "brook.points.2.width" in one of its lists. It may also follow an address: "/waters/0/wind.speed". The value is
/// JSON, but text needs no quotes and a list no brackets. A path without quotes that exists from the working folder
/// means that file.
UNDINE_API undine_status undine_scene_set(undine_scene *scene, const char *path, const char *value,
                                          undine_error *error);

/// Writes every setting to a file, whole or not at all.
UNDINE_API undine_status undine_scene_store_in_full(const undine_scene *scene, const char *path, undine_error *error);

/// A world with the scene's seed, waters, ground, bodies and exclusions, at time 0, and baked. `def` gives the rest,
/// and may be null. Returns null on failure.
UNDINE_API undine_world *undine_scene_create_world(const undine_scene *scene, const undine_world_def *def,
                                                   undine_error *error);

/// Steers each boat that has a `route` along it, but for `except`, which may be none. Call it before each step.
UNDINE_API undine_status undine_scene_steer(const undine_scene *scene, undine_world *world, undine_body except,
                                            undine_error *error);

/// Gives a boat that has been steered by hand the scene's own throttle, rudder and orders again.
UNDINE_API undine_status undine_scene_release_helm(const undine_scene *scene, undine_world *world, const char *boat,
                                                   undine_error *error);

/// From now on, the scene and all that are edited from it read no file outside a folder, even through a link.
UNDINE_API undine_status undine_scene_confine(undine_scene *scene, const char *folder, undine_error *error);

/// Whom undine_scene_create_world tells of its bake. `progress` may be null.
UNDINE_API void undine_scene_set_progress(undine_scene *scene, undine_progress *progress, void *context);

/// The file that undine_scene_create_world takes a bake from, as far as that is sound and not stale.
UNDINE_API undine_status undine_scene_bake_path(const undine_scene *scene, char *path, size_t capacity,
                                                undine_error *error);

/// Writes such a file, whole or not at all. It replaces no file whose name does not end in .bake.
UNDINE_API undine_status undine_world_store_bake(const undine_world *world, const char *path, undine_error *error);

/// Copies the scene's own settings into `def`, whose `size` is `sizeof *def`.
UNDINE_API undine_status undine_scene_get(const undine_scene *scene, undine_scene_def *def, size_t size,
                                          undine_error *error);

/// At least 1: a scene that lists no camera has a default one, named "main".
UNDINE_API uint32_t undine_scene_camera_count(const undine_scene *scene);

/// Copies a camera into `def`, whose `size` is `sizeof *def`. The first is the default.
UNDINE_API undine_status undine_scene_camera_at(const undine_scene *scene, uint32_t index, undine_camera_def *def,
                                                size_t size, undine_error *error);

/// Copies how the prop of that name is drawn into `def`, whose `size` is `sizeof *def`.
UNDINE_API undine_status undine_scene_dressing(const undine_scene *scene, const char *prop, undine_dressing_def *def,
                                               size_t size, undine_error *error);

/// The same for each part of a body in turn. One that is not a compound has one part. UNDINE_PAST_END follows the last.
UNDINE_API undine_status undine_scene_part_dressing_at(const undine_scene *scene, const char *body, uint32_t index,
                                                       undine_dressing_def *def, size_t size, undine_error *error);

/// That part's shape and place. `mesh` receives its triangles as they were drawn, or none; free it with
/// undine_mesh_free. The sizes are `sizeof *def` and `sizeof *mesh`.
UNDINE_API undine_status undine_scene_load_part(const undine_scene *scene, const char *body, uint32_t index,
                                                undine_part_def *def, size_t size, undine_mesh *mesh, size_t mesh_size,
                                                undine_error *error);

/// Packed rows, the top one first. This struct never grows.
typedef struct undine_image {
    uint32_t width;
    uint32_t height;
    float *pixels;
} undine_image;

/// Reads the panorama that the scene's sky.file names, as linear red, green and blue.
UNDINE_API undine_status undine_scene_load_sky(const undine_scene *scene, undine_image *image, undine_error *error);

/// Copies the scene's lamps in turn into `def`, whose `size` is `sizeof *def`. UNDINE_PAST_END follows the last.
UNDINE_API undine_status undine_scene_lamp_at(const undine_scene *scene, uint32_t index, undine_lamp_def *def,
                                              size_t size, undine_error *error);

/// Reads the picture that a lamp's cookie names, as one channel from 0 to 1.
UNDINE_API undine_status undine_scene_load_cookie(const undine_scene *scene, uint32_t lamp, undine_image *image,
                                                  undine_error *error);

UNDINE_API void undine_image_free(undine_image *image);

/// The foam texture and the shaders that a scene names for a water, for undine/render.h. What it does not name is null.
typedef struct undine_look_assets {
    uint32_t size;
    /// One channel, from 0 to 1.
    undine_image foam;
    char *vertex;
    char *surface;
    char *underwater;
} undine_look_assets;

/// Reads them for the water of that name. `size` is `sizeof *assets`.
UNDINE_API undine_status undine_scene_load_look_assets(const undine_scene *scene, const char *water,
                                                       undine_look_assets *assets, size_t size, undine_error *error);

UNDINE_API void undine_look_assets_free(undine_look_assets *assets);

/// Reads all the triangles of an OBJ, STL or glTF file, with its nodes' transforms applied and its materials'
/// colours. `up` is an undine_up, and `size` is `sizeof *mesh`. Call it on one thread at a time.
UNDINE_API undine_status undine_mesh_load(const char *path, uint32_t up, undine_mesh *mesh, size_t size,
                                          undine_error *error);

/// For a mesh from undine_mesh_load.
UNDINE_API void undine_mesh_free(undine_mesh *mesh);

/// Gives a water one record, counting from 0, of a spectral density file of NOAA's National Data Buoy Center.
UNDINE_API undine_status undine_water_load_buoy(undine_world *world, undine_water water, const char *path,
                                                uint32_t record, undine_error *error);

UNDINE_END_C
