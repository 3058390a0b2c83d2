#include "gpu.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BUFFER_BYTES = 256 << 20, ALIGNMENT = 256, MOST_FAMILIES = 16 };

void gpu_check(VkResult result, const char *call) {
    if (result < VK_SUCCESS) {
        fprintf(stderr, "%s failed with %d\n", call, result);
        exit(1);
    }
}

static VkDeviceMemory allocate(const gpu *it, VkMemoryRequirements needs, VkMemoryPropertyFlags flags) {
    VkPhysicalDeviceMemoryProperties offered;
    vkGetPhysicalDeviceMemoryProperties(it->physical, &offered);
    VkMemoryAllocateInfo info = {.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, .allocationSize = needs.size};
    while ((needs.memoryTypeBits >> info.memoryTypeIndex & 1) == 0 ||
           (offered.memoryTypes[info.memoryTypeIndex].propertyFlags & flags) != flags) {
        info.memoryTypeIndex++;
    }
    VkDeviceMemory memory = VK_NULL_HANDLE;
    CHECK(vkAllocateMemory(it->device, &info, NULL, &memory));
    return memory;
}

static uint32_t open_device(gpu *it) {
    VkQueueFamilyProperties families[MOST_FAMILIES];
    uint32_t count = MOST_FAMILIES;
    vkGetPhysicalDeviceQueueFamilyProperties(it->physical, &count, families);
    VkDeviceQueueCreateInfo queue = {
        .sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO, .queueCount = 1, .pQueuePriorities = &(float){1}};
    while (queue.queueFamilyIndex + 1 < count &&
           (families[queue.queueFamilyIndex].queueFlags & VK_QUEUE_GRAPHICS_BIT) == 0) {
        queue.queueFamilyIndex++;
    }
    VkPhysicalDeviceVulkan13Features features = {.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES,
                                                 .dynamicRendering = VK_TRUE};
    VkDeviceCreateInfo info = {.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                               .pNext = &features,
                               .queueCreateInfoCount = 1,
                               .pQueueCreateInfos = &queue};
    CHECK(vkCreateDevice(it->physical, &info, NULL, &it->device));
    vkGetDeviceQueue(it->device, queue.queueFamilyIndex, 0, &it->queue);
    return queue.queueFamilyIndex;
}

