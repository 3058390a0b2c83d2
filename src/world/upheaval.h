// The rivers that a change can reach, which are made again. All others keep what they have.
//
// A change reaches each river whose box it meets. It goes on to the rivers that are joined with that one, and to all
// its neighbours only if it has moved it.
#pragma once

#include "surface/surface.h"

typedef struct un_upheaval {
    un_heap *heap;
    /// The new list, which nobody else has yet.
    un_waters *waters;
    un_contents old;
    /// In metres: how far from a dug sample the ground can change.
    double margin;
    /// Those that have been reached, with room for all the waters.
    un_water **rivers;
    uint32_t count;
    /// Whether any ground may be carved anew, and if so round that.
    bool digs;
    un_bounds dug;
} un_upheaval;

/// That margin, on a ground that may be null.
double un_upheaval_margin(const un_ground *ground);

/// Where a water can join a river, or dig under one.
un_bounds un_water_reach(const un_water *water, double margin);

/// Compares the new list and the new ground, which may be null, with the old. The rivers that are reached are left
/// with their plans alone.
void un_upheaval_start(un_upheaval *change, const un_ground *ground);

/// For when those have been laid, and so have their full extent. Returns whether they then reach any more, in which
/// case all are left with their plans alone again.
bool un_upheaval_grow(un_upheaval *change);

/// Whether any river of a list can feel a change within those bounds.
bool un_rivers_meet(const un_waters *waters, un_bounds bounds);
