#include "pipelines.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_ATTRIBUTES = 8, MOST_SHADER_WORDS = 1 << 20 };

void pipelines_open(pipelines *all, const gpu *device, const char *folder) {
    all->folder = folder;
    const VkDescriptorPoolSize sizes[] = {{VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, UNDINE_BLOCK_COUNT},
                                          {VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, BINDING_COUNT}};
    for (int set = 0; set < 2; set++) {
        VkDescriptorSetLayoutBinding bindings[BINDING_COUNT];
        for (uint32_t i = 0; i < sizes[set].descriptorCount; i++) {
            bindings[i] = (VkDescriptorSetLayoutBinding){i, sizes[set].type, 1, VK_SHADER_STAGE_ALL_GRAPHICS, NULL};
        }
        VkDescriptorSetLayoutCreateInfo info = {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                                                .bindingCount = sizes[set].descriptorCount,
                                                .pBindings = bindings};
        CHECK(vkCreateDescriptorSetLayout(device->device, &info, NULL, &all->set_layouts[set]));
    }
    VkPipelineLayoutCreateInfo layout = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO, .setLayoutCount = 2, .pSetLayouts = all->set_layouts};
    CHECK(vkCreatePipelineLayout(device->device, &layout, NULL, &all->layout));
    VkDescriptorPoolCreateInfo pool = {
        .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO, .maxSets = 2, .poolSizeCount = 2, .pPoolSizes = sizes};
    CHECK(vkCreateDescriptorPool(device->device, &pool, NULL, &all->pool));
    VkDescriptorSetAllocateInfo sets = {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
                                        .descriptorPool = all->pool,
                                        .descriptorSetCount = 2,
                                        .pSetLayouts = all->set_layouts};
    CHECK(vkAllocateDescriptorSets(device->device, &sets, all->sets));
}

void pipelines_close(pipelines *all, const gpu *device) {
    for (int i = 0; i < all->count; i++) {
        vkDestroyPipeline(device->device, all->made[i].handle, NULL);
    }
    vkDestroyDescriptorPool(device->device, all->pool, NULL);
    vkDestroyPipelineLayout(device->device, all->layout, NULL);
    for (int set = 0; set < 2; set++) {
        vkDestroyDescriptorSetLayout(device->device, all->set_layouts[set], NULL);
    }
}

static VkPipelineShaderStageCreateInfo load_stage(const gpu *device, const char *folder, const char *program,
                                                  VkShaderStageFlagBits kind) {
    static uint32_t words[MOST_SHADER_WORDS];
    char path[4096];
    snprintf(path, sizeof path, "%s/%s.%s.spv", folder, program, kind == VK_SHADER_STAGE_VERTEX_BIT ? "vert" : "frag");
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        perror(path);
        exit(1);
    }
    VkShaderModuleCreateInfo info = {.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                     .codeSize = fread(words, 1, sizeof words, file),
                                     .pCode = words};
    fclose(file);
    VkPipelineShaderStageCreateInfo stage = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO, .stage = kind, .pName = "main"};
    CHECK(vkCreateShaderModule(device->device, &info, NULL, &stage.module));
    return stage;
}

static VkPipelineColorBlendAttachmentState blending_of(uint32_t blend) {
    VkBlendFactor kept = blend == UNDINE_BLEND_OVER ? VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA : VK_BLEND_FACTOR_ONE;
    VkBlendOp join = blend == UNDINE_BLEND_MAX ? VK_BLEND_OP_MAX : VK_BLEND_OP_ADD;
    return (VkPipelineColorBlendAttachmentState){
        blend != UNDINE_BLEND_NONE, VK_BLEND_FACTOR_ONE, kept, join, VK_BLEND_FACTOR_ONE, kept, join, 0xF};
}

