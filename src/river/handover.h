// How a river's discharge passes to or from the river at one of its ends.
#pragma once

#include "river/river.h"

/// From the other river's first point to its part that is nearest to a place.
double un_handover_distance(const un_river *river, int end, const double place[2]);

/// The share of its discharge that a branch has at a station. In a fork it can draw none from above the other's source.
double un_handover_drawn(const un_river *river, const un_station *station);

/// Sets that of a river that is laid, over carved ground. Returns false if memory has run out.
bool un_handover_find(un_river *river, un_heap *heap, const un_ground *ground, int end);

/// From 0 to 1: how much has passed above that distance down the other river.
double un_handover_share(const un_handover *handover, double distance);

/// The share that must run to the right there, to spread over the other river from where it came in.
double un_handover_veer(const un_handover *handover, double distance);
