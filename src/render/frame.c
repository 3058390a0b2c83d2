#include "render/frame.h"

#include <math.h>

#include "base/error.h"
#include "base/sized.h"
#include "render/submersion.h"
#include "render/things.h"

#define RINGS_PER_SECOND 1.25
/// In metres. Over a coarser pixel, caustics even out to the light that there is without them.
#define COARSEST_CAUSTIC_PIXEL 0.3f

undine_status un_knobs_read(undine_renderer_def *whole, const undine_world *world, const undine_renderer_def *def,
                            undine_error *error) {
    if (world == NULL) {
        return UN_FAIL(error, UNDINE_INVALID, "drawing needs a world");
    }
    undine_renderer_def_init(whole, sizeof *whole);
    UN_TRY(def != NULL ? un_sized_read(whole, sizeof *whole, def, "undine_renderer_def", error) : UNDINE_OK);
    return undine_settings_validate(undine_renderer_settings(), whole, error);
}

undine_status un_frame_init(un_frame *frame, undine_world *world, const undine_renderer_def *def, undine_error *error) {
    frame->knobs = def;
    // Velocities come with what queries need.
    uint32_t drawing = UNDINE_USE_DRAWING | (def->motion_vectors != 0 ? UNDINE_USE_QUERIES : 0u);
    frame->drawn = undine_surface_create(world, drawing | UNDINE_USE_ON_DEMAND, NULL);
    frame->breaking = undine_surface_create(world, UNDINE_USE_BREAKING | UNDINE_USE_ON_DEMAND, NULL);
    return frame->drawn != NULL && frame->breaking != NULL ? UNDINE_OK : UN_FAIL_MEMORY(error);
}

void un_frame_free(un_frame *frame) {
    undine_surface_destroy(frame->drawn);
    undine_surface_destroy(frame->breaking);
}

undine_status un_frame_begin(un_frame *frame, double time, const undine_view *view, const int viewport[2],
                             undine_error *error) {
    UN_TRY(un_view_read(&frame->view, view, viewport, frame->knobs, error));
    UN_TRY(undine_surface_evaluate(frame->drawn, time, error));
    frame->view.block.rain_phase = (float)(remainder(time * RINGS_PER_SECOND, 1024) + 512);
    frame->at_lens = un_waves_at_lens(frame->drawn, &frame->view);
    frame->nearest = un_nearest_water(frame->drawn, &frame->view);
    frame->may_be_dived = frame->is_dived = false;
    return un_things_read(&frame->things, &frame->view, frame->drawn, error);
}

static bool needs_mask(const un_frame *frame, bool is_nearest) {
    const undine_view *view = &frame->view.given;
    const UndineWater *water = &frame->water.block;
    if (view->output == UNDINE_OUTPUT_POSITION || view->output == UNDINE_OUTPUT_MESH) {
        return false;
    }
    return water->may_be_submerged > 0 || water->may_be_adjoined > 0 ||
           (frame->mesh.count > 0 &&
            ((is_nearest && view->has_transparents != 0) || un_things_cut(&frame->things, water)));
}

/// What a pixel covers at the nearest part of the water.
static float finest_pixel(const un_frame *frame) {
    const UndineWater *water = &frame->water.block;
    const UndineOutline *box = &water->outline;
    float apart = hypotf(box->center[0] - water->eye[0], box->center[1] - water->eye[2]) -
                  hypotf(box->half_size[0], box->half_size[1]);
    return un_view_is_orthographic(&frame->view)
               ? 0
               : frame->view.pixel_angle * fmaxf(box->half_size[0] > 0 ? apart : 0, water->eye[1]);
}

static void choose_shape(un_frame *frame, undine_water water) {
    un_shore_choose(&frame->shore, &frame->water, frame->drawn, water, &frame->view);
    un_wakes_choose(&frame->wakes, &frame->water, frame->drawn, water, &frame->view, frame->knobs);
    if (un_river_open(&frame->river, frame->drawn, water)) {
        un_river_fill(&frame->river, &frame->water, &frame->view);
        un_river_select(&frame->mesh, &frame->river, &frame->water, &frame->view, frame->knobs);
    } else {
        un_rivers_cut(&frame->water, frame->drawn, water, &frame->view);
        if (water.id == frame->at_lens.id) {
            un_focus_on_lens(&frame->water);
        }
        un_mesh_select(&frame->mesh, &frame->water, &frame->view, frame->knobs);
    }
    un_wakes_cull(&frame->wakes, &frame->water.block, &frame->mesh, un_frame_has_river(frame));
}

void un_frame_hide_water(un_frame *frame) {
    un_mesh_clear(&frame->mesh);
    frame->water.block.has_mask = 0;
}

/// Whether its mesh goes on over the wet ground, in place of the film.
static bool drapes_wet_ground(const un_frame *frame) {
    return un_frame_has_shore(frame) && frame->knobs->scene_copy == 0 && frame->knobs->lean_shading != 0;
}

