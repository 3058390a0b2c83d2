// The parts of a surface's hash.
#pragma once

#include "surface/surface.h"

/// Of its open waves, without its wakes.
uint64_t un_sheet_hash(const un_sheet *sheet, un_simd simd);

uint64_t un_volumes_hash(const un_volumes *volumes);
