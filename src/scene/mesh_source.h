// Lets assimp read through our own files, so that text is accepted however an editor saved it.
#pragma once

#include <assimp/cfileio.h>

/// It opens nothing outside `fence`, unless that is null.
struct aiFileIO un_mesh_source(const char *fence);
