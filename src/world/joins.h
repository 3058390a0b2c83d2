// Finds the waters that a river's ends lie over.
#pragma once

#include "surface/waters.h"

/// From the plans alone. The join has no river yet, and another river's level is that of its plan.
un_join un_join_find(const un_waters *waters, const un_ground *ground, const un_water *river, int end);
