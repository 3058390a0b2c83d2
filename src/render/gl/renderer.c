#include <undine/render.h>

#include <stdio.h>
#include <string.h>

#include "base/sized.h"
#include "render/gl/renderer.h"

static undine_status choose_waves(un_device *device, undine_error *error) {
    uint32_t asked = device->def.waves;
    bool is_wanted = asked == UNDINE_WAVES_GPU || (asked == UNDINE_WAVES_AUTO && !device->gl.is_software);
    device->def.waves = is_wanted && un_wave_fft_is_possible(device) ? UNDINE_WAVES_GPU : UNDINE_WAVES_CPU;
    if (asked == UNDINE_WAVES_GPU && device->def.waves != asked) {
        return UN_FAIL(error, UNDINE_SYSTEM,
                       "waves is gpu, and this driver cannot draw to 32-bit floats; OpenGL ES needs "
                       "EXT_color_buffer_float");
    }
    return device->def.waves == UNDINE_WAVES_GPU ? un_device_provide_fft(device, error) : UNDINE_OK;
}

static undine_status set_up(undine_renderer *renderer, undine_world *world, undine_error *error) {
    UN_TRY(un_frame_init(&renderer->frame, world, &renderer->device.def, error));
    UN_TRY(un_device_init(&renderer->device, error));
    UN_TRY(choose_waves(&renderer->device, error));
    UN_TRY(un_fog_export_init(&renderer->fog, &renderer->device, error));
    UN_TRY(un_surface_pass_init(&renderer->surface, &renderer->device, error));
    return un_gl_check(&renderer->device.gl, "making the renderer", error);
}

static undine_status check_arguments(const undine_world *world, const undine_renderer_def *def, undine_gl_loader load,
                                     undine_renderer_def *whole, undine_error *error) {
    if (world == NULL || load == NULL) {
        return UN_FAIL(error, UNDINE_INVALID, "a renderer needs a world and a function that loads OpenGL's");
    }
    return un_knobs_read(whole, world, def, error);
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
    renderer->device = (un_device){.gl = gl, .allocator = *allocator, .def = whole};
    un_host_state host;
    un_host_state_enter(&host, &gl);
    undine_status status = set_up(renderer, world, error);
    un_host_state_leave(&host, &gl);
    if (status != UNDINE_OK) {
        undine_renderer_destroy(renderer);
        return NULL;
    }
    return renderer;
}

/// Frees what is kept for the waters that a surface lacks: for all, if it is null.
static void prune(undine_renderer *renderer, const undine_surface *surface) {
    un_memories_prune(&renderer->waves.modes, &renderer->device, surface);
    un_memories_prune(&renderer->foam, &renderer->device, surface);
    un_memories_prune(&renderer->shores, &renderer->device, surface);
    un_memories_prune(&renderer->rivers, &renderer->device, surface);
    un_memories_prune(&renderer->occlusion, &renderer->device, surface);
    un_styles_prune(&renderer->styles, &renderer->device, surface);
}

void undine_renderer_destroy(undine_renderer *renderer) {
    if (renderer == NULL) {
        return;
    }
    if (un_device_check_context(&renderer->device, NULL) != UNDINE_OK) {
        un_gl_abandon(&renderer->device.gl);
    }
    prune(renderer, NULL);
    for (int camera = 0; camera < UNDINE_MAX_CAMERAS; camera++) {
        un_scene_copy_free(&renderer->copies[camera], &renderer->device);
    }
    un_height_map_free(&renderer->height_map, &renderer->device);
    un_fog_export_free(&renderer->fog, &renderer->device);
    un_wake_pass_free(&renderer->wakes, &renderer->device);
    un_caustics_pass_free(&renderer->caustics, &renderer->device);
    un_surface_pass_free(&renderer->surface, &renderer->device);
    un_wave_textures_free(&renderer->waves, &renderer->device);
    un_device_free(&renderer->device);
    un_frame_free(&renderer->frame);
    un_device_release(&renderer->device, renderer);
}

undine_status undine_renderer_get(const undine_renderer *renderer, undine_renderer_def *def, size_t size,
                                  undine_error *error) {
    return renderer != NULL ? un_sized_write(def, size, &renderer->device.def, sizeof renderer->device.def, error)
                            : UN_FAIL(error, UNDINE_INVALID, "the renderer is null");
}

static void end_marker(undine_renderer *renderer) {
    if (renderer->has_open_marker) {
        renderer->device.gl.PopDebugGroup();
        renderer->has_open_marker = false;
    }
}

