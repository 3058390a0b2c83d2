// Finds where the water above each point came from, and reads the fields there.
//
// Each stage is a short loop over the whole block, so that the processor overlaps the loads of many points.
// src/render/shaders/waves.glsl composes the same sum, under the same names.
#include "surface/open_waves.h"

#include "surface/bilinear.h"

/// Newton's steps trust a compressed crest less than the normals do: a cautious step never leaps to another wave.
#define LEAST_STRETCH_IN_STEPS 0.4f
/// The share of its weight that water keeps on the sharpest crest.
#define LEAST_GRAVITY 0.2f

enum { VECTORS = UN_BLOCK / UN_LANES };

/// One cascade's part in a block.
typedef struct term {
    const un_live_cascade *cascade;
    /// The points' whole metres, as coordinates for un_place_find.
    vf anchors[VECTORS][2];
    vf weights[VECTORS];
    un_place places[VECTORS];
} term;

/// The derivatives of the displaced position by the rest position, indexed [component][axis].
typedef struct jacobian {
    vf of[2][2];
} jacobian;

typedef struct solver {
    const un_open_waves *waves;
    const un_points *points;
    int vectors;
    int term_count;
    term terms[UNDINE_CASCADE_COUNT];
    /// Where the water rests that is displaced to each point, from the point's whole metres.
    vf rest[VECTORS][2];
} solver;

UN_INLINE vi whole_metres(const solver *block, int v, int axis) {
    return vi_load(&block->points->whole[axis][(size_t)v * UN_LANES]);
}

UN_INLINE vf target(const solver *block, int v, int axis) {
    return vf_load(&block->points->part[axis][(size_t)v * UN_LANES]);
}

static void add_term(solver *block, const un_live_cascade *cascade) {
    term *added = &block->terms[block->term_count++];
    added->cascade = cascade;
    vi rate = vi_splat((uint32_t)cascade->model->tile.rate);
    for (int v = 0; v < block->vectors; v++) {
        for (int axis = 0; axis < 2; axis++) {
            vf turns = vi_to_float(vi_add(vi_mul(whole_metres(block, v, axis), rate), vi_splat(cascade->origin[axis])));
            added->anchors[v][axis] = vf_sub(vf_scale(turns, UNDINE_TILE_TEXELS * 0x1p-32f), vf_splat(0.5f));
        }
        added->weights[v] = vf_splat(block->waves->gain);
    }
}

static void start(solver *block, const un_open_waves *waves, const un_points *points, float shortest_wavelength) {
    block->waves = waves;
    block->points = points;
    block->vectors = (points->count + UN_LANES - 1) / UN_LANES;
    block->term_count = 0;
    for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        const un_cascade *cascade = waves->cascades[c].model;
        if (cascade->modes != NULL && cascade->displaces && cascade->median_wavelength >= (double)shortest_wavelength) {
            add_term(block, &waves->cascades[c]);
        }
    }
    for (int v = 0; v < block->vectors; v++) {
        block->rest[v][0] = target(block, v, 0);
        block->rest[v][1] = target(block, v, 1);
    }
}

static void locate(solver *block, int term_count) {
    for (int t = 0; t < term_count; t++) {
        term *each = &block->terms[t];
        vf scale = vf_splat(each->cascade->texels_per_metre);
        for (int v = 0; v < block->vectors; v++) {
            vf coordinates[2] = {vf_mul_add(block->rest[v][0], scale, each->anchors[v][0]),
                                 vf_mul_add(block->rest[v][1], scale, each->anchors[v][1])};
            un_place_find(&each->places[v], coordinates);
        }
    }
}

/// A cascade's weight, its gradient and its rate of change.
typedef struct weight {
    vf value;
    vf gradient[2];
    vf rate;
} weight;

UN_INLINE weight group_weight(const solver *block, const un_live_cascade *cascade, int v) {
    float depth = block->waves->gain * UNDINE_GROUP_DEPTH;
    weight sum = {vf_splat(block->waves->gain), {vf_splat(0), vf_splat(0)}, vf_splat(0)};
    UN_UNROLL
    for (int g = 0; g < UNDINE_GROUP_WAVE_COUNT; g++) {
        const un_live_group *group = &cascade->groups[g];
        vi phase = vi_add(vi_mul(whole_metres(block, v, 0), vi_splat((uint32_t)group->rates[0])),
                          vi_mul(whole_metres(block, v, 1), vi_splat((uint32_t)group->rates[1])));
        vf past = vf_add(vf_scale(block->rest[v][0], group->turns_per_metre[0]),
                         vf_scale(block->rest[v][1], group->turns_per_metre[1]));
        vf turns = vf_wrap(vf_add(vi_to_turns(vi_add(phase, vi_splat(group->phase))), past));
        vf bend = vf_scale(vf_abs(turns), 16 * depth);
        vf chord = vf_sub(vf_splat(8 * depth), bend);
        vf tangent = vf_sub(chord, bend);
        sum.value = vf_mul_add(turns, chord, sum.value);
        sum.gradient[0] = vf_add(sum.gradient[0], vf_scale(tangent, group->turns_per_metre[0]));
        sum.gradient[1] = vf_add(sum.gradient[1], vf_scale(tangent, group->turns_per_metre[1]));
        sum.rate = vf_sub(sum.rate, vf_scale(tangent, group->turns_per_second));
    }
    return sum;
}

