// The meshes of tropical plants and animals.
#pragma once

#include "stage/vector.h"
#include "support/buffer.h"

/// Each of the first two kinds has FORM_VARIANTS in a row.
enum { FORM_VARIANTS = 4 };
enum {
    FORM_PALM,
    FORM_TREE = FORM_PALM + FORM_VARIANTS,
    FORM_SHRUB = FORM_TREE + FORM_VARIANTS,
    FORM_YOUNG_PALM,
    FORM_BOULDER_CORAL,
    FORM_STAGHORN,
    FORM_FINGER_CORAL,
    FORM_TABLE_CORAL,
    FORM_SEA_FAN,
    FORM_SEAGRASS,
    FORM_FISH,
    FORM_COUNT
};

/// From near to far.
enum { FORM_DETAILS = 3 };

typedef struct form_vertex {
    triple place;
    /// As long as the share of the sky that it sees.
    triple normal;
    triple color;
    /// Along a part from 0 to 1, across it from -1 to 1, and a STAGE_LIFE_ value plus a random fraction.
    triple chart;
} form_vertex;

typedef struct form_meshes {
    un_buffer vertices;
    /// Of 32 bits.
    un_buffer indices;
    uint32_t random;
} form_meshes;

/// Appends a form. Each stands on the origin and is about 1 tall or wide. Palms lean, and fish swim, towards +X.
void forms_add(form_meshes *meshes, int form, int detail);

/// From 0 to 1.
float forms_random(uint32_t *state);
