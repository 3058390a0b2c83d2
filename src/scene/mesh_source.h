// Lets assimp read through our own files, so that text is accepted however an editor saved it.
#pragma once

#include <assimp/cfileio.h>

struct aiFileIO un_mesh_source(void);
