#include <undine/render.h>

#include <string.h>

#include "base/sized.h"
#include "render/gl/caustics_pass.h"
#include "render/gl/foam_pass.h"
#include "render/gl/fog_export.h"
#include "render/gl/height_map.h"
#include "render/gl/shore_pass.h"
#include "render/gl/volume_pass.h"
#include "render/gl/wake_pass.h"

struct undine_renderer {
    un_device device;
    un_wave_textures waves;
    un_surface_pass surface;
    un_caustics_pass caustics;
    un_wake_pass wakes;
    un_scene_copy copies[UNDINE_MAX_CAMERAS];
    un_foam_memory *foam;
    un_shore_memory *shores;
    un_style *styles;
    un_fog_export fog;
    un_height_map height_map;
    un_frame frame;
};

static undine_status set_up(undine_renderer *renderer, undine_world *world, undine_error *error) {
    UN_TRY(un_frame_init(&renderer->frame, world, &renderer->device.def, error));
    UN_TRY(un_device_init(&renderer->device, error));
    UN_TRY(un_fog_export_init(&renderer->fog, &renderer->device, error));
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

void undine_renderer_destroy(undine_renderer *renderer) {
    if (renderer == NULL) {
        return;
    }
    un_foam_pass_prune(&renderer->foam, &renderer->device, NULL);
    un_shore_pass_prune(&renderer->shores, &renderer->device, NULL);
    un_styles_prune(&renderer->styles, &renderer->device, NULL);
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

static int job_for(undine_output output) {
    if (output == UNDINE_OUTPUT_MESH) {
        return UNDINE_JOB_LATTICE;
    }
    return output == UNDINE_OUTPUT_POSITION ? UNDINE_JOB_POSITIONS : UNDINE_JOB_USUAL;
}

/// The frame's water has its constants and textures bound.
static undine_status draw_passes(undine_renderer *renderer, const un_style *style, const un_host_state *host,
                                 undine_error *error) {
    const un_frame *frame = &renderer->frame;
    un_volume_pass volume = {&renderer->device, frame, &renderer->surface, style, host};
    if (frame->water.block.has_mask > 0) {
        UN_TRY(un_volume_pass_mask(&volume, &renderer->copies[frame->view.given.camera], error));
        un_volume_pass_draw(&volume);
    }
    if (frame->view.given.output != UNDINE_OUTPUT_MASK) {
        un_host_state_aim(host, &renderer->device.gl);
        un_shore_pass_draw_film(&renderer->device, frame);
        un_surface_pass_draw_mesh(&renderer->surface, &renderer->device, frame, style,
                                  job_for(frame->view.given.output));
        un_surface_pass_draw_spray(&renderer->device, frame);
        un_shore_pass_draw_spray(&renderer->device, frame);
        un_wake_pass_draw_spray(&renderer->wakes, &renderer->device, &renderer->frame);
        un_volume_pass_meniscus(&volume);
    }
    return UNDINE_OK;
}

static undine_status draw_water(undine_renderer *renderer, undine_water water, const un_host_state *host,
                                undine_error *error) {
    un_frame *frame = &renderer->frame;
    UN_TRY(un_frame_choose_water(frame, water, error));
    if (frame->mesh.count == 0 && frame->water.block.has_mask == 0) {
        return UNDINE_OK;
    }
    if (un_frame_shows_foam(frame)) {
        UN_TRY(un_foam_pass_run(&renderer->foam, &renderer->device, &renderer->waves, frame, water, error));
    }
    un_wave_textures_fill(&renderer->waves, &renderer->device, &frame->water, true);
    un_device_set_water(&renderer->device, &frame->water.block);
    UN_TRY(un_shore_pass_prepare(&renderer->shores, &renderer->device, frame, error));
    un_wake_pass_run(&renderer->wakes, &renderer->device, frame);
    un_caustics_pass_run(&renderer->caustics, &renderer->device, frame);
    un_style style = un_styles_for(renderer->styles, &renderer->device, &renderer->surface.pattern, water);
    un_gl_texture_bind(&renderer->device.gl, &style.pattern, UN_UNIT_PATTERN);
    return draw_passes(renderer, &style, host, error);
}

/// Waters that share a simulation are drawn one after the other, so that its waves are uploaded once. The nearest
/// comes last: it may veil the others, and what it leaves bound is what fogs the host's transparent objects.
static undine_status draw_waters(undine_renderer *renderer, const un_host_state *host, undine_error *error) {
    const undine_surface *surface = renderer->frame.drawn;
    for (uint64_t next = 1; next != UINT64_MAX;) {
        uint64_t simulation = next;
        next = UINT64_MAX;
        for (uint32_t i = 0; undine_water_at(surface, i).id != 0; i++) {
            undine_water water = undine_water_at(surface, i);
            undine_cascade first;
            UN_TRY(undine_water_cascade(surface, water, 0, renderer->frame.view.anchor, &first, sizeof first, error));
            bool is_due = first.simulation == simulation && water.id != renderer->frame.nearest.id;
            UN_TRY(is_due ? draw_water(renderer, water, host, error) : UNDINE_OK);
            next = first.simulation > simulation && first.simulation < next ? first.simulation : next;
        }
    }
    if (renderer->frame.nearest.id == 0) {
        un_device_set_water(&renderer->device, &(UndineWater){0});
        return UNDINE_OK;
    }
    return draw_water(renderer, renderer->frame.nearest, host, error);
}

static undine_status draw(undine_renderer *renderer, double time, const undine_view *view, const un_host_state *host,
                          undine_error *error) {
    un_frame *frame = &renderer->frame;
    renderer->fog.is_ready = false;
    UN_TRY(un_frame_begin(frame, time, view, &host->viewport[2], error));
    un_foam_pass_prune(&renderer->foam, &renderer->device, frame->drawn);
    un_shore_pass_prune(&renderer->shores, &renderer->device, frame->drawn);
    un_styles_prune(&renderer->styles, &renderer->device, frame->drawn);
    un_device_bind_stand_ins(&renderer->device);
    UN_TRY(un_scene_copy_take(&renderer->copies[frame->view.given.camera], &renderer->device, &frame->view,
                              host->viewport, error));
    un_surface_pass_begin(&renderer->surface, &renderer->device, &frame->view);
    un_device_set_things(&renderer->device, &frame->things);
    UN_TRY(draw_waters(renderer, host, error));
    if (frame->view.given.has_transparents != 0) {
        un_fog_export_keep(&renderer->fog, &renderer->device);
    }
    return UNDINE_OK;
}

static undine_status enter(const undine_renderer *renderer, un_host_state *host, undine_error *error) {
    if (renderer == NULL) {
        return UN_FAIL(error, UNDINE_INVALID, "the renderer is null");
    }
    un_host_state_enter(host, &renderer->device.gl);
    return UNDINE_OK;
}

/// Passes on the status of the work that was done since `enter`.
static undine_status leave(const undine_renderer *renderer, const un_host_state *host, undine_status status) {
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
    return renderer != NULL
               ? un_fog_export_bind(&renderer->fog, &renderer->device, program, first_block, first_unit, error)
               : UN_FAIL(error, UNDINE_INVALID, "the renderer is null");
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
