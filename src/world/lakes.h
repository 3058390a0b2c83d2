// From a lake's settings to a water: its outline, and waves that suit its size.
#pragma once

#include "surface/waters.h"

/// Fills in all that follows from `water->lake`, but the model.
void un_lake_derive(un_water *water);
