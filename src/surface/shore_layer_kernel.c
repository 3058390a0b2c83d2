// Reads a shore at a block of points, samples the open waves under what it leaves of them, and adds its surf.
//
// Each stage is a loop over the whole block. src/render/shaders/shore.glsl composes the same sum.
#include "base/bits.h"
#include "shore/stencil.h"
#include "surface/shore_layer.h"

enum { VECTORS = UN_BLOCK / UN_LANES };

/// The shore at one vector of points.
typedef struct visit {
    un_stencil stencil;
    UndineCoast coast;
    UndineShelter shelter;
    UndineSurf sum;
    /// Of the train in hand.
    UndineWay way;
    UndineArrival arrival;
} visit;

typedef struct tour {
    const un_live_shore *live;
    const un_points *points;
    int vectors;
    /// Round all the points. It is empty unless they share a few cells.
    un_cell_box box;
    visit visits[VECTORS];
} tour;

UNDINE_SHARED void find_stencil(un_stencil *stencil, const un_ruler rulers[2], const un_chart *chart,
                                const un_points *points, int v) {
    size_t first = (size_t)v * UN_LANES;
    un_stencil_find(stencil, rulers, chart,
                    (const vi[2]){vi_load(&points->whole[0][first]), vi_load(&points->whole[1][first])},
                    (const vf[2]){vf_load(&points->part[0][first]), vf_load(&points->part[1][first])});
}

static void locate(tour *block) {
    for (int v = 0; v < block->vectors; v++) {
        find_stencil(&block->visits[v].stencil, block->live->coarse, &block->live->shore->coarse, block->points, v);
    }
}

/// Along one axis: the first cell that holds a point, and how many there are up to the last.
static void span_cells(const tour *block, int axis, int *first, int *count) {
    uint32_t cells[UN_BLOCK] = {0};
    for (int v = 0; v < block->vectors; v++) {
        vi_store(&cells[(size_t)v * UN_LANES], un_index_of(block->visits[v].stencil.cell[axis]));
    }
    int least = INT32_MAX;
    int most = 0;
    for (int i = 0; i < block->points->count; i++) {
        least = (int)cells[i] < least ? (int)cells[i] : least;
        most = (int)cells[i] > most ? (int)cells[i] : most;
    }
    *first = least;
    *count = most - least + 1;
}

/// The points of a hull lie in a few cells, whose nodes are then gathered and mixed once for all of them.
static void share_cells(tour *block) {
    int first[2];
    int counts[2];
    span_cells(block, 0, &first[0], &counts[0]);
    span_cells(block, 1, &first[1], &counts[1]);
    int count = counts[0] * counts[1];
    un_cell_box *box = &block->box;
    box->columns = counts[0];
    box->count = 0;
    if (count > UN_TABLE_SIZE || count + 2 * counts[0] > 2 * (block->vectors - 1) * UN_LANES) {
        return;
    }
    for (int row = 0; row < counts[1] + 2; row++) {
        for (int column = 0; column < counts[0]; column++) {
            box->nodes[box->count++] =
                (uint32_t)un_chart_index(&block->live->shore->coarse, first[0] + column, first[1] + row);
        }
    }
    for (int slot = box->count; slot % UN_LANES != 0; slot++) {
        box->nodes[slot] = box->nodes[0];
    }
    for (int v = 0; v < block->vectors; v++) {
        un_stencil *stencil = &block->visits[v].stencil;
        vf slot = vf_add(vf_line(stencil->cell[1], (float)counts[0], (float)(-first[1] * counts[0] - first[0])),
                         stencil->cell[0]);
        vi_store(stencil->slots, un_index_of(vf_within(slot, 0, (float)(count - 1))));
    }
}

static void start(tour *block, const un_live_shore *live, const un_points *points) {
    block->live = live;
    block->points = points;
    block->vectors = (points->count + UN_LANES - 1) / UN_LANES;
    locate(block);
    share_cells(block);
}

/// Null if the points share no cells.
UNDINE_SHARED const un_cell_table *shared_nodes(const tour *block, un_node_kind kind, const un_bank_mix *bank,
                                                un_cell_table *table) {
    un_cell_table_fill(table, block->live, kind, bank, &block->box);
    return block->box.count > 0 ? table : NULL;
}

