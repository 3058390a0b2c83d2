// Hulls: the closed shapes that bodies float on. docs/floating.md says how one is made from game art.
#pragma once

#include <undine/generated/hull_def.h>
#include <undine/generated/part_def.h>
#include <undine/ground.h>

UNDINE_BEGIN_C

/// The most parts in a compound.
#define UNDINE_MAX_PARTS 64

/// A hull in a world. An id of 0 is none.
typedef struct undine_hull {
    uint32_t id;
} undine_hull;

/// Keeps nothing that `def` points to. A mesh or a compound takes a fraction of a second, so share its hull.
UNDINE_API undine_status undine_hull_create(undine_world *world, const undine_hull_def *def, undine_hull *hull);

/// Gives up the handle. Bodies that have the hull keep it.
UNDINE_API undine_status undine_hull_destroy(undine_world *world, undine_hull hull);

/// What was made, and how. Places are in the hull's own axes.
typedef struct undine_hull_info {
    uint32_t size;
    /// Of the meshes and the overlapping parts that were wrapped. 0 if there were none.
    uint32_t wrapped_triangles;
    /// The closed hull, for drawing in an editor. It lasts as long as the hull.
    const undine_mesh *mesh;
    float volume;
    /// The part of that which is open to the sky, and how many exclusions keep it dry.
    float open_volume;
    uint32_t exclusion_count;
    /// How far the masts and sails that were left out reach above the hull, in m.
    float rigging_height;
    /// The greatest share by which simplifying changed the displacement, from a tenth of the hull's height up.
    float displacement_error;
    float centroid[3];
    float low[3];
    float high[3];
} undine_hull_info;

/// Fills `info`, whose `size` is `sizeof *info`.
UNDINE_API undine_status undine_hull_describe(const undine_world *world, undine_hull hull, undine_hull_info *info,
                                              size_t size, undine_error *error);

UNDINE_END_C
