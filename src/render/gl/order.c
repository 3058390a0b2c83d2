// The order of each water's passes.
#include "render/gl/renderer.h"

typedef struct drawing {
    undine_renderer *renderer;
    const un_host_state *host;
    undine_error *error;
    bool has_view;
    bool has_scene;
} drawing;

static void provide_view(drawing *work) {
    if (!work->has_view) {
        un_device_set_view(&work->renderer->device, &work->renderer->frame.view.block);
        work->has_view = true;
    }
}

/// Takes in the host's scene and light, once, and only when something is to be drawn with them.
static undine_status provide_scene(drawing *work) {
    undine_renderer *renderer = work->renderer;
    const un_frame *frame = &renderer->frame;
    if (work->has_scene) {
        return UNDINE_OK;
    }
    work->has_scene = true;
    un_renderer_announce(renderer, renderer->device.def.scene_copy != 0 ? "scene copy" : "light");
    provide_view(work);
    un_device_bind_stand_ins(&renderer->device);
    UN_TRY(un_scene_copy_take(&renderer->copies[frame->view.given.camera], &renderer->device, &frame->view,
                              work->host->viewport, work->error));
    un_surface_pass_begin(&renderer->surface, &renderer->device, &frame->view);
    un_device_set_things(&renderer->device, &frame->things);
    return UNDINE_OK;
}

static int job_for(undine_output output) {
    if (output == UNDINE_OUTPUT_MESH) {
        return UNDINE_JOB_LATTICE;
    }
    return output == UNDINE_OUTPUT_POSITION ? UNDINE_JOB_POSITIONS : UNDINE_JOB_USUAL;
}

/// The frame's water has its constants and textures bound.
static undine_status draw_passes(const drawing *work, const un_style *style, int passes) {
    undine_renderer *renderer = work->renderer;
    const un_frame *frame = &renderer->frame;
    un_volume_pass volume = {&renderer->device, frame, &renderer->surface, style, work->host};
    if ((passes & UN_TURN_VOLUME) != 0 && frame->water.block.has_mask > 0 && frame->water.block.may_be_adjoined == 0) {
        un_renderer_announce(renderer, "underwater");
        UN_TRY(un_volume_pass_mask(&volume, &renderer->copies[frame->view.given.camera], work->error));
        un_volume_pass_draw(&volume);
    }
    un_host_state_aim(work->host, &renderer->device.gl);
    if ((passes & UN_TURN_SURFACE) != 0 && frame->view.given.output != UNDINE_OUTPUT_MASK) {
        un_renderer_announce(renderer, "wet ground");
        un_shore_pass_draw_film(&renderer->device, frame);
        un_renderer_announce(renderer, "surface");
        un_surface_pass_draw_mesh(&renderer->surface, &renderer->device, frame, style,
                                  job_for(frame->view.given.output));
        un_renderer_announce(renderer, "spray");
        un_surface_pass_draw_spray(&renderer->device, frame);
        un_wake_pass_draw_spray(&renderer->wakes, &renderer->device, &renderer->frame);
    }
    if ((passes & UN_TURN_MENISCUS) != 0) {
        un_renderer_announce(renderer, "underwater");
        un_volume_pass_meniscus(&volume);
    }
    return UNDINE_OK;
}

/// Its programs are made even if it is out of sight, so that none is compiled when it comes into view.
static undine_status choose(drawing *work, undine_water water, int passes) {
    undine_renderer *renderer = work->renderer;
    un_frame *frame = &renderer->frame;
    const un_occlusion occlusion = {&renderer->occlusion, &renderer->device, work->host};
    un_renderer_announce(renderer, "meshes");
    UN_TRY(un_frame_choose_water(frame, water, work->error));
    UN_TRY(un_frame_has_shore(frame) ? un_device_provide_shores(&renderer->device, work->error) : UNDINE_OK);
    UN_TRY(un_frame_has_river(frame) ? un_device_provide_rivers(&renderer->device, work->error) : UNDINE_OK);
    if (frame->mesh.count > 0) {
        provide_view(work);
    }
    UN_TRY((passes & UN_TURN_SURFACE) != 0 ? un_occlusion_probe(&occlusion, frame, work->error) : UNDINE_OK);
    if (un_occlusion_hides(&occlusion, frame)) {
        un_frame_hide_water(frame);
    }
    return UNDINE_OK;
}

/// With no water in sight, the host's transparent objects are still hazed, and wetted by a shore.
static undine_status provide_for_host(drawing *work) {
    undine_renderer *renderer = work->renderer;
    if (renderer->frame.view.given.has_transparents == 0) {
        return UNDINE_OK;
    }
    UN_TRY(provide_scene(work));
    if (renderer->frame.nearest.id == 0) {
        un_device_set_water(&renderer->device, &(UndineWater){0});
        return UNDINE_OK;
    }
    un_device_set_water(&renderer->device, &renderer->frame.water.block);
    return un_shore_pass_prepare(&renderer->shores, &renderer->device, &renderer->frame, work->error);
}

static undine_status draw_water(void *context, undine_water water, int passes) {
    drawing *work = context;
    undine_renderer *renderer = work->renderer;
    un_frame *frame = &renderer->frame;
    UN_TRY(choose(work, water, passes));
    if (!un_frame_shows_water(frame)) {
        return water.id == frame->nearest.id ? provide_for_host(work) : UNDINE_OK;
    }
    UN_TRY(provide_scene(work));
    if (un_frame_shows_foam(frame) && (passes & UN_TURN_SURFACE) != 0) {
        un_renderer_announce(renderer, "foam");
        UN_TRY(un_foam_pass_run(&renderer->foam, &renderer->device, &renderer->waves, frame, water, work->error));
    }
    un_renderer_announce(renderer, "waves");
    UN_TRY(un_wave_textures_bind(&renderer->waves, &renderer->device, &frame->water, work->error));
    un_renderer_announce(renderer, "uploads");
    un_device_set_water(&renderer->device, &frame->water.block);
    UN_TRY(un_shore_pass_prepare(&renderer->shores, &renderer->device, frame, work->error));
    UN_TRY(un_river_pass_prepare(&renderer->rivers, &renderer->device, frame, work->error));
    un_renderer_announce(renderer, "wakes");
    un_wake_pass_run(&renderer->wakes, &renderer->device, frame);
    un_renderer_announce(renderer, "caustics");
    un_caustics_pass_run(&renderer->caustics, &renderer->device, frame);
    un_style style = un_styles_for(renderer->styles, &renderer->device, &renderer->surface.pattern, water);
    un_gl_texture_bind(&renderer->device.gl, &style.pattern, UN_UNIT_PATTERN);
    return draw_passes(work, &style, passes);
}

undine_status un_renderer_draw_waters(undine_renderer *renderer, const un_host_state *host, undine_error *error) {
    drawing work = {.renderer = renderer, .host = host, .error = error};
    UN_TRY(un_frame_take_turns(&renderer->frame, draw_water, &work, error));
    return renderer->frame.nearest.id == 0 ? provide_for_host(&work) : UNDINE_OK;
}
