// A river on its ground, joined to its waters, with its flow solved.
#pragma once

#include "ground/ground.h"
#include "river/guide.h"
#include "river/plan.h"

typedef struct un_river un_river;

enum { UN_HANDOVER_MARKS = 96 };

/// The share of a discharge that has passed from one river to another, at even distances down the other.
typedef struct un_handover {
    double first;
    double spacing;
    float shares[UN_HANDOVER_MARKS];
    /// The same, with each part times how far to the right of the other's centre line it passed.
    float moments[UN_HANDOVER_MARKS];
} un_handover;

/// Where one end meets another water.
typedef struct un_join {
    /// None for a free end.
    undine_water water;
    /// Null unless that is a river. It is only read while this one is made.
    const un_river *river;
    /// That water's, without its tide.
    double level;
    /// The last station that is all the river's own: of its plan at first, and of its course once it is laid.
    uint32_t gate;
} un_join;

/// One row of the flow in summary.
typedef struct un_sounded {
    float greatest_depth;
    float mean_depth;
    float mean_speed;
    float top_speed;
    float discharge;
    /// Of the surface.
    float lowest;
    float highest;
} un_sounded;

/// Some rows of the flow, which were solved together. It never changes, and is shared by every river that has it.
typedef struct un_reach {
    un_atomic references;
    /// Of all that it was solved from: the stations and the things on the ground, or the stations and the depths.
    uint64_t order;
    uint64_t key;
    /// Of its nodes.
    uint64_t checksum;
    uint32_t rows;
    /// They follow the nodes in memory.
    un_sounded *summaries;
    undine_flow_node nodes[];
} un_reach;

typedef struct un_row {
    const undine_flow_node *nodes;
    const un_sounded *summary;
    double travelled;
    double seconds;
} un_row;

/// It never changes once it is made, and is shared by every list of waters that has it.
struct un_river {
    un_atomic references;
    undine_water water;
    un_plan *plan;
    un_join joins[2];
    /// At the ends that join rivers.
    un_handover handovers[2];
    un_course course;
    /// Round its grid.
    un_bounds bounds;
    /// Discharges: what it can carry, what its settings ask for, and what it has at its source before any joins it.
    double capacity;
    double wanted;
    double springing;
    /// One for each station.
    un_row *rows;
    un_reach **reaches;
    uint32_t reach_count;
    uint32_t solved_rows;
    un_guide guide;
    undine_waterfall *falls;
    uint32_t fall_count;
    /// Of its surface.
    double lowest;
    double highest;
    /// Of all that a query can observe.
    uint64_t key;
};

/// Both ignore null.
un_river *un_river_retain(un_river *river);
void un_river_release(un_river *river, un_heap *heap);

static inline double un_blend_length(const undine_river_def *def, int end) {
    return (double)(end == UN_SOURCE ? def->blend_source_length : def->blend_mouth_length);
}

static inline bool un_river_joins_any(const un_river *river) {
    return river->joins[UN_SOURCE].water.id != 0 || river->joins[UN_MOUTH].water.id != 0;
}

/// The end whose water a row may fade into.
static inline int un_river_end_of(const un_river *river, uint32_t row) {
    return 2 * row < river->joins[UN_SOURCE].gate + river->joins[UN_MOUTH].gate ? UN_SOURCE : UN_MOUTH;
}

/// Between four nodes, or those of the nearest edge. Queries have a kernel for this.
float un_river_height_at(const un_river *river, un_offset offset);

/// These make a river in turn, and return false if memory has run out. The first takes one with a plan and joins, and
/// ground that is not carved. The last takes it with its discharges, and reuses what it can of `old`, which may be
/// null. So may the ground be.
bool un_river_lay(un_river *river, un_heap *heap, const un_ground *ground);
bool un_river_solve(un_river *river, un_heap *heap, const un_ground *ground, const un_river *old);

/// What its slope and its section carry, over carved ground.
double un_river_capacity(const un_river *river, const un_ground *ground);

/// What passes a station: its discharge, unless an artist has set the speeds.
double un_river_discharge_at(const un_river *river, const un_ground *ground, uint32_t row);
