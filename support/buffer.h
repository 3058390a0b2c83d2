// Bytes that grow. After an allocation fails, appending does nothing, so one check at the end is enough.
#pragma once

#include <stdbool.h>

#include "support/errors.h"

typedef struct un_buffer {
    /// Null until something is appended; after that, always followed by a zero.
    char *data;
    size_t size;
    size_t capacity;
    bool failed;
} un_buffer;

void un_buffer_append(un_buffer *buffer, const void *bytes, size_t size);
void un_buffer_add(un_buffer *buffer, const char *text);
UN_PRINTF(2) void un_buffer_print(un_buffer *buffer, const char *format, ...);

/// Fails if any append has.
undine_status un_buffer_check(const un_buffer *buffer, undine_error *error);

bool un_buffers_are_equal(const un_buffer *one, const un_buffer *other);

void un_buffer_free(un_buffer *buffer);
