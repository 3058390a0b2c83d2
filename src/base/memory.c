#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

/// Stands just before the memory that is handed out.
typedef struct block_header {
    void *start;
    size_t bytes;
} block_header;

static void *default_allocate(void *context, size_t bytes) {
    (void)context;
    return malloc(bytes);
}

static void default_release(void *context, void *memory) {
    (void)context;
    free(memory);
}

void un_heap_init(un_heap *heap, const undine_allocator *allocator) {
    heap->allocator = allocator != NULL ? *allocator : (undine_allocator){default_allocate, default_release, NULL};
    heap->bytes = 0;
}

void *un_allocate(un_heap *heap, size_t bytes) {
    size_t total = bytes + sizeof(block_header) + UN_ALIGNMENT;
    char *start = total > bytes ? heap->allocator.allocate(heap->allocator.context, total) : NULL;
    if (start == NULL) {
        return NULL;
    }
    char *memory = start + sizeof(block_header);
    memory += (UN_ALIGNMENT - (uintptr_t)memory % UN_ALIGNMENT) % UN_ALIGNMENT;
    memcpy(memory - sizeof(block_header), &(block_header){start, total}, sizeof(block_header));
    un_atomic_add(&heap->bytes, (int64_t)total);
    return memset(memory, 0, bytes);
}

void un_release(un_heap *heap, void *memory) {
    if (memory == NULL) {
        return;
    }
    block_header header;
    memcpy(&header, (char *)memory - sizeof header, sizeof header);
    un_atomic_add(&heap->bytes, -(int64_t)header.bytes);
    heap->allocator.release(heap->allocator.context, header.start);
}

bool un_reallocate(un_heap *heap, void *pointer, size_t kept, size_t bytes) {
    void *old = NULL;
    void *moved = un_allocate(heap, bytes);
    if (moved == NULL) {
        return false;
    }
    memcpy(&old, pointer, sizeof old);
    if (old != NULL) {
        memcpy(moved, old, kept);
    }
    un_release(heap, old);
    memcpy(pointer, &moved, sizeof moved);
    return true;
}
