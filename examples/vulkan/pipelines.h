// A pipeline for each program and blend that draws name, from the SPIR-V that `make shaders` writes.
#pragma once

#include "textures.h"

enum { MOST_PIPELINES = 64 };

typedef struct pipelines {
    const char *folder;
    VkDescriptorSetLayout set_layouts[2];
    VkPipelineLayout layout;
    VkDescriptorPool pool;
    /// One pair is enough, since each draw is waited for.
    VkDescriptorSet sets[2];
    struct {
        const char *program;
        uint32_t blend;
        VkPipeline handle;
    } made[MOST_PIPELINES];
    int count;
} pipelines;

void pipelines_open(pipelines *all, const gpu *device, const char *folder);
void pipelines_close(pipelines *all, const gpu *device);

/// Its depth test and its viewport are left to be set for each draw.
VkPipeline pipelines_provide(pipelines *all, const gpu *device, const undine_draw *draw, VkFormat target);
