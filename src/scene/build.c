// From a scene to a world.
#include <string.h>

#include "base/hash.h"
#include "base/sized.h"
#include "scene/boulder.h"
#include "scene/items.h"
#include "scene/terrain.h"

/// Passes a world's own error on.
static undine_status from_world(const undine_world *world, undine_status status, undine_error *error) {
    return status == UNDINE_OK ? status : UN_FAIL(error, status, "%s", undine_world_error(world)->message);
}

typedef struct buoy_target {
    undine_world *world;
    undine_water water;
    uint32_t record;
} buoy_target;

static undine_status load_buoy(const char *path, void *result, undine_error *error) {
    const buoy_target *target = result;
    return undine_water_load_buoy(target->world, target->water, path, target->record, error);
}

static undine_status add_water(const undine_scene *scene, un_item item, undine_world *world, undine_error *error) {
    un_scene_water *water = &item.water;
    bool measured = *un_water_source(water) == UNDINE_SOURCE_MEASURED;
    if (measured) {
        // Still water costs nothing while it waits for its spectrum.
        un_thing thing = un_item_kinds[UN_WATERS].thing(&item);
        UN_TRY(undine_settings_set(thing.tables[0], thing.defs[0], "spectrum.height", &(double){0}, 1, error));
    }
    buoy_target target = {world, {0}, water->buoy.spectrum_record};
    undine_status status = water->type == UNDINE_WATER_LAKE ? undine_lake_create(world, &water->lake, &target.water)
                                                            : undine_ocean_create(world, &water->ocean, &target.water);
    status = status == UNDINE_OK ? undine_water_set_look(world, target.water, &water->look) : status;
    UN_TRY(from_world(world, status, error));
    return measured ? un_scene_read_file(scene, "spectrum.file", water->buoy.spectrum_file, load_buoy, &target, error)
                    : UNDINE_OK;
}

typedef struct mesh_target {
    uint32_t up;
    undine_mesh mesh;
} mesh_target;

static undine_status load_mesh(const char *path, void *result, undine_error *error) {
    mesh_target *target = result;
    return undine_mesh_load(path, target->up, &target->mesh, sizeof target->mesh, error);
}

static undine_status read_mesh(const undine_scene *scene, const undine_mesh_file_def *file, const char *name,
                               mesh_target *target, undine_error *error) {
    target->up = file->up;
    return strcmp(file->mesh, "rock") == 0 ? un_boulder_make(un_hash_text(0, name), &target->mesh, error)
                                           : un_scene_read_file(scene, "mesh", file->mesh, load_mesh, target, error);
}

static undine_status add_shaped(const undine_scene *scene, un_list_id list, un_item *item, undine_world *world,
                                undine_error *error) {
    un_thing shaped = un_item_kinds[list].thing(item);
    mesh_target target = {0};
    UN_TRY(un_thing_is_mesh(&shaped) ? read_mesh(scene, shaped.defs[1], un_item_name(list, item), &target, error)
                                     : UNDINE_OK);
    undine_status status = list == UN_PROPS ? undine_prop_create(world, &item->prop.def, &target.mesh, NULL)
                                            : undine_exclusion_create(world, &item->exclusion.def, &target.mesh, NULL);
    undine_mesh_free(&target.mesh);
    return from_world(world, status, error);
}

static undine_status fill_world(const undine_scene *scene, undine_world *world, undine_error *error) {
    // The waters come last, so that they are not evaluated again for each prop.
    static const un_list_id order[] = {UN_PROPS, UN_EXCLUSIONS, UN_WATERS};
    UN_TRY(un_scene_add_terrain(scene, world, error));
    for (const un_list_id *id = order; id < order + UN_COUNT_OF(order); id++) {
        for (uint32_t i = 0; i < scene->lists[*id].count; i++) {
            un_item *item = &scene->lists[*id].items[i];
            undine_status status =
                *id == UN_WATERS ? add_water(scene, *item, world, error) : add_shaped(scene, *id, item, world, error);
            UN_TRY(UN_AT(status, error, "%s '%s'", un_item_kinds[*id].noun, un_item_name(*id, item)));
        }
    }
    return UNDINE_OK;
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
    if (world != NULL && fill_world(scene, world, error) != UNDINE_OK) {
        un_error_locate(error, "%s", scene->path.data);
        undine_world_destroy(world);
        return NULL;
    }
    return world;
}
