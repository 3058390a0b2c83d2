// What reading a shore at one time takes: its charts' measures, and how its baked levels and trains are mixed.
#pragma once

#include <math.h>

#include <undine/shore_fields.h>

#include "shore/shore.h"

static inline float un_least(float a, float b) {
    return a < b ? a : b;
}

static inline float un_most(float a, float b) {
    return a > b ? a : b;
}

/// A row of cells along one axis, in floats that lose nothing far from the world's origin or from the chart's.
typedef struct un_ruler {
    /// Where it begins, as un_points holds a coordinate.
    uint32_t whole;
    float part;
    /// A cell's length: its first 8 bits, whose multiples are exact, and the rest.
    float cell[2];
    float per_metre;
    float count;
} un_ruler;

/// A level, and the baked ones that it lies between.
typedef struct un_tide_mix {
    float level;
    int first;
    int count;
    float shares[2];
} un_tide_mix;

/// A train, and those of the bank that it lies between. Their times are mixed, so a train has one crest and not four.
typedef struct un_bank_mix {
    int directions[2];
    float turned;
    /// The share of the longer period. It is linear in the frequency, as a deep wave's slowness is.
    float lengthened;
    /// What follows from those for each direction and period: the share of its time, and the worth of a step of each
    /// byte of its un_way_bytes, where that lies in their word.
    float times[2][UN_PERIODS];
    float steps[2][sizeof(un_way_bytes)];
} un_bank_mix;

/// Over the cells that lie between nodes, or with `is_centred` over those round each node that has two neighbours.
un_ruler un_ruler_of(const un_chart *chart, int axis, bool is_centred);

un_tide_mix un_tide_mix_of(const un_shore *shore, float level);

/// `heading` is in turns.
un_bank_mix un_bank_mix_of(const un_shore *shore, double heading, double period);

/// A coarse node's time, gain and sill at one baked level.
void un_shore_way_at(const un_shore *shore, int level, const un_bank_mix *bank, size_t node, float values[3]);
