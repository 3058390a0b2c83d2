// The water's action on each panel of a hull, summed.
#pragma once

#include "hull/hull.h"
#include "surface/block.h"

/// Whatever tells how the water stands and moves.
typedef struct un_sampler {
    void (*sample)(const void *water, un_simd widest, const un_points *points, const un_wanted *wanted,
                   un_answers *answers);
    const void *water;
    un_simd simd;
    float level;
} un_sampler;

/// A hull in the water. Vectors are along the world's axes, and from the centre of mass.
typedef struct un_wetting {
    const un_panels *panels;
    un_sampler sampler;
    un_wanted wanted;
    float rotation[3][3];
    float centroid[3];
    /// The centre of mass, split as in un_points, and how far that is under the water's level.
    uint32_t whole[2];
    float part[2];
    float depth;
    float velocity[3];
    float spin[3];
    float step;
    float drag;
    float planing;
    /// The square of the speed at which half of the planing lift has set in.
    float planing_onset;
} un_wetting;

/// Where each sum lies. All are for water of unit density. Six in a row are a force and a torque. A matrix is the lower
/// triangle of 6 by 6, row by row, and takes a velocity and a spin to those.
enum {
    /// Times gravity.
    UN_SUM_PRESSURE = 0,
    UN_SUM_VOLUME = UN_SUM_PRESSURE + 6,
    UN_SUM_VOLUME_MOMENT,
    UN_SUM_AREA = UN_SUM_VOLUME_MOMENT + 3,
    /// Area times the head, and times the speed of rising through the water.
    UN_SUM_HEAD,
    UN_SUM_RISE,
    UN_SUM_WATERPLANE,
    /// The layers of water that the panels take along, and what accelerating with the sea takes of them, over gravity.
    UN_SUM_ADDED_MASS,
    UN_SUM_CARRIED = UN_SUM_ADDED_MASS + 21,
    /// Their momentum in heave, pitch and roll, relative to the sea.
    UN_SUM_BOBBING = UN_SUM_CARRIED + 6,
    /// Drag, slamming and planing, which resist each panel's motion along its normal; and what they come to.
    UN_SUM_DAMPING = UN_SUM_BOBBING + 6,
    UN_SUM_RESISTANCE = UN_SUM_DAMPING + 21,
    /// Area times the speed along the panel, and that times the velocity along it.
    UN_SUM_SLIP = UN_SUM_RESISTANCE + 6,
    UN_SUM_SHEAR,
    UN_SUM_COUNT = UN_SUM_SHEAR + 6,
};

typedef void un_panels_kernel(const un_wetting *wetting, float sums[UN_SUM_COUNT]);

#define UN_DECLARE_PANELS(simd) un_panels_kernel un_panels_sum_##simd;
UN_EACH_SIMD(UN_DECLARE_PANELS)
