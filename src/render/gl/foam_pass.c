#include "render/gl/foam_pass.h"

#include <string.h>

struct un_foam_memory {
    un_foam_memory *next;
    undine_water water;
    uint32_t camera;
    un_foam_plan plan;
    /// The first holds the foam; a step writes the second, and they swap.
    un_gl_texture levels[2];
};

static un_foam_memory *memory_for(un_foam_memory **memories, const un_device *device, const un_frame *frame,
                                  undine_water water) {
    const un_tier *tier = frame->tier;
    uint32_t camera = frame->view.given.camera;
    while (*memories != NULL && ((*memories)->water.id != water.id || (*memories)->camera != camera)) {
        memories = &(*memories)->next;
    }
    if (*memories != NULL) {
        return *memories;
    }
    un_foam_memory *memory = un_device_allocate(device, sizeof *memory);
    if (memory != NULL) {
        un_gl_texture shape = {.target = GL_TEXTURE_2D_ARRAY, .format = GL_RG16F, .layers = tier->foam_levels};
        shape.width = shape.height = tier->foam_texels;
        *memory = (un_foam_memory){.water = water, .camera = camera};
        device->gl.ActiveTexture(GL_TEXTURE0 + UN_UNIT_FOAM);
        memory->levels[0] = un_gl_texture_create(&device->gl, shape, NULL);
        memory->levels[1] = un_gl_texture_create(&device->gl, shape, NULL);
        *memories = memory;
    }
    return memory;
}

static void take_step(un_foam_memory *memory, const un_device *device, un_wave_textures *waves,
                      const un_foam_step *step) {
    un_wave_textures_fill(waves, device, &step->water, false);
    un_device_set_water(device, &step->water.block);
    un_gl_texture_bind(&device->gl, &memory->levels[0], UN_UNIT_FOAM);
    for (int level = 0; level < step->levels.count; level++) {
        UndinePass pass = {0};
        memcpy(pass.square, step->levels.squares[level], sizeof pass.square);
        un_device_set_pass(device, &pass);
        un_device_fill(device, UN_PROGRAM_FOAM_STEP, &memory->levels[1], level, 1);
    }
    un_gl_texture written = memory->levels[1];
    memory->levels[1] = memory->levels[0];
    memory->levels[0] = written;
}

undine_status un_foam_pass_run(un_foam_memory **memories, const un_device *device, un_wave_textures *waves,
                               un_frame *frame, undine_water water, undine_error *error) {
    un_foam_memory *memory = memory_for(memories, device, frame, water);
    if (memory == NULL) {
        return UN_FAIL_MEMORY(error);
    }
    for (int left = un_frame_begin_foam(frame, &memory->plan); left > 0; left--) {
        un_foam_step step;
        undine_status status = un_frame_step_foam(frame, water, &memory->plan, &step, error);
        if (status == UNDINE_STALE_HANDLE) {
            return UNDINE_OK; // another thread has just destroyed the water, so its last frame goes without old foam
        }
        UN_TRY(status);
        take_step(memory, device, waves, &step);
    }
    un_frame_end_foam(frame, &memory->plan);
    un_gl_texture_bind(&device->gl, &memory->levels[0], UN_UNIT_FOAM);
    return UNDINE_OK;
}

void un_foam_pass_prune(un_foam_memory **memories, const un_device *device, const undine_surface *surface) {
    while (*memories != NULL) {
        un_foam_memory *memory = *memories;
        if (undine_water_name(surface, memory->water) != NULL) {
            memories = &memory->next;
            continue;
        }
        *memories = memory->next;
        un_gl_texture_destroy(&device->gl, &memory->levels[0]);
        un_gl_texture_destroy(&device->gl, &memory->levels[1]);
        un_device_release(device, memory);
    }
}
