// What the built-in boats and flotsam are made of.
#pragma once

#include <stdbool.h>
#include <stddef.h>

/// A line along the boat, at `height` plus `sheer` times the height of the sheer.
typedef struct line {
    double height;
    double sheer;
    /// From the outer skin, in metres; and then as a share of the breadth.
    double inset;
    double narrowing;
    /// How much of the strip's length it lacks at the fore end.
    double rake;
} line;

typedef struct strip {
    line edges[2];
    /// From 0 at the stern to 1 at the bow.
    double span[2];
    float color[3];
    /// Otherwise both ends are closed across the boat.
    bool is_open;
} strip;

/// A tapering pole, closed at both ends.
typedef struct spar {
    double ends[2][3];
    double radii[2];
    float color[3];
} spar;

typedef struct boat {
    const char *name;
    double length;
    double beam;
    double depth;
    /// How much higher the bow is, as a share.
    double sheer_rise;
    const strip *strips;
    size_t strip_count;
    const spar *spars;
    size_t spar_count;
} boat;

/// Null if there is none of that name.
const boat *un_boat_named(const char *name);
