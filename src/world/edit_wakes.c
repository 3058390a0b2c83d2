// Making, changing and removing wake patches.
#include <string.h>

#include "base/error.h"
#include "base/sized.h"
#include "base/sort.h"
#include "settings/check.h"
#include "settings/storage.h"
#include "world/wake_sites.h"
#include "world/wakes.h"

void un_wakes_begin(undine_world *world) {
    un_lock(&world->wakes_lock);
}

void un_wakes_publish(undine_world *world) {
    un_wakes *shown = &world->current.wakes;
    for (shown->count = 0; shown->count < world->patch_count; shown->count++) {
        shown->list[shown->count] = world->patches[shown->count]->wake;
    }
    un_unlock(&world->wakes_lock);
}

static bool precedes(const void *first, const void *second) {
    const un_wake_patch *one = *(un_wake_patch *const *)first;
    const un_wake_patch *other = *(un_wake_patch *const *)second;
    int by_name = strcmp(one->def.name, other->def.name);
    return by_name != 0 ? by_name < 0
                        : un_settings_hash(0, undine_wake_settings(), &one->def) <
                              un_settings_hash(0, undine_wake_settings(), &other->def);
}

/// By their settings, so that the order of their making changes no sum.
static void sort_wakes(undine_world *world) {
    un_sort(world->patches, world->patch_count, sizeof(un_wake_patch *), precedes);
}

void un_wake_settle(undine_world *world, un_wake_patch *patch) {
    const un_sheet *sheet = un_wake_site_sheet(world, patch);
    undine_water water = sheet != NULL ? sheet->water->handle : (undine_water){0};
    bool runs_on =
        sheet != NULL && un_waters_are_joined(world->current.contents.waters, sheet->water, patch->wake.water);
    if (water.id != patch->wake.water.id && !runs_on) {
        un_wake_calm(patch);
        patch->wake.churn_count = 0;
    }
    patch->wake.water = water;
    double center[2];
    un_wake_site_center(world, patch, center);
    un_wake_centre_on(patch, center);
}

static uint32_t index_of(const undine_world *world, undine_wake handle) {
    uint32_t index = 0;
    while (index < world->patch_count && world->patches[index]->wake.handle.id != handle.id) {
        index++;
    }
    return index;
}

undine_status un_world_patch(const undine_world *world, undine_wake handle, un_wake_patch **patch,
                             undine_error *error) {
    if (world == NULL || index_of(world, handle) == world->patch_count) {
        return UN_FAIL(error, UNDINE_STALE_HANDLE, "wake patch %u was destroyed, or never made", (unsigned)handle.id);
    }
    *patch = world->patches[index_of(world, handle)];
    return UNDINE_OK;
}

static undine_status read_def(undine_world *world, const undine_wake_def *given, undine_wake handle,
                              undine_wake_def *def) {
    UN_TRY(un_settings_read(undine_wake_settings(), def, given, &world->error));
    undine_wake namesake = def->name[0] != '\0' ? undine_wake_find(world, def->name) : handle;
    if (namesake.id != 0 && namesake.id != handle.id) {
        return UN_FAIL(&world->error, UNDINE_INVALID, "name is '%s', and another wake patch has that name", def->name);
    }
    return un_world_check_water_name(world, def->water);
}

static undine_status create(undine_world *world, const undine_wake_def *given, undine_wake *created) {
    undine_wake_def def;
    UN_TRY(read_def(world, given, (undine_wake){0}, &def));
    if (world->patch_count == UNDINE_MAX_WAKES) {
        return UN_FAIL(&world->error, UNDINE_INVALID, "the world has %d wake patches, which is the most",
                       UNDINE_MAX_WAKES);
    }
    un_wake_patch *patch = un_wake_patch_create(&world->heap, &def);
    if (patch == NULL || un_world_take_handle(world, &world->wake_handles, &patch->wake.handle.id) != UNDINE_OK) {
        un_wake_patch_free(patch, &world->heap);
        return UN_FAIL_MEMORY(&world->error);
    }
    un_wakes_begin(world);
    un_wake_settle(world, patch);
    world->patches[world->patch_count++] = patch;
    sort_wakes(world);
    un_wakes_publish(world);
    if (created != NULL) {
        *created = patch->wake.handle;
    }
    return UNDINE_OK;
}

