#include "render/gl/wake_pass.h"

#include <string.h>

#include "render/gl/surface_pass.h"

static void make_vertex_array(un_wake_pass *pass, const un_gl *gl) {
    gl->GenVertexArrays(1, &pass->vertex_array);
    gl->GenBuffers(1, &pass->churns);
    gl->BindVertexArray(pass->vertex_array);
    gl->BindBuffer(GL_ARRAY_BUFFER, pass->churns);
    for (GLuint i = 0; i < sizeof(un_drawn_churn) / sizeof(float[3]); i++) {
        un_gl_attribute(gl, i, sizeof(un_drawn_churn), i * sizeof(float[3]));
        gl->VertexAttribDivisor(i, 1);
    }
}

/// Binds the texture, after making it again if it is too small. Returns whether it did.
static bool provide(const un_gl *gl, un_gl_texture *texture, GLuint unit, un_gl_texture shape) {
    un_gl_texture_bind(gl, texture, unit);
    if (texture->width >= shape.width && texture->layers >= shape.layers) {
        return false;
    }
    shape.target = GL_TEXTURE_2D_ARRAY;
    shape.width = shape.height = shape.width > texture->width ? shape.width : texture->width;
    shape.layers = shape.layers > texture->layers ? shape.layers : texture->layers;
    un_gl_texture_destroy(gl, texture);
    *texture = un_gl_texture_create(gl, shape, NULL);
    return true;
}

static void upload_nodes(un_wake_pass *pass, const un_gl *gl, const un_frame_wakes *wakes) {
    un_gl_texture shape = {.format = GL_R32F, .width = un_wakes_most_nodes(wakes), .layers = 2 * (int)wakes->count};
    if (provide(gl, &pass->nodes, UN_UNIT_WAKE_NODES, shape)) {
        memset(pass->revisions, 0, sizeof pass->revisions);
    }
    for (uint32_t i = 0; i < wakes->count; i++) {
        const undine_wake_field *field = &wakes->fields[i];
        un_gl_texture part = pass->nodes;
        part.width = part.height = (int)field->resolution;
        if (field->heights != NULL && pass->revisions[i] != field->revision) {
            un_gl_texture_upload(gl, &part, 2 * (int)i, field->heights, part.width);
            un_gl_texture_upload(gl, &part, 2 * (int)i + 1, field->earlier_heights, part.width);
            pass->revisions[i] = field->revision;
        }
    }
}

static void draw_churns(const un_wake_pass *pass, const un_gl *gl, const un_frame_wakes *wakes, uint32_t count,
                        int quads) {
    if (count > 0) {
        gl->BindVertexArray(pass->vertex_array);
        gl->BindBuffer(GL_ARRAY_BUFFER, pass->churns);
        gl->BufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(count * sizeof wakes->churns[0]), wakes->churns, GL_STREAM_DRAW);
        gl->DrawArraysInstanced(GL_TRIANGLES, 0, 6 * quads, (GLsizei)count);
    }
}

/// The greatest mark wins, so that how closely they lie does not show.
static void draw_foam(const un_wake_pass *pass, const un_device *device, un_frame *frame, int index) {
    const un_gl *gl = &device->gl;
    un_wakes_list_churns(&frame->wakes, (uint32_t)index, &frame->water, &frame->view);
    gl->Enable(GL_BLEND);
    gl->BlendEquationSeparate(GL_MAX, GL_MAX);
    gl->UseProgram(device->programs[UN_PROGRAM_CHURN]);
    for (int layer = 1; layer < UN_WAKE_LAYERS; layer++) {
        UndinePass constants = un_wake_layer_pass(index, layer, pass->pictures.width);
        un_device_set_pass(device, &constants);
        un_device_aim(device, &(un_layer){&pass->pictures, UN_WAKE_LAYERS * index + layer}, 1);
        gl->ClearBufferfv(GL_COLOR, 0, (const float[4]){0});
        draw_churns(pass, gl, &frame->wakes, frame->wakes.churn_count, 1);
    }
    gl->BlendEquationSeparate(GL_FUNC_ADD, GL_FUNC_ADD);
    gl->Disable(GL_BLEND);
}

void un_wake_pass_run(un_wake_pass *pass, const un_device *device, un_frame *frame) {
    const un_gl *gl = &device->gl;
    const un_frame_wakes *wakes = &frame->wakes;
    if (wakes->count == 0) {
        return;
    }
    provide(gl, &pass->pictures, UN_UNIT_WAKES,
            (un_gl_texture){.format = GL_RGBA16F,
                            .width = wakes->texels,
                            .layers = UN_WAKE_LAYERS * (int)wakes->count,
                            .mipmapped = true});
    if (pass->vertex_array == 0) {
        make_vertex_array(pass, gl);
    }
    upload_nodes(pass, gl, wakes);
    gl->Disable(GL_DEPTH_TEST);
    for (uint32_t i = 0; i < wakes->count; i++) {
        un_device_set_pass(device, &(UndinePass){.cascade = (int)i, .cells = pass->pictures.width});
        un_device_fill(device, UN_PROGRAM_WAKE_PACK, &pass->pictures, UN_WAKE_LAYERS * (int)i, 1);
        draw_foam(pass, device, frame, (int)i);
    }
    un_gl_texture_bind(gl, &pass->pictures, UN_UNIT_WAKES);
    gl->GenerateMipmap(pass->pictures.target);
}

void un_wake_pass_draw_spray(const un_wake_pass *pass, const un_device *device, un_frame *frame) {
    un_spray spray = un_frame_wake_spray(frame);
    for (uint32_t i = 0; spray.puffs > 0 && i < frame->wakes.count; i++) {
        un_wakes_list_churns(&frame->wakes, i, &frame->water, &frame->view);
        un_spray_begin(device, spray.program, spray.cells);
        draw_churns(pass, &device->gl, &frame->wakes, frame->wakes.spraying_count, spray.puffs);
        un_spray_end(device);
    }
}

void un_wake_pass_free(un_wake_pass *pass, const un_device *device) {
    un_gl_texture_destroy(&device->gl, &pass->nodes);
    un_gl_texture_destroy(&device->gl, &pass->pictures);
    device->gl.DeleteVertexArrays(1, &pass->vertex_array);
    device->gl.DeleteBuffers(1, &pass->churns);
}