static void weigh(solver *block) {
    for (int t = 0; t < block->term_count; t++) {
        term *each = &block->terms[t];
        for (int v = 0; v < block->vectors; v++) {
            each->weights[v] = group_weight(block, each->cascade, v).value;
        }
    }
}

/// Only the values, in their own units.
UN_INLINE un_pair read_plane(const term *each, undine_plane plane, int v) {
    un_pair pair = un_pair_at(each->cascade->planes[plane], &each->places[v]);
    pair.values[0] = vf_scale(pair.values[0], each->cascade->units[plane][0]);
    pair.values[1] = vf_scale(pair.values[1], each->cascade->units[plane][1]);
    return pair;
}

UN_INLINE jacobian identity(void) {
    return (jacobian){{{vf_splat(1), vf_splat(0)}, {vf_splat(0), vf_splat(1)}}};
}

/// Solves matrix * out = in, after raising the smaller eigenvalue to `least`. Where a crest is about to
/// fold, the true matrix would send Newton's method metres away, and turn a normal upside down.
UN_INLINE void unstretch(jacobian matrix, float least, const vf in[2], vf out[2]) {
    vf shear = vf_scale(vf_add(matrix.of[0][1], matrix.of[1][0]), 0.5f);
    vf mean = vf_scale(vf_add(matrix.of[0][0], matrix.of[1][1]), 0.5f);
    vf split = vf_sub(matrix.of[0][0], mean);
    vf radius = vf_sqrt(vf_mul_add(split, split, vf_mul(shear, shear)));
    mean = vf_max(mean, vf_add(radius, vf_splat(least)));
    vf inverse = vf_div(vf_splat(1), vf_mul(vf_sub(mean, radius), vf_add(mean, radius)));
    out[0] = vf_mul(vf_sub(vf_mul(vf_sub(mean, split), in[0]), vf_mul(shear, in[1])), inverse);
    out[1] = vf_mul(vf_sub(vf_mul(vf_add(mean, split), in[1]), vf_mul(shear, in[0])), inverse);
}

/// One step towards rest + shift(rest) = target, using the first `term_count` cascades.
UN_INLINE void step(solver *block, int term_count, bool newton) {
    locate(block, term_count);
    for (int v = 0; v < block->vectors; v++) {
        vf miss[2] = {vf_sub(block->rest[v][0], target(block, v, 0)), vf_sub(block->rest[v][1], target(block, v, 1))};
        jacobian matrix = identity();
        for (int t = 0; t < term_count; t++) {
            const term *each = &block->terms[t];
            un_pair shift = un_pair_at(each->cascade->planes[UNDINE_PLANE_SHIFT], &each->places[v]);
            vf scale =
                vf_scale(each->weights[v], block->waves->choppiness * each->cascade->units[UNDINE_PLANE_SHIFT][0]);
            vf per_metre = vf_scale(scale, each->cascade->texels_per_metre);
            UN_UNROLL
            for (int i = 0; i < 2; i++) {
                miss[i] = vf_mul_add(shift.values[i], scale, miss[i]);
                matrix.of[i][0] = vf_mul_add(shift.changes[i][0], per_metre, matrix.of[i][0]);
                matrix.of[i][1] = vf_mul_add(shift.changes[i][1], per_metre, matrix.of[i][1]);
            }
        }
        vf move[2] = {miss[0], miss[1]};
        if (newton) {
            unstretch(matrix, LEAST_STRETCH_IN_STEPS, miss, move);
        }
        block->rest[v][0] = vf_sub(block->rest[v][0], move[0]);
        block->rest[v][1] = vf_sub(block->rest[v][1], move[1]);
    }
}

static void fixed_point_step(solver *block, int term_count) {
    step(block, term_count, false);
}

static void newton_step(solver *block, int term_count) {
    step(block, term_count, true);
}

