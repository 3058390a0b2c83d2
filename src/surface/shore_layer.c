#include "surface/shore_layer.h"

#include "surface/route.h"

#define KERNELS(simd) {un_shore_heights_##simd, un_shore_motion_##simd},
#define SOUNDING_KERNEL(simd) un_shore_layer_sound_##simd,

void un_shore_layer_sample(const un_live_shore *live, const un_open_waves *waves, un_simd widest,
                           const un_points *points, const un_wanted *wanted, un_answers *answers) {
    static un_shore_kernel *const kernels[][2] = {UN_EACH_SIMD(KERNELS)};
    kernels[un_simd_for_count(widest, points->count)][wanted->normals || wanted->velocities](
        &(un_shore_question){live, waves, widest, points, wanted}, answers);
}

/// Moves the points that are outside a chart to its edge, and sets the square of how far that is.
static void hold_within(const un_chart *chart, const un_points *points, un_points *held, double past[UN_BLOCK]) {
    for (int axis = 0; axis < 2; axis++) {
        const double ends[2] = {un_chart_place(chart, axis, 0.5),
                                un_chart_place(chart, axis, chart->nodes[axis] - 1.5)};
        for (int i = 0; i < points->count; i++) {
            double place = un_points_coordinate(points, axis, i);
            double inside = un_clamp(place, ends[0], ends[1]);
            un_coordinate_split(inside, &held->whole[axis][i], &held->part[axis][i]);
            past[i] = (axis > 0 ? past[i] : 0) + (place - inside) * (place - inside);
        }
    }
    un_points_close(held, points->count);
}

void un_shore_layer_sound(const un_live_shore *live, un_simd widest, const un_points *points, un_soundings *soundings) {
    static un_sounding_kernel *const kernels[] = {UN_EACH_SIMD(SOUNDING_KERNEL)};
    un_points held;
    double past[UN_BLOCK];
    hold_within(&live->shore->coarse, points, &held, past);
    kernels[un_simd_for_count(widest, points->count)](live, &held, soundings);
    for (int i = 0; i < points->count; i++) {
        if (past[i] > 0) {
            soundings->floor[i] = NAN;
            soundings->distance[i] += (float)un_sqrt(past[i]);
        }
    }
}
