// Where tropical plants, corals and fish live.
#pragma once

#include <undine/scene.h>

#include "stage/banks.h"
#include "stage/forms.h"
#include "stage/land.h"

typedef struct stage_habitat {
    const stage_land *land;
    const stage_banks *banks;
    const undine_scene_def *def;
    float sea_level;
} stage_habitat;

/// As shaders/life.vert.glsl reads it, up to its form.
typedef struct organism {
    /// From the terrain's first sample at a y of 0, until it is chosen, and then from the eye.
    triple place;
    float azimuth;
    float size;
    float random;
    triple tint;
    int form;
} organism;

/// Appends organisms. One fish stands for a school, whose radius is its size.
void habitat_populate(const stage_habitat *habitat, un_buffer *organisms);

/// Appends the fish of a school, where they are at a time.
void habitat_swim(const organism *school, double time, un_buffer *fish);
