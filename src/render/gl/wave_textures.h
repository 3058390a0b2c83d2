// The cascades as textures. A shader packs them from the GPU's own FFT, or from the surface's planes, uploaded as they
// are.
#pragma once

#include "render/gl/wave_fft.h"
#include "render/gl/wave_modes.h"

/// Simulations that keep their textures from frame to frame. Any more in one picture take turns with the last.
enum { UN_KEPT_SIMULATIONS = 4 };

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

typedef struct un_kept_waves {
    /// Three layers for each cascade, and then any velocities, as shaders/gl/read_fields.glsl reads them.
    un_gl_texture cascades;
    un_wave_stamp stamp;
    /// False if they have only what a step of foam reads.
    bool is_whole;
    /// One that had this simulation, and the last draw that it was in.
    undine_water water;
    uint64_t last_draw;
} un_kept_waves;

typedef struct un_wave_textures {
    un_kept_waves kept[UN_KEPT_SIMULATIONS];
    uint64_t draws;
    un_gl_texture planes;
    un_memory *modes;
    un_wave_fft fft;
} un_wave_textures;

void un_wave_textures_free(un_wave_textures *textures, const un_device *device);

/// Begins a draw, and frees for others the textures of simulations that are gone.
void un_wave_textures_begin(un_wave_textures *textures, const undine_surface *surface);

/// Binds a water's cascades, after filling them for its use unless they are at its time already.
undine_status un_wave_textures_bind(un_wave_textures *textures, const un_device *device, const un_frame_water *water,
                                    undine_error *error);
