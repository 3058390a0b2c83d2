// Finds where the water above each point came from, and sums Gerstner's waves there.
//
// src/render/shaders/gerstner.glsl composes the same sum.
#include "surface/kernel_parts.h"

#define LEAST_STRETCH_IN_STEPS 0.15f

/// One vector of points.
typedef struct solver {
    vi whole[2];
    vf target[2];
    vf rest[2];
    /// It leaves out the shelter's gradient, which no step feels.
    weight scale;
    weight unsheltered;
    /// The cosine and the sine of each wave's phase at the rest position.
    vc phases[UNDINE_MAX_GERSTNER_WAVES];
    const un_open_waves *waves;
    const un_weights *shelter;
    size_t first;
    uint32_t count;
} solver;

/// Before the weight.
typedef struct sums {
    vf height;
    vf slope[2];
    vf shift[2];
    jacobian stretch;
} sums;

UN_INLINE sums sum_waves(solver *point) {
    const un_open_waves *waves = point->waves;
    vf zero = vf_splat(0);
    sums sum = {zero, {zero, zero}, {zero, zero}, {{{zero, zero}, {zero, zero}}}};
    point->scale = point->unsheltered =
        scaled_weight(zone_weight(waves, point->whole, point->rest), waves->gerstner_gain);
    if (point->shelter != NULL) {
        vf shelter = vf_load(&point->shelter->value[point->first]);
        point->scale = weight_product(point->scale, (weight){shelter, {zero, zero}, zero});
    }
    for (uint32_t w = 0; w < point->count; w++) {
        const un_gerstner_wave *wave = &waves->gerstner->waves[w];
        const un_live_group *travel = &waves->gerstner_phases[w];
        vc phase = point->phases[w] = vc_from_turns(turns_at(travel, point->whole, point->rest));
        sum.height = vf_add(sum.height, vf_scale(phase.re, wave->amplitude));
        UN_UNROLL
        for (int i = 0; i < 2; i++) {
            float k = (float)UN_TAU * travel->turns_per_metre[i];
            sum.slope[i] = vf_sub(sum.slope[i], vf_scale(phase.im, wave->amplitude * k));
            sum.shift[i] = vf_sub(sum.shift[i], vf_scale(phase.im, wave->shift[i] * waves->gerstner_choppiness));
            UN_UNROLL
            for (int j = 0; j < 2; j++) {
                sum.stretch.of[j][i] =
                    vf_sub(sum.stretch.of[j][i], vf_scale(phase.re, wave->shift[j] * waves->gerstner_choppiness * k));
            }
        }
    }
    return sum;
}

UN_INLINE jacobian jacobian_of(const solver *point, const sums *sum) {
    jacobian matrix = identity();
    UN_UNROLL
    for (int i = 0; i < 4; i++) {
        vf change = vf_mul_add(sum->stretch.of[i / 2][i % 2], point->scale.value,
                               vf_mul(sum->shift[i / 2], point->scale.gradient[i % 2]));
        matrix.of[i / 2][i % 2] = vf_add(matrix.of[i / 2][i % 2], change);
    }
    return matrix;
}

/// The first two steps are cautious: from a crest, Newton's would leap.
static sums invert_displacement(solver *point) {
    sums sum = sum_waves(point);
    for (int step = 0; step < point->waves->gerstner_steps; step++) {
        vf miss[2];
        vf move[2];
        UN_UNROLL
        for (int axis = 0; axis < 2; axis++) {
            miss[axis] =
                vf_mul_add(sum.shift[axis], point->scale.value, vf_sub(point->rest[axis], point->target[axis]));
        }
        unstretch(jacobian_of(point, &sum), step < 2 ? 0.6f : LEAST_STRETCH_IN_STEPS, miss, move);
        point->rest[0] = vf_sub(point->rest[0], move[0]);
        point->rest[1] = vf_sub(point->rest[1], move[1]);
        sum = sum_waves(point);
    }
    return sum;
}

