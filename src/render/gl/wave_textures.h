// The cascades as textures. Their source is the surface's planes, uploaded as they are and repacked by a shader.
#pragma once

#include "render/gl/device.h"
#include "render/water_constants.h"

/// Which waves something was made from. Zeros stand for none.
typedef struct un_wave_stamp {
    uint64_t simulation;
    double time;
} un_wave_stamp;

static inline un_wave_stamp un_wave_stamp_of(const un_frame_water *water) {
    return (un_wave_stamp){water->cascades[0].simulation,
                           water->state.model == UNDINE_MODEL_SPECTRUM ? water->time : 0};
}

static inline bool un_wave_stamp_is(un_wave_stamp stamp, const un_frame_water *water) {
    return stamp.simulation == water->cascades[0].simulation && stamp.time == un_wave_stamp_of(water).time;
}

typedef struct un_wave_textures {
    un_gl_texture planes;
    /// Three layers for each cascade, and then any velocities, as shaders/gl/accessors.glsl reads them.
    un_gl_texture cascades;
    un_wave_stamp drawn;
} un_wave_textures;

void un_wave_textures_init(un_wave_textures *textures, const un_device *device);
void un_wave_textures_free(un_wave_textures *textures, const un_device *device);

/// Fills the cascades from whichever planes the water has, and binds them. Only those for `drawing`
/// get mipmaps, and are kept for the next water or camera.
void un_wave_textures_fill(un_wave_textures *textures, const un_device *device, const un_frame_water *water,
                           bool drawing);
