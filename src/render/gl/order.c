// The order of the waters in a picture, and of each one's passes.
#include "render/gl/renderer.h"

/// The passes of one water, as bits.
enum { VOLUME = 1, SURFACE = 2, MENISCUS = 4, ALL_PASSES = 7 };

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
    if ((passes & VOLUME) != 0 && frame->water.block.has_mask > 0 && frame->water.block.may_be_adjoined == 0) {
        un_renderer_announce(renderer, "underwater");
        UN_TRY(un_volume_pass_mask(&volume, &renderer->copies[frame->view.given.camera], work->error));
        un_volume_pass_draw(&volume);
    }
    un_host_state_aim(work->host, &renderer->device.gl);
    if ((passes & SURFACE) != 0 && frame->view.given.output != UNDINE_OUTPUT_MASK) {
        un_renderer_announce(renderer, "wet ground");
        un_shore_pass_draw_film(&renderer->device, frame);
        un_renderer_announce(renderer, "surface");
        un_surface_pass_draw_mesh(&renderer->surface, &renderer->device, frame, style,
                                  job_for(frame->view.given.output));
        un_renderer_announce(renderer, "spray");
        un_surface_pass_draw_spray(&renderer->device, frame);
        un_shore_pass_draw_spray(&renderer->device, frame);
        un_river_pass_draw_mist(&renderer->device, frame);
        un_wake_pass_draw_spray(&renderer->wakes, &renderer->device, &renderer->frame);
    }
    if ((passes & MENISCUS) != 0) {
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
    UN_TRY((passes & SURFACE) != 0 ? un_occlusion_probe(&occlusion, frame, work->error) : UNDINE_OK);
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

static undine_status draw_water(drawing *work, undine_water water, int passes) {
    undine_renderer *renderer = work->renderer;
    un_frame *frame = &renderer->frame;
    UN_TRY(choose(work, water, passes));
    if (!un_frame_shows_water(frame)) {
        return water.id == frame->nearest.id ? provide_for_host(work) : UNDINE_OK;
    }
    UN_TRY(provide_scene(work));
    if (un_frame_shows_foam(frame) && (passes & SURFACE) != 0) {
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

/// A river comes after the waters that it fades into. Waters that share a simulation come one after the other, so that
/// its waves are uploaded once.
static uint64_t turn_of(const un_frame *frame, undine_water water) {
    undine_cascade first = {0};
    undine_water_cascade_at(frame->drawn, water, 0, frame->view.anchor, &first, sizeof first, NULL);
    return (uint64_t)un_river_rank(frame->drawn, water) << 48 | first.simulation;
}

static undine_status draw_some(drawing *work, bool near, int nearest_passes) {
    const un_frame *frame = &work->renderer->frame;
    for (uint64_t next = 0; next != UINT64_MAX;) {
        uint64_t turn = next;
        next = UINT64_MAX;
        undine_water water;
        for (uint32_t i = 0; (water = undine_water_at(frame->drawn, i)).id != 0; i++) {
            uint64_t own =
                un_waters_mingle(frame->drawn, water, frame->nearest) == near ? turn_of(frame, water) : UINT64_MAX;
            UN_TRY(own == turn ? draw_water(work, water, water.id == frame->nearest.id ? nearest_passes : ALL_PASSES)
                               : UNDINE_OK);
            next = own > turn && own < next ? own : next;
        }
    }
    return UNDINE_OK;
}

/// The nearest water comes last: it may veil the others, and what it leaves bound is what fogs the host's transparent
/// objects. The surfaces of those that are joined with it are seen from within it, and come after its volume.
undine_status un_renderer_draw_waters(undine_renderer *renderer, const un_host_state *host, undine_error *error) {
    drawing work = {.renderer = renderer, .host = host, .error = error};
    un_frame *frame = &renderer->frame;
    UN_TRY(draw_some(&work, false, 0));
    if (frame->nearest.id == 0) {
        return provide_for_host(&work);
    }
    if (undine_water_family(frame->drawn, frame->nearest) == 0) {
        return draw_water(&work, frame->nearest, ALL_PASSES);
    }
    UN_TRY(un_frame_choose_water(frame, frame->nearest, error));
    bool is_needed_last = frame->may_be_dived || frame->view.given.has_transparents != 0;
    UN_TRY(frame->may_be_dived ? draw_water(&work, frame->nearest, VOLUME) : UNDINE_OK);
    UN_TRY(draw_some(&work, true, frame->may_be_dived ? SURFACE : VOLUME | SURFACE));
    return is_needed_last ? draw_water(&work, frame->nearest, MENISCUS) : UNDINE_OK;
}
