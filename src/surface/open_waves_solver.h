// Finds where the water above each point came from, for open_waves_kernel.c alone.
//
// Each stage is a short loop over the whole block, so that the processor overlaps the loads of many points.
#pragma once

#include "surface/bilinear.h"
#include "surface/kernel_parts.h"

/// Newton's steps trust a compressed crest less than the normals do: a cautious step never leaps to another wave.
#define LEAST_STRETCH_IN_STEPS 0.4f
/// Where no more than this share of the longest waves is left, fewer and plainer steps are as accurate as all are on
/// the open sea.
#define CALMED 0.4f

enum { VECTORS = UN_BLOCK / UN_LANES };

/// One cascade's part in a block.
typedef struct term {
    const un_live_cascade *cascade;
    /// The points' whole metres, as coordinates for un_place_find.
    vf anchors[VECTORS][2];
    vf weights[VECTORS];
    un_place places[VECTORS];
    /// At the rest position that was found, before the weight.
    vf heights[VECTORS];
} term;

typedef struct solver {
    const un_open_waves *waves;
    const un_points *points;
    const un_weights *shelter;
    int vectors;
    int term_count;
    term terms[UNDINE_CASCADE_COUNT];
    /// Where the water rests that is displaced to each point, from the point's whole metres.
    vf rest[VECTORS][2];
    /// Set only if the water has zones.
    weight zones[VECTORS];
} solver;

UN_INLINE vi whole_metres(const solver *block, int v, int axis) {
    return vi_load(&block->points->whole[axis][(size_t)v * UN_LANES]);
}

UN_INLINE vf target(const solver *block, int v, int axis) {
    return vf_load(&block->points->part[axis][(size_t)v * UN_LANES]);
}

