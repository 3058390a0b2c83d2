#include "render/gl/volume_pass.h"

static void fill(const un_volume_pass *pass, int job) {
    const un_gl *gl = &pass->device->gl;
    un_device_set_pass(pass->device, &(UndinePass){.job = job});
    int kind = un_frame_has_river(pass->frame) ? UN_PROGRAM_RIVER_VOLUME : UN_PROGRAM_VOLUME;
    gl->UseProgram(pass->style->programs[kind - UN_FIRST_CUSTOM_PROGRAM]);
    gl->BindVertexArray(pass->device->no_vertices);
    gl->DrawArrays(GL_TRIANGLES, 0, 3);
}

undine_status un_volume_pass_mask(const un_volume_pass *pass, un_scene_copy *copy, undine_error *error) {
    const un_device *device = pass->device;
    const un_gl *gl = &device->gl;
    const un_view *view = &pass->frame->view;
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

void un_volume_pass_draw(const un_volume_pass *pass) {
    const un_view *view = &pass->frame->view;
    if (view->given.output == UNDINE_OUTPUT_MASK) {
        fill_target(pass, UNDINE_JOB_SHOW_MASK, false, false);
    } else if (view->given.output == UNDINE_OUTPUT_COLOR && pass->frame->water.block.look.has_underwater > 0) {
        fill_target(pass, UNDINE_JOB_USUAL, false, view->block.has_color == 0);
    }
}

void un_volume_pass_meniscus(const un_volume_pass *pass) {
    const UndineWater *water = &pass->frame->water.block;
    if (pass->frame->view.given.output == UNDINE_OUTPUT_COLOR && water->may_be_submerged > 0 &&
        water->look.meniscus > 0) {
        fill_target(pass, UNDINE_JOB_MENISCUS, true, false);
    }
}
