// The closed surface round a lattice's inner nodes, by dual contouring: it lies on the mesh and keeps its sharp edges.
#pragma once

#include "hull/lattice.h"

/// A plane across which a shell is mirrored.
typedef struct un_mirror {
    /// 0 or 2, or -1 for none.
    int axis;
    double at;
} un_mirror;

/// The lattice's middle plane along its length, if the inner nodes are symmetric about it.
un_mirror un_find_mirror(const un_lattice *lattice);

/// Fills an empty shell. With a mirror it makes only the upper half, whose open edge lies exactly in that plane.
/// Returns false if memory has run out.
bool un_skin(un_shell *shell, un_heap *heap, const un_lattice *lattice, un_mirror mirror);

/// Adds the other half, if there is a mirror. Returns false if memory has run out.
bool un_shell_unfold(un_shell *shell, un_heap *heap, un_mirror mirror);

static inline bool un_is_on_mirror(un_mirror mirror, un_vec3 point) {
    return mirror.axis >= 0 && point.of[mirror.axis] == mirror.at;
}