void un_renderer_announce(undine_renderer *renderer, const char *pass) {
    const un_gl *gl = &renderer->device.gl;
    end_marker(renderer);
    if (renderer->watcher != NULL) {
        renderer->watcher(renderer->watcher_context, pass);
    }
    if (renderer->device.def.debug_markers != 0 && gl->PushDebugGroup != NULL) {
        char marker[32];
        snprintf(marker, sizeof marker, "undine: %s", pass);
        gl->PushDebugGroup(GL_DEBUG_SOURCE_THIRD_PARTY, 0, -1, marker);
        renderer->has_open_marker = true;
    }
}

static undine_status draw(undine_renderer *renderer, double time, const undine_view *view, const un_host_state *host,
                          undine_error *error) {
    un_frame *frame = &renderer->frame;
    renderer->fog.is_ready = false;
    un_renderer_announce(renderer, "surfaces");
    UN_TRY(un_frame_begin(frame, time, view, &host->viewport[2], error));
    prune(renderer, frame->drawn);
    un_wave_textures_begin(&renderer->waves, frame->drawn);
    UN_TRY(un_renderer_draw_waters(renderer, host, error));
    if (frame->view.given.has_transparents != 0) {
        un_fog_export_keep(&renderer->fog, &renderer->device);
    }
    return UNDINE_OK;
}

static undine_status check_usable(const undine_renderer *renderer, undine_error *error) {
    return renderer != NULL ? un_device_check_context(&renderer->device, error)
                            : UN_FAIL(error, UNDINE_INVALID, "the renderer is null");
}

static undine_status enter(undine_renderer *renderer, un_host_state *host, undine_error *error) {
    UN_TRY(check_usable(renderer, error));
    un_host_state_enter(host, &renderer->device.gl);
    un_device_bind_blocks(&renderer->device);
    return UNDINE_OK;
}

/// Passes on the status of the work that was done since `enter`.
static undine_status leave(undine_renderer *renderer, const un_host_state *host, undine_status status) {
    end_marker(renderer);
    un_host_state_leave(host, &renderer->device.gl);
    return status;
}

undine_status undine_renderer_draw(undine_renderer *renderer, double time, const undine_view *view,
                                   undine_error *error) {
    un_host_state host;
    UN_TRY(enter(renderer, &host, error));
    return leave(renderer, &host, draw(renderer, time, view, &host, error));
}

undine_status undine_renderer_draw_heights(undine_renderer *renderer, double time, const double center[2], float width,
                                           uint32_t *texture, undine_error *error) {
    un_host_state host;
    un_host_state target;
    undine_view view;
    UN_TRY(enter(renderer, &host, error));
    undine_status status =
        un_height_map_begin(&renderer->height_map, &renderer->device, center, width, &view, &target, error);
    status = status == UNDINE_OK ? draw(renderer, time, &view, &target, error) : status;
    if (status == UNDINE_OK && texture != NULL) {
        *texture = renderer->height_map.heights.name;
    }
    return leave(renderer, &host, status);
}

const char *undine_renderer_fog_source(const undine_renderer *renderer) {
    return renderer != NULL ? renderer->fog.source : "";
}

undine_status undine_renderer_bind_fog(undine_renderer *renderer, uint32_t program, uint32_t first_block,
                                       uint32_t first_unit, undine_error *error) {
    UN_TRY(check_usable(renderer, error));
    return un_fog_export_bind(&renderer->fog, &renderer->device, program, first_block, first_unit, error);
}

undine_status undine_renderer_set_shaders(undine_renderer *renderer, undine_water water, const undine_shaders *shaders,
                                          undine_error *error) {
    un_host_state host;
    UN_TRY(enter(renderer, &host, error));
    return leave(renderer, &host, un_styles_set_shaders(&renderer->styles, &renderer->device, water, shaders, error));
}

undine_status undine_renderer_set_uniform(undine_renderer *renderer, undine_water water, const char *name,
                                          const float *values, uint32_t count, undine_error *error) {
    un_host_state host;
    UN_TRY(enter(renderer, &host, error));
    return leave(renderer, &host,
                 un_styles_set_uniform(&renderer->styles, &renderer->device, water, name, values, count, error));
}

undine_status undine_renderer_set_foam_texture(undine_renderer *renderer, undine_water water, const float *pixels,
                                               uint32_t width, uint32_t height, size_t row_stride,
                                               undine_error *error) {
    un_host_state host;
    un_picture picture = {pixels, width, height, row_stride};
    UN_TRY(enter(renderer, &host, error));
    return leave(renderer, &host,
                 un_styles_set_pattern(&renderer->styles, &renderer->device, water, &renderer->surface.pattern_texels,
                                       &picture, error));
}

void undine_renderer_watch(undine_renderer *renderer, undine_pass_watcher *watcher, void *context) {
    if (renderer != NULL) {
        renderer->watcher = watcher;
        renderer->watcher_context = context;
    }
}
