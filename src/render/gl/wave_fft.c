#include "render/gl/wave_fft.h"

enum { STAGES = 3, SPECTRUM_SIDE = 2 * UNDINE_TILE_HARMONICS };

static un_gl_texture partial_shape(int width, int height) {
    return (un_gl_texture){0, GL_TEXTURE_2D_ARRAY, GL_RGBA32F, width, height, .layers = 2};
}

bool un_wave_fft_is_possible(const un_device *device) {
    un_gl_texture trial = un_gl_texture_create(&device->gl, partial_shape(1, 1), NULL);
    un_device_aim(device, (un_layer[]){{&trial, 0}, {&trial, 1}}, 2);
    bool is_possible = un_gl_check_target(&device->gl, NULL) == UNDINE_OK;
    un_gl_texture_destroy(&device->gl, &trial);
    return is_possible;
}

/// Over the cascades from the first that is needed to the last, each of which is that many texels wide and high.
static void draw(const un_device *device, int program, const un_gl_texture *target, const UndinePass *pass,
                 uint32_t cascades, const int size[2]) {
    int first = 0;
    int end = UNDINE_CASCADE_COUNT;
    while ((cascades >> first & 1) == 0) {
        first++;
    }
    while ((cascades >> (end - 1) & 1) == 0) {
        end--;
    }
    un_device_set_pass(device, pass);
    un_device_aim(device, (un_layer[]){{target, 0}, {target, 1}}, pass->job == UNDINE_JOB_USUAL ? 2 : 1);
    device->gl.UseProgram(device->programs[program]);
    device->gl.Viewport(first * size[0], 0, (end - first) * size[0], size[1]);
    device->gl.DrawArrays(GL_TRIANGLES, 0, 3);
    un_gl_texture_bind(&device->gl, target, UN_UNIT_PARTIAL);
}

void un_wave_fft_run(un_wave_fft *fft, const un_device *device, const un_gl_texture *modes, UndinePass pass,
                     uint32_t cascades) {
    const int width = UNDINE_CASCADE_COUNT * UNDINE_TILE_TEXELS;
    un_gl_texture_provide(&device->gl, &fft->partial[0], partial_shape(width, SPECTRUM_SIDE), UN_UNIT_PARTIAL);
    un_gl_texture_provide(&device->gl, &fft->partial[1], partial_shape(width, UNDINE_TILE_TEXELS), UN_UNIT_PARTIAL);
    un_gl_texture_bind(&device->gl, modes, UN_UNIT_MODES);
    draw(device, UN_PROGRAM_SPECTRUM, &fft->partial[0], &pass, cascades, (const int[]){SPECTRUM_SIDE, SPECTRUM_SIDE});
    for (pass.stage = 0; pass.stage < STAGES; pass.stage++) {
        const int size[2] = {UNDINE_TILE_TEXELS, pass.stage < 2 ? SPECTRUM_SIDE : UNDINE_TILE_TEXELS};
        draw(device, UN_PROGRAM_FFT, &fft->partial[1 - pass.stage % 2], &pass, cascades, size);
    }
}

void un_wave_fft_free(un_wave_fft *fft, const un_device *device) {
    un_gl_texture_destroy(&device->gl, &fft->partial[0]);
    un_gl_texture_destroy(&device->gl, &fft->partial[1]);
}
