#include "snapshot/envelope.h"

#include <string.h>

#include "base/error.h"

enum { FORMAT_VERSION = 1, MAGIC_BYTES = 8, SIZE_AT = MAGIC_BYTES + 8, HEAD_BYTES = SIZE_AT + 8, CHECKSUM_BYTES = 8 };

static const struct {
    char magic[MAGIC_BYTES + 1];
    const char *noun;
    const char *in_full;
} kinds[] = {
    [UN_HOLDS_WORLD] = {"UNDINE-W", "snapshot", "a snapshot of a world"},
    [UN_HOLDS_PATCH] = {"UNDINE-P", "snapshot", "a snapshot of a wake patch"},
    [UN_HOLDS_BAKE] = {"UNDINE-B", "bake", "a bake"},
};

un_stream un_envelope_begin(un_stored of, void *buffer, size_t capacity) {
    un_stream stream = {UN_STREAM_WRITES, .to = buffer, .size = buffer != NULL ? capacity : 0};
    char magic[MAGIC_BYTES];
    memcpy(magic, kinds[of].magic, MAGIC_BYTES);
    un_stream_bytes(&stream, magic, MAGIC_BYTES);
    un_stream_u32(&stream, &(uint32_t){FORMAT_VERSION});
    un_stream_u32(&stream, &(uint32_t){undine_simulation_version()});
    un_stream_u64(&stream, &(uint64_t){0});
    return stream;
}

undine_status un_envelope_end(un_stream *stream, un_stored of, size_t *size, undine_error *error) {
    size_t end = stream->at;
    *size = end + CHECKSUM_BYTES;
    if (stream->to == NULL) {
        return UNDINE_OK;
    }
    if (*size > stream->size) {
        return UN_FAIL(error, UNDINE_TOO_SMALL, "the %s takes %.0f bytes, and the buffer has %.0f", kinds[of].noun,
                       (double)*size, (double)stream->size);
    }
    stream->at = SIZE_AT;
    un_stream_u64(stream, &(uint64_t){*size});
    stream->at = end;
    un_stream_u64(stream, &(uint64_t){un_checksum(stream->to, end)});
    return UNDINE_OK;
}

undine_status un_envelope_open(un_stream *stream, un_stored of, const void *bytes, size_t size, undine_error *error) {
    if (bytes == NULL || memcmp(bytes, kinds[of].magic, size < MAGIC_BYTES ? size : MAGIC_BYTES) != 0) {
        return UN_FAIL(error, UNDINE_INVALID, "this is not %s", kinds[of].in_full);
    }
    if (size < HEAD_BYTES + CHECKSUM_BYTES) {
        return UN_FAIL(error, UNDINE_INVALID, "the %s is cut short, at %u bytes", kinds[of].noun, (unsigned)size);
    }
    uint32_t versions[2];
    uint64_t sizes[2] = {0, 0};
    *stream = (un_stream){UN_STREAM_READS, .from = bytes, .size = size, .at = MAGIC_BYTES};
    un_stream_u32(stream, &versions[0]);
    un_stream_u32(stream, &versions[1]);
    un_stream_u64(stream, &sizes[0]);
    if (versions[0] != FORMAT_VERSION) {
        return UN_FAIL(error, UNDINE_INVALID, "the %s has format %u, and this release reads up to %d", kinds[of].noun,
                       (unsigned)versions[0], FORMAT_VERSION);
    }
    if (sizes[0] != size) {
        return UN_FAIL(error, UNDINE_INVALID, "the %s is %s: it has %.0f bytes, and was saved with %.0f",
                       kinds[of].noun, sizes[0] > size ? "cut short" : "too long", (double)size, (double)sizes[0]);
    }
    stream->at = size - CHECKSUM_BYTES;
    un_stream_u64(stream, &sizes[1]);
    stream->size -= CHECKSUM_BYTES;
    stream->at = HEAD_BYTES;
    return sizes[1] == un_checksum(bytes, stream->size)
               ? UNDINE_OK
               : UN_FAIL(error, UNDINE_INVALID, "the %s is damaged: its checksum is wrong", kinds[of].noun);
}
