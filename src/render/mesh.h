// Chooses the patches of the drawn mesh: a quadtree on a lattice that is fixed in the world, finer near the eye.
//
// A vertex never moves over the water, so nothing swims. In the vertex shader each patch melts into its parent's
// lattice before it is replaced, so nothing pops and neighbours meet exactly (Strugar's continuous distance-dependent
// detail).
#pragma once

#include "render/water_constants.h"

#define UN_MOST_PATCHES 16384

typedef struct un_patch {
    /// Its low corner, from the anchor.
    float corner[2];
    float spacing;
} un_patch;

typedef struct un_box {
    float low[3];
    float high[3];
} un_box;

typedef struct un_mesh {
    uint32_t count;
    /// Of the patches with their waves and spray, relative to the eye.
    un_box bounds;
    /// Roughly from near to far.
    un_patch patches[UN_MOST_PATCHES];
} un_mesh;

/// Also sets the members of the water's block that describe the mesh.
void un_mesh_select(un_mesh *mesh, un_frame_water *chosen, const un_view *view, const undine_renderer_def *knobs);

/// Empties the mesh and its bounds.
void un_mesh_clear(un_mesh *mesh);

/// Widens its bounds to hold a box, and the spray that may rise from it.
void un_mesh_bound(un_mesh *mesh, const float middle[3], const float half_size[3]);

/// Whether any patch of a sea's or a lake's mesh, with its waves, reaches a square that is relative to the anchor.
bool un_mesh_reaches(const un_mesh *mesh, const UndineWater *water, const float middle[2], float half_width);

#define UN_PATCH_INDEX_COUNT (6 * UNDINE_PATCH_QUADS * UNDINE_PATCH_QUADS)
