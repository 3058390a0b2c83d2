// Reads a shore's charts at a block of points. Each stage is a short loop over the whole block, so that the processor
// overlaps the loads of many points.
#pragma once

#include "shore/stencil.h"
#include "surface/shore_layer.h"

#if UN_LANES > 1
#include "shore/node_table.h"
#endif

enum { UN_TOUR_VECTORS = UN_BLOCK / UN_LANES };

/// The arrays are indexed by vector.
typedef struct un_tour {
    const un_live_shore *live;
    un_places places;
    int vectors;
    /// In the coarse chart.
    un_stencil stencils[UN_TOUR_VECTORS];
    UndineCoast coasts[UN_TOUR_VECTORS];
    /// For each train. A time is set only where the water is shallow enough for that train.
    UndineWay ways[UNDINE_MAX_TRAINS][UN_TOUR_VECTORS];
} un_tour;

UNDINE_SHARED void un_tour_locate(const un_tour *tour, const un_ruler rulers[2], const un_chart *chart,
                                  un_stencil *restrict stencils) {
    int v = 0;
    do {
        un_stencil_find(&stencils[v], rulers, chart, &tour->places, (size_t)v * UN_LANES);
    } while (++v < tour->vectors);
}

/// Returns whether any point is inside the shore.
static inline bool un_tour_start(un_tour *tour, const un_live_shore *live, const un_points *points) {
    tour->live = live;
    tour->places =
        (un_places){{points->whole[0], points->whole[1]}, {points->part[0], points->part[1]}, .count = points->count};
    tour->vectors = (points->count + UN_LANES - 1) / UN_LANES;
    un_tour_locate(tour, live->coarse, &live->shore->coarse, tour->stencils);
    vf nearest = tour->stencils[0].cells.outside;
    for (int v = 1; v < tour->vectors; v++) {
        nearest = vf_min(nearest, tour->stencils[v].cells.outside);
    }
    return vf_lanes_above(nearest, vf_splat(0)) != un_first_bits(UN_LANES);
}

/// By the coarse chart alone, and outside any zone.
UNDINE_SHARED void un_tour_set_coast(un_tour *tour, int v, const vec4 channels[4]) {
    const un_live_shore *live = tour->live;
    const vf *metres = tour->stencils[v].cells.metres;
    UndineCoast *coast = &tour->coasts[v];
    coast->x = vf_add(metres[0], vf_splat((float)(live->shore->coarse.cell[0] / 2)));
    coast->z = vf_add(metres[1], vf_splat((float)(live->shore->coarse.cell[1] / 2)));
    coast->smooth_depth = dual_line(channels[0], -1, live->tide.level);
    coast->hollow = channels[1];
    coast->inland = channels[2];
    coast->slope = channels[3];
    coast->rise = dual_add(coast->hollow, -1, coast->smooth_depth);
    coast->zone = dual_of(1);
}

/// Asks for three rows of three nodes round each place, which have that size.
UNDINE_SHARED void un_tour_prefetch(const un_tour *tour, int v, const void *nodes, size_t size) {
    size_t row_size = size * (size_t)tour->live->shore->coarse.nodes[0];
    UN_UNROLL
    for (int lane = 0; lane < UN_LANES; lane++) {
        const char *first = (const char *)nodes + size * tour->stencils[v].nodes[lane];
        UN_UNROLL
        for (size_t row = 0; row < 3; row++) {
            UN_PREFETCH(first + row * row_size + size);
        }
    }
}

/// Scattered points would otherwise wait for one chart after another. GCC drops a call that only prefetches, unless it
/// is inlined.
UNDINE_SHARED void un_tour_prefetch_level(const un_tour *tour, int level, int trains) {
    const un_shore *shore = tour->live->shore;
    for (int v = 0; v < tour->vectors; v++) {
        un_tour_prefetch(tour, v, shore->coast + (size_t)level * un_chart_count(&shore->coarse), sizeof *shore->coast);
    }
    for (int i = 0; i < 2 * trains; i++) {
        const un_baked *ways = shore->parts[UN_BAKED_WAYS];
        size_t first = un_first_way(shore, level, tour->live->banks[i / 2].directions[i % 2]);
        for (int v = 0; v < tour->vectors; v++) {
            un_tour_prefetch(tour, v, (const un_way_bytes *)ways->bytes + first, sizeof(un_way_bytes));
            un_tour_prefetch(tour, v, ways->floats + UN_PERIODS * first, UN_PERIODS * sizeof(float));
        }
    }
}

