// A terrain's heights at many places.
#pragma once

#include "ground/atlas.h"
#include "ground/carving.h"

/// Sets the heights at the places that have bits, and maybe at others, as un_carved_height gives them to a float's
/// precision. Returns those of them that are on the terrain.
typedef uint64_t un_terrain_kernel(const un_solid *terrain, const un_carving *carving, const un_places *places,
                                   uint64_t wanted, float *heights);

#define UN_DECLARE_TERRAIN(simd) un_terrain_kernel un_terrain_sample_##simd;
UN_EACH_SIMD(UN_DECLARE_TERRAIN)
