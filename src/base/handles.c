#include "base/handles.h"

enum { FIRST_CAPACITY = 8 };

static bool grow(un_handles *handles, un_heap *heap) {
    uint32_t capacity = handles->capacity == 0 ? FIRST_CAPACITY : 2 * handles->capacity;
    size_t slot = sizeof handles->slots[0];
    if (capacity > UN_MAX_HANDLES || !un_reallocate(heap, &handles->slots, handles->capacity * slot, capacity * slot)) {
        return false;
    }
    handles->capacity = capacity;
    return true;
}

static bool is_free(struct un_handle_slot slot) {
    // A slot whose generations are used up retires, or an old handle would come back to life.
    return !slot.taken && slot.generation < UINT16_MAX;
}

uint32_t un_handles_take(un_handles *handles, un_heap *heap) {
    uint32_t index = handles->search_from;
    while (index < handles->capacity && !is_free(handles->slots[index])) {
        index++;
    }
    if (index == handles->capacity && !grow(handles, heap)) {
        return 0;
    }
    struct un_handle_slot *slot = &handles->slots[index];
    handles->search_from = index + 1;
    slot->taken = true;
    slot->generation++;
    return (uint32_t)slot->generation * UN_MAX_HANDLES + index;
}

bool un_handles_claim(un_handles *handles, uint32_t id) {
    uint32_t index = id % UN_MAX_HANDLES;
    bool can = id >= UN_MAX_HANDLES && index < handles->capacity && !handles->slots[index].taken &&
               handles->slots[index].generation == id / UN_MAX_HANDLES;
    if (can) {
        handles->slots[index].taken = true;
    }
    return can;
}

void un_handles_give_back(un_handles *handles, uint32_t id) {
    uint32_t index = id % UN_MAX_HANDLES;
    handles->slots[index].taken = false;
    handles->search_from = index < handles->search_from ? index : handles->search_from;
}

void un_handles_cancel(un_handles *handles, uint32_t id) {
    un_handles_give_back(handles, id);
    handles->slots[id % UN_MAX_HANDLES].generation--;
}

bool un_handles_copy(un_handles *copy, const un_handles *handles, un_heap *heap) {
    *copy = *handles;
    copy->slots = un_allocate(heap, handles->capacity * sizeof handles->slots[0]);
    for (uint32_t i = 0; copy->slots != NULL && i < handles->capacity; i++) {
        copy->slots[i] = handles->slots[i];
    }
    return copy->slots != NULL;
}

void un_handles_free(un_handles *handles, un_heap *heap) {
    un_release(heap, handles->slots);
    *handles = (un_handles){0};
}