static undine_status set(undine_world *world, undine_wake handle, const undine_wake_def *given) {
    un_wake_patch *old = NULL;
    undine_wake_def def;
    UN_TRY(un_world_patch(world, handle, &old, &world->error));
    UN_TRY(read_def(world, given, handle, &def));
    un_wake_patch *patch = un_wake_patch_suits(old, &def) ? old : un_wake_patch_create(&world->heap, &def);
    if (patch == NULL) {
        return UN_FAIL_MEMORY(&world->error);
    }
    patch->def = def;
    patch->followed = old->followed;
    patch->wake.handle = handle;
    un_wakes_begin(world);
    world->patches[index_of(world, handle)] = patch;
    if (un_wake_peak(&patch->wake) == 0) {
        un_wake_settle(world, patch);
    }
    sort_wakes(world);
    un_wakes_publish(world);
    un_wake_patch_free(patch != old ? old : NULL, &world->heap);
    return UNDINE_OK;
}

static void stop_following(const undine_world *world, un_wake_patch *patch) {
    un_wake_site_center(world, patch, patch->def.center);
    patch->followed = (undine_body){0};
}

void un_wakes_let_go(undine_world *world, undine_body body) {
    un_wakes_begin(world);
    for (uint32_t i = 0; i < world->patch_count; i++) {
        if (world->patches[i]->followed.id == body.id) {
            stop_following(world, world->patches[i]);
        }
    }
    sort_wakes(world);
    un_wakes_publish(world);
}

static undine_status follow(undine_world *world, undine_wake handle, undine_body followed) {
    un_wake_patch *patch = NULL;
    un_body *body = NULL;
    UN_TRY(un_world_patch(world, handle, &patch, &world->error));
    UN_TRY(followed.id != 0 ? un_world_body(world, followed, &body, &world->error) : UNDINE_OK);
    un_wakes_begin(world);
    stop_following(world, patch);
    patch->followed = followed;
    if (un_wake_peak(&patch->wake) == 0) {
        un_wake_settle(world, patch);
    }
    sort_wakes(world);
    un_wakes_publish(world);
    return UNDINE_OK;
}

static undine_status destroy(undine_world *world, undine_wake handle) {
    un_wake_patch *patch = NULL;
    UN_TRY(un_world_patch(world, handle, &patch, &world->error));
    un_wakes_begin(world);
    for (uint32_t i = index_of(world, handle) + 1; i < world->patch_count; i++) {
        world->patches[i - 1] = world->patches[i];
    }
    world->patch_count--;
    un_wakes_publish(world);
    un_wake_patch_free(patch, &world->heap);
    un_handles_give_back(&world->wake_handles, handle.id);
    return UNDINE_OK;
}

undine_status undine_wake_create(undine_world *world, const undine_wake_def *def, undine_wake *wake) {
    return UN_CHANGE(world, create(world, def, wake));
}

undine_status undine_wake_set(undine_world *world, undine_wake wake, const undine_wake_def *def) {
    return UN_CHANGE(world, set(world, wake, def));
}

undine_status undine_wake_follow(undine_world *world, undine_wake wake, undine_body body) {
    return UN_CHANGE(world, follow(world, wake, body));
}

undine_status undine_wake_destroy(undine_world *world, undine_wake wake) {
    return UN_CHANGE(world, destroy(world, wake));
}

undine_wake undine_wake_at(const undine_world *world, uint32_t index) {
    return world != NULL && index < world->patch_count ? world->patches[index]->wake.handle : (undine_wake){0};
}

undine_wake undine_wake_find(const undine_world *world, const char *name) {
    for (uint32_t i = 0; world != NULL && name != NULL && i < world->patch_count; i++) {
        if (strcmp(world->patches[i]->def.name, name) == 0) {
            return world->patches[i]->wake.handle;
        }
    }
    return (undine_wake){0};
}

undine_status undine_wake_get(const undine_world *world, undine_wake wake, undine_wake_def *def, size_t size,
                              undine_error *error) {
    un_wake_patch *patch = NULL;
    UN_TRY(un_world_patch(world, wake, &patch, error));
    return un_sized_write(def, size, &patch->def, sizeof patch->def, error);
}
