#include "textures.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    VkFormat format;
    uint32_t bytes;
    bool is_filtered;
} texels[] = {[UNDINE_TEXEL_RGBA8] = {VK_FORMAT_R8G8B8A8_UNORM, 4, true},
              [UNDINE_TEXEL_RGBA16F] = {VK_FORMAT_R16G16B16A16_SFLOAT, 8, true},
              [UNDINE_TEXEL_RGBA32F] = {VK_FORMAT_R32G32B32A32_SFLOAT, 16, false},
              [UNDINE_TEXEL_R32F] = {VK_FORMAT_R32_SFLOAT, 4, false}};

static VkSampler make_sampler(const gpu *device, bool filters, bool repeats, bool compares) {
    VkFilter filter = filters ? VK_FILTER_LINEAR : VK_FILTER_NEAREST;
    VkSamplerAddressMode edge = repeats ? VK_SAMPLER_ADDRESS_MODE_REPEAT : VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
    VkSamplerCreateInfo info = {.sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO,
                                .magFilter = filter,
                                .minFilter = filter,
                                .mipmapMode = filters ? VK_SAMPLER_MIPMAP_MODE_LINEAR : VK_SAMPLER_MIPMAP_MODE_NEAREST,
                                .addressModeU = edge,
                                .addressModeV = edge,
                                .compareEnable = compares,
                                .compareOp = VK_COMPARE_OP_LESS_OR_EQUAL,
                                .maxLod = VK_LOD_CLAMP_NONE};
    VkSampler sampler = VK_NULL_HANDLE;
    CHECK(vkCreateSampler(device->device, &info, NULL, &sampler));
    return sampler;
}

static image make_stand_in(const gpu *device, int binding) {
    bool is_array = binding < UNDINE_TEXTURE_CAUSTICS && binding != UNDINE_TEXTURE_PATTERN;
    // Mesa 22 can read past the end of an array that has only one layer.
    image_shape shape = {VK_FORMAT_R8G8B8A8_UNORM,
                         is_array ? VK_IMAGE_VIEW_TYPE_2D_ARRAY : VK_IMAGE_VIEW_TYPE_2D,
                         1,
                         1,
                         is_array ? 2 : 1,
                         1};
    if (binding == ENVIRONMENT) {
        shape.type = VK_IMAGE_VIEW_TYPE_CUBE;
        shape.layers = 6;
    } else if (binding == SHADOWS) {
        shape.format = VK_FORMAT_D32_SFLOAT;
    }
    return image_create(device, shape);
}

void textures_open(textures *all, const gpu *device) {
    for (int i = 0; i < 4; i++) {
        all->samplers[i / 2][i % 2] = make_sampler(device, i / 2, i % 2, false);
    }
    all->shadow_sampler = make_sampler(device, false, false, true);
    for (int i = 0; i < BINDING_COUNT; i++) {
        all->stand_ins[i] = make_stand_in(device, i);
    }
}

static void forget(texture **link, const gpu *device) {
    texture *gone = *link;
    *link = gone->next;
    image_destroy(device, &gone->picture);
    free(gone);
}

void textures_close(textures *all, const gpu *device) {
    while (all->first != NULL) {
        forget(&all->first, device);
    }
    for (int i = 0; i < BINDING_COUNT; i++) {
        image_destroy(device, &all->stand_ins[i]);
    }
    for (int i = 0; i < 4; i++) {
        vkDestroySampler(device->device, all->samplers[i / 2][i % 2], NULL);
    }
    vkDestroySampler(device->device, all->shadow_sampler, NULL);
}

texture *textures_provide(textures *all, const gpu *device, const undine_texture_info *info) {
    texture **link = &all->first;
    while (*link != NULL && (*link)->info.key != info->key) {
        link = &(*link)->next;
    }
    if (*link != NULL && memcmp(&(*link)->info, info, sizeof *info) == 0) {
        return *link;
    }
    if (*link != NULL) {
        forget(link, device);
    }
    image_shape shape = {texels[info->texel].format,
                         info->layers > 0 ? VK_IMAGE_VIEW_TYPE_2D_ARRAY : VK_IMAGE_VIEW_TYPE_2D,
                         info->width,
                         info->height,
                         info->layers > 0 ? info->layers : 1,
                         info->mip_count};
    texture *made = calloc(1, sizeof *made + shape.layers * sizeof *made->stamps);
    if (made == NULL) {
        abort();
    }
    *made = (texture){all->first, *info, image_create(device, shape), false};
    all->first = made;
    return made;
}

static undine_status refresh(texture *kept, gpu *device, undine_frame *frame, uint32_t binding) {
    const undine_texture_info *info = &kept->info;
    for (uint32_t layer = 0; layer < kept->picture.shape.layers; layer++) {
        uint64_t stamp = undine_frame_layer_stamp(frame, binding, layer);
        if (stamp == 0 || stamp == kept->stamps[layer]) {
            continue;
        }
        VkDeviceSize offset = gpu_stage(device, NULL, info->layer_bytes);
        undine_status status =
            undine_frame_read_layer(frame, binding, layer, device->bytes + offset, info->layer_bytes, NULL);
        if (status != UNDINE_OK) {
            return status;
        }
        for (uint32_t mip = 0; mip < info->mip_count; mip++) {
            image_copy(device, &kept->picture, layer, mip, offset, true);
            offset += image_side(info->width, mip) * image_side(info->height, mip) * texels[info->texel].bytes;
        }
        kept->stamps[layer] = stamp;
    }
    if (kept->needs_mipmaps) {
        image_make_mipmaps(device, &kept->picture);
        kept->needs_mipmaps = false;
    }
    return UNDINE_OK;
}

undine_status textures_bind(textures *all, gpu *device, undine_frame *frame, const undine_draw *draw,
                            VkDescriptorImageInfo bound[BINDING_COUNT]) {
    undine_status status = UNDINE_OK;
    for (uint32_t i = 0; i < BINDING_COUNT && status == UNDINE_OK; i++) {
        bound[i] = (VkDescriptorImageInfo){i == SHADOWS ? all->shadow_sampler : all->samplers[0][0],
                                           all->stand_ins[i].view, VK_IMAGE_LAYOUT_GENERAL};
        if (i < UNDINE_TEXTURE_COUNT && draw->textures[i].key != 0) {
            texture *kept = textures_provide(all, device, &draw->textures[i]);
            status = refresh(kept, device, frame, i);
            bound[i].imageView = kept->picture.view;
            bound[i].sampler = all->samplers[texels[kept->info.texel].is_filtered][kept->info.repeats];
        }
    }
    gpu_barrier(device);
    return status;
}
