#include "render/gl/surface_pass.h"

#include "render/pattern.h"

static void make_vertex_array(un_surface_pass *pass, const un_gl *gl) {
    uint16_t indices[UN_PATCH_INDEX_COUNT];
    un_patch_indices(indices);
    gl->GenVertexArrays(1, &pass->vertex_array);
    gl->GenBuffers(1, &pass->indices);
    gl->GenBuffers(1, &pass->patches);
    gl->BindVertexArray(pass->vertex_array);
    gl->BindBuffer(GL_ELEMENT_ARRAY_BUFFER, pass->indices);
    gl->BufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof indices, indices, GL_STATIC_DRAW);
    gl->BindBuffer(GL_ARRAY_BUFFER, pass->patches);
    gl->EnableVertexAttribArray(0);
    gl->VertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, sizeof(un_patch), NULL);
    gl->VertexAttribDivisor(0, 1);
}

static undine_status make_pattern(un_surface_pass *pass, const un_device *device, undine_error *error) {
    const un_gl *gl = &device->gl;
    un_pattern *pattern = device->allocator.allocate(device->allocator.context, sizeof *pattern);
    if (pattern == NULL) {
        return UN_FAIL_MEMORY(error);
    }
    un_gl_texture shape = {.target = GL_TEXTURE_2D, .format = GL_RGBA8, .repeats = true};
    shape.width = shape.height = UN_PATTERN_TEXELS;
    un_gl_texture raw = un_gl_texture_create(gl, shape, NULL);
    un_device_fill(device, UN_PROGRAM_PATTERN, &raw, 0, 1);
    gl->ReadPixels(0, 0, UN_PATTERN_TEXELS, UN_PATTERN_TEXELS, GL_RGBA, GL_UNSIGNED_BYTE, pattern->texels);
    un_gl_texture_destroy(gl, &raw);
    un_pattern_equalise(pattern);
    shape.mipmapped = true;
    pass->pattern = un_gl_texture_create(gl, shape, pattern->texels);
    device->allocator.release(device->allocator.context, pattern);
    return UNDINE_OK;
}

undine_status un_surface_pass_init(un_surface_pass *pass, const un_device *device, undine_error *error) {
    make_vertex_array(pass, &device->gl);
    UN_TRY(make_pattern(pass, device, error));
    un_gl_texture one_texel = {.target = GL_TEXTURE_2D, .format = GL_RGBA16F, .width = 1, .height = 1};
    pass->ambient = un_gl_texture_create(&device->gl, one_texel, NULL);
    un_gl_texture_attach(&device->gl, &pass->ambient, GL_COLOR_ATTACHMENT0, 0, 0);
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
    un_device_set_view(device, &view->block);
    gl->ActiveTexture(GL_TEXTURE0 + UN_UNIT_ENVIRONMENT);
    gl->BindTexture(GL_TEXTURE_CUBE_MAP, view->given.environment);
    un_device_fill(device, UN_PROGRAM_AMBIENT, &pass->ambient, 0, 1);
    un_gl_texture_bind(gl, &pass->ambient, UN_UNIT_AMBIENT);
    un_gl_texture_bind(gl, &pass->pattern, UN_UNIT_PATTERN);
}

void un_surface_pass_draw(const un_surface_pass *pass, const un_device *device, const un_frame *frame,
                          const un_host_state *host) {
    const un_gl *gl = &device->gl;
    un_device_set_water(device, &frame->water.block);
    un_host_state_aim(host, gl);
    gl->Enable(GL_DEPTH_TEST);
    gl->DepthFunc(frame->view.given.reversed_depth != 0 ? GL_GEQUAL : GL_LEQUAL);
    gl->UseProgram(device->programs[UN_PROGRAM_SURFACE]);
    gl->BindVertexArray(pass->vertex_array);
    gl->BindBuffer(GL_ARRAY_BUFFER, pass->patches);
    gl->BufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(frame->mesh.count * sizeof(un_patch)), frame->mesh.patches,
                   GL_STREAM_DRAW);
    gl->DrawElementsInstanced(GL_TRIANGLES, UN_PATCH_INDEX_COUNT, GL_UNSIGNED_SHORT, NULL, (GLsizei)frame->mesh.count);
}
