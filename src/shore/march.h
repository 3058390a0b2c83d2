// Carries one wave train over a coarse chart: when it arrives at each wet node, and with how much of its energy.
#pragma once

#include "shore/queue.h"
#include "shore/work.h"

/// In s/m: that of a bore in the last metres before the beach.
#define UN_GREATEST_SLOWNESS 0.54f

typedef enum un_front_state { UN_FRONT_OPEN, UN_FRONT_GIVEN, UN_FRONT_PASSED, UN_FRONT_LAND } un_front_state;

typedef struct un_front {
    /// UN_NEVER where it does not arrive.
    float time;
    /// The energy that crosses a metre of crest, over that in deep water.
    float flux;
    /// As un_way_bytes has it, and the same for the least depth so far, which may be the node's own.
    float sill;
    float gate;
    float seconds_per_cell;
    /// An un_front_state.
    uint32_t state;
} un_front;

typedef struct un_march {
    const un_chart *chart;
    const un_sounding *soundings;
    bool is_lake;
    /// One for each node.
    un_front *fronts;
    uint32_t *order;
    un_queue queue;
    double period;
} un_march;

/// For the soundings and a period, in any direction.
void un_march_prepare(un_march *march, double period);

/// `heading` is where the waves travel to, in turns from +Z towards +X.
void un_march_run(un_march *march, double heading);
