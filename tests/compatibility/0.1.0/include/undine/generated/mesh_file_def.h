// Written by tools/generate from schema/. Do not edit.
#pragma once

#include <undine/settings.h>

UNDINE_BEGIN_C

enum undine_up {
    UNDINE_UP_Y = 0,
    UNDINE_UP_Z = 1,
};

/// The mesh of a prop, a body or an exclusion in a scene.
typedef struct undine_mesh_file_def {
    /// Set by undine_mesh_file_def_init.
    uint32_t size;
    /// An OBJ, STL or glTF file; or `rock`, a boulder about 1 m across whose form follows from the thing's name;
    /// `dinghy`, `rowboat`, `launch` or `schooner`, boats 3.6, 3.6, 8 and 24 m long with their bows towards +Z; or
    /// `barrel` or `log`, which lie along Z.
    char mesh[1024];
    /// The file's up axis. With `z`, its (x, y, z) becomes (x, z, -y). Default UNDINE_UP_Y.
    uint32_t up;
} undine_mesh_file_def;

/// Fills in the defaults. `size` is `sizeof *def`.
UNDINE_API void undine_mesh_file_def_init(undine_mesh_file_def *def, size_t size);

/// The table through which these settings are listed, read and set by name.
UNDINE_API const undine_settings *undine_mesh_file_settings(void);

UNDINE_END_C
