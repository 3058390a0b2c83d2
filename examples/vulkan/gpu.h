// As little Vulkan 1.3 as will do. Every image stays in the general layout, and each submission is waited for.
#pragma once

#include <stdbool.h>

#include <vulkan/vulkan.h>

typedef struct gpu {
    VkInstance instance;
    VkPhysicalDevice physical;
    VkDevice device;
    VkQueue queue;
    VkCommandPool pool;
    VkCommandBuffer commands;
    /// For everything that goes to the GPU or comes back, until the next submission.
    VkBuffer buffer;
    VkDeviceMemory memory;
    char *bytes;
    VkDeviceSize used;
} gpu;

typedef struct image_shape {
    VkFormat format;
    VkImageViewType type;
    uint32_t width, height, layers, mips;
} image_shape;

typedef struct image {
    image_shape shape;
    VkImage handle;
    VkDeviceMemory memory;
    VkImageView view;
} image;

/// Ends the program if a call has failed.
#define CHECK(call) gpu_check(call, #call)
void gpu_check(VkResult result, const char *call);

/// From then on, `commands` is always recording.
void gpu_open(gpu *it);
void gpu_close(gpu *it);
void gpu_submit(gpu *it);

/// Makes the commands so far finish before any later one begins.
void gpu_barrier(const gpu *it);

/// Takes a part of the buffer, fills it unless `data` is null, and gives its offset.
VkDeviceSize gpu_stage(gpu *it, const void *data, VkDeviceSize size);

image image_create(const gpu *it, image_shape shape);
void image_destroy(const gpu *it, image *picture);

/// Of the largest level of one layer, for drawing to.
VkImageView image_layer_view(const gpu *it, const image *picture, uint32_t layer);

/// Copies one level of a layer from an offset in the buffer, or to it.
void image_copy(const gpu *it, const image *picture, uint32_t layer, uint32_t mip, VkDeviceSize offset, bool uploads);

void image_make_mipmaps(const gpu *it, const image *picture);

/// A side's length at a level.
uint32_t image_side(uint32_t side, uint32_t mip);
