#include "render/gl/wave_modes.h"

#define TAU 6.283185307f

static void upload(const un_wave_modes *own, const un_gl *gl, int c, int array, const void *values) {
    un_gl_texture_upload(gl, &own->kept.textures[0], UNDINE_CASCADE_COUNT * array + c, values, UNDINE_TILE_HARMONICS);
}

static void upload_waves(const un_wave_modes *own, const un_gl *gl, int c, const undine_modes *modes) {
    for (int side = 0; side < 2; side++) {
        upload(own, gl, c, UNDINE_ARRAY_PHASES + side, modes->phases[side]);
        upload(own, gl, c, UNDINE_ARRAY_CYCLES + side, modes->cycles[side]);
        upload(own, gl, c, UNDINE_ARRAY_FREQUENCIES + side, modes->frequencies[side]);
    }
    upload(own, gl, c, UNDINE_ARRAY_REACH, modes->reach);
}

/// Where a sea is in a list, or -1. One that changes with the time is never found.
static int find_sea(const uint64_t seas[UNDINE_MAX_MIXED_SEAS], uint64_t sea) {
    for (int i = 0; i < UNDINE_MAX_MIXED_SEAS && sea != 0; i++) {
        if (seas[i] == sea) {
            return i;
        }
    }
    return -1;
}

/// Returns where a sea's amplitudes are. They may take the place of a sea that is no part of the mixture.
static int place_sea(un_wave_modes *own, const un_gl *gl, int c, const undine_modes *modes, uint32_t sea) {
    int place = find_sea(own->seas[c], modes->seas[sea]);
    if (place >= 0) {
        return place;
    }
    for (place = 0; place < UNDINE_MAX_MIXED_SEAS - 1 && find_sea(modes->seas, own->seas[c][place]) >= 0;) {
        place++;
    }
    own->seas[c][place] = modes->seas[sea];
    for (int side = 0; side < 2; side++) {
        upload(own, gl, c, UNDINE_ARRAY_AMPLITUDES + 2 * place + side, modes->amplitudes[sea][side]);
    }
    return place;
}

static void update_cascade(un_wave_modes *own, const un_gl *gl, int c, const undine_cascade *cascade,
                           const undine_modes *modes, UndinePass *pass) {
    if (own->simulations[c] != cascade->simulation) {
        upload_waves(own, gl, c, modes);
        own->simulations[c] = cascade->simulation;
    }
    for (uint32_t sea = 0; sea < modes->sea_count; sea++) {
        pass->sea_weights[c][place_sea(own, gl, c, modes, sea)] += modes->weights[sea];
    }
    pass->per_harmonic[c] = TAU * cascade->tiles_per_metre;
    pass->ticks = (int)modes->ticks;
    pass->tick_fraction = modes->tick_fraction;
}

uint32_t un_wave_modes_update(un_wave_modes *own, const un_device *device, const un_frame_water *water,
                              UndinePass *pass) {
    const un_gl_texture shape = {.target = GL_TEXTURE_2D_ARRAY,
                                 .format = GL_R32UI,
                                 .width = UNDINE_TILE_HARMONICS,
                                 .height = 2 * UNDINE_TILE_HARMONICS,
                                 .layers =
                                     UNDINE_CASCADE_COUNT * (UNDINE_ARRAY_AMPLITUDES + 2 * UNDINE_MAX_MIXED_SEAS)};
    un_gl_texture_provide(&device->gl, &own->kept.textures[0], shape, UN_UNIT_MODES);
    uint32_t summed = 0;
    for (uint32_t c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        undine_modes modes;
        if (undine_water_modes_at(water->surface, water->handle, c, &modes, sizeof modes, NULL) == UNDINE_OK &&
            modes.sea_count > 0) {
            update_cascade(own, &device->gl, (int)c, &water->cascades[c], &modes, pass);
            summed |= 1u << c;
        }
    }
    return summed;
}
