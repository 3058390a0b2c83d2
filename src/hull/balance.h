// How a hull floats in still water, and where its weight has to lie.
#pragma once

#include "hull/hull.h"

/// Along `up`, which is one of the hull's own axes or its opposite: the lowest point of the shape as it was given.
double un_keel_of(const un_hull *hull, un_vec3 up);

/// The volume that it displaces at a draft, and a centre of mass at which it floats level there and rights itself.
un_ballast un_ballast_for(un_hull *hull, un_vec3 up, double draft);

typedef struct un_stability {
    un_immersion afloat;
    /// About the weaker axis and the stronger.
    double metacentric_heights[2];
    /// In turns.
    double lean;
} un_stability;

un_stability un_stability_of(const un_hull *hull, un_vec3 up, double volume, un_vec3 center_of_mass);
