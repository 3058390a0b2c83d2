// Fields as little-endian bytes. One function for each kind of thing writes it, reads it or compares it, as the stream
// says, so the three cannot drift apart.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum un_stream_job { UN_STREAM_WRITES, UN_STREAM_READS, UN_STREAM_COMPARES } un_stream_job;

typedef struct un_stream {
    un_stream_job job;
    /// Only the first is written to. A writer goes on counting past its size.
    unsigned char *to;
    const unsigned char *from;
    size_t size;
    size_t at;
    /// It has ended too soon, held a value that cannot be, or differed. From then on it reads zeros.
    bool has_failed;
} un_stream;

static inline bool un_stream_reads(const un_stream *stream) {
    return stream->job == UN_STREAM_READS;
}

/// Fails a stream that is being read, unless something holds.
void un_stream_require(un_stream *stream, bool holds);

void un_stream_bytes(un_stream *stream, void *bytes, size_t count);
void un_stream_u32(un_stream *stream, uint32_t *value);
void un_stream_u64(un_stream *stream, uint64_t *value);
void un_stream_flag(un_stream *stream, bool *value);

/// A count that is read is at most `most`, and at most the bytes that are left.
void un_stream_count(un_stream *stream, uint32_t *count, uint32_t most);

/// Numbers that are read must be within the limit. With null `values` floats are only checked.
void un_stream_floats(un_stream *stream, float *values, size_t count, float limit);
void un_stream_doubles(un_stream *stream, double *values, size_t count, double limit);

/// No change to one word of eight bytes can go unnoticed.
uint64_t un_checksum(const unsigned char *bytes, size_t count);