/// From long waves to short: until the position is nearly right, the shortest cascade would only add noise.
static void invert_displacement(solver *block) {
    if (block->waves->choppiness > 0) {
        int long_terms = block->term_count > 1 ? block->term_count - 1 : block->term_count;
        fixed_point_step(block, long_terms);
        newton_step(block, long_terms);
        for (int extra = 0; extra < block->waves->extra_steps; extra++) {
            weigh(block);
            newton_step(block, block->term_count);
        }
        weigh(block);
        newton_step(block, block->term_count);
        newton_step(block, block->term_count);
    } else {
        weigh(block);
    }
    locate(block, block->term_count);
}

/// With the weight, what the weight multiplies. With twice the weight, the derivative of that product by the weight.
UN_INLINE vf lifted(const term *each, vf height, vf by) {
    return vf_add(height, vf_scale(by, each->cascade->lift));
}

static void sum_heights(const solver *block, un_answers *answers) {
    for (int v = 0; v < block->vectors; v++) {
        vf height = vf_splat(0);
        for (int t = 0; t < block->term_count; t++) {
            const term *each = &block->terms[t];
            height = vf_mul_add(lifted(each, read_plane(each, UNDINE_PLANE_HEIGHT, v).values[0], each->weights[v]),
                                each->weights[v], height);
        }
        vf_store(&answers->height[(size_t)v * UN_LANES], vf_add(height, vf_splat(block->waves->level)));
    }
}

UN_INLINE void add_gradients(const solver *block, const term *each, int v, vf slope[2], jacobian *matrix) {
    weight group = group_weight(block, each->cascade, v);
    un_pair shift = read_plane(each, UNDINE_PLANE_SHIFT, v);
    un_pair height = read_plane(each, UNDINE_PLANE_HEIGHT, v);
    un_pair slopes = read_plane(each, UNDINE_PLANE_SLOPE, v);
    un_pair stretch = read_plane(each, UNDINE_PLANE_STRETCH, v);
    vf per_weight = lifted(each, height.values[0], vf_scale(group.value, 2));
    UN_UNROLL
    for (int axis = 0; axis < 2; axis++) {
        vf rise = vf_mul_add(slopes.values[axis], group.value, vf_mul(per_weight, group.gradient[axis]));
        slope[axis] = vf_add(slope[axis], rise);
        UN_UNROLL
        for (int i = 0; i < 2; i++) {
            vf field = i == axis ? stretch.values[axis] : height.values[1];
            vf change = vf_mul_add(field, group.value, vf_mul(shift.values[i], group.gradient[axis]));
            matrix->of[i][axis] = vf_add(matrix->of[i][axis], vf_scale(change, block->waves->choppiness));
        }
    }
}

static void sum_normals(const solver *block, un_answers *answers) {
    for (int v = 0; v < block->vectors; v++) {
        vf rest_slope[2] = {vf_splat(0), vf_splat(0)};
        jacobian matrix = identity();
        for (int t = 0; t < block->term_count; t++) {
            add_gradients(block, &block->terms[t], v, rest_slope, &matrix);
        }
        vf slope[2];
        unstretch(matrix, UNDINE_LEAST_STRETCH, rest_slope, slope);
        vf length = vf_sqrt(vf_mul_add(slope[0], slope[0], vf_mul_add(slope[1], slope[1], vf_splat(1))));
        vf up = vf_div(vf_splat(1), length);
        size_t first = (size_t)v * UN_LANES;
        vf_store(&answers->normal[0][first], vf_negate(vf_mul(slope[0], up)));
        vf_store(&answers->normal[1][first], up);
        vf_store(&answers->normal[2][first], vf_negate(vf_mul(slope[1], up)));
    }
}

/// What is left of a cascade's motion at a depth, and how the horizontal part changes with each metre.
typedef struct decay {
    vf horizontal;
    vf vertical;
    vf change;
} decay;

UN_INLINE decay decay_at(const un_decay *table, vf depth) {
    vf squared = vf_min(vf_scale(vf_max(depth, vf_splat(0)), 1 / table->metres_per_step),
                        vf_splat(UN_DECAY_STEPS * UN_DECAY_STEPS + 1));
    vf rounded = vf_add(vf_sub(vf_sqrt(squared), vf_splat(0.4999f)), vf_splat(UN_ROUNDING_BIAS));
    vf step = vf_sub(rounded, vf_splat(UN_ROUNDING_BIAS));
    vf per_width = vf_div(vf_splat(1), vf_mul_add(step, vf_splat(2), vf_splat(1)));
    vf along = vf_mul(vf_sub(squared, vf_mul(step, step)), per_width);
    uint32_t steps[UN_LANES];
    vi_store(steps, vi_and(vf_bits(rounded), vi_splat(63)));
    vf values[2];
    vf changes[2];
    UN_UNROLL
    for (int i = 0; i < 2; i++) {
        vi ends[2];
        vi_gather_neighbours(i == 0 ? table->horizontal : table->vertical, steps, ends);
        changes[i] = vf_scale(vf_sub(vi_to_float(ends[1]), vi_to_float(ends[0])), 1 / UN_DECAY_ONE);
        values[i] = vf_mul_add(changes[i], along, vf_scale(vi_to_float(ends[0]), 1 / UN_DECAY_ONE));
    }
    return (decay){values[0], values[1], vf_scale(vf_mul(changes[0], per_width), 1 / table->metres_per_step)};
}