UN_INLINE const un_weights *shelter_of(const solver *block, const un_live_cascade *cascade) {
    return &block->shelter[cascade - block->waves->cascades];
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

static bool is_asked(const un_live_cascade *cascade, const un_wanted *wanted) {
    return cascade->planes[UNDINE_PLANE_HEIGHT] != NULL && cascade->model->displaces &&
           cascade->model->median_wavelength >= (double)wanted->shortest_wavelength;
}

static void start(solver *block, const un_open_waves *waves, const un_points *points, const un_wanted *wanted) {
    block->shelter = wanted->shelter;
    block->waves = waves;
    block->points = points;
    block->vectors = (points->count + UN_LANES - 1) / UN_LANES;
    block->term_count = 0;
    // The steps treat the last of several terms apart, so two must be left.
    bool skips_longest =
        wanted->lacks_longest && is_asked(&waves->cascades[1], wanted) && is_asked(&waves->cascades[2], wanted);
    for (int c = skips_longest ? 1 : 0; c < UNDINE_CASCADE_COUNT; c++) {
        if (is_asked(&waves->cascades[c], wanted)) {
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
        for (int v = 0, vectors = block->vectors; v < vectors; v++) {
            vf coordinates[2] = {vf_mul_add(block->rest[v][0], scale, each->anchors[v][0]),
                                 vf_mul_add(block->rest[v][1], scale, each->anchors[v][1])};
            un_place_find(&each->places[v], coordinates);
        }
    }
}

UN_INLINE weight group_weight(const solver *block, const un_live_cascade *cascade, int v) {
    float depth = block->waves->gain * UNDINE_GROUP_DEPTH;
    weight sum = {vf_splat(block->waves->gain), {vf_splat(0), vf_splat(0)}, vf_splat(0)};
    UN_UNROLL
    for (int g = 0; g < UNDINE_GROUP_WAVE_COUNT; g++) {
        const un_live_group *group = &cascade->groups[g];
        vf turns = vf_wrap(
            turns_at(group, (const vi[2]){whole_metres(block, v, 0), whole_metres(block, v, 1)}, block->rest[v]));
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

UN_INLINE weight zones_at(const solver *block, int v) {
    return zone_weight(block->waves, (const vi[2]){whole_metres(block, v, 0), whole_metres(block, v, 1)},
                       block->rest[v]);
}

/// The steps need no derivatives, which are then never computed.
static void find_zones(solver *block, bool with_derivatives) {
    for (int v = 0; block->waves->zone_count > 0 && v < block->vectors; v++) {
        if (with_derivatives) {
            block->zones[v] = zones_at(block, v);
        } else {
            block->zones[v].value = zones_at(block, v).value;
        }
    }
}

static void add_local_weights(const solver *block, term *each) {
    for (int v = 0; block->shelter != NULL && v < block->vectors; v++) {
        each->weights[v] =
            vf_mul(each->weights[v], vf_load(&shelter_of(block, each->cascade)->value[(size_t)v * UN_LANES]));
    }
    for (int v = 0; block->waves->zone_count > 0 && v < block->vectors; v++) {
        each->weights[v] = vf_mul(each->weights[v], block->zones[v].value);
    }
}

/// The first step is too rough to need the groups.
static void weigh_roughly(solver *block, int term_count) {
    find_zones(block, false);
    for (int t = 0; t < term_count; t++) {
        add_local_weights(block, &block->terms[t]);
    }
}

static void weigh(solver *block, bool with_derivatives) {
    find_zones(block, with_derivatives);
    for (int t = 0; t < block->term_count; t++) {
        term *each = &block->terms[t];
        for (int v = 0; v < block->vectors; v++) {
            each->weights[v] = group_weight(block, each->cascade, v).value;
        }
        add_local_weights(block, each);
    }
}

/// By how much the displaced rest position misses its target, and the derivatives of that by the rest position.
typedef struct residual {
    vf miss[2];
    vf stretch[2];
    /// The sum of the two mixed derivatives.
    vf shears;
} residual;

UN_INLINE void add_shift(const solver *block, const term *each, bool newton, residual *restrict sums) {
    const un_texel *plane = each->cascade->planes[UNDINE_PLANE_SHIFT];
    float unit = block->waves->choppiness * each->cascade->units[UNDINE_PLANE_SHIFT][0];
    float unit_per_metre = unit * each->cascade->texels_per_metre;
    for (int v = 0, vectors = block->vectors; v < vectors; v++) {
        un_packed_pair shift = un_packed_pair_at(plane, &each->places[v]);
        residual *sum = &sums[v];
        vf scale = vf_scale(each->weights[v], unit);
        sum->miss[0] = vf_mul_add(vi_unpack16(shift.values, 0), scale, sum->miss[0]);
        sum->miss[1] = vf_mul_add(vi_unpack16(shift.values, 1), scale, sum->miss[1]);
        if (newton) {
            // A derivative can bear the low half, which adds under a step to the high one.
            vf per_metre = vf_scale(each->weights[v], unit_per_metre);
            vi shears = vi_add(shift.changes[0], vi_shift_up16(shift.changes[1]));
            sum->stretch[0] = vf_mul_add(vi_unpack16(shift.changes[0], 0), per_metre, sum->stretch[0]);
            sum->stretch[1] = vf_mul_add(vi_to_float(shift.changes[1]), per_metre, sum->stretch[1]);
            sum->shears = vf_mul_add(vi_to_float(shears), per_metre, sum->shears);
        }
    }
}

/// What a shore and the zones leave of the longest cascade.
UN_INLINE vf share_left(const solver *block, int v) {
    vf zones = block->waves->zone_count > 0 ? block->zones[v].value : vf_splat(1);
    return block->shelter != NULL ? vf_mul(zones, vf_load(&block->shelter[0].value[(size_t)v * UN_LANES])) : zones;
}

typedef enum method { NO_STEP, FIXED_POINT, NEWTON } method;

/// One step towards rest + shift(rest) = target, using the first `term_count` cascades.
UN_INLINE void step(solver *block, int term_count, bool newton, method for_calmed) {
    residual sums[VECTORS];
    locate(block, term_count);
    for (int v = 0; v < block->vectors; v++) {
        sums[v] =
            (residual){{vf_sub(block->rest[v][0], target(block, v, 0)), vf_sub(block->rest[v][1], target(block, v, 1))},
                       {vf_splat(1), vf_splat(1)},
                       vf_splat(0)};
    }
    for (int t = 0; t < term_count; t++) {
        add_shift(block, &block->terms[t], newton, sums);
    }
    for (int v = 0; v < block->vectors; v++) {
        vf move[2] = {sums[v].miss[0], sums[v].miss[1]};
        if (newton) {
            vf shear = vf_scale(sums[v].shears, 0.5f);
            jacobian matrix = {{{sums[v].stretch[0], shear}, {shear, sums[v].stretch[1]}}};
            unstretch(matrix, LEAST_STRETCH_IN_STEPS, sums[v].miss, move);
        }
        for (int axis = 0; newton && for_calmed != NEWTON && axis < 2; axis++) {
            move[axis] = vf_where_above(share_left(block, v), vf_splat(CALMED), move[axis],
                                        for_calmed == FIXED_POINT ? sums[v].miss[axis] : vf_splat(0));
        }
        block->rest[v][0] = vf_sub(block->rest[v][0], move[0]);
        block->rest[v][1] = vf_sub(block->rest[v][1], move[1]);
    }
}

static void fixed_point_step(solver *block, int term_count) {
    step(block, term_count, false, FIXED_POINT);
}

static void newton_step(solver *block, int term_count) {
    step(block, term_count, true, NEWTON);
}

static bool is_all_calmed(const solver *block) {
    vf most = vf_splat(0);
    for (int v = 0; v < block->vectors; v++) {
        most = vf_max(most, share_left(block, v));
    }
    return vf_lanes_above(most, vf_splat(CALMED)) == 0;
}

/// One of Newton's steps, except that calmed water takes `for_calmed`.
static void step_or_less(solver *block, int term_count, method for_calmed) {
    if (block->shelter == NULL && block->waves->zone_count == 0) {
        newton_step(block, term_count);
    } else if (!is_all_calmed(block)) {
        step(block, term_count, true, for_calmed);
    } else if (for_calmed == FIXED_POINT) {
        fixed_point_step(block, term_count);
    }
}

/// From long waves to short: until the position is nearly right, the shortest cascade would only add noise.
static void invert_displacement(solver *block, const un_wanted *wanted) {
    bool moves = wanted->normals || wanted->velocities;
    if (block->waves->choppiness > 0) {
        int long_terms = block->term_count > 1 ? block->term_count - 1 : block->term_count;
        weigh_roughly(block, long_terms);
        // In a steep sea, Newton's method could leap to another wave from so far away.
        if (block->waves->is_steep) {
            fixed_point_step(block, long_terms);
        }
        step_or_less(block, long_terms, FIXED_POINT);
        for (int extra = 0; extra < block->waves->extra_steps; extra++) {
            weigh(block, false);
            newton_step(block, block->term_count);
        }
        weigh(block, moves);
        newton_step(block, block->term_count);
        step_or_less(block, block->term_count, NO_STEP);
    } else {
        weigh(block, moves);
    }
    locate(block, block->term_count);
}
