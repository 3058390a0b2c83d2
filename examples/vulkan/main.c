// Draws a scene's water with Vulkan, from frame data alone, into a picture file.
#include <stdio.h>
#include <stdlib.h>

#include "pipelines.h"
#include "shot.h"

typedef struct painter {
    gpu device;
    textures textures;
    pipelines pipelines;
    image color;
    image depth;
} painter;

static undine_status bind_inputs(painter *it, undine_frame *frame, const undine_draw *draw) {
    VkDescriptorBufferInfo blocks[UNDINE_BLOCK_COUNT];
    for (int i = 0; i < UNDINE_BLOCK_COUNT; i++) {
        VkDeviceSize size = draw->block_sizes[i];
        blocks[i] = (VkDescriptorBufferInfo){it->device.buffer, gpu_stage(&it->device, draw->blocks[i], size), size};
    }
    VkDescriptorImageInfo images[BINDING_COUNT];
    undine_status status = textures_bind(&it->textures, &it->device, frame, draw, images);
    const VkWriteDescriptorSet writes[] = {{.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                            .dstSet = it->pipelines.sets[0],
                                            .descriptorCount = UNDINE_BLOCK_COUNT,
                                            .descriptorType = VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER,
                                            .pBufferInfo = blocks},
                                           {.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                            .dstSet = it->pipelines.sets[1],
                                            .descriptorCount = BINDING_COUNT,
                                            .descriptorType = VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER,
                                            .pImageInfo = images}};
    if (status == UNDINE_OK) {
        vkUpdateDescriptorSets(it->device.device, 2, writes, 0, NULL);
        vkCmdBindDescriptorSets(it->device.commands, VK_PIPELINE_BIND_POINT_GRAPHICS, it->pipelines.layout, 0, 2,
                                it->pipelines.sets, 0, NULL);
    }
    return status;
}

/// Only the picture has depth. With `clear`, that is cleared too.
static void begin_pass(const painter *it, const image *target, VkImageView view, const VkClearColorValue *clear) {
    VkRenderingAttachmentInfo color = {.sType = VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO,
                                       .imageView = view,
                                       .imageLayout = VK_IMAGE_LAYOUT_GENERAL,
                                       .loadOp =
                                           clear != NULL ? VK_ATTACHMENT_LOAD_OP_CLEAR : VK_ATTACHMENT_LOAD_OP_LOAD};
    VkRenderingAttachmentInfo depth = color;
    depth.imageView = it->depth.view;
    color.clearValue.color = clear != NULL ? *clear : (VkClearColorValue){0};
    VkRect2D area = {.extent = {target->shape.width, target->shape.height}};
    VkRenderingInfo pass = {.sType = VK_STRUCTURE_TYPE_RENDERING_INFO,
                            .renderArea = area,
                            .layerCount = 1,
                            .colorAttachmentCount = 1,
                            .pColorAttachments = &color,
                            .pDepthAttachment = target == &it->color ? &depth : NULL};
    vkCmdBeginRendering(it->device.commands, &pass);
    vkCmdSetViewportWithCount(it->device.commands, 1,
                              &(VkViewport){0, 0, (float)area.extent.width, (float)area.extent.height, 0, 1});
    vkCmdSetScissorWithCount(it->device.commands, 1, &area);
}

static void record(gpu *device, const undine_draw *draw) {
    vkCmdSetDepthTestEnable(device->commands, draw->tests_depth);
    vkCmdSetDepthWriteEnable(device->commands, draw->writes_depth);
    if (draw->attributes != NULL) {
        VkDeviceSize offset =
            gpu_stage(device, draw->attributes, sizeof(float[3]) * draw->attribute_count * draw->instance_count);
        vkCmdBindVertexBuffers(device->commands, 0, 1, &device->buffer, &offset);
    }
    if (draw->topology == UNDINE_TOPOLOGY_PATCH) {
        uint16_t indices[6 * UNDINE_FRAME_PATCH_QUADS * UNDINE_FRAME_PATCH_QUADS];
        undine_frame_patch_indices(indices);
        vkCmdBindIndexBuffer(device->commands, device->buffer, gpu_stage(device, indices, sizeof indices),
                             VK_INDEX_TYPE_UINT16);
        vkCmdDrawIndexed(device->commands, draw->vertex_count, draw->instance_count, 0, 0, 0);
    } else {
        vkCmdDraw(device->commands, draw->vertex_count, draw->instance_count, 0, 0);
    }
}

