// What the kernels of all wave models share. Each works on one vector of points.
#pragma once

#include "math/simd.h"
#include "surface/open_waves.h"

/// The share of its weight that water keeps on the sharpest crest.
#define LEAST_GRAVITY 0.2f

/// The derivatives of the displaced position by the rest position, indexed [component][axis].
typedef struct jacobian {
    vf of[2][2];
} jacobian;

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

UN_INLINE void store_normal_to(const vf slope[2], size_t first, un_answers *answers) {
    vf length = vf_sqrt(vf_mul_add(slope[0], slope[0], vf_mul_add(slope[1], slope[1], vf_splat(1))));
    vf up = vf_div(vf_splat(1), length);
    vf_store(&answers->normal[0][first], vf_negate(vf_mul(slope[0], up)));
    vf_store(&answers->normal[1][first], up);
    vf_store(&answers->normal[2][first], vf_negate(vf_mul(slope[1], up)));
}

UN_INLINE void store_normal(jacobian matrix, const vf rest_slope[2], size_t first, un_answers *answers) {
    vf slope[2];
    unstretch(matrix, UNDINE_LEAST_STRETCH, rest_slope, slope);
    store_normal_to(slope, first, answers);
}

/// A travelling wave's phase, at a rest position that is given from some whole metres.
UN_INLINE vf turns_at(const un_live_group *wave, const vi whole[2], const vf rest[2]) {
    vi phase = vi_add(vi_mul(whole[0], vi_splat((uint32_t)wave->rates[0])),
                      vi_mul(whole[1], vi_splat((uint32_t)wave->rates[1])));
    vf past = vf_add(vf_scale(rest[0], wave->turns_per_metre[0]), vf_scale(rest[1], wave->turns_per_metre[1]));
    return vf_add(vi_to_turns(vi_add(phase, vi_splat(wave->phase))), past);
}

/// A weight on the waves, its gradient and its rate of change.
typedef struct weight {
    vf value;
    vf gradient[2];
    vf rate;
} weight;

UN_INLINE weight scaled_weight(weight a, float factor) {
    return (weight){vf_scale(a.value, factor),
                    {vf_scale(a.gradient[0], factor), vf_scale(a.gradient[1], factor)},
                    vf_scale(a.rate, factor)};
}

UN_INLINE weight weight_product(weight a, weight b) {
    return (weight){vf_mul(a.value, b.value),
                    {vf_mul_add(a.gradient[0], b.value, vf_mul(a.value, b.gradient[0])),
                     vf_mul_add(a.gradient[1], b.value, vf_mul(a.value, b.gradient[1]))},
                    vf_mul_add(a.rate, b.value, vf_mul(a.value, b.rate))};
}

/// 1 outside a zone's falloff, and 0 inside the zone.
UN_INLINE weight outside_of(const un_live_zone *zone, const vi whole[2], const vf rest[2]) {
    vf offset[2];
    UN_UNROLL
    for (int axis = 0; axis < 2; axis++) {
        vf metres = vi_to_float(vi_add(whole[axis], vi_splat(0u - zone->whole[axis])));
        offset[axis] = vf_add(metres, vf_sub(rest[axis], vf_splat(zone->part[axis])));
    }
    vf own[2] = {vf_sub(vf_scale(offset[0], zone->axis[1]), vf_scale(offset[1], zone->axis[0])),
                 vf_add(vf_scale(offset[0], zone->axis[0]), vf_scale(offset[1], zone->axis[1]))};
    UN_UNROLL
    for (int axis = 0; axis < 2; axis++) {
        own[axis] = vf_sub(
            own[axis], vf_min(vf_max(own[axis], vf_splat(-zone->half_size[axis])), vf_splat(zone->half_size[axis])));
    }
    vf distance = vf_sqrt(vf_mul_add(own[0], own[0], vf_mul_add(own[1], own[1], vf_splat(1e-12f))));
    vf along =
        vf_min(vf_max(vf_scale(vf_sub(distance, vf_splat(zone->radius)), zone->per_falloff), vf_splat(0)), vf_splat(1));
    vf steepness = vf_div(vf_scale(vf_mul(along, vf_sub(vf_splat(1), along)), 6 * zone->per_falloff), distance);
    weight found;
    found.value = vf_mul(vf_mul(along, along), vf_sub(vf_splat(3), vf_scale(along, 2)));
    found.gradient[0] = vf_mul(steepness, vf_add(vf_scale(own[0], zone->axis[1]), vf_scale(own[1], zone->axis[0])));
    found.gradient[1] = vf_mul(steepness, vf_sub(vf_scale(own[1], zone->axis[1]), vf_scale(own[0], zone->axis[0])));
    found.rate =
        vf_sub(vf_scale(found.gradient[0], -zone->velocity[0]), vf_scale(found.gradient[1], zone->velocity[1]));
    return found;
}

