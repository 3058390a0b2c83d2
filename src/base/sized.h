// Public structs begin with their size, so that a program built against an older header keeps working.
#pragma once

#include <undine/base.h>

/// Copies a caller's struct over `known`, which holds the defaults for the members that the caller's lacks.
undine_status un_sized_read(void *known, size_t known_size, const void *given, const char *type, undine_error *error);

/// Copies as much of `known` as fits into a caller's struct of `size` bytes, and notes how much that was.
undine_status un_sized_write(void *given, size_t size, const void *known, size_t known_size, undine_error *error);

/// Fills a caller's struct of `size` bytes with the defaults in `known`, and zeros past them.
void un_sized_init(void *given, size_t size, const void *known, size_t known_size);

uint32_t un_sized_size(const void *given);

/// A caller's array of such structs.
typedef struct un_array {
    const void *first;
    size_t count;
    size_t stride;
} un_array;

/// `nouns` names its elements in the message.
undine_status un_array_check(un_array array, uint32_t most, const char *nouns, undine_error *error);

static inline const void *un_array_at(un_array array, size_t index) {
    return (const char *)array.first + index * array.stride;
}
