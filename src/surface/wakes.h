// The layer of wakes: the patches that a surface sees, and what they add to a water's answers.
#pragma once

#include "surface/block.h"
#include "surface/waters.h"
#include "wake/patch.h"

typedef struct un_wakes {
    uint32_t count;
    un_wake list[UNDINE_MAX_WAKES];
    /// The world's current surface reads the patches' own planes. Any other has copies, with their nodes in rows.
    bool is_copy;
    void *memories[UNDINE_MAX_WAKES];
    size_t capacities[UNDINE_MAX_WAKES];
} un_wakes;

/// Returns false, and leaves none, if memory has run out. The copy has potentials only if they are asked for.
bool un_wakes_copy(un_wakes *to, const un_wakes *from, bool with_potentials, un_heap *heap);

void un_wakes_free(un_wakes *wakes, un_heap *heap);

/// One water's part in them, which is that of all the waters that are joined with it.
typedef struct un_wake_layer {
    const un_wakes *wakes;
    const un_waters *waters;
    const un_water *water;
    double time;
} un_wake_layer;

/// No wake of that water is higher or lower, even where they overlap.
double un_wakes_reach(const un_wake_layer *layer);

/// With `wanted->pressures` it adds to the heights and the heads alone: a hull that also felt the flow of its own waves
/// could feed on it.
void un_wakes_add(const un_wake_layer *layer, const un_points *points, const un_wanted *wanted, un_answers *answers);

/// The share that the earlier heights have at a time.
float un_wake_earlier_share(const un_wake *wake, double time);

/// 0 for a calm one.
uint64_t un_wake_hash(const un_wakes *wakes, const un_wake *wake);
