// Terrains that are computed, so that built-in scenes need no files.
#pragma once

#include <stdint.h>

#define UN_LANDFORM_SAMPLES 1025

/// Both take an undine_terrain_landform.
double un_landform_cell_size(uint32_t landform);

/// `heights` has room for UN_LANDFORM_SAMPLES rows and columns.
void un_landform_fill(uint32_t landform, uint32_t seed, float *heights);
