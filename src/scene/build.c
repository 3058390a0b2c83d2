#include "scene/build.h"

#include <stdlib.h>
#include <string.h>

#include "base/sized.h"
#include "scene/bakes.h"
#include "scene/items.h"
#include "scene/rivers.h"
#include "scene/shapes.h"
#include "scene/terrain.h"

undine_status un_from_world(const undine_world *world, undine_status status, undine_error *error) {
    return status == UNDINE_OK ? status : UN_FAIL(error, status, "%s", undine_world_error(world)->message);
}

static undine_status add_props(const undine_scene *scene, undine_world *world, undine_error *error) {
    const un_list *props = &scene->lists[UN_PROPS];
    if (props->count == 0) {
        return UNDINE_OK;
    }
    undine_mesh *meshes = calloc(props->count, sizeof *meshes);
    if (meshes == NULL) {
        return UN_FAIL_MEMORY(error);
    }
    undine_status status = UNDINE_OK;
    for (uint32_t i = 0; status == UNDINE_OK && i < props->count; i++) {
        const un_scene_prop *prop = &props->items[i].prop;
        status = un_scene_read_mesh(scene, &prop->file, prop->def.name, &meshes[i], error);
        status = UN_AT(status, error, "prop '%s'", prop->def.name);
    }
    if (status == UNDINE_OK) {
        status = undine_props_create(world, &props->items->prop.def, props->count, sizeof *props->items, meshes,
                                     sizeof *meshes, NULL);
        status = un_from_world(world, status, error);
    }
    for (uint32_t i = 0; i < props->count; i++) {
        undine_mesh_free(&meshes[i]);
    }
    free(meshes);
    return status;
}

/// None for an empty name.
static undine_status find_body(const undine_world *world, const char *key, const char *name, undine_body *body,
                               undine_error *error) {
    *body = undine_body_find(world, name);
    return name[0] == '\0' || body->id != 0
               ? UNDINE_OK
               : UN_FAIL(error, UNDINE_INVALID, "%s is '%s', and no body has that name", key, name);
}

static undine_status add_exclusion(const undine_scene *scene, const un_scene_exclusion *given, undine_world *world,
                                   undine_error *error) {
    undine_body carrier;
    undine_mesh mesh;
    undine_exclusion added;
    UN_TRY(find_body(world, "body", given->carried.body, &carrier, error));
    UN_TRY(un_scene_read_mesh(scene, &given->file, given->def.name, &mesh, error));
    undine_status status = undine_exclusion_create(world, &given->def, &mesh, &added);
    undine_mesh_free(&mesh);
    UN_TRY(un_from_world(world, status, error));
    return un_from_world(world, undine_exclusion_move(world, added, carrier, given->def.position, given->def.rotation),
                         error);
}

static undine_status add_wake(const un_scene_wake *given, undine_world *world, undine_error *error) {
    undine_body followed;
    undine_wake added;
    UN_TRY(find_body(world, "follow", given->following.follow, &followed, error));
    undine_status status = undine_wake_create(world, &given->def, &added);
    return un_from_world(world, status == UNDINE_OK ? undine_wake_follow(world, added, followed) : status, error);
}

static undine_status put(const un_delivery *work, un_item *item) {
    undine_world *world = work->world;
    undine_error *error = work->error;
    switch (work->list) {
    case UN_WATERS:
        return un_scene_put_water(work->scene, *item, world, error);
    case UN_EXCLUSIONS:
        return add_exclusion(work->scene, &item->exclusion, world, error);
    case UN_WAKES:
        return add_wake(&item->wake, world, error);
    case UN_PUSHERS:
        return un_from_world(world, undine_world_add_pusher(world, &item->pusher), error);
    case UN_SPLASHES:
        return un_from_world(world, undine_world_add_splash(world, &item->splash), error);
    case UN_CAMERAS:
        return find_body(world, "body", item->camera.body, &(undine_body){0}, error);
    default:
        return un_scene_add_body(work->scene, item, world, error);
    }
}

/// A body's messages name it already, and so does what the core says of a river's points.
static undine_status name_in_message(const un_delivery *work, un_item *item, undine_status status) {
    if (status == UNDINE_OK || work->list == UN_BODIES ||
        (work->error != NULL && strncmp(work->error->message, "river '", strlen("river '")) == 0)) {
        return status;
    }
    return UN_AT(status, work->error, "%s '%s'", un_item_kinds[work->list].noun, un_item_name(work->list, item));
}

static undine_status put_item(const un_delivery *work, un_item *item) {
    return name_in_message(work, item, put(work, item));
}

static undine_status give_lists(const un_delivery *work, un_item *item) {
    return name_in_message(work, item, un_scene_give_lists(item, work->world, work->error));
}

static undine_status take_steps(const un_delivery *work, un_item_step *step) {
    const un_list *list = &work->scene->lists[work->list];
    for (uint32_t i = 0; i < list->count; i++) {
        bool is_kept = work->is_kept != NULL && work->is_kept(work->context, work->list, &list->items[i]);
        UN_TRY(is_kept ? UNDINE_OK : step(work, &list->items[i]));
    }
    return UNDINE_OK;
}

undine_status un_scene_for_each(const un_delivery *work, un_item_step *step) {
    if (work->list != UN_WATERS) {
        return take_steps(work, step);
    }
    UN_TRY(un_from_world(work->world, undine_waters_begin(work->world), work->error));
    undine_status status = take_steps(work, step);
    status = status == UNDINE_OK ? un_from_world(work->world, undine_waters_commit(work->world), work->error) : status;
    undine_waters_cancel(work->world);
    return status;
}

undine_status un_scene_put_list(const un_delivery *work) {
    UN_TRY(un_scene_for_each(work, put_item));
    return work->list == UN_WATERS ? un_scene_for_each(work, give_lists) : UNDINE_OK;
}

static undine_status fill_world(const undine_scene *scene, undine_world *world, const undine_logger *logger,
                                undine_error *error) {
    static const un_list_id order[] = {UN_WATERS,  UN_BODIES,   UN_EXCLUSIONS, UN_WAKES,
                                       UN_PUSHERS, UN_SPLASHES, UN_CAMERAS};
    UN_TRY(un_scene_add_terrain(scene, world, logger, error));
    UN_TRY(add_props(scene, world, error));
    for (const un_list_id *id = order; id < order + UN_COUNT_OF(order); id++) {
        UN_TRY(un_scene_put_list(&(un_delivery){scene, *id, world, .error = error}));
    }
    un_scene_check_rivers(world, logger);
    return un_scene_bake(scene, world, logger, error);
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
    if (world != NULL && fill_world(scene, world, seeded.logger, error) != UNDINE_OK) {
        un_error_locate(error, "%s", scene->path.data);
        undine_world_destroy(world);
        return NULL;
    }
    return world;
}
