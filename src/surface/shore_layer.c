#include "surface/shore_layer.h"

#include "shore/stencil.h"

#define KERNEL(simd) un_shore_layer_sample_##simd,

void un_shore_layer_sample(const un_live_shore *live, const un_open_waves *waves, un_simd widest,
                           const un_points *points, const un_wanted *wanted, un_answers *answers) {
    static un_shore_kernel *const kernels[] = {UN_EACH_SIMD(KERNEL)};
    kernels[un_simd_for_count(widest, points->count)](live, waves, widest, points, wanted, answers);
}

void un_shore_layer_sound(const un_live_shore *live, const double place[2], float *floor, float *distance) {
    *floor = *distance = NAN;
    if (live->shore == NULL) {
        return;
    }
    const un_chart *chart = &live->shore->coarse;
    uint32_t whole[2];
    float part[2];
    double past = 0;
    for (int axis = 0; axis < 2; axis++) {
        double inside =
            un_clamp(place[axis], un_chart_place(chart, axis, 1), un_chart_place(chart, axis, chart->nodes[axis] - 2));
        un_coordinate_split(inside, &whole[axis], &part[axis]);
        past += (place[axis] - inside) * (place[axis] - inside);
    }
    un_stencil coarse;
    un_stencil fine;
    UndineCoast coast;
    un_stencil_find(&coarse, live->coarse, chart, whole, part);
    un_stencil_find(&fine, live->fine, &live->shore->fine, whole, part);
    un_read_coast(live, &coarse, NULL, &coast);
    un_read_fine(live, &fine, &coast);
    *floor = past == 0 ? live->tide.level - coast.smooth_depth.x : NAN;
    // A creek or a rock can be too small for the coarse chart.
    float inland = coast.inland.x * coast.rise.x < 0 ? 0 : coast.inland.x;
    *distance = inland < -0.5f * UN_FAR_FROM_LAND ? INFINITY : (float)un_sqrt(past) - inland;
}
