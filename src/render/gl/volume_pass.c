#include "render/gl/volume_pass.h"

static void fill(const un_volume_pass *pass, int job) {
    const un_gl *gl = &pass->device->gl;
    const GLint *corner = pass->host->viewport;
    un_device_set_pass(pass->device, &(UndinePass){.job = job, .corner = {(float)corner[0], (float)corner[1]}});
    int kind = un_frame_program(pass->frame, UN_PROGRAM_VOLUME);
    gl->UseProgram(pass->style->programs[kind - UN_FIRST_CUSTOM_PROGRAM]);
    gl->BindVertexArray(pass->device->no_vertices);
    gl->DrawArrays(GL_TRIANGLES, 0, 3);
}

undine_status un_volume_pass_mask(const un_volume_pass *pass, un_scene_copy *copy, undine_error *error) {
    const un_device *device = pass->device;
    const un_gl *gl = &device->gl;
    const un_view *view = &pass->frame->view;
    if (device->def.scene_copy == 0) {
        return UNDINE_OK;
    }
    UN_TRY(un_scene_copy_aim_at_mask(copy, device, view, error));
    gl->Disable(GL_DEPTH_TEST);
    gl->ClearBufferfv(GL_DEPTH, 0, &view->block.far_depth);
    fill(pass, UNDINE_JOB_MASK);
    un_surface_pass_draw_mesh(pass->surface, device, pass->frame, pass->style, UNDINE_JOB_MASK);
    un_gl_texture_attach(gl, &(un_gl_texture){0}, GL_DEPTH_ATTACHMENT, 0, 0);
    un_gl_texture_bind(gl, &copy->depths, UN_UNIT_DEPTHS);
    return UNDINE_OK;
}

/// Blending leaves the host's motion vectors as they are.
static void fill_target(const un_volume_pass *pass, int job, bool blends, bool tests_depth) {
    const un_gl *gl = &pass->device->gl;
    un_host_state_aim(pass->host, gl);
    (blends || pass->device->def.motion_vectors != 0 ? gl->Enable : gl->Disable)(GL_BLEND);
    (tests_depth ? gl->Enable : gl->Disable)(GL_DEPTH_TEST);
    gl->BlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, blends ? GL_ZERO : GL_ONE,
                          blends ? GL_ONE : GL_ONE_MINUS_SRC_ALPHA);
    gl->DepthMask(GL_FALSE);
    fill(pass, job);
    gl->DepthMask(GL_TRUE);
    gl->Disable(GL_BLEND);
}

/// No texture may be read while it is part of the target. Returns whether the host's depth was, there.
static bool detach(const un_volume_pass *pass, GLenum attachment) {
    const un_gl *gl = &pass->device->gl;
    GLint type = GL_NONE;
    GLint name = 0;
    if (pass->host->draw_framebuffer != 0) {
        gl->GetFramebufferAttachmentParameteriv(GL_DRAW_FRAMEBUFFER, attachment, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE,
                                                &type);
    }
    if (type == GL_TEXTURE) {
        gl->GetFramebufferAttachmentParameteriv(GL_DRAW_FRAMEBUFFER, attachment, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME,
                                                &name);
    }
    if (name == 0 || (GLuint)name != pass->frame->view.given.scene_depth) {
        return false;
    }
    gl->FramebufferTexture2D(GL_DRAW_FRAMEBUFFER, attachment, GL_TEXTURE_2D, 0, 0);
    return true;
}

static void blend_plain_fog(const un_volume_pass *pass) {
    const un_gl *gl = &pass->device->gl;
    (pass->frame->view.given.scene_depth == 0 ? gl->Enable : gl->Disable)(GL_DEPTH_TEST);
    gl->DepthFunc(un_host_depth_function(&pass->frame->view.given));
    gl->DepthMask(GL_FALSE);
    gl->Enable(GL_BLEND);
    gl->BlendFuncSeparate(GL_ZERO, GL_SRC_COLOR, GL_ZERO, GL_ONE);
    fill(pass, UNDINE_JOB_DIMMING);
    gl->BlendFuncSeparate(GL_ONE, GL_ONE, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    fill(pass, UNDINE_JOB_USUAL);
    gl->Disable(GL_BLEND);
    gl->DepthMask(GL_TRUE);
}

static void draw_plain_fog(const un_volume_pass *pass) {
    static const GLenum attachments[] = {GL_DEPTH_ATTACHMENT, GL_STENCIL_ATTACHMENT};
    const un_device *device = pass->device;
    GLuint depth = pass->frame->view.given.scene_depth;
    un_host_state_aim(pass->host, &device->gl);
    const bool detached[] = {detach(pass, attachments[0]), detach(pass, attachments[1])};
    un_device_borrow(device, UN_UNIT_LIVE_DEPTH, GL_TEXTURE_2D, depth, device->plain_sampler);
    blend_plain_fog(pass);
    un_device_borrow(device, UN_UNIT_LIVE_DEPTH, GL_TEXTURE_2D, 0, 0);
    for (size_t i = 0; i < UN_COUNT_OF(attachments); i++) {
        if (detached[i]) {
            device->gl.FramebufferTexture2D(GL_DRAW_FRAMEBUFFER, attachments[i], GL_TEXTURE_2D, depth, 0);
        }
    }
}

void un_volume_pass_draw(const un_volume_pass *pass) {
    const un_view *view = &pass->frame->view;
    const UndineWater *water = &pass->frame->water.block;
    bool is_shown = view->given.output == UNDINE_OUTPUT_COLOR && water->look.has_underwater > 0;
    if (view->given.output == UNDINE_OUTPUT_MASK) {
        fill_target(pass, UNDINE_JOB_SHOW_MASK, false, false);
    } else if (is_shown && pass->device->def.scene_copy != 0) {
        fill_target(pass, UNDINE_JOB_USUAL, false, view->block.has_color == 0);
    } else if (is_shown && water->may_be_submerged > 0) {
        draw_plain_fog(pass);
    }
}

void un_volume_pass_meniscus(const un_volume_pass *pass) {
    if (un_frame_shows_meniscus(pass->frame)) {
        fill_target(pass, UNDINE_JOB_MENISCUS, true, false);
    }
}