static void read_coasts(tour *block, const un_weights *zones) {
    un_cell_table room;
    const un_cell_table *table = shared_nodes(block, UN_NODES_COAST, NULL, &room);
    for (int v = 0; v < block->vectors; v++) {
        size_t first = (size_t)v * UN_LANES;
        visit *at = &block->visits[v];
        un_read_coast(block->live, &at->stencil, table, &at->coast);
        at->coast.zone = vec4(vf_load(&zones->value[first]), vf_load(&zones->gradient[0][first]),
                              vf_load(&zones->gradient[1][first]), vf_load(&zones->rate[first]));
        at->shelter = undine_no_shelter(block->live->train_count > 0);
        at->sum = undine_no_surf();
    }
}

static void read_terrain(tour *block) {
    un_stencil stencils[VECTORS];
    for (int v = 0; v < block->vectors; v++) {
        find_stencil(&stencils[v], block->live->fine, &block->live->shore->fine, block->points, v);
    }
    for (int v = 0; v < block->vectors; v++) {
        un_read_fine(block->live, &stencils[v], &block->visits[v].coast);
    }
}

static void read_gains(tour *block, const un_bank_mix *bank) {
    un_cell_table room;
    const un_cell_table *table = shared_nodes(block, UN_NODES_GAINS, bank, &room);
    for (visit *at = block->visits; at < block->visits + block->vectors; at++) {
        vec4 channels[2];
        un_read_channels(block->live, UN_NODES_GAINS, bank, &at->stencil, table, channels);
        at->way.gain = channels[0];
        at->way.sill = channels[1];
    }
}

UNDINE_SHARED bool has_waves(const visit *at) {
    return vf_any_above(at->arrival.handed.x, vf_splat(0));
}

/// Returns whether the train has any waves among the points.
static bool add_shelter(tour *block, UndineTrain train) {
    bool has_any = false;
    for (visit *at = block->visits; at < block->visits + block->vectors; at++) {
        at->arrival = undine_arrival(train, at->coast, at->way);
        at->shelter = undine_add_shelter(at->shelter, train, at->arrival);
        has_any |= has_waves(at);
    }
    return has_any;
}

static void read_times(tour *block, const un_bank_mix *bank) {
    un_cell_table room;
    const un_cell_table *table = shared_nodes(block, UN_NODES_TIMES, bank, &room);
    for (visit *at = block->visits; at < block->visits + block->vectors; at++) {
        if (has_waves(at)) {
            un_read_channels(block->live, UN_NODES_TIMES, bank, &at->stencil, table, &at->way.time);
        }
    }
}

static void add_waves(tour *block, UndineTrain train) {
    for (visit *at = block->visits; at < block->visits + block->vectors; at++) {
        if (has_waves(at)) {
            at->sum = undine_add_waves(at->sum, train, at->coast, at->way, at->arrival, 0);
        }
    }
}

/// Keeps no derivative, so none is computed.
static void add_wave_heights(tour *block, UndineTrain train) {
    for (visit *at = block->visits; at < block->visits + block->vectors; at++) {
        if (has_waves(at)) {
            UndineSurf sum = undine_add_waves(at->sum, train, at->coast, at->way, at->arrival, 0);
            at->sum.height.x = sum.height.x;
            at->sum.edge.x = sum.edge.x;
            at->sum.thickness.x = sum.thickness.x;
        }
    }
}

static void add_train(tour *block, uint32_t index, const un_wanted *wanted) {
    const un_live_shore *live = block->live;
    read_gains(block, &live->banks[index]);
    if (add_shelter(block, live->trains[index])) {
        read_times(block, &live->banks[index]);
        (wanted->normals || wanted->velocities ? add_waves : add_wave_heights)(block, live->trains[index]);
    }
}

static void weigh(const tour *block, UndineBand band, un_weights *shelter) {
    for (int v = 0; v < block->vectors; v++) {
        size_t first = (size_t)v * UN_LANES;
        const visit *at = &block->visits[v];
        vec4 weight = dual_where_above(at->stencil.outside, vf_splat(0), dual_of(1),
                                       undine_shore_weight(at->shelter, band, undine_surf_depth(at->coast)));
        vf_store(&shelter->value[first], weight.x);
        vf_store(&shelter->gradient[0][first], weight.y);
        vf_store(&shelter->gradient[1][first], weight.z);
    }
}

