// What reading a shore at one time takes: its charts' measures, and how its baked levels and trains are mixed.
#pragma once

#include <math.h>

#include <undine/shore_fields.h>

#include "ground/ruler.h"
#include "shore/shore.h"

static inline float un_least(float a, float b) {
    return a < b ? a : b;
}

static inline float un_most(float a, float b) {
    return a > b ? a : b;
}

/// A level, and the baked ones that it lies between.
typedef struct un_tide_mix {
    float level;
    int first;
    int count;
    float shares[2];
} un_tide_mix;

/// The shares of a gain or a sill add up to this.
#define UN_BANK_SHARES 127

/// A train, and those of the bank that it lies between. Their times are mixed, so a train has one crest and not four.
typedef struct un_bank_mix {
    int directions[2];
    float turned;
    /// The share of the longer period. It is linear in the frequency, as a deep wave's slowness is.
    float lengthened;
    /// What follows from those for each direction and period: the share of its time, and that of its gain and sill, as
    /// bytes that lie as in an un_way_bytes.
    float times[2][UN_PERIODS];
    uint32_t shares[2];
} un_bank_mix;

/// Over the cells that lie between nodes, or with `is_centred` over those round each node that has two neighbours.
un_ruler un_chart_ruler(const un_chart *chart, int axis, bool is_centred);

un_tide_mix un_tide_mix_of(const un_shore *shore, float level);

/// `heading` is in turns.
un_bank_mix un_bank_mix_of(const un_shore *shore, double heading, double period);

/// A coarse node's time, gain and sill at one baked level.
void un_shore_way_at(const un_shore *shore, int level, const un_bank_mix *bank, size_t node, float values[3]);
