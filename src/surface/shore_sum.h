// Samples the open waves under what a shore leaves of them, and adds its surf. src/render/shaders/shore.glsl composes
// the same sum.
#pragma once

#include "surface/shore_surf.h"

static inline void un_tour_read_zones(un_tour *tour, const un_open_waves *waves, un_simd widest,
                                      const un_points *points) {
    un_weights zones;
    un_zones_sample(waves, widest, points, &zones);
    for (int v = 0; v < tour->vectors; v++) {
        size_t first = (size_t)v * UN_LANES;
        tour->coasts[v].zone = vec4(vf_load(&zones.value[first]), vf_load(&zones.gradient[0][first]),
                                    vf_load(&zones.gradient[1][first]), vf_load(&zones.rate[first]));
    }
}

/// Returns whether anything is left of that cascade.
static inline bool un_tour_weigh(const un_tour *tour, const UndineShelter *shelters, UndineBand band,
                                 un_weights *weights) {
    vf most = vf_splat(0);
    for (int v = 0; v < tour->vectors; v++) {
        size_t first = (size_t)v * UN_LANES;
        vec4 weight = dual_where_above(tour->stencils[v].cells.outside, vf_splat(0), dual_of(1),
                                       undine_shore_weight(shelters[v], band, undine_surf_depth(tour->coasts[v])));
        vf_store(&weights->value[first], weight.x);
        most = vf_max(most, vf_abs(weight.x));
        if (UN_HAS_DERIVATIVES) {
            vf_store(&weights->gradient[0][first], dual_by_x(weight));
            vf_store(&weights->gradient[1][first], dual_by_z(weight));
            most = vf_max(most, vf_max(vf_abs(dual_by_x(weight)), vf_abs(dual_by_z(weight))));
        }
    }
    return vf_any_above(most, vf_splat(0));
}

/// Leaves the answers of points outside the shore as they are.
UNDINE_SHARED void un_store_inside(vf outside, float *answer, vf value) {
    vf_store(answer, vf_where_above(outside, vf_splat(0), vf_load(answer), value));
}

UNDINE_SHARED void un_add_inside(vf outside, float *answer, vf added) {
    un_store_inside(outside, answer, vf_add(vf_load(answer), added));
}

/// Adds the surf to the heights, and marks dry hollows. With derivatives, it leaves the finished surf in `sums`.
static inline void un_tour_add_heights(const un_tour *tour, UndineSurf *sums, un_answers *answers) {
    const vf zero = vf_splat(0);
    uint64_t dry = 0;
    for (int v = 0; v < tour->vectors; v++) {
        size_t first = (size_t)v * UN_LANES;
        vf outside = tour->stencils[v].cells.outside;
        UndineSurf surf = undine_finish_surf(sums[v], tour->coasts[v]);
        un_add_inside(outside, &answers->height[first], surf.height.x);
        dry |= vf_bits_above(vf_where_above(outside, zero, zero, undine_dryness(surf, tour->coasts[v])), zero, first);
        if (UN_HAS_DERIVATIVES) {
            sums[v] = surf;
        }
    }
    answers->dry |= dry & un_first_bits(tour->places.count);
}

static inline void un_tour_sound(const un_tour *tour, float *floors, float *distances) {
    const vf zero = vf_splat(0);
    for (int v = 0; v < tour->vectors; v++) {
        size_t first = (size_t)v * UN_LANES;
        const UndineCoast *coast = &tour->coasts[v];
        // A creek or a rock can be too small for the coarse chart.
        vf distance = vf_where_above(zero, vf_mul(coast->inland.x, coast->rise.x), zero, vf_negate(coast->inland.x));
        vf_store(floors + first, vf_sub(vf_splat(tour->live->tide.level), coast->smooth_depth.x));
        vf_store(distances + first,
                 vf_where_above(distance, vf_splat(0.5f * UN_FAR_FROM_LAND), vf_splat(INFINITY), distance));
    }
}

static inline void un_tour_mark_outside(const un_tour *tour, float *distances) {
    for (int v = 0; v < tour->vectors; v++) {
        float *own = distances + (size_t)v * UN_LANES;
        vf_store(own, vf_where_above(tour->stencils[v].cells.outside, vf_splat(0), vf_splat(NAN), vf_load(own)));
    }
}

/// Gives all the answers but for the surf's slope and motion, which it leaves in `sums`. Returns false, and leaves
/// none, if all the points are outside the shore.
static inline bool un_tour_sum(un_tour *tour, const un_shore_question *asked, UndineSurf *sums, un_answers *answers) {
    const un_live_shore *live = asked->live;
    if (!un_tour_start(tour, live, asked->points)) {
        un_open_waves_sample(asked->waves, asked->widest, asked->points, asked->wanted, answers);
        un_tour_mark_outside(tour, answers->shore_distance);
        return false;
    }
    un_tour_read(tour, (int)live->train_count);
    un_tour_sound(tour, answers->bed, answers->shore_distance);
    un_tour_mark_outside(tour, answers->shore_distance);
    if (asked->waves->zone_count > 0) {
        un_tour_read_zones(tour, asked->waves, asked->widest, asked->points);
    }
    UndineShelter shelters[UN_TOUR_VECTORS];
    for (int v = 0; v < tour->vectors; v++) {
        shelters[v] = undine_no_shelter(live->train_count > 0);
        sums[v] = undine_no_surf();
    }
    for (uint32_t i = 0; i < live->train_count; i++) {
        un_tour_add_train(tour, i, shelters, sums);
    }
    un_weights weights[UNDINE_CASCADE_COUNT];
    un_wanted sheltered = *asked->wanted;
    sheltered.shelter = weights;
    for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        if (c == 0 || asked->waves->cascades[c].model->displaces) {
            bool is_left = un_tour_weigh(tour, shelters, live->bands[c], &weights[c]);
            sheltered.lacks_longest = c == 0 ? !is_left : sheltered.lacks_longest;
        }
    }
    un_open_waves_sample(asked->waves, asked->widest, asked->points, &sheltered, answers);
    un_tour_add_heights(tour, sums, answers);
    return true;
}
