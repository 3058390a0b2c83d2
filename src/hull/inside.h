// Which nodes of a lattice keep water out.
#pragma once

#include "hull/lattice.h"

/// Marks UN_INSIDE what the mesh encloses, counting an open boat's hold and leaving out any rigging. Returns the box of
/// those nodes, which is empty if there are none.
un_box un_mark_inside(const un_lattice *lattice, bool has_rigging);

/// Gives `mark` to every node that has `within`, lacks `mark`, and is joined to `start` through others like it. With
/// `walled`, faces stop it. Returns how many, and leaves them at the start of the lattice's numbers.
int un_lattice_flood(const un_lattice *lattice, int start, unsigned within, unsigned mark, bool walled);
