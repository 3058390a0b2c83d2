// A map of the rivers, and of the lakes that lie above the widest water: each texel has the nearest one's level, and
// how far outside it is.
#pragma once

#include <undine/surface.h>

#include "stage/programs.h"

typedef struct stage_banks {
    un_gl_texture map;
    float (*texels)[2];
    /// Of the first texel. The cell is 0 if there is nothing on the map.
    double origin[2];
    double cell;
    int sides[2];
    /// As the scenery's block has them, but in the world.
    double falls[STAGE_MOST_FALLS][4];
} stage_banks;

/// In the place of any older map.
undine_status stage_banks_map(stage_banks *banks, stage_programs *programs, const undine_surface *surface,
                              undine_water widest, undine_error *error);
void stage_banks_free(stage_banks *banks, const un_gl *gl);

void stage_banks_bind(const stage_banks *banks, stage_programs *programs, const double eye[3]);

/// The metres from a place to the nearest water on the map, up to twice STAGE_BANK_WIDTH.
float stage_banks_distance(const stage_banks *banks, double x, double z);

bool stage_banks_are_near(const stage_banks *banks, const double eye[3], double reach);
