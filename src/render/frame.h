// All that a frame is drawn from, as plain arrays and constants. Nothing here knows a graphics API.
#pragma once

#include <undine/generated/renderer_def.h>

#include "render/foam_plan.h"
#include "render/river.h"
#include "render/shore.h"
#include "render/wakes.h"

typedef struct un_frame {
    const undine_renderer_def *knobs;
    undine_surface *drawn;
    /// For the steps of foam, which fall between frames.
    undine_surface *breaking;
    un_view view;
    UndineThings things;
    /// The water that the lens may be in, and that fogs the host's transparent objects.
    undine_water nearest;
    /// That whose waves can reach the lens, or none. Only it needs its planes when the waves are the GPU's.
    undine_water at_lens;
    /// Both are about the lens, once that water has been chosen: it may be partly in it, or its middle is.
    bool may_be_dived;
    bool is_dived;
    /// The water that is being drawn.
    un_frame_water water;
    un_frame_shore shore;
    un_frame_river river;
    un_frame_wakes wakes;
    un_mesh mesh;
} un_frame;

/// One step of a water's foam.
typedef struct un_foam_step {
    /// At the step's time. Its foam levels are where the earlier foam lies.
    un_frame_water water;
    /// Where the new foam goes.
    UndineFoamLevels levels;
} un_foam_step;

/// Checks what a renderer or frame data is made from. `def` may be null.
undine_status un_knobs_read(undine_renderer_def *whole, const undine_world *world, const undine_renderer_def *def,
                            undine_error *error);

/// `frame` starts zeroed, and is freed after a failure too. `def` outlasts it.
undine_status un_frame_init(un_frame *frame, undine_world *world, const undine_renderer_def *def, undine_error *error);
void un_frame_free(un_frame *frame);

undine_status un_frame_begin(un_frame *frame, double time, const undine_view *view, const int viewport[2],
                             undine_error *error);

/// Fills in the frame's water and mesh.
undine_status un_frame_choose_water(un_frame *frame, undine_water water, undine_error *error);

/// Leaves nothing of it to draw.
void un_frame_hide_water(un_frame *frame);

static inline bool un_frame_shows_water(const un_frame *frame) {
    return frame->mesh.count > 0 || frame->water.block.has_mask > 0;
}

static inline bool un_frame_has_shore(const un_frame *frame) {
    return frame->shore.layer_count > 0;
}

static inline bool un_frame_has_river(const un_frame *frame) {
    return frame->river.state.section_count > 0;
}

bool un_frame_shows_foam(const un_frame *frame);
bool un_frame_shows_spray(const un_frame *frame);

/// Whether the swash and the wet are drawn on the host's scene.
bool un_frame_shows_film(const un_frame *frame);

/// Brings a plan in line with the chosen water and the view, and says how many steps of foam come before the frame.
int un_frame_begin_foam(const un_frame *frame, un_foam_plan *plan);

/// Notes in the chosen water where its foam lies, once those steps are taken.
void un_frame_end_foam(un_frame *frame, const un_foam_plan *plan);

/// Describes the step that is `stride` after the last, and counts all up to it as taken.
undine_status un_frame_step_foam(un_frame *frame, undine_water water, un_foam_plan *plan, int stride,
                                 un_foam_step *step, undine_error *error);
