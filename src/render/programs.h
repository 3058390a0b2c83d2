// The shader programs, as shaders/programs.toml lists them.
#pragma once

#include "render/generated/programs.h"
#include "support/recipe.h"

typedef enum un_layers { UN_LAYERS_OPEN, UN_LAYERS_SHORE, UN_LAYERS_RIVER, UN_LAYERS_MODES } un_layers;

typedef struct un_program {
    const char *name;
    un_layers layers;
    /// The program whose stages it has: mostly itself.
    int like;
    un_recipe recipe;
} un_program;

extern const un_program un_programs[UN_PROGRAM_COUNT];

/// The rest are null.
extern const char *const un_fog_files[UN_MOST_SHADER_FILES];
