#include <stdlib.h>
#include <string.h>

#include "scene/build.h"
#include "scene/entries.h"
#include "scene/items.h"
#include "scene/shapes.h"

typedef struct loaded_parts {
    undine_part_def defs[UNDINE_MAX_PARTS];
    undine_mesh meshes[UNDINE_MAX_PARTS];
    uint32_t count;
} loaded_parts;

static undine_status make_hull(const undine_scene *scene, const un_item *item, undine_world *world, loaded_parts *parts,
                               undine_hull *hull, undine_error *error) {
    while (parts->count < un_body_part_count(item)) {
        uint32_t i = parts->count++;
        un_scene_part part = un_body_part(item, i);
        parts->defs[i] = part.def;
        parts->defs[i].mesh = &parts->meshes[i];
        UN_TRY(un_scene_read_mesh(scene, &part.file, part.def.name, &parts->meshes[i], error));
    }
    undine_hull_def def = item->body.hull;
    def.mesh = parts->meshes;
    def.parts = parts->defs;
    def.part_count = parts->count;
    def.part_stride = sizeof parts->defs[0];
    return un_from_world(world, undine_hull_create(world, &def, hull), error);
}

static bool are_equal(const float one[3], const float other[3]) {
    return one[0] == other[0] && one[1] == other[1] && one[2] == other[2];
}

/// Each compound is its own, and so is each rock.
static bool have_one_shape(const un_scene_body *one, const un_scene_body *other) {
    return one->hull.shape == other->hull.shape && one->hull.shape != UNDINE_HULL_SHAPE_COMPOUND &&
           one->hull.triangles == other->hull.triangles && are_equal(one->hull.extent, other->hull.extent) &&
           are_equal(one->hull.scale, other->hull.scale) && one->file.up == other->file.up &&
           strcmp(one->file.mesh, other->file.mesh) == 0 && strcmp(one->file.mesh, "rock") != 0;
}

static undine_status find_hull(const undine_scene *scene, const un_item *item, undine_world *world, undine_hull *hull,
                               undine_error *error) {
    const un_item *all = scene->lists[UN_BODIES].items;
    for (uint32_t i = 0; &all[i] < item; i++) {
        undine_body_info earlier;
        if (have_one_shape(&all[i].body, &item->body)) {
            UN_TRY(undine_body_describe(world, undine_body_find(world, all[i].body.def.name), &earlier, sizeof earlier,
                                        error));
            *hull = earlier.hull;
            return UNDINE_OK;
        }
    }
    loaded_parts parts = {0};
    undine_status status = make_hull(scene, item, world, &parts, hull, error);
    for (uint32_t i = 0; i < parts.count; i++) {
        undine_mesh_free(&parts.meshes[i]);
    }
    return status;
}

undine_status un_scene_give_orders(un_item *item, undine_world *world, undine_body body, undine_error *error) {
    if (!un_child_counts(UN_BODIES, item, UN_ORDERS_CHILD)) {
        return UNDINE_OK;
    }
    const un_list *list = &item->children[UN_ORDERS_CHILD];
    un_item before = {.order = {.size = sizeof before.order,
                                .throttle = item->body.def.boat_throttle,
                                .rudder = item->body.def.boat_rudder}};
    undine_order_def *orders = un_entries_pack(UN_ORDERS, list, &before);
    undine_status status =
        orders != NULL
            ? un_from_world(world, undine_body_set_orders(world, body, orders, list->count, sizeof orders[0]), error)
            : UN_FAIL_MEMORY(error);
    free(orders);
    return status;
}

undine_status un_scene_add_body(const undine_scene *scene, un_item *item, undine_world *world, undine_error *error) {
    undine_hull hull = {0};
    undine_body body = {0};
    undine_status status = find_hull(scene, item, world, &hull, error);
    UN_TRY(UN_AT(status, error, "body '%s'", item->body.def.name));
    UN_TRY(un_from_world(world, undine_body_create(world, &item->body.def, hull, &body), error));
    return un_scene_give_orders(item, world, body, error);
}