static void sum_motion(const solver *point, vf depth, size_t first, un_answers *answers) {
    const un_open_waves *waves = point->waves;
    motion sum = drifting(waves);
    float lift = waves->gerstner_choppiness * (float)waves->gerstner->moments.lift;
    sum.velocity[1] = vf_mul_add(vf_scale(point->scale.value, 2 * lift), point->scale.rate, sum.velocity[1]);
    vf by_weight[3] = {vf_splat(0), vf_scale(point->scale.value, 2 * lift), vf_splat(0)};
    for (uint32_t w = 0; w < point->count; w++) {
        const un_gerstner_wave *wave = &waves->gerstner->waves[w];
        const un_live_group *travel = &waves->gerstner_phases[w];
        decay left = decay_at(&wave->decay, depth);
        float frequency = (float)UN_TAU * travel->turns_per_second;
        vc phase = point->phases[w];
        vf rise = rate_of_weighted(phase.re, vf_scale(phase.im, frequency), &point->scale);
        vf sway = vf_mul(rate_of_weighted(vf_negate(phase.im), vf_scale(phase.re, frequency), &point->scale),
                         left.horizontal);
        sum.velocity[0] = vf_add(sum.velocity[0], vf_scale(sway, wave->shift[0] * waves->gerstner_choppiness));
        sum.velocity[1] = vf_add(sum.velocity[1], vf_scale(vf_mul(rise, left.vertical), wave->amplitude));
        sum.velocity[2] = vf_add(sum.velocity[2], vf_scale(sway, wave->shift[1] * waves->gerstner_choppiness));
        if (point->shelter != NULL) {
            vf swayed = vf_scale(vf_mul(phase.im, left.horizontal), -waves->gerstner_choppiness);
            by_weight[0] = vf_add(by_weight[0], vf_scale(swayed, wave->shift[0]));
            by_weight[1] = vf_add(by_weight[1], vf_scale(vf_mul(phase.re, left.vertical), wave->amplitude));
            by_weight[2] = vf_add(by_weight[2], vf_scale(swayed, wave->shift[1]));
        }
        phase = vc_scale(phase, vf_scale(point->scale.value, wave->amplitude));
        vf slope[2] = {vf_scale(phase.im, -(float)UN_TAU * travel->turns_per_metre[0]),
                       vf_scale(phase.im, -(float)UN_TAU * travel->turns_per_metre[1])};
        add_pressure(&sum, phase.re, slope, &left);
    }
    if (point->shelter != NULL) {
        sheltering changes = no_sheltering();
        add_sheltering(&changes, by_weight, point->unsheltered.value, shelter_weight(point->shelter, first));
        move_through_shelter(&sum, &changes);
    }
    store_motion(&sum, depth, first, answers);
}

void UN_KERNEL(un_gerstner_sample)(const un_open_waves *waves, const un_points *points, const un_wanted *wanted,
                                   un_answers *answers) {
    for (size_t first = 0; first < (size_t)points->count; first += UN_LANES) {
        solver point;
        point.waves = waves;
        point.shelter = wanted->shelter;
        point.first = first;
        point.count = waves->gerstner->count;
        for (int axis = 0; axis < 2; axis++) {
            point.whole[axis] = vi_load(&points->whole[axis][first]);
            point.rest[axis] = point.target[axis] = vf_load(&points->part[axis][first]);
        }
        sums sum = invert_displacement(&point);
        vf lift = vf_scale(point.scale.value, waves->gerstner_choppiness * (float)waves->gerstner->moments.lift);
        vf height = vf_mul_add(vf_add(sum.height, lift), point.scale.value, vf_splat(waves->level));
        vf_store(&answers->height[first], height);
        if (wanted->normals) {
            point.scale = point.shelter != NULL
                              ? weight_product(point.unsheltered, shelter_weight(point.shelter, first))
                              : point.scale;
            vf per_weight = vf_add(sum.height, vf_scale(lift, 2));
            vf slope[2] = {vf_mul_add(sum.slope[0], point.scale.value, vf_mul(per_weight, point.scale.gradient[0])),
                           vf_mul_add(sum.slope[1], point.scale.value, vf_mul(per_weight, point.scale.gradient[1]))};
            store_normal(jacobian_of(&point, &sum), slope, first, answers);
        }
        if (wanted->velocities) {
            sum_motion(&point, points->has_y ? vf_sub(height, vf_load(&points->y[first])) : vf_splat(0), first,
                       answers);
        }
    }
}
