// Adds a train's waves to a block, by the steps of undine_add_waves.
//
// Taken together they are one long chain, in which the processor would wait for each result. So each is a loop of its
// own, over the vectors that need it.
#pragma once

#include "surface/shore_tour.h"

/// The train in hand, at one vector of points.
typedef struct un_leg {
    const UndineCoast *coast;
    const UndineWay *way;
    UndineSurf *sum;
    UndineArrival arrival;
    /// Its `earlier` is left unset.
    UndineBreaker breaker;
    UndineForm form;
    UndineMeasures wave;
    UndineRise rise;
    /// Of the sheet in hand.
    vf margin;
    vec4 top;
} un_leg;

/// Derivatives take four times the stack, and give the processor enough to do in half as many vectors.
enum { UN_MOST_LEGS = UN_HAS_DERIVATIVES ? UN_TOUR_VECTORS / 2 : UN_TOUR_VECTORS };

/// The vectors at which it has any waves.
typedef struct un_legs {
    UndineTrain train;
    un_leg *end;
    un_leg list[UN_MOST_LEGS];
} un_legs;

/// Among the vectors from `first` on, to whose shelters it adds too.
static inline void un_legs_find(un_legs *legs, const un_tour *tour, uint32_t index, int first, UndineShelter *shelters,
                                UndineSurf *sums) {
    const UndineTrain train = legs->train = tour->live->trains[index];
    un_leg *at = legs->list;
    for (int v = first; v < tour->vectors && v < first + UN_MOST_LEGS; v++) {
        const UndineWay *way = &tour->ways[index][v];
        UndineArrival arrival = undine_arrival(train, tour->coasts[v], *way);
        shelters[v] = undine_add_shelter(shelters[v], train, arrival);
        at->coast = &tour->coasts[v];
        at->way = way;
        at->sum = &sums[v];
        at->arrival = arrival;
        if (vf_any_above(arrival.handed.x, vf_splat(0))) {
            at++;
        }
    }
    legs->end = at;
}

static inline void un_legs_break(un_legs *legs) {
    const UndineTrain train = legs->train;
    const un_leg *end = legs->end;
    for (un_leg *at = legs->list; at < end; at++) {
        at->breaker.strain = undine_strain(train, *at->coast, undine_arrived_height(train, *at->coast, at->arrival));
    }
    for (un_leg *at = legs->list; at < end; at++) {
        vec4 phase = undine_surf_phase(train, *at->coast, *at->way, at->breaker.strain, 0);
        at->breaker.wave = vf_whole_below(phase.x);
        phase.x = vf_sub(phase.x, at->breaker.wave);
        at->breaker.age = phase;
    }
    for (un_leg *at = legs->list; at < end; at++) {
        const UndineCoast coast = *at->coast;
        vf wave = at->breaker.wave;
        at->breaker.run_up = undine_run_up(train, coast, undine_arrived_height(train, coast, at->arrival));
        at->breaker.last = undine_wave_size(train, coast, wave);
        at->breaker.coming = undine_wave_size(train, coast, vf_add(wave, vf_splat(1)));
    }
}

static inline void un_legs_shape(un_legs *legs) {
    const UndineTrain train = legs->train;
    const un_leg *end = legs->end;
    for (un_leg *at = legs->list; at < end; at++) {
        at->form = undine_form(at->breaker);
    }
    for (un_leg *at = legs->list; at < end; at++) {
        at->wave.size = undine_held_size(train, *at->coast, at->breaker, at->form);
    }
    for (un_leg *at = legs->list; at < end; at++) {
        at->wave = undine_measures(train, *at->coast, at->form, at->wave.size, 0);
    }
    for (un_leg *at = legs->list; at < end; at++) {
        at->rise = undine_rise(at->breaker.age, at->form, at->wave.front);
    }
}

/// Only velocities need the flows.
UNDINE_SHARED void un_leg_keep(un_leg *at, UndineSurf sum) {
    at->sum->height = sum.height;
    at->sum->edge = sum.edge;
    at->sum->thickness = sum.thickness;
    if (UN_HAS_DERIVATIVES) {
        at->sum->flow_x = sum.flow_x;
        at->sum->flow_z = sum.flow_z;
        at->sum->discharge = sum.discharge;
    }
}

static inline void un_legs_add_profiles(un_legs *legs) {
    const UndineTrain train = legs->train;
    const un_leg *end = legs->end;
    for (un_leg *at = legs->list; at < end; at++) {
        UndineRise rise = at->rise;
        rise.share = undine_heaped_share(train, *at->coast, at->breaker, rise, 0);
        UndineProfile profile = undine_profile_of(train, *at->coast, at->wave, rise);
        un_leg_keep(at, undine_add_profile(*at->sum, at->arrival.handed.x, *at->way, profile));
    }
}

UNDINE_SHARED void un_legs_add_sheets(un_legs *legs, bool is_earlier) {
    const UndineTrain train = legs->train;
    const float waves_ago = is_earlier ? 1 : 0;
    un_leg *wet[UN_MOST_LEGS];
    int count = 0;
    for (un_leg *at = legs->list; at < legs->end; at++) {
        at->margin = undine_sheet_margin(*at->coast, at->arrival, at->breaker, is_earlier);
        wet[count] = at;
        count += vf_any_above(at->margin, vf_splat(0)) ? 1 : 0;
    }
    for (int i = 0; i < count; i++) {
        un_leg *at = wet[i];
        vf wave = vf_sub(at->breaker.wave, vf_splat(waves_ago));
        vec4 size = is_earlier ? undine_wave_size(train, *at->coast, wave) : at->breaker.last;
        at->top = undine_swash_top(train, *at->coast, at->breaker, size, wave);
    }
    for (int i = 0; i < count; i++) {
        un_leg *at = wet[i];
        un_leg_keep(
            at, undine_add_sheet(*at->sum, at->margin, undine_sheet_of(*at->coast, at->breaker, at->top, waves_ago)));
    }
}

/// `shelters` and `sums` are indexed by vector.
UN_OWN_FRAME void un_tour_add_train(const un_tour *tour, uint32_t index, UndineShelter *shelters, UndineSurf *sums) {
    un_legs legs;
    for (int first = 0; first < tour->vectors; first += UN_MOST_LEGS) {
        un_legs_find(&legs, tour, index, first, shelters, sums);
        un_legs_break(&legs);
        un_legs_shape(&legs);
        un_legs_add_profiles(&legs);
        un_legs_add_sheets(&legs, false);
        un_legs_add_sheets(&legs, true);
    }
}
