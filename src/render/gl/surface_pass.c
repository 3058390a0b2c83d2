#include "render/gl/surface_pass.h"

#include "support/grid.h"

static void make_vertex_array(un_surface_pass *pass, const un_gl *gl) {
    uint16_t indices[UN_PATCH_INDEX_COUNT];
    un_grid_indices(UNDINE_PATCH_QUADS, indices);
    gl->GenVertexArrays(1, &pass->vertex_array);
    gl->GenBuffers(1, &pass->indices);
    gl->GenBuffers(1, &pass->patches);
    gl->BindVertexArray(pass->vertex_array);
    gl->BindBuffer(GL_ELEMENT_ARRAY_BUFFER, pass->indices);
    gl->BufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof indices, indices, GL_STATIC_DRAW);
    gl->BindBuffer(GL_ARRAY_BUFFER, pass->patches);
    un_gl_attribute(gl, 0, sizeof(un_patch), 0);
    gl->VertexAttribDivisor(0, 1);
}

undine_status un_surface_pass_init(un_surface_pass *pass, const un_device *device, undine_error *error) {
    make_vertex_array(pass, &device->gl);
    un_pattern_make(&pass->pattern_texels);
    pass->pattern = un_device_upload_pattern(device, &pass->pattern_texels);
    un_gl_texture one_texel = {.target = GL_TEXTURE_2D, .format = GL_RGBA16F, .width = 1, .height = 1};
    pass->ambient = un_gl_texture_create(&device->gl, one_texel, NULL);
    un_device_aim(device, &(un_layer){&pass->ambient, 0}, 1);
    return un_gl_check_target(&device->gl, error);
}

void un_surface_pass_free(un_surface_pass *pass, const un_device *device) {
    device->gl.DeleteVertexArrays(1, &pass->vertex_array);
    device->gl.DeleteBuffers(1, &pass->indices);
    device->gl.DeleteBuffers(1, &pass->patches);
    un_gl_texture_destroy(&device->gl, &pass->pattern);
    un_gl_texture_destroy(&device->gl, &pass->ambient);
}

void un_surface_pass_begin(const un_surface_pass *pass, const un_device *device, const un_view *view) {
    const un_gl *gl = &device->gl;
    un_device_borrow(device, UN_UNIT_ENVIRONMENT, GL_TEXTURE_CUBE_MAP, view->given.environment, 0);
    un_device_borrow(device, UN_UNIT_LAMP_COOKIES, GL_TEXTURE_2D, view->given.lamp_cookies, 0);
    un_device_borrow(device, UN_UNIT_COOKIE, GL_TEXTURE_2D, view->given.sun_cookie, 0);
    un_device_borrow(device, UN_UNIT_SHADOWS,
                     device->def.shadow_layout == UNDINE_SHADOW_LAYOUT_ARRAY ? GL_TEXTURE_2D_ARRAY : GL_TEXTURE_2D,
                     view->given.shadow_map, device->shadow_samplers[view->given.shadow_reversed != 0]);
    un_device_fill(device, UN_PROGRAM_AMBIENT, &pass->ambient, 0, 1);
    un_gl_texture_bind(gl, &pass->ambient, UN_UNIT_AMBIENT);
    un_gl_texture_bind(gl, &pass->pattern, UN_UNIT_PATTERN);
}

void un_spray_begin(const un_device *device, int program, int cells) {
    const un_gl *gl = &device->gl;
    un_device_set_pass(device, &(UndinePass){.cells = cells});
    gl->Enable(GL_BLEND);
    gl->BlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    gl->DepthMask(GL_FALSE);
    gl->UseProgram(device->programs[program]);
}

void un_spray_end(const un_device *device) {
    device->gl.DepthMask(GL_TRUE);
    device->gl.Disable(GL_BLEND);
}

void un_surface_pass_draw_spray(const un_device *device, const un_frame *frame) {
    for (int kind = 0; kind < UN_SPRAY_KINDS; kind++) {
        un_spray spray = un_frame_spray(frame, kind);
        if (spray.puffs > 0) {
            un_spray_begin(device, spray.program, spray.cells);
            device->gl.BindVertexArray(device->no_vertices);
            device->gl.DrawArrays(GL_TRIANGLES, 0, 6 * spray.puffs);
            un_spray_end(device);
        }
    }
}

/// A river fades into other waters, and water with no copy of the scene lets the scene itself through.
static void set_blending(const un_device *device, const un_frame *frame) {
    const un_gl *gl = &device->gl;
    bool is_blended = device->def.scene_copy == 0;
    if (is_blended || un_frame_has_river(frame)) {
        gl->Enable(GL_BLEND);
        gl->BlendFuncSeparate(GL_ONE, device->has_two_sources ? GL_SRC1_COLOR : GL_ONE_MINUS_SRC_ALPHA, GL_ONE,
                              GL_ONE_MINUS_SRC_ALPHA);
    }
    // The far side of a crest would show through its near side.
    if (is_blended && !un_frame_has_river(frame) && !frame->may_be_dived) {
        gl->Enable(GL_CULL_FACE);
        gl->CullFace(frame->view.block.is_mirrored != 0 ? GL_FRONT : GL_BACK);
    }
}

void un_surface_pass_draw_mesh(const un_surface_pass *pass, const un_device *device, const un_frame *frame,
                               const un_style *style, int job) {
    const un_gl *gl = &device->gl;
    un_device_set_pass(device, &(UndinePass){.job = job});
    gl->Enable(GL_DEPTH_TEST);
    gl->DepthFunc(un_host_depth_function(&frame->view.given));
    if (job == UNDINE_JOB_USUAL) {
        set_blending(device, frame);
    }
    int program = un_frame_program(frame, job == UNDINE_JOB_USUAL ? UN_PROGRAM_SURFACE : UN_PROGRAM_SHAPE);
    gl->UseProgram(style->programs[program - UN_FIRST_CUSTOM_PROGRAM]);
    gl->BindVertexArray(pass->vertex_array);
    gl->BindBuffer(GL_ARRAY_BUFFER, pass->patches);
    gl->BufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(frame->mesh.count * sizeof(un_patch)), frame->mesh.patches,
                   GL_STREAM_DRAW);
    gl->DrawElementsInstanced(GL_TRIANGLES, UN_PATCH_INDEX_COUNT, GL_UNSIGNED_SHORT, NULL, (GLsizei)frame->mesh.count);
    gl->Disable(GL_CULL_FACE);
    gl->Disable(GL_BLEND);
    // A second source rules out a second target, even while blending is off.
    gl->BlendFuncSeparate(GL_ONE, GL_ZERO, GL_ONE, GL_ZERO);
}
