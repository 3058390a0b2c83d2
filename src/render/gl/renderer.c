#include <undine/render.h>

#include <string.h>

#include "base/sized.h"
#include "render/gl/foam_pass.h"
#include "render/gl/surface_pass.h"

struct undine_renderer {
    un_device device;
    un_wave_textures waves;
    un_surface_pass surface;
    un_foam_memory *foam;
    un_frame frame;
};

static undine_status set_up(undine_renderer *renderer, undine_world *world, uint32_t quality, undine_error *error) {
    UN_TRY(un_frame_init(&renderer->frame, world, quality, error));
    UN_TRY(un_device_init(&renderer->device, error));
    un_wave_textures_init(&renderer->waves, &renderer->device);
    UN_TRY(un_surface_pass_init(&renderer->surface, &renderer->device, error));
    return un_gl_check(&renderer->device.gl, "making the renderer", error);
}

static undine_status check_arguments(const undine_world *world, const undine_renderer_def *def, undine_gl_loader load,
                                     undine_renderer_def *whole, undine_error *error) {
    if (world == NULL || load == NULL) {
        return UN_FAIL(error, UNDINE_INVALID, "a renderer needs a world and a function that loads OpenGL's");
    }
    undine_renderer_def_init(whole, sizeof *whole);
    UN_TRY(def != NULL ? un_sized_read(whole, sizeof *whole, def, "undine_renderer_def", error) : UNDINE_OK);
    return undine_settings_validate(undine_renderer_settings(), whole, error);
}

undine_renderer *undine_renderer_create(undine_world *world, const undine_renderer_def *def, undine_gl_loader load,
                                        undine_error *error) {
    undine_renderer_def whole;
    un_gl gl;
    if (check_arguments(world, def, load, &whole, error) != UNDINE_OK || un_gl_load(&gl, load, error) != UNDINE_OK) {
        return NULL;
    }
    const undine_allocator *allocator = undine_world_allocator(world);
    undine_renderer *renderer = allocator->allocate(allocator->context, sizeof *renderer);
    if (renderer == NULL) {
        (void)UN_FAIL_MEMORY(error);
        return NULL;
    }
    memset(renderer, 0, sizeof *renderer);
    renderer->device = (un_device){.gl = gl, .allocator = *allocator};
    un_host_state host;
    un_host_state_enter(&host, &gl);
    undine_status status = set_up(renderer, world, whole.quality, error);
    un_host_state_leave(&host, &gl);
    if (status != UNDINE_OK) {
        undine_renderer_destroy(renderer);
        return NULL;
    }
    return renderer;
}

void undine_renderer_destroy(undine_renderer *renderer) {
    if (renderer == NULL) {
        return;
    }
    un_foam_pass_prune(&renderer->foam, &renderer->device, NULL);
    un_surface_pass_free(&renderer->surface, &renderer->device);
    un_wave_textures_free(&renderer->waves, &renderer->device);
    un_device_free(&renderer->device);
    un_frame_free(&renderer->frame);
    renderer->device.allocator.release(renderer->device.allocator.context, renderer);
}

static undine_status draw_water(undine_renderer *renderer, undine_water water, const un_host_state *host,
                                undine_error *error) {
    un_frame *frame = &renderer->frame;
    UN_TRY(un_frame_choose_water(frame, water, error));
    if (frame->mesh.count == 0) {
        return UNDINE_OK;
    }
    if (un_frame_shows_foam(frame)) {
        UN_TRY(un_foam_pass_run(&renderer->foam, &renderer->device, &renderer->waves, frame, water, error));
    }
    un_wave_textures_fill(&renderer->waves, &renderer->device, &frame->water, true);
    un_surface_pass_draw(&renderer->surface, &renderer->device, frame, host);
    return UNDINE_OK;
}

static undine_status draw(undine_renderer *renderer, double time, const undine_view *view, const un_host_state *host,
                          undine_error *error) {
    un_frame *frame = &renderer->frame;
    UN_TRY(un_frame_begin(frame, time, view, host->viewport[3], error));
    un_foam_pass_prune(&renderer->foam, &renderer->device, frame->drawn);
    un_surface_pass_begin(&renderer->surface, &renderer->device, &frame->view);
    for (uint32_t i = 0; undine_water_at(frame->drawn, i).id != 0; i++) {
        UN_TRY(draw_water(renderer, undine_water_at(frame->drawn, i), host, error));
    }
    return UNDINE_OK;
}

undine_status undine_renderer_draw(undine_renderer *renderer, double time, const undine_view *view,
                                   undine_error *error) {
    if (renderer == NULL) {
        return UN_FAIL(error, UNDINE_INVALID, "the renderer is null");
    }
    un_host_state host;
    un_host_state_enter(&host, &renderer->device.gl);
    undine_status status = draw(renderer, time, view, &host, error);
    un_host_state_leave(&host, &renderer->device.gl);
    return status;
}
