// A river's own flow at a block of points, before other waters have their say, and the kernel that reads it.
#pragma once

#include "math/cpu.h"
#include "river/river.h"
#include "surface/block.h"

typedef struct un_flow_request {
    const un_river *river;
    /// How far the water at each end is over the level that the river was laid to.
    double tides[2];
    /// Whether points outside its grid get the values of the nearest edge. Otherwise theirs mean nothing.
    bool extends;
    /// Whether the slopes must have the tides in them, as they do with velocities.
    bool slopes;
    bool velocities;
} un_flow_request;

/// The values are those of undine_flow_node.
typedef struct un_flow {
    /// A bit for each point at which the grid has some of the river's water.
    uint64_t covered;
    /// And for each at which its presence is under 1.
    uint64_t fading;
    /// And for each that has a height under the bed, where that is not the ground.
    uint64_t buried;
    /// The station before the point.
    uint32_t rows[UN_BLOCK];
    /// Its bed on the centre line. Set only if the river joins any water.
    float channel[UN_BLOCK];
    float height[UN_BLOCK];
    float slope[2][UN_BLOCK];
    float depth[UN_BLOCK];
    float velocity[2][UN_BLOCK];
    /// It is 0 outside the grid.
    float presence[UN_BLOCK];
    /// That of the stations.
    float fade[UN_BLOCK];
    /// How much of its current counts where rivers overlap. It comes with the velocities.
    float weight[UN_BLOCK];
} un_flow;

/// Returns false, and sets only `covered`, if it does not extend and no point is near it.
bool un_flow_read(const un_flow_request *request, un_simd widest, const un_points *points, un_flow *flow);

/// The same for one place, anywhere.
bool un_flow_read_at(const un_flow_request *request, double x, double z, un_flow *flow);

/// Leaves `answers->dry` as it is.
void un_flow_answer(const un_river *river, un_simd widest, const un_flow *flow, int count, const un_wanted *wanted,
                    un_answers *answers);

/// The points that lie in the water which one end joins.
uint64_t un_flow_find_fading(const un_river *river, un_simd widest, const un_flow *flow, int count, int end);

/// Some points at which a river's answers give way to those of the water that it joins.
typedef struct un_fading {
    const un_flow *flow;
    const un_wanted *wanted;
    uint64_t places;
    const un_answers *host;
    bool is_host_a_river;
} un_fading;

void un_flow_fade(const un_fading *fading, un_simd widest, int count, un_answers *answers);

typedef bool un_flow_read_kernel(const un_flow_request *request, const un_points *points, un_flow *flow);
typedef void un_flow_answer_kernel(const un_river *river, const un_flow *flow, int count, const un_wanted *wanted,
                                   un_answers *answers);
typedef uint64_t un_flow_fading_kernel(const un_river *river, const un_flow *flow, int count, int end);
typedef void un_flow_fade_kernel(const un_fading *fading, un_answers *answers);

#define UN_DECLARE_FLOW(simd)                                                                                          \
    un_flow_read_kernel un_flow_read_##simd;                                                                           \
    un_flow_answer_kernel un_flow_answer_##simd;                                                                       \
    un_flow_fading_kernel un_flow_find_fading_##simd;                                                                  \
    un_flow_fade_kernel un_flow_fade_##simd;
UN_EACH_SIMD(UN_DECLARE_FLOW)

/// A tide speeds a river up by no more than this factor.
#define UN_MOST_PACE 3.0f