/// In the surf, the trains stand for all of the longest waves.
static bool leaves_nothing(const tour *block, const un_weights *shelter) {
    uint64_t left = 0;
    for (size_t first = 0; first < (size_t)block->points->count; first += UN_LANES) {
        vf gradient =
            vf_max(vf_abs(vf_load(&shelter->gradient[0][first])), vf_abs(vf_load(&shelter->gradient[1][first])));
        left |= (uint64_t)vf_lanes_above(vf_max(vf_abs(vf_load(&shelter->value[first])), gradient), vf_splat(0))
                << first;
    }
    return (left & un_first_bits(block->points->count)) == 0;
}

/// Leaves the answers of points outside the shore as they are.
UNDINE_SHARED void store_inside(const visit *at, float *answer, vf value) {
    vf_store(answer, vf_where_above(at->stencil.outside, vf_splat(0), vf_load(answer), value));
}

UNDINE_SHARED void add_inside(const visit *at, float *answer, vf added) {
    store_inside(at, answer, vf_add(vf_load(answer), added));
}

UNDINE_SHARED void add_height(const visit *at, const UndineSurf *surf, size_t first, un_answers *answers) {
    vf dryness = vf_where_above(at->stencil.outside, vf_splat(0), vf_splat(0), undine_dryness(*surf, at->coast));
    add_inside(at, &answers->height[first], surf->height.x);
    answers->dry |= (uint64_t)vf_lanes_above(dryness, vf_splat(0)) << first;
}

UNDINE_SHARED void tilt(const visit *at, vec4 height, size_t first, un_answers *answers) {
    vf y = vf_load(&answers->normal[1][first]);
    vf x = vf_sub(vf_load(&answers->normal[0][first]), vf_mul(height.y, y));
    vf z = vf_sub(vf_load(&answers->normal[2][first]), vf_mul(height.z, y));
    vf scale = vf_div(vf_splat(1), vf_sqrt(vf_mul_add(x, x, vf_mul_add(z, z, vf_mul(y, y)))));
    store_inside(at, &answers->normal[0][first], vf_mul(x, scale));
    store_inside(at, &answers->normal[1][first], vf_mul(y, scale));
    store_inside(at, &answers->normal[2][first], vf_mul(z, scale));
}

/// To a percent for what is used.
UNDINE_SHARED vf hyperbolic_cosine(vf x) {
    vf square = vf_mul(x, x);
    return vf_mul_add(square, vf_line(square, 1 / 23.0f, 0.5f), vf_splat(1));
}

/// What linear theory leaves of the strongest train's horizontal motion, at that share of the way up from the bed.
UNDINE_SHARED vf motion_left(const un_live_shore *live, vf depth, vf above_bed) {
    float wavenumber = live->train_count > 0 ? (float)UN_TAU / live->trains[0].wavelength : 0;
    vf deep = vf_least(vf_scale(depth, wavenumber), vf_splat(2));
    vf wave_depth = vf_mul(vf_sqrt(deep), vf_line(deep, 0.2f, 1));
    return vf_div(hyperbolic_cosine(vf_mul(wave_depth, above_bed)), hyperbolic_cosine(wave_depth));
}

UNDINE_SHARED void add_motion(const tour *block, const visit *at, const UndineSurf *surf, size_t first,
                              un_answers *answers) {
    vf zero = vf_splat(0);
    vec4 height = surf->height;
    vf depth = undine_surf_depth(at->coast).x;
    vf under =
        block->points->has_y ? vf_sub(vf_load(&answers->height[first]), vf_load(&block->points->y[first])) : zero;
    vf column = vf_max(vf_add(depth, height.x), vf_splat(1e-3f));
    vf above_bed = vf_max(vf_sub(vf_splat(1), vf_div(vf_max(under, zero), column)), zero);
    vf left = motion_left(block->live, depth, above_bed);
    vf flow_x = vf_add(vf_load(&answers->velocity[0][first]), surf->flow_x);
    vf flow_z = vf_add(vf_load(&answers->velocity[2][first]), surf->flow_z);
    vf rise = vf_mul_add(flow_x, height.y, vf_mul_add(flow_z, height.z, height.w));
    add_inside(at, &answers->velocity[0][first], vf_mul(left, surf->flow_x));
    add_inside(at, &answers->velocity[1][first], vf_mul(above_bed, rise));
    add_inside(at, &answers->velocity[2][first], vf_mul(left, surf->flow_z));
    add_inside(at, &answers->extra_head[first], vf_mul(vf_sub(left, vf_splat(1)), height.x));
    add_inside(at, &answers->acceleration[0][first], vf_negate(vf_mul(left, height.y)));
    add_inside(at, &answers->acceleration[2][first], vf_negate(vf_mul(left, height.z)));
}

