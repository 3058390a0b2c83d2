#pragma once

#include <stdint.h>

/// The landform `island`, within 320 m of the origin.
double un_island_height(uint64_t seed, double x, double z);
