// Places are doubles, for which there are no wrappers. So each stage is a plain loop that a compiler can vectorise for
// the instruction set in hand, and that gives the same bits if it does not.
#include "ground/samples.h"
#include "math/simd.h"

/// Where some places are along one axis.
typedef struct axis_places {
    int32_t samples[UN_MOST_PLACES];
    double shares[UN_MOST_PLACES];
} axis_places;

/// Returns whether any is outside the terrain.
UN_INLINE bool locate(const un_solid *terrain, int axis, const double *coordinates, int count,
                      axis_places *restrict found) {
    const undine_terrain_def def = terrain->terrain;
    const double low = terrain->bounds.low[axis];
    const double high = terrain->bounds.high[axis];
    int64_t outside = 0;
    for (int i = 0; i < count; i++) {
        un_between place = un_place_along(&def, axis, coordinates[i]);
        found->samples[i] = place.sample;
        found->shares[i] = place.share;
        outside += (coordinates[i] < low) | (coordinates[i] > high);
    }
    return outside != 0;
}

UN_INLINE void gather(const un_solid *terrain, const un_carving *carving, const axis_places along[2], int count,
                      float (*restrict corners)[4]) {
    for (int i = 0; i < count; i++) {
        un_read_corners(terrain, carving, (uint32_t)along[0].samples[i], (uint32_t)along[1].samples[i], corners[i]);
    }
}

uint64_t UN_KERNEL(un_terrain_sample)(const un_solid *terrain, const un_carving *carving, const double *x,
                                      const double *z, int count, double *heights) {
    axis_places along[2];
    float corners[UN_MOST_PLACES][4];
    bool has_outside = locate(terrain, 0, x, count, &along[0]);
    has_outside |= locate(terrain, 1, z, count, &along[1]);
    // The loop for bare terrain needs no branches.
    if (carving == NULL) {
        gather(terrain, NULL, along, count, corners);
    } else {
        gather(terrain, carving, along, count, corners);
    }
    for (int i = 0; i < count; i++) {
        heights[i] = un_mix_corners(corners[i], along[0].shares[i], along[1].shares[i]);
    }
    uint64_t within = un_first_bits(count);
    return has_outside ? un_places_within(&terrain->bounds, x, z, within) : within;
}
