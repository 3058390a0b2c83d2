// The cascades as textures. Their source is the surface's planes, uploaded as they are and repacked by a shader.
#pragma once

#include "render/gl/device.h"
#include "render/water_constants.h"

typedef struct un_wave_textures {
    un_gl_texture planes;
    /// Three layers for each cascade, as shaders/gl/accessors.glsl reads them.
    un_gl_texture cascades;
} un_wave_textures;

void un_wave_textures_init(un_wave_textures *textures, const un_device *device);
void un_wave_textures_free(un_wave_textures *textures, const un_device *device);

/// Fills the cascades from whichever planes the water has, and binds them. Mipmaps are made only when asked for.
void un_wave_textures_fill(const un_wave_textures *textures, const un_device *device, const un_frame_water *water,
                           bool mipmaps);