/// `info` has the stages and the vertices.
static VkPipeline complete(const gpu *device, VkGraphicsPipelineCreateInfo info, const undine_draw *draw,
                           VkFormat target) {
    static const VkDynamicState dynamic[] = {VK_DYNAMIC_STATE_VIEWPORT_WITH_COUNT, VK_DYNAMIC_STATE_SCISSOR_WITH_COUNT,
                                             VK_DYNAMIC_STATE_DEPTH_TEST_ENABLE, VK_DYNAMIC_STATE_DEPTH_WRITE_ENABLE};
    VkPipelineColorBlendAttachmentState blending = blending_of(draw->blend);
    info.pNext = &(VkPipelineRenderingCreateInfo){.sType = VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO,
                                                  .colorAttachmentCount = 1,
                                                  .pColorAttachmentFormats = &target,
                                                  .depthAttachmentFormat = draw->target == NULL ? VK_FORMAT_D32_SFLOAT
                                                                                                : VK_FORMAT_UNDEFINED};
    info.pInputAssemblyState = &(VkPipelineInputAssemblyStateCreateInfo){
        .sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
        .topology = draw->topology == UNDINE_TOPOLOGY_STRIP ? VK_PRIMITIVE_TOPOLOGY_TRIANGLE_STRIP
                                                            : VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST};
    info.pViewportState =
        &(VkPipelineViewportStateCreateInfo){.sType = VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO};
    info.pRasterizationState =
        &(VkPipelineRasterizationStateCreateInfo){.sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO,
                                                  .frontFace = VK_FRONT_FACE_CLOCKWISE,
                                                  .lineWidth = 1};
    info.pMultisampleState =
        &(VkPipelineMultisampleStateCreateInfo){.sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
                                                .rasterizationSamples = VK_SAMPLE_COUNT_1_BIT};
    info.pDepthStencilState =
        &(VkPipelineDepthStencilStateCreateInfo){.sType = VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO,
                                                 .depthCompareOp = VK_COMPARE_OP_GREATER_OR_EQUAL};
    info.pColorBlendState =
        &(VkPipelineColorBlendStateCreateInfo){.sType = VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
                                               .attachmentCount = 1,
                                               .pAttachments = &blending};
    info.pDynamicState =
        &(VkPipelineDynamicStateCreateInfo){.sType = VK_STRUCTURE_TYPE_PIPELINE_DYNAMIC_STATE_CREATE_INFO,
                                            .dynamicStateCount = sizeof dynamic / sizeof *dynamic,
                                            .pDynamicStates = dynamic};
    VkPipeline pipeline = VK_NULL_HANDLE;
    CHECK(vkCreateGraphicsPipelines(device->device, VK_NULL_HANDLE, 1, &info, NULL, &pipeline));
    return pipeline;
}

static VkPipeline make(const pipelines *all, const gpu *device, const undine_draw *draw, VkFormat target) {
    const VkPipelineShaderStageCreateInfo stages[] = {
        load_stage(device, all->folder, draw->program, VK_SHADER_STAGE_VERTEX_BIT),
        load_stage(device, all->folder, draw->program, VK_SHADER_STAGE_FRAGMENT_BIT)};
    VkVertexInputAttributeDescription attributes[MOST_ATTRIBUTES];
    for (uint32_t i = 0; i < MOST_ATTRIBUTES; i++) {
        attributes[i] = (VkVertexInputAttributeDescription){i, 0, VK_FORMAT_R32G32B32_SFLOAT, 12 * i};
    }
    VkVertexInputBindingDescription instances = {0, 12 * draw->attribute_count, VK_VERTEX_INPUT_RATE_INSTANCE};
    VkPipelineVertexInputStateCreateInfo vertices = {.sType = VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
                                                     .vertexBindingDescriptionCount = draw->attribute_count > 0,
                                                     .pVertexBindingDescriptions = &instances,
                                                     .vertexAttributeDescriptionCount = draw->attribute_count,
                                                     .pVertexAttributeDescriptions = attributes};
    VkGraphicsPipelineCreateInfo info = {.sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
                                         .stageCount = 2,
                                         .pStages = stages,
                                         .pVertexInputState = &vertices,
                                         .layout = all->layout};
    VkPipeline pipeline = complete(device, info, draw, target);
    vkDestroyShaderModule(device->device, stages[0].module, NULL);
    vkDestroyShaderModule(device->device, stages[1].module, NULL);
    return pipeline;
}

VkPipeline pipelines_provide(pipelines *all, const gpu *device, const undine_draw *draw, VkFormat target) {
    int i = 0;
    while (i < all->count && (strcmp(all->made[i].program, draw->program) != 0 || all->made[i].blend != draw->blend)) {
        i++;
    }
    if (i == all->count) {
        all->made[i].program = draw->program;
        all->made[i].blend = draw->blend;
        all->made[i].handle = make(all, device, draw, target);
        all->count++;
    }
    return all->made[i].handle;
}
