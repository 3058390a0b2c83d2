// src/render/shaders/wakes.glsl composes the same spline, from textures.
#include "surface/wakes.h"

/// The three columns or rows of a quadratic B-spline round a place.
typedef struct taps {
    int offsets[3];
    float weights[3];
    /// Their derivatives, in 1/m.
    float slopes[3];
} taps;

/// Returns false outside the patch.
static bool find_taps(const un_wake_grid *grid, bool is_in_rows, int axis, double coordinate, taps *found) {
    double within = un_wake_within(grid, axis, coordinate);
    double from_edge = un_wake_from_edge(grid, within);
    if (!(from_edge > 1)) {
        return false;
    }
    int node = (int)(within + 0.5);
    float t = (float)(within - node);
    float fade = (float)un_smoothstep(1, UN_WAKE_FADE * grid->resolution, from_edge);
    float per_metre = fade / (float)grid->cell;
    *found =
        (taps){{0},
               {fade * 0.5f * (0.5f - t) * (0.5f - t), fade * (0.75f - t * t), fade * 0.5f * (0.5f + t) * (0.5f + t)},
               {per_metre * (t - 0.5f), per_metre * -2 * t, per_metre * (t + 0.5f)}};
    for (int i = 0; i < 3; i++) {
        int slot = un_wake_slot(grid, axis, node + i - 1);
        int in_strips = axis == 0 ? un_wake_column_offset(grid, slot) : slot * UN_WAKE_STRIP;
        found->offsets[i] = is_in_rows ? slot * (axis == 0 ? 1 : grid->resolution) : in_strips;
    }
    return true;
}

typedef struct reading {
    float value;
    float gradient[2];
} reading;

static inline reading read_plane(const float *plane, const taps along[2]) {
    reading sum = {0};
    for (int j = 0; j < 3; j++) {
        const float *row = plane + along[1].offsets[j];
        float value = 0;
        float slope = 0;
        for (int i = 0; i < 3; i++) {
            value += along[0].weights[i] * row[along[0].offsets[i]];
            slope += along[0].slopes[i] * row[along[0].offsets[i]];
        }
        sum.value += along[1].weights[j] * value;
        sum.gradient[0] += along[1].weights[j] * slope;
        sum.gradient[1] += along[1].slopes[j] * value;
    }
    return sum;
}

static reading between(reading later, reading earlier, float share) {
    return (reading){later.value + share * (earlier.value - later.value),
                     {later.gradient[0] + share * (earlier.gradient[0] - later.gradient[0]),
                      later.gradient[1] + share * (earlier.gradient[1] - later.gradient[1])}};
}

/// About exp(-k depth), for the patch's mean wavenumber.
static float left_at(const un_wake *wake, float depth) {
    float x = depth > 0 ? (float)un_min((double)(wake->wavenumber * depth), 1e6) : 0;
    return 1 / (1 + x * (1 + x * (0.5f + x * 0.235f)));
}

/// One patch at one point of a block.
typedef struct visit {
    const un_wake *wake;
    float earlier_share;
    int index;
    taps along[2];
} visit;

/// The surface's rise is its mean over the last step. The water also climbs the slope that it flows along.
static void add_velocity(const visit *at, reading later, reading earlier, float left, un_answers *answers) {
    reading potential = read_plane(at->wake->potentials, at->along);
    reading middle = between(later, earlier, 0.5f);
    float rise = (later.value - earlier.value) / at->wake->step;
    for (int axis = 0; axis < 2; axis++) {
        answers->velocity[2 * axis][at->index] += left * potential.gradient[axis];
        rise += answers->velocity[2 * axis][at->index] * middle.gradient[axis];
    }
    answers->velocity[1][at->index] += left * rise;
}

static void add_point(const visit *at, const un_points *points, const un_wanted *wanted, un_answers *answers) {
    int i = at->index;
    bool flows = wanted->velocities && !wanted->pressures;
    reading later = read_plane(at->wake->heights, at->along);
    reading earlier = at->earlier_share > 0 || flows ? read_plane(at->wake->earlier_heights, at->along) : later;
    reading now = between(later, earlier, at->earlier_share);
    answers->height[i] += now.value;
    if (wanted->normals) {
        un_answers_tilt(answers, i, now.gradient);
    }
    float left = wanted->velocities && points->has_y ? left_at(at->wake, answers->height[i] - points->y[i]) : 1;
    if (flows) {
        add_velocity(at, later, earlier, left, answers);
    } else if (wanted->pressures) {
        answers->extra_head[i] += (left - 1) * now.value;
    }
}

float un_wake_earlier_share(const un_wake *wake, double time) {
    return wake->step > 0 ? (float)un_clamp((wake->time - time) / (double)wake->step, 0, 1) : 0;
}

static bool is_on(const un_wake_layer *layer, const un_wake *wake) {
    return un_waters_are_joined(layer->waters, layer->water, wake->water);
}

void un_wakes_add(const un_wake_layer *layer, const un_points *points, const un_wanted *wanted, un_answers *answers) {
    const un_wakes *all = layer->wakes;
    for (const un_wake *wake = all->list; wake < all->list + all->count; wake++) {
        if (!is_on(layer, wake) || un_wake_peak(wake) == 0) {
            continue;
        }
        visit at = {.wake = wake, .earlier_share = un_wake_earlier_share(wake, layer->time)};
        for (; at.index < points->count; at.index++) {
            if (find_taps(&wake->grid, all->is_copy, 0, un_points_coordinate(points, 0, at.index), &at.along[0]) &&
                find_taps(&wake->grid, all->is_copy, 1, un_points_coordinate(points, 1, at.index), &at.along[1])) {
                add_point(&at, points, wanted, answers);
            }
        }
    }
}

double un_wakes_reach(const un_wake_layer *layer) {
    double sum = 0;
    for (uint32_t i = 0; i < layer->wakes->count; i++) {
        const un_wake *wake = &layer->wakes->list[i];
        sum += is_on(layer, wake) ? (double)un_wake_peak(wake) : 0;
    }
    return sum;
}
