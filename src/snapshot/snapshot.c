// A snapshot's frame, and the change from one world to another. docs/multiplayer.md has the format.
#include <undine/snapshot.h>

#include <string.h>

#include "base/error.h"
#include "snapshot/parts.h"
#include "world/wakes.h"

enum { FORMAT_VERSION = 1, MAGIC_BYTES = 8, SIZE_AT = MAGIC_BYTES + 8, HEAD_BYTES = SIZE_AT + 8, CHECKSUM_BYTES = 8 };

typedef enum kind { WORLD, PATCH } kind;

static const char magics[][MAGIC_BYTES + 1] = {[WORLD] = "UNDINE-W", [PATCH] = "UNDINE-P"};
static const char *const nouns[] = {[WORLD] = "a world", [PATCH] = "a wake patch"};

static un_stream begin_writing(kind of, void *buffer, size_t capacity) {
    un_stream stream = {UN_STREAM_WRITES, .to = buffer, .size = buffer != NULL ? capacity : 0};
    char magic[MAGIC_BYTES];
    memcpy(magic, magics[of], MAGIC_BYTES);
    un_stream_bytes(&stream, magic, MAGIC_BYTES);
    un_stream_u32(&stream, &(uint32_t){FORMAT_VERSION});
    un_stream_u32(&stream, &(uint32_t){undine_simulation_version()});
    un_stream_u64(&stream, &(uint64_t){0});
    return stream;
}

static undine_status end_writing(un_stream *stream, size_t *size, undine_error *error) {
    size_t end = stream->at;
    *size = end + CHECKSUM_BYTES;
    if (stream->to == NULL) {
        return UNDINE_OK;
    }
    if (*size > stream->size) {
        return UN_FAIL(error, UNDINE_INVALID, "the snapshot takes %.0f bytes, and the buffer has %.0f", (double)*size,
                       (double)stream->size);
    }
    stream->at = SIZE_AT;
    un_stream_u64(stream, &(uint64_t){*size});
    stream->at = end;
    un_stream_u64(stream, &(uint64_t){un_checksum(stream->to, end)});
    return UNDINE_OK;
}

/// Leaves the stream at the snapshot's contents, and ends it where those do.
static undine_status begin_reading(un_stream *stream, kind of, const void *bytes, size_t size, undine_error *error) {
    if (bytes == NULL || memcmp(bytes, magics[of], size < MAGIC_BYTES ? size : MAGIC_BYTES) != 0) {
        return UN_FAIL(error, UNDINE_INVALID, "this is not a snapshot of %s", nouns[of]);
    }
    if (size < HEAD_BYTES + CHECKSUM_BYTES) {
        return UN_FAIL(error, UNDINE_INVALID, "the snapshot is cut short, at %u bytes", (unsigned)size);
    }
    uint32_t versions[2];
    uint64_t sizes[2] = {0, 0};
    *stream = (un_stream){UN_STREAM_READS, .from = bytes, .size = size, .at = MAGIC_BYTES};
    un_stream_u32(stream, &versions[0]);
    un_stream_u32(stream, &versions[1]);
    un_stream_u64(stream, &sizes[0]);
    if (versions[0] != FORMAT_VERSION) {
        return UN_FAIL(error, UNDINE_INVALID, "the snapshot has format %u, and this release reads up to %d",
                       (unsigned)versions[0], FORMAT_VERSION);
    }
    if (sizes[0] != size) {
        return UN_FAIL(error, UNDINE_INVALID, "the snapshot is %s: it has %.0f bytes, and was saved with %.0f",
                       sizes[0] > size ? "cut short" : "too long", (double)size, (double)sizes[0]);
    }
    stream->at = size - CHECKSUM_BYTES;
    un_stream_u64(stream, &sizes[1]);
    stream->size -= CHECKSUM_BYTES;
    stream->at = HEAD_BYTES;
    return sizes[1] == un_checksum(bytes, stream->size)
               ? UNDINE_OK
               : UN_FAIL(error, UNDINE_INVALID, "the snapshot is damaged: its checksum is wrong");
}

undine_status undine_world_save(const undine_world *world, uint32_t flags, void *buffer, size_t capacity, size_t *size,
                                undine_error *error) {
    if (world == NULL || size == NULL || flags > UNDINE_SAVE_CALM_WAKES) {
        return UN_FAIL(error, UNDINE_INVALID, "the world or the size is null, or the flags are not undine_save_flags");
    }
    un_stream stream = begin_writing(WORLD, buffer, capacity);
    un_stream_u32(&stream, &(uint32_t){world->seed});
    un_stream_u64(&stream, &(uint64_t){un_ground_hash(world->current.contents.ground)});
    un_stream_doubles(&stream, &(double){world->current.time}, 1, UNDINE_MAX_TIME);
    un_save_waters(&stream, world);
    un_save_bodies(&stream, world);
    un_save_wakes(&stream, world, (flags & UNDINE_SAVE_CALM_WAKES) != 0);
    return end_writing(&stream, size, error);
}

static undine_status stage(un_staged *staged, const void *snapshot, size_t size) {
    undine_world *world = staged->world;
    uint32_t seed = 0;
    uint64_t ground = 0;
    UN_TRY(begin_reading(&staged->stream, WORLD, snapshot, size, &world->error));
    un_stream_u32(&staged->stream, &seed);
    un_stream_u64(&staged->stream, &ground);
    un_stream_doubles(&staged->stream, &staged->time, 1, UNDINE_MAX_TIME);
    if (seed != world->seed) {
        return UN_FAIL(&world->error, UNDINE_INVALID, "the snapshot is of a world with seed %u, and this one has %u",
                       (unsigned)seed, (unsigned)world->seed);
    }
    if (ground != un_ground_hash(world->current.contents.ground)) {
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
    SWAP(un_mount *, world->mounts, staged->mounts);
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
    un_stream stream = begin_writing(PATCH, buffer, capacity);
    un_code_settings(&stream, undine_wake_settings(), &patch->def);
    un_save_waves(&stream, patch, false);
    return end_writing(&stream, size, error);
}

static undine_status restore_patch(undine_world *world, undine_wake wake, const void *snapshot, size_t size) {
    un_wake_patch *patch = NULL;
    un_stream stream;
    undine_wake_def def;
    UN_TRY(un_world_patch(world, wake, &patch, &world->error));
    UN_TRY(begin_reading(&stream, PATCH, snapshot, size, &world->error));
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
