#pragma once

#include <undine/base.h>

#include "base/compiler.h"

/// Writes the error, unless it is null.
UN_PRINTF(3) void un_error_write(undine_error *error, undine_status status, const char *format, ...);

/// Puts the place of an error, and a colon, before its message.
UN_PRINTF(2) void un_error_locate(undine_error *error, const char *format, ...);

/// Writes the error and yields its status. A macro, so that analysers see which status that is.
#define UN_FAIL(error, status, ...) (un_error_write(error, status, __VA_ARGS__), (undine_status)(status))

/// Yields a status that is held in a variable, after locating its error if it is one.
#define UN_AT(status, error, ...) ((status) != UNDINE_OK ? un_error_locate(error, __VA_ARGS__) : (void)0, (status))

#define UN_FAIL_MEMORY(error) UN_FAIL(error, UNDINE_OUT_OF_MEMORY, "out of memory")

/// Returns from the calling function if a call fails.
#define UN_TRY(call)                                                                                                   \
    do {                                                                                                               \
        undine_status tried = (call);                                                                                  \
        if (tried != UNDINE_OK) {                                                                                      \
            return tried;                                                                                              \
        }                                                                                                              \
    } while (0)

/// Why a list has no element at an index.
static inline undine_status un_lacking(const void *owner) {
    return owner != NULL ? UNDINE_PAST_END : UNDINE_INVALID;
}
