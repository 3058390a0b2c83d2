// The boats and flotsam that a scene can name without a file.
#pragma once

#include <stdbool.h>

#include <undine/scene.h>

bool un_is_built_in_boat(const char *name);

/// A boat's keel is at y = 0 and its bow towards +Z.
undine_status un_boat_make(const char *name, undine_mesh *mesh, undine_error *error);
