// Bakes one shore.
#pragma once

#include "shore/work.h"

/// Parts that were baked before, to be taken where their keys match.
typedef struct un_pantry {
    un_baked **parts;
    uint32_t count;
} un_pantry;

/// 0 if the site has no shore on that ground.
uint64_t un_shore_order(const un_site *site, const un_ground *ground);

/// `made` receives a shore with one reference, or null if the site has none. Fails only if cancelled or out of memory.
undine_status un_shore_bake(const un_site *site, const un_ground *ground, const un_pantry *pantry, const un_work *work,
                            un_shore **made);

/// Adds a reference to a part, which may be null. Returns false if memory has run out.
bool un_pantry_add(un_pantry *pantry, un_baked *part, un_heap *heap);
void un_pantry_free(un_pantry *pantry, un_heap *heap);
