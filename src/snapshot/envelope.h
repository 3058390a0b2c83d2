// What all stored bytes begin and end with: their kind, versions, size and checksum. docs/multiplayer.md has the
// format.
#pragma once

#include <undine/base.h>

#include "base/stream.h"

typedef enum un_stored { UN_HOLDS_WORLD, UN_HOLDS_PATCH, UN_HOLDS_BAKE } un_stored;

/// With a null `buffer` the stream only counts.
un_stream un_envelope_begin(un_stored of, void *buffer, size_t capacity);
undine_status un_envelope_end(un_stream *stream, un_stored of, size_t *size, undine_error *error);

/// Leaves the stream at the contents, and ends it where those do.
undine_status un_envelope_open(un_stream *stream, un_stored of, const void *bytes, size_t size, undine_error *error);
