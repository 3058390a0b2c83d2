#include "render/gl/shore_pass.h"

#include <string.h>

#include "render/gl/surface_pass.h"

typedef struct un_shore_memory {
    un_memory kept;
    uint64_t stamps[UN_MOST_SHORE_LAYERS];
} un_shore_memory;

static void upload(const un_gl *gl, un_frame_shore *shore, int layer) {
    for (int row = 0; row < shore->texels[1]; row++) {
        int count = un_shore_read_row(shore, layer, row);
        if (count > 0) {
            gl->TexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, row, layer, count, 1, 1, GL_RGBA, GL_FLOAT, shore->row);
        }
    }
}

static void update(un_shore_memory *memory, const un_gl *gl, un_frame_shore *shore) {
    un_gl_texture *layers = memory->kept.textures;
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

undine_status un_shore_pass_prepare(un_memory **memories, const un_device *device, un_frame *frame,
                                    undine_error *error) {
    if (!un_frame_has_shore(frame)) {
        return UNDINE_OK;
    }
    un_shore_memory *memory = un_memory_of(memories, device, frame->shore.water, 0, sizeof *memory);
    if (memory == NULL) {
        return UN_FAIL_MEMORY(error);
    }
    update(memory, &device->gl, &frame->shore);
    return UNDINE_OK;
}

void un_shore_pass_draw_film(const un_device *device, const un_frame *frame) {
    const un_gl *gl = &device->gl;
    if (!un_frame_shows_film(frame)) {
        return;
    }
    gl->Enable(GL_DEPTH_TEST);
    gl->DepthFunc(un_host_depth_function(&frame->view.given));
    un_spray_begin(device, UN_PROGRAM_FILM, 0);
    if (frame->view.given.output != UNDINE_OUTPUT_COLOR) {
        gl->Disable(GL_BLEND);
    }
    gl->BindVertexArray(device->no_vertices);
    gl->DrawArrays(GL_TRIANGLES, 0, 3);
    un_spray_end(device);
}
