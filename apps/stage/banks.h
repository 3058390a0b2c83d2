// A map of the rivers' levels, from which the scenery knows what is bed, what is wet and what is bank.
#pragma once

#include <undine/surface.h>

#include "stage/programs.h"

typedef struct stage_banks {
    /// The nearest river's level, and how many metres outside its width a place is.
    un_gl_texture map;
    /// Of its first texel.
    double origin[2];
    /// As the scenery's block has them, but in the world.
    double falls[STAGE_MOST_FALLS][4];
} stage_banks;

/// Without rivers the map is empty. Sets the scenery's `bank_cell`.
undine_status stage_banks_init(stage_banks *banks, stage_programs *programs, const undine_surface *surface,
                               undine_error *error);

void stage_banks_bind(const stage_banks *banks, stage_programs *programs, const double eye[3]);
