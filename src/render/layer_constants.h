#pragma once

#include "render/water_constants.h"

/// Fills in a water's Gerstner waves and zones.
void un_layers_fill(un_frame_water *water);
