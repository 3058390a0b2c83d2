#include "render/gl/caustics_pass.h"

#include "render/passes.h"

/// Returns whether the tile is for something else, and notes that it is about to be for this frame's water.
static bool restamp(un_caustics_pass *pass, const un_frame *frame) {
    const UndineWater *water = &frame->water.block;
    const float *sun = frame->view.block.sun_direction;
    float lens[] = {sun[0], sun[1], sun[2], water->caustics.first_depth, (float)water->caustics.cascade};
    bool stale = !un_wave_stamp_is(pass->waves, &frame->water);
    for (size_t i = 0; i < UN_COUNT_OF(lens); i++) {
        stale = stale || pass->lens[i] != lens[i];
        pass->lens[i] = lens[i];
    }
    pass->waves = un_wave_stamp_of(&frame->water);
    return stale;
}

static void draw_tile(const un_caustics_pass *pass, const un_device *device, int cells) {
    const un_gl *gl = &device->gl;
    UndinePass constants = un_caustics_pass_of(cells);
    un_device_set_pass(device, &constants);
    un_device_aim(device, &(un_layer){&pass->tile, 0}, 1);
    gl->ClearBufferfv(GL_COLOR, 0, (const float[4]){0});
    gl->Enable(GL_BLEND);
    gl->BlendFuncSeparate(GL_ONE, GL_ONE, GL_ONE, GL_ONE);
    gl->UseProgram(device->programs[UN_PROGRAM_CAUSTICS]);
    gl->DrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 2 * (cells + 1), UN_CAUSTIC_DEPTHS * cells);
    gl->Disable(GL_BLEND);
    gl->GenerateMipmap(GL_TEXTURE_2D);
}

void un_caustics_pass_run(un_caustics_pass *pass, const un_device *device, const un_frame *frame) {
    if (!un_frame_shows_caustics(frame)) {
        return;
    }
    un_gl_texture_bind(&device->gl, &pass->tile, UN_UNIT_CAUSTICS);
    if (pass->tile.name == 0) {
        un_gl_texture shape = {.target = GL_TEXTURE_2D, .format = GL_RGBA16F, .mipmapped = true, .repeats = true};
        shape.width = shape.height = un_caustic_texels((int)frame->knobs->caustic_cells);
        pass->tile = un_gl_texture_create(&device->gl, shape, NULL);
    }
    if (restamp(pass, frame)) {
        draw_tile(pass, device, (int)frame->knobs->caustic_cells);
    }
}

void un_caustics_pass_free(un_caustics_pass *pass, const un_device *device) {
    un_gl_texture_destroy(&device->gl, &pass->tile);
}
