// Chooses the patches of the drawn mesh: a quadtree on a lattice that is fixed in the world, finer near the eye.
//
// A vertex never moves over the water, so nothing swims. In the vertex shader each patch melts into its parent's
// lattice before it is replaced, so nothing pops and neighbours meet exactly (Strugar's continuous distance-dependent
// detail).
#pragma once

#include "render/view.h"

#define UN_MOST_PATCHES 16384

typedef struct un_patch {
    /// Its low corner, from the anchor.
    float corner[2];
    float spacing;
} un_patch;

typedef struct un_mesh {
    uint32_t count;
    /// Roughly from near to far.
    un_patch patches[UN_MOST_PATCHES];
} un_mesh;

/// Reads the water's eye and cascades, and sets its distance_per_spacing and mesh_bounds.
void un_mesh_select(un_mesh *mesh, UndineWater *water, const un_view *view, const un_tier *tier);

#define UN_PATCH_INDEX_COUNT (6 * UNDINE_PATCH_QUADS * UNDINE_PATCH_QUADS)

/// A patch's triangles, over vertices that are numbered row by row.
void un_patch_indices(uint16_t indices[UN_PATCH_INDEX_COUNT]);
