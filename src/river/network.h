// Shares the water out among rivers that join.
#pragma once

#include "river/river.h"

/// Sets the discharge of every station, over carved ground. Each river comes after those that it joins.
/// Returns false if memory has run out.
bool un_rivers_share(un_river *const *rivers, uint32_t count, un_heap *heap, const un_ground *ground);
