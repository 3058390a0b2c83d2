#include "base/registry.h"

#include <string.h>

#include "base/hash.h"

bool un_registry_match_handles(un_registry *registry, un_heap *heap) {
    size_t old = registry->capacity;
    size_t wanted = registry->handles.capacity;
    if (old < wanted &&
        !(un_reallocate(heap, &registry->slots, old * sizeof(un_registered), wanted * sizeof(un_registered)) &&
          un_reallocate(heap, &registry->list, old * sizeof(void *), wanted * sizeof(void *)) &&
          un_table_reserve(&registry->names, heap, registry->handles.capacity))) {
        return false;
    }
    registry->capacity = registry->handles.capacity;
    return true;
}

void un_registry_put(un_registry *registry, uint32_t id, void *thing) {
    registry->slots[id % UN_MAX_HANDLES] = (un_registered){id, thing};
    registry->list[registry->count++] = thing;
}

uint32_t un_registry_add(un_registry *registry, un_heap *heap, void *thing) {
    uint32_t id = un_handles_take(&registry->handles, heap);
    if (id != 0 && !un_registry_match_handles(registry, heap)) {
        un_handles_cancel(&registry->handles, id);
        return 0;
    }
    if (id != 0) {
        un_registry_put(registry, id, thing);
    }
    return id;
}

void *un_registry_find(const un_registry *registry, uint32_t id) {
    uint32_t slot = id % UN_MAX_HANDLES;
    return slot < registry->capacity && registry->slots[slot].id == id ? registry->slots[slot].thing : NULL;
}

void un_registry_name(un_registry *registry, uint32_t id, const char *name) {
    un_table_drop(&registry->names, id % UN_MAX_HANDLES);
    if (name[0] != '\0') {
        un_table_put(&registry->names, id % UN_MAX_HANDLES, un_hash_text(0, name));
    }
}

void *un_registry_named(const un_registry *registry, const char *name, const char *(*name_of)(const void *thing)) {
    uint32_t slot = un_table_first(&registry->names, un_hash_text(0, name));
    while (slot != UN_NO_ENTRY && strcmp(name_of(registry->slots[slot].thing), name) != 0) {
        slot = un_table_next(&registry->names, slot);
    }
    return slot != UN_NO_ENTRY ? registry->slots[slot].thing : NULL;
}

void un_registry_remove(un_registry *registry, uint32_t id) {
    uint32_t index = 0;
    while (registry->list[index] != registry->slots[id % UN_MAX_HANDLES].thing) {
        index++;
    }
    memmove(&registry->list[index], &registry->list[index + 1], (--registry->count - index) * sizeof(void *));
    registry->slots[id % UN_MAX_HANDLES] = (un_registered){0};
    un_table_drop(&registry->names, id % UN_MAX_HANDLES);
    un_handles_give_back(&registry->handles, id);
}

void un_registry_free(un_registry *registry, un_heap *heap) {
    un_handles_free(&registry->handles, heap);
    un_table_free(&registry->names, heap);
    un_release(heap, registry->slots);
    un_release(heap, registry->list);
    *registry = (un_registry){0};
}
