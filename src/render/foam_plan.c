#include "render/foam_plan.h"

#include <math.h>

/// From high up the innermost square is at least this many heights wide.
#define WIDTH_PER_HEIGHT 1.0
/// In metres. A texel larger than a whitecap would show as a blot.
#define COARSEST_TEXEL 4.0
/// In widths: how far ahead of a level camera a square's middle lies.
#define LEAD 0.28

double un_foam_step_time(int64_t step) {
    return (double)step / UN_FOAM_STEPS_PER_SECOND;
}

int64_t un_foam_step_at(double time) {
    return (int64_t)floor(time * UN_FOAM_STEPS_PER_SECOND);
}

un_foam_layout un_foam_layout_for(const un_frame_water *water, const un_view *view, const undine_renderer_def *knobs,
                                  double time) {
    double wanted_texel = WIDTH_PER_HEIGHT * (double)water->height / knobs->foam_texels;
    double texel = exp2(ceil(log2(fmax(wanted_texel, (double)knobs->foam_finest))));
    un_foam_layout layout = {.width = texel * knobs->foam_texels};
    for (int i = 0; i < 2; i++) {
        layout.eye[i] = view->anchor[i] + round((double)water->block.focus[i]) - (double)water->state.current[i] * time;
    }
    double lead = un_view_is_orthographic(view) ? 0 : LEAD;
    double ahead[2] = {-lead * (double)view->given.back[0], -lead * (double)view->given.back[2]};
    for (; layout.count < (int)knobs->foam_levels && texel <= COARSEST_TEXEL; layout.count++) {
        for (int i = 0; i < 2; i++) {
            double corner = layout.eye[i] / texel + (ahead[i] - 0.5) * knobs->foam_texels;
            layout.corners[layout.count][i] = round(corner) * texel;
        }
        texel *= 2;
    }
    return layout;
}

/// Whether the old squares still cover the new ones, at no worse than half their detail.
static bool is_near(const un_foam_layout *old, const un_foam_layout *wanted) {
    double moved = fmax(fabs(wanted->eye[0] - old->eye[0]), fabs(wanted->eye[1] - old->eye[1]));
    return moved < old->width / 2 && wanted->width <= 2 * old->width && old->width <= 2 * wanted->width;
}

void un_foam_plan_prepare(un_foam_plan *plan, const un_foam_layout *wanted, double time) {
    int64_t now = un_foam_step_at(time);
    int64_t span = (int64_t)UN_FOAM_SPAN_SECONDS * UN_FOAM_STEPS_PER_SECOND;
    if (plan->step > now || plan->step < now - span || !is_near(&plan->layout, wanted)) {
        *plan = (un_foam_plan){.step = now - span - 1};
    }
}

UndineFoamLevels un_foam_levels(const un_foam_layout *layout, const un_frame_water *water, const un_view *view,
                                const undine_renderer_def *knobs, double time, double age) {
    UndineFoamLevels levels = {
        .count = layout->count,
        .texels = (float)knobs->foam_texels,
        .fading = {(float)age / UNDINE_FRESH_FOAM_SECONDS, (float)age / UNDINE_LACE_SECONDS},
    };
    for (int level = 0; level < layout->count; level++) {
        for (int i = 0; i < 2; i++) {
            double drift = (double)water->state.current[i] * time;
            levels.squares[level][i] = (float)(layout->corners[level][i] + drift - view->anchor[i]);
        }
        levels.squares[level][2] = (float)ldexp(layout->width, level);
    }
    return levels;
}
