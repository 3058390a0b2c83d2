// A world's terrains and props at one moment. A change makes a new list, as with its waters.
#pragma once

#include "ground/atlas.h"
#include "ground/carving.h"
#include "math/cpu.h"

typedef struct un_ground {
    un_atomic references;
    un_atlas atlas;
    un_table handles;
    /// The terrains come first.
    uint32_t terrain_count;
    uint32_t count;
    /// Null, or one for each terrain. A copy starts without them.
    un_carving **carvings;
    un_solid *list[];
} un_ground;

/// A copy of `old`, which may be null, with some solids added, and without those of its own that are marked in
/// `removed`, which may be null too. Starts with one reference. Null if memory has run out.
un_ground *un_ground_with(un_heap *heap, const un_ground *old, un_solid *const *added, size_t added_count,
                          const bool *removed);

/// All of these ignore null.
un_ground *un_ground_retain(un_ground *ground);
void un_ground_release(un_ground *ground, un_heap *heap);
void un_solid_release(un_solid *solid, un_heap *heap);

/// UN_NO_ENTRY and null if there is none. `ground` may be null, here and below.
uint32_t un_ground_index(const un_ground *ground, undine_ground handle);
const un_solid *un_ground_find(const un_ground *ground, undine_ground handle);

void un_ground_cross(const un_ground *ground, double x, double z, un_column *column);

/// The terrain under some places. Where no prop is near, that is all that their columns hold.
typedef struct un_footing {
    /// NaN where there is none.
    float heights[UN_MOST_PLACES];
    /// A bit for each place that lacks a tile, and for each within the bounds of a prop.
    uint64_t coarse;
    uint64_t near_props;
} un_footing;

/// `ground` is not null.
void un_ground_survey(const un_ground *ground, un_places places, un_footing *footing);

/// 0 if there is no ground. Neither the order of creation nor any carving counts.
uint64_t un_ground_hash(const un_ground *ground);

/// Both leave tiles out. The first returns the terrain's height, or NaN. `within` may be null for all the ground.
double un_ground_cross_resident(const un_ground *ground, double x, double z, un_column *column);
uint64_t un_ground_resident_hash(const un_ground *ground, const un_bounds *within);

/// Of the carvings, likewise. 0 if there are none.
uint64_t un_ground_carved_hash(const un_ground *ground, const un_bounds *within);

/// The terrain's height as it was given, without tiles, or NaN.
double un_ground_uncarved(const un_ground *ground, double x, double z);

/// Null if that terrain has none.
const un_carving *un_ground_carving(const un_ground *ground, undine_ground terrain);

/// The longer side of the finest cell at a place, without tiles, or 0.
double un_ground_cell_size(const un_ground *ground, double x, double z);
