// Takes a world from one scene to another, by changing what differs.
#include <stdlib.h>
#include <string.h>

#include <undine/snapshot.h>

#include "scene/build.h"
#include "scene/items.h"
#include "scene/rivers.h"

static bool are_same_lists(const un_list *one, const un_list *other);

/// Either may be null.
static bool are_same(const un_item *one, const un_item *other) {
    bool same = one != NULL && other != NULL && un_have_same_bytes(one, other, offsetof(un_item, children)) &&
                one->unchanged == other->unchanged;
    for (int i = 0; same && i < UN_MOST_CHILDREN; i++) {
        same = are_same_lists(&one->children[i], &other->children[i]);
    }
    return same;
}

static bool are_same_lists(const un_list *one, const un_list *other) {
    bool same = one->count == other->count;
    for (uint32_t i = 0; same && i < one->count; i++) {
        same = are_same(&one->items[i], &other->items[i]);
    }
    return same;
}

typedef struct updating {
    const undine_scene *before;
    const undine_scene *after;
    undine_world *world;
    undine_error *error;
} updating;

static bool stays(const updating *work, un_list_id list, const char *name) {
    return name[0] == '\0' || are_same(un_scene_find(work->before, list, name), un_scene_find(work->after, list, name));
}

/// The terrain's other settings are only drawn.
static bool have_same_ground(const undine_scene_def *one, const undine_scene_def *other) {
    size_t first = offsetof(undine_scene_def, terrain_kind);
    return one->seed == other->seed && un_have_same_bytes((const char *)one + first, (const char *)other + first,
                                                          offsetof(undine_scene_def, terrain_sand) - first);
}

int undine_scene_can_update(const undine_scene *before, const undine_scene *after) {
    static const un_list_id fixed[] = {UN_PROPS, UN_EXCLUSIONS, UN_PUSHERS, UN_SPLASHES};
    bool can = before != NULL && after != NULL && have_same_ground(&before->def, &after->def);
    for (size_t i = 0; can && i < UN_COUNT_OF(fixed); i++) {
        can = are_same_lists(&before->lists[fixed[i]], &after->lists[fixed[i]]);
    }
    for (uint32_t i = 0; can && i < after->lists[UN_EXCLUSIONS].count; i++) {
        can = stays(&(updating){before, after, NULL, NULL}, UN_BODIES,
                    after->lists[UN_EXCLUSIONS].items[i].exclusion.carried.body);
    }
    return can;
}

static undine_hull hull_of(const undine_world *world, undine_body body) {
    undine_body_info info = {0};
    undine_body_describe(world, body, &info, sizeof info, NULL);
    return info.hull;
}

static undine_status remove_body(undine_world *world, undine_body body) {
    undine_hull hull = hull_of(world, body);
    UN_TRY(undine_body_destroy(world, body));
    for (uint32_t i = 0; undine_body_at(world, i).id != 0; i++) {
        hull.id = hull_of(world, undine_body_at(world, i)).id == hull.id ? 0 : hull.id;
    }
    return hull.id != 0 ? undine_hull_destroy(world, hull) : UNDINE_OK;
}

/// A patch starts afresh with the body that it follows, and a camera is only checked.
static bool is_kept(const void *context, un_list_id list, un_item *item) {
    const updating *work = context;
    return list != UN_CAMERAS && stays(work, list, un_item_name(list, item)) &&
           (list != UN_WAKES || stays(work, UN_BODIES, item->wake.following.follow));
}

/// A water that keeps its type is changed where it is, and so keeps its bake.
static undine_status remove_item(const updating *work, un_list_id list, un_item *item) {
    undine_world *world = work->world;
    const char *name = un_item_name(list, item);
    const un_item *next = un_scene_find(work->after, list, name);
    if (list == UN_WATERS && (next == NULL || next->water.type != item->water.type)) {
        return undine_water_destroy(world, undine_water_find(undine_world_surface(world), name));
    }
    if (list == UN_BODIES) {
        return remove_body(world, undine_body_find(world, name));
    }
    return list == UN_WAKES ? undine_wake_destroy(world, undine_wake_find(world, name)) : UNDINE_OK;
}

static undine_status take_out(const un_delivery *old, un_item *item) {
    return un_from_world(old->world, remove_item(old->context, old->list, item), old->error);
}

static undine_status update_list(const updating *work, un_list_id id) {
    UN_TRY(un_scene_for_each(&(un_delivery){work->before, id, work->world, work->error, is_kept, work}, take_out));
    return un_scene_put_list(&(un_delivery){work->after, id, work->world, work->error, is_kept, work});
}

undine_status undine_scene_update_world(const undine_scene *before, const undine_scene *after, undine_world *world,
                                        const undine_logger *logger, undine_error *error) {
    static const un_list_id order[] = {UN_WATERS, UN_BODIES, UN_WAKES, UN_CAMERAS};
    if (undine_scene_can_update(before, after) == 0) {
        return UN_FAIL(error, UNDINE_INVALID, "these scenes differ in more than a world can follow: make a new one");
    }
    size_t size = 0;
    UN_TRY(undine_world_save(world, 0, NULL, 0, &size, error));
    void *snapshot = malloc(size);
    undine_status status =
        snapshot != NULL ? undine_world_save(world, 0, snapshot, size, &size, error) : UN_FAIL_MEMORY(error);
    bool is_saved = status == UNDINE_OK;
    bool was_baked = undine_world_needs_bake(world) == 0;
    for (size_t i = 0; status == UNDINE_OK && i < UN_COUNT_OF(order); i++) {
        status = update_list(&(updating){before, after, world, error}, order[i]);
    }
    // A water that comes back has lost its bake.
    if (is_saved && status != UNDINE_OK && undine_world_restore(world, snapshot, size) == UNDINE_OK && was_baked &&
        undine_world_needs_bake(world) != 0) {
        undine_world_bake(world);
    }
    free(snapshot);
    un_scene_check_rivers(world, status == UNDINE_OK ? logger : NULL);
    return status;
}
