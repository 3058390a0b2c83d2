// Terrains that are computed, so that built-in scenes need no files.
#pragma once

#include <stdint.h>

/// All take an undine_terrain_landform.
uint32_t un_landform_samples(uint32_t landform);
double un_landform_cell_size(uint32_t landform);

/// `heights` has room for that many rows and columns.
void un_landform_fill(uint32_t landform, uint32_t seed, float *heights);
