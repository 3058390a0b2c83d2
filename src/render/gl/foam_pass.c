#include "render/gl/foam_pass.h"

#include <string.h>

typedef struct un_foam_memory {
    /// Its first texture holds the foam; a step writes the second, and they swap.
    un_memory kept;
    un_foam_plan plan;
} un_foam_memory;

static un_foam_memory *memory_for(un_memory **memories, const un_device *device, const un_frame *frame,
                                  undine_water water) {
    un_foam_memory *memory = un_memory_of(memories, device, water, frame->view.given.camera, sizeof *memory);
    if (memory != NULL && memory->kept.textures[0].name == 0) {
        un_gl_texture shape = {
            .target = GL_TEXTURE_2D_ARRAY, .format = GL_RG16F, .layers = (int)frame->knobs->foam_levels};
        shape.width = shape.height = (int)frame->knobs->foam_texels;
        device->gl.ActiveTexture(GL_TEXTURE0 + UN_UNIT_FOAM);
        memory->kept.textures[0] = un_gl_texture_create(&device->gl, shape, NULL);
        memory->kept.textures[1] = un_gl_texture_create(&device->gl, shape, NULL);
    }
    return memory;
}

/// Its waves are bound.
static void take_step(un_foam_memory *memory, const un_device *device, const un_foam_step *step) {
    un_device_set_water(device, &step->water.block);
    un_gl_texture_bind(&device->gl, &memory->kept.textures[0], UN_UNIT_FOAM);
    for (int level = 0; level < step->levels.count; level++) {
        UndinePass pass = {0};
        memcpy(pass.square, step->levels.squares[level], sizeof pass.square);
        un_device_set_pass(device, &pass);
        un_device_fill(device, UN_PROGRAM_FOAM_STEP, &memory->kept.textures[1], level, 1);
    }
    un_gl_texture written = memory->kept.textures[1];
    memory->kept.textures[1] = memory->kept.textures[0];
    memory->kept.textures[0] = written;
}

undine_status un_foam_pass_run(un_memory **memories, const un_device *device, un_wave_textures *waves, un_frame *frame,
                               undine_water water, undine_error *error) {
    un_foam_memory *memory = memory_for(memories, device, frame, water);
    if (memory == NULL) {
        return UN_FAIL_MEMORY(error);
    }
    for (int left = un_frame_begin_foam(frame, &memory->plan); left > 0; left--) {
        un_foam_step step;
        undine_status status = un_frame_step_foam(frame, water, &memory->plan, 1, &step, error);
        if (status == UNDINE_STALE_HANDLE) {
            return UNDINE_OK; // another thread has just destroyed the water, so its last frame goes without old foam
        }
        UN_TRY(status);
        UN_TRY(un_wave_textures_bind(waves, device, &step.water, error));
        take_step(memory, device, &step);
    }
    un_frame_end_foam(frame, &memory->plan);
    un_gl_texture_bind(&device->gl, &memory->kept.textures[0], UN_UNIT_FOAM);
    return UNDINE_OK;
}
