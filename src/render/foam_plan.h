// When and where foam is remembered.
//
// Foam lives in nested squares round the camera, in coordinates that drift with the current. It advances on a fixed
// grid of absolute time and fades in a straight line, so it forgets completely after its span. Replaying that span
// therefore gives any frame the same foam as running up to it would.
#pragma once

#include "render/water_constants.h"

#define UN_FOAM_STEPS_PER_SECOND 6
#define UN_FOAM_SPAN_SECONDS 10

/// Where the squares lie.
typedef struct un_foam_layout {
    /// 0 while nothing is remembered.
    int count;
    /// Of the innermost square. Each further one is twice as wide.
    double width;
    double eye[2];
    double corners[UNDINE_MAX_FOAM_LEVELS][2];
} un_foam_layout;

typedef struct un_foam_plan {
    /// The last step that was taken.
    int64_t step;
    un_foam_layout layout;
} un_foam_plan;

double un_foam_step_time(int64_t step);

/// The last step at or before a time.
int64_t un_foam_step_at(double time);

un_foam_layout un_foam_layout_for(const un_frame_water *water, const un_view *view, const undine_renderer_def *knobs,
                                  double time);

/// Forgets everything and goes back one span, if what is remembered is of no use for that time and layout.
void un_foam_plan_prepare(un_foam_plan *plan, const un_foam_layout *wanted, double time);

/// A layout as the shaders see it at a time, for foam that was stored `age` seconds earlier.
UndineFoamLevels un_foam_levels(const un_foam_layout *layout, const un_frame_water *water, const un_view *view,
                                const undine_renderer_def *knobs, double time, double age);
