// The built-in mesh "rock".
#pragma once

#include <undine/ground.h>

/// A closed boulder about 1 m across, to be freed with undine_mesh_free. Each seed gives another.
undine_status un_boulder_make(uint64_t seed, undine_mesh *mesh, undine_error *error);
