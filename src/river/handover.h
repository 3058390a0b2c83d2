// How a river's discharge passes to or from the river at one of its ends.
#pragma once

#include "river/river.h"

/// From the other river's first point to its part that is nearest to a place.
double un_handover_distance(const un_river *river, int end, const double place[2]);

/// The share of its discharge that a branch has at a station. In a fork it can draw none from above the other's source.
double un_handover_drawn(const un_river *river, const un_station *station);

/// Of a river that is laid, over carved ground.
un_handover un_handover_find(const un_river *river, const un_ground *ground, int end);

/// From 0 to 1: how much has passed above that distance down the other river.
double un_handover_share(const un_handover *handover, double distance);
