// Generation handles: a slot's index in the low bits of an id, and how often the slot has been used in the high bits.
#pragma once

#include <stdbool.h>

#include "base/memory.h"

#define UN_MAX_HANDLES 65536

struct un_handle_slot {
    uint16_t generation;
    bool taken;
};

typedef struct un_handles {
    struct un_handle_slot *slots;
    uint32_t capacity;
    /// No slot before this one is free.
    uint32_t search_from;
} un_handles;

/// A new id, or 0 if memory or slots have run out. No id is handed out twice.
uint32_t un_handles_take(un_handles *handles, un_heap *heap);

/// Takes an id that its slot was last given. Returns false if that is another, or is taken.
bool un_handles_claim(un_handles *handles, uint32_t id);

void un_handles_give_back(un_handles *handles, uint32_t id);

/// Undoes un_handles_take for an id that nobody has seen, so that a failed call changes no later id.
void un_handles_cancel(un_handles *handles, uint32_t id);

/// Returns false if memory has run out.
bool un_handles_copy(un_handles *copy, const un_handles *handles, un_heap *heap);

void un_handles_free(un_handles *handles, un_heap *heap);
