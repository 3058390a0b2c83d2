// Sums a water's modes on the GPU, in fragment shaders. shaders/fft.glsl has the method.
#pragma once

#include "render/gl/device.h"

typedef struct un_wave_fft {
    /// The stages take turns with them. Half floats would be centimetres off.
    un_gl_texture partial[2];
} un_wave_fft;

/// Whether the driver can draw to those.
bool un_wave_fft_is_possible(const un_device *device);

/// Takes the modes through all stages but the last, which UN_PROGRAM_FFT_PACK does, and binds the result.
/// `cascades` has a bit for each that is needed.
void un_wave_fft_run(un_wave_fft *fft, const un_device *device, const un_gl_texture *modes, UndinePass pass,
                     uint32_t cascades);

void un_wave_fft_free(un_wave_fft *fft, const un_device *device);