undine_status un_frame_choose_water(un_frame *frame, undine_water water, undine_error *error) {
    UndineWater *block = &frame->water.block;
    UN_TRY(un_frame_water_read(&frame->water, frame->drawn, UNDINE_USE_DRAWING, water, &frame->view, error));
    if (frame->water.look.visible == 0) {
        frame->shore.layer_count = 0;
        frame->river.state.section_count = 0;
        un_frame_hide_water(frame);
        return UNDINE_OK;
    }
    choose_shape(frame, water);
    if (water.id == frame->nearest.id) {
        un_submersion_fill(&frame->water, frame->drawn, water, &frame->view);
        frame->may_be_dived = block->may_be_submerged > 0;
        frame->is_dived = frame->may_be_dived && block->eye[1] < block->surface_at_eye[0];
    }
    if (undine_water_family(frame->drawn, water) != 0 && un_waters_mingle(frame->drawn, water, frame->nearest)) {
        block->may_be_adjoined = frame->may_be_dived && water.id != frame->nearest.id ? 1 : 0;
        UN_TRY(frame->is_dived ? un_submersion_tint(block, frame->drawn, &frame->view, error) : UNDINE_OK);
    }
    block->has_mask = needs_mask(frame, water.id == frame->nearest.id) ? 1 : 0;
    // The film goes on where the water ends, so there is nothing to fade into.
    block->look.edge_softness = un_frame_shows_film(frame) ? 0 : block->look.edge_softness;
    block->look.darkening = un_frame_shows_film(frame) || drapes_wet_ground(frame) ? block->look.darkening : 0;
    block->caustics.strength *= frame->view.block.has_color != 0 || frame->knobs->scene_copy == 0 ? 1 : block->has_mask;
    block->caustics.strength *= finest_pixel(frame) < COARSEST_CAUSTIC_PIXEL ? 1 : 0;
    return UNDINE_OK;
}

bool un_frame_shows_foam(const un_frame *frame) {
    undine_output output = frame->view.given.output;
    return frame->knobs->foam_levels > 0 && frame->water.block.breaks > 0 &&
           (un_frame_shows_spray(frame) || output == UNDINE_OUTPUT_FOAM);
}

bool un_frame_shows_spray(const un_frame *frame) {
    return frame->view.given.output == UNDINE_OUTPUT_COLOR || frame->view.given.output == UNDINE_OUTPUT_SPRAY;
}

bool un_frame_shows_film(const un_frame *frame) {
    undine_output output = frame->view.given.output;
    bool is_wanted = output == UNDINE_OUTPUT_COLOR ? frame->view.block.has_color != 0
                                                   : output == UNDINE_OUTPUT_SWASH || output == UNDINE_OUTPUT_WETNESS;
    return is_wanted && un_frame_has_shore(frame) && frame->water.look.wet_enabled != 0 &&
           frame->view.block.has_depth != 0;
}

static un_foam_layout wanted_layout(const un_frame *frame) {
    return un_foam_layout_for(&frame->water, &frame->view, frame->knobs, undine_surface_time(frame->drawn));
}

int un_frame_begin_foam(const un_frame *frame, un_foam_plan *plan) {
    double time = undine_surface_time(frame->drawn);
    un_foam_layout wanted = wanted_layout(frame);
    if (wanted.count == 0) {
        *plan = (un_foam_plan){0};
        return 0;
    }
    un_foam_plan_prepare(plan, &wanted, time);
    return (int)(un_foam_step_at(time) - plan->step);
}

void un_frame_end_foam(un_frame *frame, const un_foam_plan *plan) {
    double time = undine_surface_time(frame->drawn);
    frame->water.block.foam_levels = un_foam_levels(&plan->layout, &frame->water, &frame->view, frame->knobs, time,
                                                    time - un_foam_step_time(plan->step));
}

undine_status un_frame_step_foam(un_frame *frame, undine_water water, un_foam_plan *plan, int stride,
                                 un_foam_step *step, undine_error *error) {
    double time = fmax(un_foam_step_time(plan->step + stride), -UNDINE_MAX_TIME);
    UN_TRY(undine_surface_evaluate(frame->breaking, time, error));
    UN_TRY(un_frame_water_read(&step->water, frame->breaking, UNDINE_USE_BREAKING, water, &frame->view, error));
    un_foam_layout layout = wanted_layout(frame);
    step->water.block.foam_levels =
        un_foam_levels(&plan->layout, &frame->water, &frame->view, frame->knobs, time, un_foam_step_time(stride));
    step->levels = un_foam_levels(&layout, &frame->water, &frame->view, frame->knobs, time, 0);
    *plan = (un_foam_plan){plan->step + stride, layout};
    return UNDINE_OK;
}
