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

/// Compares the new list and the new ground, which may be null, with the old. The rivers that are reached are left
/// with their plans alone.
void un_upheaval_start(un_upheaval *change, const un_ground *ground);

/// For when those have been laid, and so have their full extent. Returns whether they then reach any more, in which
/// case all are left with their plans alone again.
bool un_upheaval_grow(un_upheaval *change);

/// Whether any river of a list can feel a change within those bounds.
bool un_rivers_meet(const un_waters *waters, un_bounds bounds);

enum { UN_MOST_NEIGHBOURS = 8 };

typedef struct un_neighbours {
    const un_water *list[UN_MOST_NEIGHBOURS];
    uint32_t count;
} un_neighbours;

/// The rivers of a list that a new one, laid but not in it, can dig under. Returns false if they are too many, or if it
/// or any of them may be joined to a water: only without joins are they sure to lie as they did, and to reach no
/// others.
bool un_neighbours_find(const un_waters *waters, const un_water *newcomer, double margin, un_neighbours *near);
