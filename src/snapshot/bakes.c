// The costly parts of shores, as bytes. docs/shores.md has the format.
#include "world/bakes.h"

#include "base/error.h"
#include "snapshot/envelope.h"

/// No travel time or level is larger.
#define GREATEST_VALUE 1e8f

static void write_part(un_stream *stream, const un_baked *part) {
    un_stream_u64(stream, &(uint64_t){part->key});
    un_stream_u32(stream, &(uint32_t){(uint32_t)part->float_count});
    un_stream_u32(stream, &(uint32_t){(uint32_t)part->byte_count});
    un_stream_floats(stream, part->floats, part->float_count, GREATEST_VALUE);
    un_stream_bytes(stream, part->bytes, part->byte_count);
}

undine_status undine_world_save_bake(const undine_world *world, void *buffer, size_t capacity, size_t *size,
                                     undine_error *error) {
    if (world == NULL || size == NULL) {
        return UN_FAIL(error, UNDINE_INVALID, "the world or the size is null");
    }
    un_stream stream = un_envelope_begin(UN_HOLDS_BAKE, buffer, capacity);
    for (uint32_t i = 0; i < UN_BAKED_KINDS * world->current.sheet_count; i++) {
        const un_shore *shore = world->current.sheets[i / UN_BAKED_KINDS].water->shore;
        if (shore != NULL && shore->parts[i % UN_BAKED_KINDS] != NULL) {
            write_part(&stream, shore->parts[i % UN_BAKED_KINDS]);
        }
    }
    return un_envelope_end(&stream, UN_HOLDS_BAKE, size, error);
}

static undine_status read_part(un_stream *stream, undine_bake *bake, undine_error *error) {
    un_heap *heap = &bake->world->heap;
    uint64_t key = 0;
    uint32_t counts[2] = {0, 0};
    un_stream_u64(stream, &key);
    un_stream_count(stream, &counts[0], UINT32_MAX / 8);
    un_stream_count(stream, &counts[1], UINT32_MAX / 4);
    un_baked *part = un_baked_create(heap, key, counts[0], counts[1]);
    if (part == NULL) {
        return UN_FAIL_MEMORY(error);
    }
    un_stream_floats(stream, part->floats, part->float_count, GREATEST_VALUE);
    un_stream_bytes(stream, part->bytes, part->byte_count);
    bool has_room = stream->has_failed || un_pantry_add(&bake->pantry, part, heap);
    un_baked_release(part, heap);
    if (stream->has_failed) {
        return UN_FAIL(error, UNDINE_INVALID, "the bake is damaged: it holds what no bake can");
    }
    return has_room ? UNDINE_OK : UN_FAIL_MEMORY(error);
}

undine_status undine_bake_offer(undine_bake *bake, const void *bytes, size_t size, undine_error *error) {
    if (bake == NULL) {
        return UN_FAIL(error, UNDINE_INVALID, "the bake is null");
    }
    un_stream stream;
    UN_TRY(un_envelope_open(&stream, UN_HOLDS_BAKE, bytes, size, error));
    uint32_t before = bake->pantry.count;
    undine_status status = UNDINE_OK;
    while (status == UNDINE_OK && stream.at < stream.size) {
        status = read_part(&stream, bake, error);
    }
    while (status != UNDINE_OK && bake->pantry.count > before) {
        un_baked_release(bake->pantry.parts[--bake->pantry.count], &bake->world->heap);
    }
    return status;
}
