// The part of a water's constants that its look decides.
#pragma once

#include "render/water_constants.h"

/// The block's cascades and patterns are filled already. `drifting` is the anchor in the moving water.
void un_look_fill(un_frame_water *water, const un_view *view, const double drifting[2]);
