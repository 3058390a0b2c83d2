#include "render/gl/shore_pass.h"

#include <string.h>

#include "render/gl/surface_pass.h"

struct un_shore_memory {
    un_shore_memory *next;
    undine_water water;
    un_gl_texture layers;
    uint64_t stamps[UN_MOST_SHORE_LAYERS];
};

static void upload(const un_gl *gl, un_frame_shore *shore, int layer) {
    for (int row = 0; row < shore->texels[1]; row++) {
        int count = un_shore_read_row(shore, layer, row);
        if (count > 0) {
            gl->TexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, row, layer, count, 1, 1, GL_RGBA, GL_FLOAT, shore->row);
        }
    }
}

static void update(un_shore_memory *memory, const un_gl *gl, un_frame_shore *shore) {
    un_gl_texture *layers = &memory->layers;
    un_gl_texture_bind(gl, layers, UN_UNIT_SHORE);
    if (layers->width != shore->texels[0] || layers->height != shore->texels[1] ||
        layers->layers < shore->layer_count) {
        un_gl_texture_destroy(gl, layers);
        *layers = un_gl_texture_create(gl,
                                       (un_gl_texture){0, GL_TEXTURE_2D_ARRAY, GL_RGBA32F, shore->texels[0],
                                                       shore->texels[1], .layers = shore->layer_count},
                                       NULL);
        memset(memory->stamps, 0, sizeof memory->stamps);
    }
    for (int layer = 0; layer < shore->layer_count; layer++) {
        if (memory->stamps[layer] != shore->stamps[layer]) {
            upload(gl, shore, layer);
            memory->stamps[layer] = shore->stamps[layer];
        }
    }
}

undine_status un_shore_pass_prepare(un_shore_memory **memories, un_device *device, un_frame *frame,
                                    undine_error *error) {
    if (!un_frame_has_shore(frame)) {
        return UNDINE_OK;
    }
    UN_TRY(un_device_provide_shores(device, error));
    while (*memories != NULL && (*memories)->water.id != frame->shore.water.id) {
        memories = &(*memories)->next;
    }
    *memories = *memories != NULL ? *memories : un_device_allocate(device, sizeof **memories);
    if (*memories == NULL) {
        return UN_FAIL_MEMORY(error);
    }
    (*memories)->water = frame->shore.water;
    update(*memories, &device->gl, &frame->shore);
    return UNDINE_OK;
}

void un_shore_pass_prune(un_shore_memory **memories, const un_device *device, const undine_surface *surface) {
    for (un_shore_memory *memory = *memories; memory != NULL; memory = *memories) {
        if (undine_water_name(surface, memory->water) == NULL) {
            *memories = memory->next;
            un_gl_texture_destroy(&device->gl, &memory->layers);
            un_device_release(device, memory);
        } else {
            memories = &memory->next;
        }
    }
}

void un_shore_pass_draw_film(const un_device *device, const un_frame *frame) {
    const un_gl *gl = &device->gl;
    if (!un_frame_shows_film(frame)) {
        return;
    }
    gl->Enable(GL_DEPTH_TEST);
    gl->DepthFunc(frame->view.given.reversed_depth != 0 ? GL_GEQUAL : GL_LEQUAL);
    un_spray_begin(device, UN_PROGRAM_FILM, 0);
    if (frame->view.given.output != UNDINE_OUTPUT_COLOR) {
        gl->Disable(GL_BLEND);
    }
    gl->BindVertexArray(device->no_vertices);
    gl->DrawArrays(GL_TRIANGLES, 0, 3);
    un_spray_end(device);
}

void un_shore_pass_draw_spray(const un_device *device, const un_frame *frame) {
    int levels = 2 * frame->tier->spray_levels;
    int cells = frame->tier->foam_texels / 4;
    if (frame->water.block.shore.train_count == 0 || frame->water.block.look.surf_spray == 0 || levels == 0 ||
        !un_frame_shows_spray(frame)) {
        return;
    }
    un_spray_begin(device, UN_PROGRAM_SURF_SPRAY, cells);
    device->gl.BindVertexArray(device->no_vertices);
    device->gl.DrawArrays(GL_TRIANGLES, 0, 6 * levels * cells * cells);
    un_spray_end(device);
}
