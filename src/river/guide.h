// A river as its kernel reads it: stations in single words, and a map from squares of the world to the rows in them.
#pragma once

#include "base/table.h"

struct un_river;

/// Places are integers that wrap round, in steps of this many to a metre.
#define UN_GUIDE_STEPS 65536

/// In metres: a current that adds to another eases off from this far inside its edge to this far outside.
#define UN_SHEAR_LAYER 0.9f

/// A station, in groups of four words.
typedef struct un_post {
    /// Added to a place, it gives the way there from the centre.
    uint32_t from_center[2];
    float ahead[2];

    float reach[2];
    float fade;
    /// 1 if it has no terrain, and else 0.
    float is_bare;

    float leans[2];
    /// From its level up to that of the water at each end.
    float to_joins[2];

    float mean_depth;
    float slope;
    /// Over the distance to the next.
    float per_metre;
    /// The height of the bed on the centre line.
    float channel;
} un_post;

/// A square that the river's grid may reach, likewise. Rows are whole numbers.
typedef struct un_square {
    /// About which row its lowest corner is in, and how that changes with each step along x and z.
    float row;
    float rows_per_step[2];
    /// 1 if a place in it can lie between more than one pair of stations: in a tight bend, or beside another part.
    float is_tangled;

    /// The only rows that can cover a place in it.
    float first;
    float last;
    /// 1 for the first square, which stands for all the rest of the world.
    float is_outside;
    float unused;
} un_square;

typedef struct un_guide {
    un_post *posts;
    /// From the first of these stations up to the second, all nodes have a presence of 1.
    uint32_t whole[2];
    /// A square is 2 to this power metres wide.
    int square_bits;
    /// An entry's square is the one after its number.
    un_table table;
    un_square *squares;
} un_guide;

/// For a river that is solved. Returns false if memory has run out. Free it then too.
bool un_guide_init(un_guide *guide, un_heap *heap, const struct un_river *river);
void un_guide_free(un_guide *guide, un_heap *heap);

/// Of the square that holds those metres, which are the bits of signed integers.
static inline uint64_t un_guide_key(const un_guide *guide, uint32_t x, uint32_t z) {
    return (uint64_t)(z >> guide->square_bits) << 32 | x >> guide->square_bits;
}
