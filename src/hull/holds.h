#pragma once

#include "hull/lattice.h"
#include "hull/wrap.h"

/// Adds each large inner space that is open to the sky. `outer` is the shell round the lattice's inner nodes. Returns
/// false if memory has run out.
bool un_find_holds(un_holds *holds, un_heap *heap, const un_lattice *lattice, const un_shell *outer);
