#pragma once

#include <stdbool.h>

#include <undine/base.h>

#include "base/atomic.h"

/// A cache line, and enough for any vector.
#define UN_ALIGNMENT 64

/// An allocator, and a count of what is held from it.
typedef struct un_heap {
    undine_allocator allocator;
    un_atomic bytes;
} un_heap;

/// `allocator` may be null for the C library's.
void un_heap_init(un_heap *heap, const undine_allocator *allocator);

/// Zeroed memory at a multiple of UN_ALIGNMENT, or null.
void *un_allocate(un_heap *heap, size_t bytes);

/// Moves the memory that `*pointer` leads to, which may be null, into a block of `bytes`, and keeps its first `kept`.
/// Returns false, and leaves it as it was, if memory has run out.
bool un_reallocate(un_heap *heap, void *pointer, size_t kept, size_t bytes);

/// Null is ignored. The heap itself may lie inside `memory`.
void un_release(un_heap *heap, void *memory);
