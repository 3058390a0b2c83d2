#include "world/batch.h"

#include "base/error.h"
#include "world/edit_waters.h"

undine_status un_batch_put(undine_world *world, const un_water *water) {
    un_waters *draft = world->draft;
    if (un_waters_find(draft, water->handle) != NULL) {
        un_waters_overwrite(draft, &world->heap, water);
    } else if (draft->count < draft->capacity) {
        un_waters_append(draft, water);
    } else {
        un_waters *larger = un_waters_with(&world->heap, draft, water);
        if (larger == NULL) {
            return UN_FAIL_MEMORY(&world->error);
        }
        world->draft = larger;
        un_waters_release(draft, &world->heap);
    }
    return UNDINE_OK;
}

static undine_status begin(undine_world *world) {
    if (world->draft != NULL) {
        return UN_FAIL(&world->error, UNDINE_INVALID, "a batch of waters is open already: commit or cancel it first");
    }
    un_waters *draft = un_waters_copy(&world->heap, world->published.waters);
    if (draft == NULL || !un_handles_copy(&world->committed_water_handles, &world->water_handles, &world->heap)) {
        un_waters_release(draft, &world->heap);
        return UN_FAIL_MEMORY(&world->error);
    }
    world->draft = draft;
    return UNDINE_OK;
}

static void warn_of_new_seas(const undine_world *world, const un_waters *before) {
    for (uint32_t i = 0; i < world->published.waters->count; i++) {
        const un_water *water = &world->published.waters->list[i];
        const un_water *old = un_waters_find(before, water->handle);
        if (old == NULL || old->weather->stages[0].model != water->weather->stages[0].model ||
            old->def.wave_scale != water->def.wave_scale) {
            un_world_warn_if_too_shallow(world, water->handle);
        }
    }
}

/// Publishing changes the list that it is given, so it gets a copy, and the draft outlasts a failure.
static undine_status publish(undine_world *world, const un_waters *draft) {
    un_waters *waters = un_waters_copy(&world->heap, draft);
    undine_status status = waters != NULL ? un_world_publish(world, (un_contents){waters, world->published.ground})
                                          : UN_FAIL_MEMORY(&world->error);
    un_waters_release(waters, &world->heap);
    return status;
}

static undine_status commit(undine_world *world) {
    un_waters *draft = world->draft;
    if (draft == NULL) {
        return UN_FAIL(&world->error, UNDINE_INVALID, "no batch of waters is open: call undine_waters_begin first");
    }
    un_waters *before = un_waters_retain(world->published.waters);
    world->draft = NULL;
    undine_status status = publish(world, draft);
    if (status == UNDINE_OK) {
        warn_of_new_seas(world, before);
        un_waters_release(draft, &world->heap);
        un_handles_free(&world->committed_water_handles, &world->heap);
    } else {
        world->draft = draft;
    }
    un_waters_release(before, &world->heap);
    return status;
}

undine_status undine_waters_begin(undine_world *world) {
    return UN_CHANGE(world, begin(world));
}

undine_status undine_waters_commit(undine_world *world) {
    return UN_CHANGE(world, commit(world));
}

void undine_waters_cancel(undine_world *world) {
    if (world != NULL && world->draft != NULL) {
        un_handles_free(&world->water_handles, &world->heap);
        world->water_handles = world->committed_water_handles;
        world->committed_water_handles = (un_handles){0};
        un_waters_release(world->draft, &world->heap);
        world->draft = NULL;
    }
}