static void make_buffer(gpu *it) {
    VkBufferCreateInfo info = {.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
                               .size = BUFFER_BYTES,
                               .usage = VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT |
                                        VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT | VK_BUFFER_USAGE_VERTEX_BUFFER_BIT |
                                        VK_BUFFER_USAGE_INDEX_BUFFER_BIT};
    CHECK(vkCreateBuffer(it->device, &info, NULL, &it->buffer));
    VkMemoryRequirements needs;
    vkGetBufferMemoryRequirements(it->device, it->buffer, &needs);
    it->memory = allocate(it, needs, VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
    CHECK(vkBindBufferMemory(it->device, it->buffer, it->memory, 0));
    CHECK(vkMapMemory(it->device, it->memory, 0, VK_WHOLE_SIZE, 0, (void **)&it->bytes));
}

static void begin(gpu *it) {
    it->used = 0;
    CHECK(vkResetCommandPool(it->device, it->pool, 0));
    CHECK(vkBeginCommandBuffer(it->commands,
                               &(VkCommandBufferBeginInfo){.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO}));
}

void gpu_open(gpu *it) {
    VkApplicationInfo application = {.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO, .apiVersion = VK_API_VERSION_1_3};
    VkInstanceCreateInfo instance = {.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO, .pApplicationInfo = &application};
    CHECK(vkCreateInstance(&instance, NULL, &it->instance));
    uint32_t count = 1;
    CHECK(vkEnumeratePhysicalDevices(it->instance, &count, &it->physical));
    gpu_check(count > 0 ? VK_SUCCESS : VK_ERROR_INCOMPATIBLE_DRIVER, "the search for a device");
    VkCommandPoolCreateInfo pool = {.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                                    .queueFamilyIndex = open_device(it)};
    CHECK(vkCreateCommandPool(it->device, &pool, NULL, &it->pool));
    VkCommandBufferAllocateInfo commands = {
        .sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO, .commandPool = it->pool, .commandBufferCount = 1};
    CHECK(vkAllocateCommandBuffers(it->device, &commands, &it->commands));
    make_buffer(it);
    begin(it);
}

void gpu_close(gpu *it) {
    vkDestroyCommandPool(it->device, it->pool, NULL);
    vkDestroyBuffer(it->device, it->buffer, NULL);
    vkFreeMemory(it->device, it->memory, NULL);
    vkDestroyDevice(it->device, NULL);
    vkDestroyInstance(it->instance, NULL);
}

void gpu_barrier(const gpu *it) {
    VkMemoryBarrier all = {.sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER,
                           .srcAccessMask = VK_ACCESS_MEMORY_WRITE_BIT,
                           .dstAccessMask =
                               VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT | VK_ACCESS_HOST_READ_BIT};
    vkCmdPipelineBarrier(it->commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                         VK_PIPELINE_STAGE_ALL_COMMANDS_BIT | VK_PIPELINE_STAGE_HOST_BIT, 0, 1, &all, 0, NULL, 0, NULL);
}

void gpu_submit(gpu *it) {
    gpu_barrier(it);
    CHECK(vkEndCommandBuffer(it->commands));
    VkSubmitInfo info = {
        .sType = VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 1, .pCommandBuffers = &it->commands};
    CHECK(vkQueueSubmit(it->queue, 1, &info, VK_NULL_HANDLE));
    CHECK(vkQueueWaitIdle(it->queue));
    begin(it);
}

VkDeviceSize gpu_stage(gpu *it, const void *data, VkDeviceSize size) {
    VkDeviceSize offset = it->used;
    it->used += (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    gpu_check(it->used <= BUFFER_BYTES ? VK_SUCCESS : VK_ERROR_OUT_OF_HOST_MEMORY, "staging");
    if (data != NULL) {
        memcpy(it->bytes + offset, data, (size_t)size);
    }
    return offset;
}

static VkImageSubresourceRange whole(const image_shape *shape) {
    bool is_depth = shape->format == VK_FORMAT_D32_SFLOAT;
    return (VkImageSubresourceRange){is_depth ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT, 0, shape->mips,
                                     0, shape->layers};
}

static VkImageView make_view(const gpu *it, const image *picture, VkImageViewType type, VkImageSubresourceRange range) {
    VkImageViewCreateInfo info = {.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                                  .image = picture->handle,
                                  .viewType = type,
                                  .format = picture->shape.format,
                                  .subresourceRange = range};
    VkImageView view = VK_NULL_HANDLE;
    CHECK(vkCreateImageView(it->device, &info, NULL, &view));
    return view;
}

image image_create(const gpu *it, image_shape shape) {
    image made = {.shape = shape};
    VkImageUsageFlags drawn = shape.format == VK_FORMAT_D32_SFLOAT ? VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT
                                                                   : VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
    VkImageCreateInfo info = {.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                              .flags = shape.type == VK_IMAGE_VIEW_TYPE_CUBE ? VK_IMAGE_CREATE_CUBE_COMPATIBLE_BIT : 0,
                              .imageType = VK_IMAGE_TYPE_2D,
                              .format = shape.format,
                              .extent = {shape.width, shape.height, 1},
                              .mipLevels = shape.mips,
                              .arrayLayers = shape.layers,
                              .samples = VK_SAMPLE_COUNT_1_BIT,
                              .usage = drawn | VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT |
                                       VK_IMAGE_USAGE_TRANSFER_DST_BIT};
    CHECK(vkCreateImage(it->device, &info, NULL, &made.handle));
    VkMemoryRequirements needs;
    vkGetImageMemoryRequirements(it->device, made.handle, &needs);
    made.memory = allocate(it, needs, 0);
    CHECK(vkBindImageMemory(it->device, made.handle, made.memory, 0));
    made.view = make_view(it, &made, shape.type, whole(&shape));
    VkImageMemoryBarrier general = {.sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
                                    .dstAccessMask = VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT,
                                    .newLayout = VK_IMAGE_LAYOUT_GENERAL,
                                    .image = made.handle,
                                    .subresourceRange = whole(&shape)};
    vkCmdPipelineBarrier(it->commands, VK_PIPELINE_STAGE_TOP_OF_PIPE_BIT, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, 0, 0,
                         NULL, 0, NULL, 1, &general);
    return made;
}

void image_destroy(const gpu *it, image *picture) {
    vkDestroyImageView(it->device, picture->view, NULL);
    vkDestroyImage(it->device, picture->handle, NULL);
    vkFreeMemory(it->device, picture->memory, NULL);
    *picture = (image){0};
}

VkImageView image_layer_view(const gpu *it, const image *picture, uint32_t layer) {
    return make_view(it, picture, VK_IMAGE_VIEW_TYPE_2D,
                     (VkImageSubresourceRange){VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, layer, 1});
}

uint32_t image_side(uint32_t side, uint32_t mip) {
    return side >> mip > 0 ? side >> mip : 1;
}

void image_copy(const gpu *it, const image *picture, uint32_t layer, uint32_t mip, VkDeviceSize offset, bool uploads) {
    VkBufferImageCopy region = {
        .bufferOffset = offset,
        .imageSubresource = {VK_IMAGE_ASPECT_COLOR_BIT, mip, layer, 1},
        .imageExtent = {image_side(picture->shape.width, mip), image_side(picture->shape.height, mip), 1}};
    if (uploads) {
        vkCmdCopyBufferToImage(it->commands, it->buffer, picture->handle, VK_IMAGE_LAYOUT_GENERAL, 1, &region);
    } else {
        vkCmdCopyImageToBuffer(it->commands, picture->handle, VK_IMAGE_LAYOUT_GENERAL, it->buffer, 1, &region);
    }
}

static VkOffset3D corner_of(const image_shape *shape, uint32_t mip) {
    return (VkOffset3D){(int32_t)image_side(shape->width, mip), (int32_t)image_side(shape->height, mip), 1};
}

void image_make_mipmaps(const gpu *it, const image *picture) {
    const image_shape *shape = &picture->shape;
    for (uint32_t mip = 1; mip < shape->mips; mip++) {
        VkImageBlit halving = {{VK_IMAGE_ASPECT_COLOR_BIT, mip - 1, 0, shape->layers},
                               {{0}, corner_of(shape, mip - 1)},
                               {VK_IMAGE_ASPECT_COLOR_BIT, mip, 0, shape->layers},
                               {{0}, corner_of(shape, mip)}};
        gpu_barrier(it);
        vkCmdBlitImage(it->commands, picture->handle, VK_IMAGE_LAYOUT_GENERAL, picture->handle, VK_IMAGE_LAYOUT_GENERAL,
                       1, &halving, VK_FILTER_LINEAR);
    }
}
