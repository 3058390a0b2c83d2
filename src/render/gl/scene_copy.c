#include "render/gl/scene_copy.h"

/// The host's textures for one layer.
typedef struct originals {
    GLuint color;
    GLuint depth;
    GLuint occlusion;
} originals;

void un_scene_copy_free(un_scene_copy *copy, const un_device *device) {
    un_gl_texture_destroy(&device->gl, &copy->pictures);
    un_gl_texture_destroy(&device->gl, &copy->depths);
    un_gl_texture_destroy(&device->gl, &copy->mask_depth);
}

static undine_status make_room(un_scene_copy *copy, const un_device *device, const un_view *view, undine_error *error) {
    un_gl_texture shape = {.target = GL_TEXTURE_2D_ARRAY, .format = GL_RG32F};
    shape.width = (int)view->block.screen_size[0];
    shape.height = (int)view->block.screen_size[1];
    shape.layers = view->given.mirror_color != 0 ? 3 : 2;
    if (copy->depths.width == shape.width && copy->depths.height == shape.height &&
        copy->depths.layers >= shape.layers) {
        return UNDINE_OK;
    }
    un_scene_copy_free(copy, device);
    device->gl.ActiveTexture(GL_TEXTURE0 + UN_UNIT_PICTURES);
    copy->depths = un_gl_texture_create(&device->gl, shape, NULL);
    shape.format = GL_RGBA16F;
    shape.layers--;
    shape.mipmapped = true;
    copy->pictures = un_gl_texture_create(&device->gl, shape, NULL);
    un_device_aim(device, (un_layer[]){{&copy->pictures, 0}, {&copy->depths, 0}}, 2);
    undine_status status = un_gl_check_target(&device->gl, error);
    if (status != UNDINE_OK) {
        un_scene_copy_free(copy, device);
    }
    return status;
}

static void copy_layer(const un_scene_copy *copy, const un_device *device, const un_view *view, originals from,
                       UndinePass pass) {
    UndineView block = view->block;
    block.has_color = from.color != 0;
    block.has_depth = from.depth != 0;
    block.has_occlusion = from.occlusion != 0;
    un_device_set_view(device, &block);
    un_device_set_pass(device, &pass);
    un_device_borrow(device, UN_UNIT_HOST_COLOR, GL_TEXTURE_2D, from.color, device->plain_sampler);
    un_device_borrow(device, UN_UNIT_HOST_DEPTH, GL_TEXTURE_2D, from.depth, device->plain_sampler);
    un_device_borrow(device, UN_UNIT_HOST_OCCLUSION, GL_TEXTURE_2D, from.occlusion, device->plain_sampler);
    int layer = pass.job == UNDINE_JOB_MIRROR ? 1 : 0;
    un_device_aim(device, (un_layer[]){{&copy->pictures, layer}, {&copy->depths, 2 * layer}}, 2);
    un_gl_fill(&device->gl, device->programs[UN_PROGRAM_COPY], copy->depths.width, copy->depths.height);
}

undine_status un_scene_copy_take(un_scene_copy *copy, const un_device *device, const un_view *view,
                                 const GLint corner[2], undine_error *error) {
    const undine_view *given = &view->given;
    if (view->block.has_depth == 0 && view->block.has_occlusion == 0 && given->mirror_color == 0) {
        return UNDINE_OK;
    }
    UN_TRY(make_room(copy, device, view, error));
    UndinePass pass = {.corner = {(float)corner[0], (float)corner[1]}};
    copy_layer(copy, device, view, (originals){given->scene_color, given->scene_depth, given->scene_occlusion}, pass);
    if (given->mirror_color != 0) {
        pass.job = UNDINE_JOB_MIRROR;
        copy_layer(copy, device, view, (originals){given->mirror_color, given->mirror_depth, 0}, pass);
    }
    un_device_set_view(device, &view->block);
    // They may be attached to the target that is drawn to next.
    for (GLuint unit = UN_UNIT_HOST_COLOR; unit <= UN_UNIT_HOST_OCCLUSION; unit++) {
        un_device_borrow(device, unit, GL_TEXTURE_2D, 0, 0);
    }
    un_gl_texture_bind(&device->gl, &copy->depths, UN_UNIT_DEPTHS);
    un_gl_texture_bind(&device->gl, &copy->pictures, UN_UNIT_PICTURES);
    device->gl.GenerateMipmap(GL_TEXTURE_2D_ARRAY);
    return UNDINE_OK;
}

undine_status un_scene_copy_aim_at_mask(un_scene_copy *copy, const un_device *device, const un_view *view,
                                        undine_error *error) {
    UN_TRY(make_room(copy, device, view, error));
    un_device_borrow(device, UN_UNIT_DEPTHS, GL_TEXTURE_2D_ARRAY, 0, 0);
    if (copy->mask_depth.name == 0) {
        un_gl_texture shape = {.target = GL_TEXTURE_2D, .format = GL_DEPTH_COMPONENT32F};
        shape.width = copy->depths.width;
        shape.height = copy->depths.height;
        copy->mask_depth = un_gl_texture_create(&device->gl, shape, NULL);
    }
    un_device_aim(device, &(un_layer){&copy->depths, 1}, 1);
    un_gl_texture_attach(&device->gl, &copy->mask_depth, GL_DEPTH_ATTACHMENT, 0, 0);
    return UNDINE_OK;
}
