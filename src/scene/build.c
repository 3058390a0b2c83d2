// From a scene to a world.
#include "base/sized.h"
#include "scene/scene.h"

static undine_status load_buoy(const undine_scene *scene, const undine_buoy_def *buoy, undine_world *world,
                               undine_water water, undine_error *error) {
    if (buoy->spectrum_file[0] == '\0') {
        return UN_FAIL(error, UNDINE_INVALID, "source is 'measured', but there is no spectrum.file");
    }
    un_buffer path = {0};
    undine_status status = un_scene_resolve(scene, buoy->spectrum_file, &path, error);
    if (status == UNDINE_OK) {
        status = undine_water_load_buoy(world, water, path.data, buoy->spectrum_record, error);
    }
    un_buffer_free(&path);
    return UN_AT(status, error, "spectrum.file");
}

static undine_status add_water(const undine_scene *scene, const un_scene_water *water, undine_world *world,
                               undine_error *error) {
    undine_ocean_def def = water->ocean;
    bool measured = def.source == UNDINE_SOURCE_MEASURED;
    if (measured) {
        // Still water costs nothing while it waits for its spectrum.
        def.source = UNDINE_SOURCE_STATED;
        def.spectrum_height = 0;
    }
    undine_water handle = {0};
    undine_status status = undine_ocean_create(world, &def, &handle);
    if (status != UNDINE_OK) {
        return UN_FAIL(error, status, "%s", undine_world_error(world)->message);
    }
    return measured ? load_buoy(scene, &water->buoy, world, handle, error) : UNDINE_OK;
}

undine_world *undine_scene_create_world(const undine_scene *scene, const undine_world_def *def, undine_error *error) {
    if (scene == NULL) {
        un_error_write(error, UNDINE_INVALID, "the scene is null");
        return NULL;
    }
    undine_world_def seeded;
    undine_world_def_init(&seeded, sizeof seeded);
    if (def != NULL && un_sized_read(&seeded, sizeof seeded, def, "undine_world_def", error) != UNDINE_OK) {
        return NULL;
    }
    seeded.seed = scene->def.seed;
    undine_world *world = undine_world_create(&seeded, error);
    for (uint32_t i = 0; world != NULL && i < scene->water_count; i++) {
        if (add_water(scene, &scene->waters[i], world, error) != UNDINE_OK) {
            un_error_locate(error, "%s: water '%s'", scene->path.data, scene->waters[i].ocean.name);
            undine_world_destroy(world);
            world = NULL;
        }
    }
    return world;
}
