// Snapshots, and the change from one world to another. docs/multiplayer.md has the format.
#include <undine/snapshot.h>

#include <string.h>

#include "base/error.h"
#include "snapshot/envelope.h"
#include "snapshot/parts.h"
#include "world/wakes.h"

undine_status undine_world_save(const undine_world *world, uint32_t flags, void *buffer, size_t capacity, size_t *size,
                                undine_error *error) {
    if (world == NULL || size == NULL || flags > UNDINE_SAVE_CALM_WAKES) {
        return UN_FAIL(error, UNDINE_INVALID, "the world or the size is null, or the flags are not undine_save_flags");
    }
    un_stream stream = un_envelope_begin(UN_HOLDS_WORLD, buffer, capacity);
    un_stream_u32(&stream, &(uint32_t){world->seed});
    un_stream_u64(&stream, &(uint64_t){un_ground_resident_hash(world->current.contents.ground, NULL)});
    un_stream_doubles(&stream, &(double){world->current.time}, 1, UNDINE_MAX_TIME);
    un_save_waters(&stream, world);
    un_save_bodies(&stream, world);
    un_save_wakes(&stream, world, (flags & UNDINE_SAVE_CALM_WAKES) != 0);
    return un_envelope_end(&stream, UN_HOLDS_WORLD, size, error);
}

static undine_status stage(un_staged *staged, const void *snapshot, size_t size) {
    undine_world *world = staged->world;
    uint32_t seed = 0;
    uint64_t ground = 0;
    UN_TRY(un_envelope_open(&staged->stream, UN_HOLDS_WORLD, snapshot, size, &world->error));
    un_stream_u32(&staged->stream, &seed);
    un_stream_u64(&staged->stream, &ground);
    un_stream_doubles(&staged->stream, &staged->time, 1, UNDINE_MAX_TIME);
    if (seed != world->seed) {
        return UN_FAIL(&world->error, UNDINE_INVALID, "the snapshot is of a world with seed %u, and this one has %u",
                       (unsigned)seed, (unsigned)world->seed);
    }
    if (ground != un_ground_resident_hash(world->current.contents.ground, NULL)) {
        return UN_FAIL(&world->error, UNDINE_INVALID, "the snapshot is of a world with other terrains or props");
    }
    UN_TRY(un_stage_waters(staged));
    UN_TRY(un_stage_bodies(staged));
    UN_TRY(un_stage_wakes(staged));
    un_stream_require(&staged->stream, staged->stream.at == staged->stream.size);
    return un_staged_check(staged);
}

#define SWAP(type, one, other)                                                                                         \
    do {                                                                                                               \
        type kept = (one);                                                                                             \
        (one) = (other);                                                                                               \
        (other) = kept;                                                                                                \
    } while (0)

/// Only its first step can fail. Afterwards the staged world holds what the world had.
static undine_status commit(un_staged *staged) {
    undine_world *world = staged->world;
    UN_TRY(un_world_publish_at(world, (un_contents){staged->waters, world->published.ground}, staged->time));
    for (uint32_t i = 0; i < world->hulls.count; i++) {
        un_hull *hull = world->hulls.list[i];
        hull->handle.id = un_registry_find(&staged->hulls, hull->handle.id) == hull ? hull->handle.id : 0;
    }
    SWAP(un_handles, world->water_handles, staged->water_handles);
    SWAP(un_handles, world->exclusion_handles, staged->exclusion_handles);
    SWAP(un_handles, world->wake_handles, staged->wake_handles);
    SWAP(un_registry, world->hulls, staged->hulls);
    SWAP(un_registry, world->bodies, staged->bodies);
    SWAP(un_pose *, world->mounts, staged->mounts);
    un_lock(&world->published_lock);
    SWAP(un_volumes, world->current.exclusions, staged->exclusions);
    un_unlock(&world->published_lock);
    un_commit_wakes(staged);
    return UNDINE_OK;
}

static void discard(un_staged *staged) {
    un_heap *heap = &staged->world->heap;
    for (uint32_t i = 0; i < staged->patch_count; i++) {
        un_wake_patch_free(staged->patches[i].is_new ? staged->patches[i].patch : NULL, heap);
    }
    un_world_free_bodies(&staged->bodies, &staged->hulls, heap);
    un_waters_release(staged->waters, heap);
    un_release(heap, staged->exclusions.list);
    un_release(heap, staged->mounts);
    un_handles_free(&staged->water_handles, heap);
    un_handles_free(&staged->exclusion_handles, heap);
    un_handles_free(&staged->wake_handles, heap);
}

static undine_status restore_world(undine_world *world, const void *snapshot, size_t size) {
    un_staged staged = {.world = world};
    undine_status status = stage(&staged, snapshot, size);
    status = status == UNDINE_OK ? commit(&staged) : status;
    discard(&staged);
    return status;
}

undine_status undine_world_restore(undine_world *world, const void *snapshot, size_t size) {
    return UN_CHANGE(world, restore_world(world, snapshot, size));
}

undine_status undine_wake_save(const undine_world *world, undine_wake wake, void *buffer, size_t capacity, size_t *size,
                               undine_error *error) {
    un_wake_patch *patch = NULL;
    UN_TRY(un_world_patch(world, wake, &patch, error));
    if (size == NULL) {
        return UN_FAIL(error, UNDINE_INVALID, "the place for the size is null");
    }
    un_stream stream = un_envelope_begin(UN_HOLDS_PATCH, buffer, capacity);
    un_code_settings(&stream, undine_wake_settings(), &patch->def);
    un_save_waves(&stream, patch, false);
    return un_envelope_end(&stream, UN_HOLDS_PATCH, size, error);
}

static undine_status restore_patch(undine_world *world, undine_wake wake, const void *snapshot, size_t size) {
    un_wake_patch *patch = NULL;
    un_stream stream;
    undine_wake_def def;
    UN_TRY(un_world_patch(world, wake, &patch, &world->error));
    UN_TRY(un_envelope_open(&stream, UN_HOLDS_PATCH, snapshot, size, &world->error));
    un_code_settings(&stream, undine_wake_settings(), &def);
    if (!stream.has_failed && !un_wake_patch_suits(patch, &def)) {
        return UN_FAIL(&world->error, UNDINE_INVALID,
                       "the snapshot is of a patch %g m wide with %u cells, and this one is %g m wide with %u",
                       (double)def.extent, (unsigned)def.resolution, (double)patch->def.extent,
                       (unsigned)patch->def.resolution);
    }
    un_stream trial = stream;
    un_check_waves(&trial, patch);
    if (trial.has_failed || trial.at != trial.size) {
        return UN_FAIL(&world->error, UNDINE_INVALID, "the snapshot holds what no wake patch can");
    }
    un_wakes_begin(world);
    un_read_waves(&stream, world, patch);
    un_wakes_publish(world);
    return UNDINE_OK;
}

undine_status undine_wake_restore(undine_world *world, undine_wake wake, const void *snapshot, size_t size) {
    return UN_CHANGE(world, restore_patch(world, wake, snapshot, size));
}