UN_INLINE vf rate_of_weighted(vf field, vf field_rate, const weight *group) {
    return vf_mul_add(field_rate, group->value, vf_mul(field, group->rate));
}

/// How the water moves at the points of one vector.
typedef struct motion {
    vf velocity[3];
    vf extra_head;
    vf acceleration[3];
} motion;

/// Linear theory: a wave's pressure dies away with depth, and the water accelerates down its gradient.
UN_INLINE void add_pressure(motion *sum, const term *each, int v, vf height, const decay *left) {
    un_pair slopes = read_plane(each, UNDINE_PLANE_SLOPE, v);
    vf pull = vf_mul(each->weights[v], left->horizontal);
    sum->extra_head = vf_mul_add(height, vf_sub(left->horizontal, vf_splat(1)), sum->extra_head);
    sum->acceleration[0] = vf_sub(sum->acceleration[0], vf_mul(slopes.values[0], pull));
    sum->acceleration[1] = vf_mul_add(height, left->change, sum->acceleration[1]);
    sum->acceleration[2] = vf_sub(sum->acceleration[2], vf_mul(slopes.values[1], pull));
}

UN_INLINE void add_motion(motion *sum, const solver *block, const term *each, int v, vf depth, bool pressures) {
    decay left = decay_at(&each->cascade->model->decay, depth);
    vf sideways = vf_scale(left.horizontal, block->waves->choppiness);
    weight group = group_weight(block, each->cascade, v);
    un_pair shift = read_plane(each, UNDINE_PLANE_SHIFT, v);
    un_pair flow = read_plane(each, UNDINE_PLANE_FLOW, v);
    vf height = read_plane(each, UNDINE_PLANE_HEIGHT, v).values[0];
    vf rise = rate_of_weighted(lifted(each, height, vf_scale(group.value, 2)),
                               read_plane(each, UNDINE_PLANE_RISE, v).values[0], &group);
    sum->velocity[0] =
        vf_mul_add(rate_of_weighted(shift.values[0], flow.values[0], &group), sideways, sum->velocity[0]);
    sum->velocity[1] = vf_mul_add(rise, left.vertical, sum->velocity[1]);
    sum->velocity[2] =
        vf_mul_add(rate_of_weighted(shift.values[1], flow.values[1], &group), sideways, sum->velocity[2]);
    if (pressures) {
        add_pressure(sum, each, v, vf_mul(lifted(each, height, each->weights[v]), each->weights[v]), &left);
    }
}

static void sum_motions(const solver *block, bool pressures, un_answers *answers) {
    for (int v = 0; v < block->vectors; v++) {
        size_t first = (size_t)v * UN_LANES;
        vf zero = vf_splat(0);
        vf depth =
            block->points->has_y ? vf_sub(vf_load(&answers->height[first]), vf_load(&block->points->y[first])) : zero;
        motion sum = {
            {vf_splat(block->waves->current[0]), zero, vf_splat(block->waves->current[1])}, zero, {zero, zero, zero}};
        for (int t = 0; t < block->term_count; t++) {
            add_motion(&sum, block, &block->terms[t], v, depth, pressures);
        }
        vf lightened = vf_max(sum.acceleration[1], vf_splat(LEAST_GRAVITY - 1));
        vf_store(&answers->extra_head[first], vf_mul_add(vf_min(depth, zero), lightened, sum.extra_head));
        for (int axis = 0; axis < 3; axis++) {
            vf_store(&answers->velocity[axis][first], sum.velocity[axis]);
            vf_store(&answers->acceleration[axis][first], sum.acceleration[axis]);
        }
    }
}

void UN_KERNEL(un_open_waves_sample)(const un_open_waves *waves, const un_points *points, const un_wanted *wanted,
                                     un_answers *answers) {
    solver block;
    start(&block, waves, points, wanted->shortest_wavelength);
    invert_displacement(&block);
    sum_heights(&block, answers);
    if (wanted->normals) {
        sum_normals(&block, answers);
    }
    if (wanted->velocities) {
        sum_motions(&block, wanted->pressures, answers);
    }
}
