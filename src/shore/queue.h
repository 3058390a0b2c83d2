// Nodes, to be taken lowest first. Their numbers settle a tie.
#pragma once

#include <string.h>

#include "base/memory.h"

/// Starts zeroed but for its heap.
typedef struct un_queue {
    un_heap *heap;
    /// A binary heap, from index 1, of each node's value over its number.
    uint64_t *entries;
    size_t count;
    size_t capacity;
    /// Memory has run out, and a node was lost.
    bool has_failed;
} un_queue;

static inline void un_queue_push(un_queue *queue, float value, size_t node) {
    if (queue->count + 2 >= queue->capacity) {
        size_t more = 2 * queue->capacity + 1024;
        if (!un_reallocate(queue->heap, &queue->entries, queue->capacity * sizeof(uint64_t), more * sizeof(uint64_t))) {
            queue->has_failed = true;
            return;
        }
        queue->capacity = more;
    }
    uint32_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    uint64_t entry = (uint64_t)(bits >> 31 != 0 ? ~bits : bits | 0x80000000u) << 32 | node;
    size_t at = ++queue->count;
    for (; at > 1 && queue->entries[at / 2] > entry; at /= 2) {
        queue->entries[at] = queue->entries[at / 2];
    }
    queue->entries[at] = entry;
}

/// The queue is not empty. The gap sinks to the bottom without a branch, and the last entry then rises from there.
static inline size_t un_queue_pop(un_queue *queue) {
    uint64_t *entries = queue->entries;
    uint64_t first = entries[1];
    uint64_t last = entries[queue->count];
    entries[queue->count--] = UINT64_MAX;
    size_t at = 1;
    while (2 * at <= queue->count) {
        size_t child = 2 * at + (entries[2 * at + 1] < entries[2 * at] ? 1 : 0);
        entries[at] = entries[child];
        at = child;
    }
    for (; at > 1 && entries[at / 2] > last; at /= 2) {
        entries[at] = entries[at / 2];
    }
    entries[at] = last;
    return (uint32_t)first;
}