UN_INLINE weight zone_weight(const un_open_waves *waves, const vi whole[2], const vf rest[2]) {
    weight sum = {vf_splat(1), {vf_splat(0), vf_splat(0)}, vf_splat(0)};
    for (const un_live_zone *zone = waves->zones; zone < waves->zones + waves->zone_count; zone++) {
        sum.value = vf_sub(sum.value, vf_splat(zone->scale));
        sum = weight_product(sum, outside_of(zone, whole, rest));
        sum.value = vf_add(sum.value, vf_splat(zone->scale));
    }
    return sum;
}

/// A shelter belongs to the ground, so it is that of the point itself. Its gradient is so slight that it can stand for
/// the one by the rest position.
UN_INLINE weight shelter_weight(const un_weights *shelter, size_t first) {
    return (weight){vf_load(&shelter->value[first]),
                    {vf_load(&shelter->gradient[0][first]), vf_load(&shelter->gradient[1][first])},
                    vf_splat(0)};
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

UN_INLINE motion drifting(const un_open_waves *waves) {
    vf zero = vf_splat(0);
    return (motion){
        {vf_splat(waves->current[0]), vf_splat(waves->rise), vf_splat(waves->current[1])}, zero, {zero, zero, zero}};
}

/// Linear theory: a wave's pressure dies away with depth, and the water accelerates down its gradient.
UN_INLINE void add_pressure(motion *sum, vf height, const vf slope[2], const decay *left) {
    sum->extra_head = vf_mul_add(height, vf_sub(left->horizontal, vf_splat(1)), sum->extra_head);
    sum->acceleration[0] = vf_sub(sum->acceleration[0], vf_mul(slope[0], left->horizontal));
    sum->acceleration[1] = vf_mul_add(height, left->change, sum->acceleration[1]);
    sum->acceleration[2] = vf_sub(sum->acceleration[2], vf_mul(slope[1], left->horizontal));
}

/// How the water's displacement changes as it moves into more or less shelter, indexed [component][x or z].
typedef struct sheltering {
    vf of[3][2];
} sheltering;

UN_INLINE sheltering no_sheltering(void) {
    vf zero = vf_splat(0);
    return (sheltering){{{zero, zero}, {zero, zero}, {zero, zero}}};
}

/// `by_weight` is the displacement's derivative by the whole weight, which is `unsheltered` times the shelter.
UN_INLINE void add_sheltering(sheltering *sum, const vf by_weight[3], vf unsheltered, weight shelter) {
    UN_UNROLL
    for (int i = 0; i < 6; i++) {
        vf *change = &sum->of[i / 2][i % 2];
        *change = vf_mul_add(by_weight[i / 2], vf_mul(unsheltered, shelter.gradient[i % 2]), *change);
    }
}

/// Where the shelter is even, it leaves every bit as it is.
UN_INLINE void move_through_shelter(motion *sum, const sheltering *changes) {
    const vf along[2] = {sum->velocity[0], sum->velocity[2]};
    UN_UNROLL
    for (int i = 0; i < 3; i++) {
        vf added = vf_mul_add(changes->of[i][0], along[0], vf_mul(changes->of[i][1], along[1]));
        sum->velocity[i] =
            vf_where_above(vf_abs(added), vf_splat(0), vf_add(sum->velocity[i], added), sum->velocity[i]);
    }
}

UN_INLINE void store_motion(const motion *sum, vf depth, size_t first, un_answers *answers) {
    vf lightened = vf_max(sum->acceleration[1], vf_splat(LEAST_GRAVITY - 1));
    vf_store(&answers->extra_head[first], vf_mul_add(vf_min(depth, vf_splat(0)), lightened, sum->extra_head));
    for (int axis = 0; axis < 3; axis++) {
        vf_store(&answers->velocity[axis][first], sum->velocity[axis]);
        vf_store(&answers->acceleration[axis][first], sum->acceleration[axis]);
    }
}
