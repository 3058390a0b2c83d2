// Things of one kind: found by their handles at once, and listed in the order of their making.
#pragma once

#include "base/handles.h"
#include "base/table.h"

typedef struct un_registered {
    uint32_t id;
    void *thing;
} un_registered;

typedef struct un_registry {
    un_handles handles;
    /// Both have room for `capacity`. The first is indexed by a handle's slot.
    un_registered *slots;
    void **list;
    uint32_t capacity;
    uint32_t count;
    /// The slots of the things that have names, by the hashes of those.
    un_table names;
} un_registry;

/// Returns the thing's new id, or 0 if memory or slots have run out.
uint32_t un_registry_add(un_registry *registry, un_heap *heap, void *thing);

/// The two halves of that, for an id that has been taken from its handles. The first makes room for all of those, and
/// returns false if memory has run out.
bool un_registry_match_handles(un_registry *registry, un_heap *heap);
void un_registry_put(un_registry *registry, uint32_t id, void *thing);

/// Null if the id is not in use.
void *un_registry_find(const un_registry *registry, uint32_t id);

/// Files a thing under a name, in the place of any that it had. An empty name is not filed.
void un_registry_name(un_registry *registry, uint32_t id, const char *name);

/// Null if no thing is filed under that name. `name_of` gives the name of one that is.
void *un_registry_named(const un_registry *registry, const char *name, const char *(*name_of)(const void *thing));

/// The id is in use.
void un_registry_remove(un_registry *registry, uint32_t id);

void un_registry_free(un_registry *registry, un_heap *heap);