static void add_surf(const tour *block, const un_wanted *wanted, un_answers *answers) {
    for (int v = 0; v < block->vectors; v++) {
        size_t first = (size_t)v * UN_LANES;
        const visit *at = &block->visits[v];
        UndineSurf surf = undine_finish_surf(at->sum, at->coast);
        add_height(at, &surf, first, answers);
        if (wanted->normals) {
            tilt(at, surf.height, first, answers);
        }
        if (wanted->velocities) {
            add_motion(block, at, &surf, first, answers);
        }
    }
    answers->dry &= un_first_bits(block->points->count);
}

static bool is_all_outside(const tour *block) {
    uint64_t outside = 0;
    for (int v = 0; v < block->vectors; v++) {
        outside |= (uint64_t)vf_lanes_above(block->visits[v].stencil.outside, vf_splat(0)) << v * UN_LANES;
    }
    return (~outside & un_first_bits(block->points->count)) == 0;
}

/// The weights are still given, so that the open waves take the same steps as for a point beside one that is inside.
static void sample_outside(const un_open_waves *waves, un_simd widest, const un_points *points, un_wanted wanted,
                           un_answers *answers) {
    un_weights shelter[UNDINE_CASCADE_COUNT];
    for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        for (size_t first = 0; first < (size_t)points->count; first += UN_LANES) {
            vf_store(&shelter[c].value[first], vf_splat(1));
            vf_store(&shelter[c].gradient[0][first], vf_splat(0));
            vf_store(&shelter[c].gradient[1][first], vf_splat(0));
        }
    }
    wanted.shelter = shelter;
    un_open_waves_sample(waves, widest, points, &wanted, answers);
}

void UN_KERNEL(un_shore_layer_sample)(const un_live_shore *live, const un_open_waves *waves, un_simd widest,
                                      const un_points *points, const un_wanted *wanted, un_answers *answers) {
    tour block;
    start(&block, live, points);
    if (is_all_outside(&block)) {
        sample_outside(waves, widest, points, *wanted, answers);
        return;
    }
    un_weights zones;
    un_zones_sample(waves, widest, points, &zones);
    read_coasts(&block, &zones);
    read_terrain(&block);
    for (uint32_t i = 0; i < live->train_count; i++) {
        add_train(&block, i, wanted);
    }
    un_weights shelter[UNDINE_CASCADE_COUNT];
    for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        if (c == 0 || waves->cascades[c].model->displaces) {
            weigh(&block, live->bands[c], &shelter[c]);
        }
    }
    un_wanted sheltered = *wanted;
    sheltered.shelter = shelter;
    sheltered.lacks_longest = leaves_nothing(&block, &shelter[0]);
    un_open_waves_sample(waves, widest, points, &sheltered, answers);
    add_surf(&block, wanted, answers);
}

void UN_KERNEL(un_shore_layer_sound)(const un_live_shore *live, const un_points *points, un_soundings *soundings) {
    tour block;
    start(&block, live, points);
    un_cell_table room;
    const un_cell_table *table = shared_nodes(&block, UN_NODES_COAST, NULL, &room);
    for (int v = 0; v < block.vectors; v++) {
        size_t first = (size_t)v * UN_LANES;
        const vf zero = vf_splat(0);
        un_stencil fine;
        UndineCoast coast;
        find_stencil(&fine, live->fine, &live->shore->fine, points, v);
        un_read_coast(live, &block.visits[v].stencil, table, &coast);
        un_read_fine(live, &fine, &coast);
        // A creek or a rock can be too small for the coarse chart.
        vf distance = vf_where_above(zero, vf_mul(coast.inland.x, coast.rise.x), zero, vf_negate(coast.inland.x));
        vf_store(&soundings->floor[first], vf_sub(vf_splat(live->tide.level), coast.smooth_depth.x));
        vf_store(&soundings->distance[first],
                 vf_where_above(distance, vf_splat(0.5f * UN_FAR_FROM_LAND), vf_splat(INFINITY), distance));
    }
}
