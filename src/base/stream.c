#include "base/stream.h"

#include <string.h>

#include "base/hash.h"

static inline uint32_t load32(const unsigned char *bytes) {
    return (uint32_t)bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static inline uint64_t load64(const unsigned char *bytes) {
    return load32(bytes) | (uint64_t)load32(bytes + 4) << 32;
}

static bool is_little_endian(void) {
    const uint32_t one = 1;
    return load32((const unsigned char *)&one) == 1;
}

void un_stream_require(un_stream *stream, bool holds) {
    stream->has_failed |= un_stream_reads(stream) && !holds;
}

void un_stream_bytes(un_stream *stream, void *bytes, size_t count) {
    bool fits = stream->at <= stream->size && count <= stream->size - stream->at;
    if (count == 0) {
        return;
    }
    if (stream->job == UN_STREAM_WRITES) {
        if (fits) {
            memcpy(stream->to + stream->at, bytes, count);
        }
    } else if (!fits || stream->has_failed) {
        stream->has_failed = true;
        memset(bytes, 0, un_stream_reads(stream) ? count : 0);
        return;
    } else if (un_stream_reads(stream)) {
        memcpy(bytes, stream->from + stream->at, count);
    } else {
        stream->has_failed = memcmp(bytes, stream->from + stream->at, count) != 0;
    }
    stream->at += count;
}

void un_stream_u32(un_stream *stream, uint32_t *value) {
    unsigned char bytes[4];
    for (int i = 0; i < 4; i++) {
        bytes[i] = (unsigned char)(un_stream_reads(stream) ? 0 : *value >> 8 * i);
    }
    un_stream_bytes(stream, bytes, sizeof bytes);
    if (un_stream_reads(stream)) {
        *value = load32(bytes);
    }
}

void un_stream_u64(un_stream *stream, uint64_t *value) {
    uint32_t halves[2] = {(uint32_t)*value, (uint32_t)(*value >> 32)};
    un_stream_u32(stream, &halves[0]);
    un_stream_u32(stream, &halves[1]);
    if (un_stream_reads(stream)) {
        *value = halves[0] | (uint64_t)halves[1] << 32;
    }
}

void un_stream_flag(un_stream *stream, bool *value) {
    unsigned char byte = *value;
    un_stream_bytes(stream, &byte, 1);
    if (un_stream_reads(stream)) {
        *value = byte != 0;
    }
}

void un_stream_count(un_stream *stream, uint32_t *count, uint32_t most) {
    un_stream_u32(stream, count);
    if (un_stream_reads(stream) && (*count > most || *count > stream->size - stream->at)) {
        stream->has_failed = true;
        *count = 0;
    }
}

/// The bits of magnitudes are in their order, with infinity and NaN last.
static bool are_within(const unsigned char *bytes, size_t count, float limit) {
    uint32_t most = 0;
    uint32_t excess = 0;
    memcpy(&most, &limit, sizeof most);
    for (size_t i = 0; i < count; i++) {
        excess |= most - (load32(bytes + 4 * i) & 0x7FFFFFFFu);
    }
    return excess >> 31 == 0;
}

void un_stream_floats(un_stream *stream, float *values, size_t count, float limit) {
    if (un_stream_reads(stream)) {
        un_stream_require(stream, count <= (stream->size - stream->at) / sizeof(float) &&
                                      are_within(stream->from + stream->at, count, limit));
    }
    if (values == NULL) {
        stream->at += stream->has_failed ? 0 : count * sizeof(float);
        return;
    }
    if (is_little_endian()) {
        un_stream_bytes(stream, values, count * sizeof(float));
        return;
    }
    for (size_t i = 0; i < count; i++) {
        uint32_t bits = 0;
        memcpy(&bits, &values[i], sizeof bits);
        un_stream_u32(stream, &bits);
        memcpy(&values[i], &bits, un_stream_reads(stream) ? sizeof bits : 0);
    }
}

void un_stream_doubles(un_stream *stream, double *values, size_t count, double limit) {
    for (size_t i = 0; i < count; i++) {
        uint64_t bits = 0;
        memcpy(&bits, &values[i], sizeof bits);
        un_stream_u64(stream, &bits);
        if (un_stream_reads(stream)) {
            memcpy(&values[i], &bits, sizeof bits);
            un_stream_require(stream, values[i] >= -limit && values[i] <= limit);
        }
    }
}

uint64_t un_checksum(const unsigned char *bytes, size_t count) {
    enum { CHAINS = 4, STRIDE = 8 * CHAINS };
    // Four chains run side by side in the processor, and each step of one is one-to-one.
    uint64_t chains[CHAINS] = {1, 2, 3, 4};
    size_t at = 0;
    for (; at + STRIDE <= count; at += STRIDE) {
        for (size_t i = 0; i < CHAINS; i++) {
            chains[i] = ((chains[i] << 29 | chains[i] >> 35) ^ load64(bytes + at + 8 * i)) * 0x9E3779B97F4A7C15u;
        }
    }
    uint64_t sum = count;
    for (size_t i = 0; i < CHAINS; i++) {
        sum = un_hash(sum, chains[i]);
    }
    for (; at < count; at++) {
        sum = un_hash(sum, bytes[at]);
    }
    return sum;
}
