// The tile of caustics; shaders/caustics.glsl says how it is made.
#pragma once

#include "render/frame.h"
#include "render/gl/wave_textures.h"

typedef struct un_caustics_pass {
    un_gl_texture tile;
    /// What it was made from, so that equal waters and other cameras can share it.
    un_wave_stamp waves;
    float lens[5];
} un_caustics_pass;

/// Makes and binds the tile for the frame's water, whose constants and wave textures are bound, if it has caustics.
void un_caustics_pass_run(un_caustics_pass *pass, const un_device *device, const un_frame *frame);

void un_caustics_pass_free(un_caustics_pass *pass, const un_device *device);
