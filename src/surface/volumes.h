// A surface's exclusions.
#pragma once

#include "base/memory.h"
#include "ground/volume.h"

typedef struct un_volumes {
    undine_volume *list;
    uint32_t count;
    uint32_t capacity;
} un_volumes;

/// Makes `larger` a copy of `old` in new memory that has room for `wanted`. Returns false if memory has run out.
bool un_volumes_grow(un_volumes *larger, const un_volumes *old, uint32_t wanted, un_heap *heap);

/// `to` has room for them.
void un_volumes_copy(un_volumes *to, const un_volumes *from);

bool un_volumes_hold(const un_volumes *volumes, double x, double y, double z);