static inline void un_tour_gather_coasts(un_tour *tour) {
    for (int v = 0; v < tour->vectors; v++) {
        vec4 channels[UN_MOST_CHANNELS];
        un_read_channels(tour->live, UN_NODES_COAST, NULL, &tour->stencils[v], channels);
        un_tour_set_coast(tour, v, channels);
    }
}

static inline void un_tour_gather_ways(un_tour *tour, int train) {
    const un_live_shore *live = tour->live;
    UndineWay *ways = tour->ways[train];
    for (int v = 0; v < tour->vectors; v++) {
        vec4 channels[2];
        un_read_channels(live, UN_NODES_GAINS, &live->banks[train], &tour->stencils[v], channels);
        ways[v].gain = channels[0];
        ways[v].sill = channels[1];
    }
    vf deepest = vf_splat(UNDINE_FIRST_HANDOVER * live->trains[train].wavelength);
    for (int v = 0; v < tour->vectors; v++) {
        if (vf_any_above(deepest, undine_surf_depth(tour->coasts[v]).x)) {
            un_read_channels(live, UN_NODES_TIMES, &live->banks[train], &tour->stencils[v], &ways[v].time);
        }
    }
}

#if UN_LANES > 1
static inline void un_tour_read_layers(un_tour *tour, const un_node_box *box, const un_table_places *places,
                                       int first_layer, int layers) {
    un_tabled_node table[UN_MOST_TABLED];
    un_node_table_fill(table, tour->live, box, first_layer, layers);
    for (int v = 0; v < tour->vectors; v++) {
        un_table_reading reading;
        un_node_table_read(table, box->columns, &places[v], &reading);
        for (int i = 0; i < layers; i++) {
            vec4 channels[4];
            un_reading_layer(&reading, i, channels);
            if (first_layer + i == 0) {
                un_tour_set_coast(tour, v, channels);
            } else {
                tour->ways[first_layer + i - 1][v] = (UndineWay){channels[0], channels[1], channels[2]};
            }
        }
    }
}

/// Returns false, and reads nothing, unless the points share a few cells.
static inline bool un_tour_read_table(un_tour *tour, int trains) {
    un_node_box box;
    if (!un_node_box_find(&box, &tour->live->shore->coarse, tour->stencils, tour->vectors)) {
        return false;
    }
    un_table_places places[UN_TOUR_VECTORS];
    int v = 0;
    do {
        un_table_places_find(&places[v], tour->live, &box, &tour->stencils[v]);
    } while (++v < tour->vectors);
    for (int first = 0; first <= trains; first += UN_LAYERS_AT_ONCE) {
        int left = 1 + trains - first;
        un_tour_read_layers(tour, &box, places, first, left < UN_LAYERS_AT_ONCE ? left : UN_LAYERS_AT_ONCE);
    }
    return true;
}
#else
#define un_tour_read_table(tour, trains) false
#endif

/// The coasts, and the ways of that many trains.
UN_OWN_FRAME void un_tour_read(un_tour *tour, int trains) {
    const un_live_shore *live = tour->live;
    un_stencil fine[UN_TOUR_VECTORS];
    un_tour_locate(tour, live->fine, &live->shore->fine, fine);
    bool is_tabled = un_tour_read_table(tour, trains);
    if (!is_tabled) {
        for (int i = 0; i < live->tide.count; i++) {
            un_tour_prefetch_level(tour, live->tide.first + i, trains);
        }
        un_tour_gather_coasts(tour);
    }
    for (int v = 0; v < tour->vectors; v++) {
        un_read_fine(live, &fine[v], &tour->coasts[v]);
    }
    for (int train = 0; !is_tabled && train < trains; train++) {
        un_tour_gather_ways(tour, train);
    }
}
