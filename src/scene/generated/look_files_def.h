// Written by tools/generate from schema/. Do not edit.
#pragma once

#include <undine/settings.h>

UNDINE_BEGIN_C

/// The files that a water in a scene is drawn with.
typedef struct undine_look_files_def {
    /// Set by undine_look_files_def_init.
    uint32_t size;
    /// A PNG that tiles, in place of the built-in foam pattern. Foam lasts longest where it is brightest.
    char foam_texture[1024];
    /// A file of GLSL that defines `undine_custom_vertex`.
    char shader_vertex[1024];
    /// A file of GLSL that defines `undine_custom_surface`.
    char shader_surface[1024];
    /// A file of GLSL that defines `undine_custom_underwater`.
    char shader_underwater[1024];
} undine_look_files_def;

/// Fills in the defaults. `size` is `sizeof *def`.
void undine_look_files_def_init(undine_look_files_def *def, size_t size);

/// The table through which these settings are listed, read and set by name.
const undine_settings *undine_look_files_settings(void);

UNDINE_END_C
