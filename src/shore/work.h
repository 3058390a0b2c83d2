// What the steps of baking a shore share.
#pragma once

#include <undine/shore.h>

#include "base/float_mode.h"
#include "ground/ground.h"
#include "shore/shore.h"

typedef struct un_work {
    un_heap *heap;
    undine_progress *progress;
    void *context;
    /// The span of the whole job that the step under way fills.
    float start;
    float span;
    /// The floating-point mode of the host, for its progress.
    uint64_t host_mode;
} un_work;

/// The part of some work that lies between two shares of it.
static inline un_work un_work_part(const un_work *whole, float from, float to) {
    return (un_work){
        whole->heap,     whole->progress, whole->context, whole->start + from * whole->span, (to - from) * whole->span,
        whole->host_mode};
}

static inline undine_status un_work_report(const un_work *work, double done) {
    un_float_mode_leave(work->host_mode);
    bool goes_on = work->progress == NULL || work->progress(work->context, work->start + (float)done * work->span) != 0;
    un_float_mode_enter();
    return goes_on ? UNDINE_OK : UNDINE_CANCELLED;
}

/// Chooses a shore's charts and levels from its site. Returns false if no terrain lies under the water.
bool un_shore_lay_out(un_shore *shore, const un_ground *ground);

/// Fills in the bed, and `tops`, which also have the props that stand in the water.
undine_status un_shore_survey(un_shore *shore, const un_ground *ground, float *tops, const un_work *work);

undine_status un_shore_flood(const un_shore *shore, const float *tops, un_baked *spills, const un_work *work);

/// A coarse node as the waves at one level find it.
typedef struct un_sounding {
    /// Both are 0 where waves cannot go. The second is over the highest ridge beside the node.
    float depth;
    float least_depth;
    /// On land, the wet node whose waves arrive here, and how many metres they have come since. Otherwise, itself.
    uint32_t source;
    float beyond;
} un_sounding;

/// Fills in the coast, and the soundings, which are indexed as it is.
undine_status un_shore_chart_coast(un_shore *shore, const float *tops, un_sounding *soundings, const un_work *work);

undine_status un_shore_trace_ways(const un_shore *shore, const un_sounding *soundings, un_baked *ways,
                                  const un_work *work);

/// From 0 over the terrain to 1 at the edge of the coarse chart.
float un_shore_outwardness(const un_shore *shore, int column, int row);