static undine_status paint(void *context, undine_frame *frame, const undine_draw *draw) {
    painter *it = context;
    undine_status status = bind_inputs(it, frame, draw);
    if (status != UNDINE_OK) {
        return status;
    }
    const image *target = &it->color;
    if (draw->target != NULL) {
        texture *drawn = textures_provide(&it->textures, &it->device, draw->target);
        drawn->needs_mipmaps = true;
        target = &drawn->picture;
    }
    VkImageView layer = image_layer_view(&it->device, target, draw->target_layer);
    begin_pass(it, target, layer, draw->target != NULL ? &(VkClearColorValue){0} : NULL);
    vkCmdBindPipeline(it->device.commands, VK_PIPELINE_BIND_POINT_GRAPHICS,
                      pipelines_provide(&it->pipelines, &it->device, draw, target->shape.format));
    record(&it->device, draw);
    vkCmdEndRendering(it->device.commands);
    gpu_submit(&it->device);
    vkDestroyImageView(it->device.device, layer, NULL);
    return UNDINE_OK;
}

static void open_painter(painter *it, const char *shaders) {
    gpu_open(&it->device);
    textures_open(&it->textures, &it->device);
    pipelines_open(&it->pipelines, &it->device, shaders);
    it->color = image_create(&it->device, (image_shape){VK_FORMAT_R32G32B32A32_SFLOAT, VK_IMAGE_VIEW_TYPE_2D,
                                                        SHOT_WIDTH, SHOT_HEIGHT, 1, 1});
    it->depth = image_create(&it->device,
                             (image_shape){VK_FORMAT_D32_SFLOAT, VK_IMAGE_VIEW_TYPE_2D, SHOT_WIDTH, SHOT_HEIGHT, 1, 1});
}

static void close_painter(painter *it) {
    image_destroy(&it->device, &it->color);
    image_destroy(&it->device, &it->depth);
    pipelines_close(&it->pipelines, &it->device);
    textures_close(&it->textures, &it->device);
    gpu_close(&it->device);
}

static bool draw_shot(painter *it, shot *scene, const char *path, undine_error *error) {
    // In Vulkan, y runs down and depth from 0 to 1. Here it is reversed, from a near plane at 0.1 m to infinity.
    undine_view *view = &scene->view;
    view->depth_from_zero = view->reversed_depth = 1;
    view->projection[5] *= -1;
    view->projection[10] = 0;
    view->projection[14] = 0.1f;

    // A game would draw its own scene here.
    begin_pass(it, &it->color, it->color.view,
               &(VkClearColorValue){{view->sky_color[0], view->sky_color[1], view->sky_color[2], 1}});
    vkCmdEndRendering(it->device.commands);

    undine_frame *frame = undine_frame_create(scene->world, &scene->quality, error);
    double time = undine_world_time(scene->world);
    bool is_drawn =
        frame != NULL && undine_frame_run(frame, time, view, SHOT_WIDTH, SHOT_HEIGHT, paint, it, error) == UNDINE_OK;
    undine_frame_destroy(frame);

    gpu_barrier(&it->device);
    image_copy(&it->device, &it->color, 0, 0, 0, false);
    gpu_submit(&it->device);
    return is_drawn && shot_write(path, (const void *)it->device.bytes, false);
}

int main(int count, char **words) {
    if (count != 5) {
        fprintf(stderr, "usage: %s SHADER_FOLDER SCENE SECONDS PICTURE.ppm\n", words[0]);
        return 2;
    }
    undine_error error = {UNDINE_SYSTEM, "the picture could not be written"};
    shot scene;
    bool is_done = shot_prepare(&scene, words[2], strtod(words[3], NULL), &error);
    if (is_done) {
        painter it = {0};
        open_painter(&it, words[1]);
        is_done = draw_shot(&it, &scene, words[4], &error);
        close_painter(&it);
    }
    undine_world_destroy(scene.world);
    return !is_done && fprintf(stderr, "%s\n", error.message) > 0;
}
