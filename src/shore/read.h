// Reads a shore at a place. src/render/shaders/shore.glsl reads the same from the layers that the last two give.
#pragma once

#include "shore/shore.h"
#include "shore/surf.h"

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
} un_bank_mix;

/// The coarse nodes round a place, and their weights in a quadratic B-spline.
typedef struct un_stencil {
    size_t nodes[9];
    vec4 weights[9];
} un_stencil;

un_tide_mix un_tide_mix_of(const un_shore *shore, float level);

/// `heading` is in turns.
un_bank_mix un_bank_mix_of(const un_shore *shore, double heading, double period);

/// Returns false outside the shore.
bool un_stencil_at(const un_shore *shore, const double place[2], un_stencil *stencil);

/// Its zone is 1.
UndineCoast un_shore_coast(const un_shore *shore, const un_tide_mix *tide, const double place[2],
                           const un_stencil *stencil);

UndineWay un_shore_way(const un_shore *shore, const un_tide_mix *tide, const un_bank_mix *bank,
                       const un_stencil *stencil);

/// A coarse node's time, gain and sill at one baked level.
void un_shore_way_at(const un_shore *shore, int level, const un_bank_mix *bank, size_t node, float values[3]);
