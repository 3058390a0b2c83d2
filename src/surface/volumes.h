// A surface's exclusions. They move in every step, so they are found through hashed chains that a move mends in place.
#pragma once

#include "base/memory.h"
#include "ground/volume.h"

/// An exclusion is in one chain for where it is, in one for its handle, and in one for the body that carries it.
enum { UN_BY_PLACE, UN_BY_HANDLE, UN_BY_BODY, UN_CHAINS };

/// There is one for each exclusion that there is room for. Links count from 1, and 0 ends a chain.
typedef struct un_chain_slot {
    /// Of the chain that has this slot's number.
    uint32_t first[UN_CHAINS];
    /// Of the exclusion that has it: its chain, and the next in that.
    uint32_t chain[UN_CHAINS];
    uint32_t next[UN_CHAINS];
} un_chain_slot;

/// The memory for each unit of capacity. The slots follow the list.
#define UN_VOLUME_BYTES (sizeof(undine_volume) + sizeof(un_chain_slot))

typedef struct un_volumes {
    undine_volume *list;
    uint32_t count;
    uint32_t capacity;
    /// A bit for each grid that has had an exclusion. Each size of them has its own.
    uint32_t grids;
} un_volumes;

/// Makes `larger` a copy of `old` in new memory that has room for `wanted`. Returns false if memory has run out.
bool un_volumes_grow(un_volumes *larger, const un_volumes *old, uint32_t wanted, un_heap *heap);

/// For both, there is room.
void un_volumes_copy(un_volumes *to, const un_volumes *from);
void un_volumes_add(un_volumes *all, const undine_volume *volume);

/// The last one takes its index.
void un_volumes_remove(un_volumes *all, uint32_t index);

void un_volumes_place(un_volumes *all, uint32_t index, un_pose pose);

void un_volumes_hand_to(un_volumes *all, uint32_t index, undine_body body);

/// Its index, or their count if there is none. The second gives the last that a body carries, of all or of its holds.
uint32_t un_volumes_find(const un_volumes *all, undine_exclusion handle);
uint32_t un_volumes_last_on(const un_volumes *all, undine_body body, bool only_holds);

bool un_volumes_hold(const un_volumes *all, double x, double y, double z);

/// The same, but of those that bodies carry only some count: none, or else all but `own`'s.
bool un_volumes_shelter(const un_volumes *all, un_vec3 place, bool carried_count, undine_body own);
