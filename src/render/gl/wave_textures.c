#include "render/gl/wave_textures.h"

#include <string.h>

enum { DRAWN_PLANES = UNDINE_PLANE_STRETCH + 1, LAYERS_PER_CASCADE = 3 };

void un_wave_textures_init(un_wave_textures *textures, const un_device *device) {
    un_gl_texture shape = {.target = GL_TEXTURE_2D_ARRAY, .width = UNDINE_TILE_TEXELS, .height = UNDINE_TILE_TEXELS};
    shape.format = GL_RG16I;
    shape.layers = DRAWN_PLANES * UNDINE_CASCADE_COUNT;
    textures->planes = un_gl_texture_create(&device->gl, shape, NULL);
    shape.format = GL_RGBA16F;
    shape.layers = (LAYERS_PER_CASCADE + (int)device->def.motion_vectors) * UNDINE_CASCADE_COUNT;
    shape.mipmapped = shape.repeats = true;
    textures->cascades = un_gl_texture_create(&device->gl, shape, NULL);
}

void un_wave_textures_free(un_wave_textures *textures, const un_device *device) {
    un_gl_texture_destroy(&device->gl, &textures->planes);
    un_gl_texture_destroy(&device->gl, &textures->cascades);
}

/// Uploads the planes from `first` up to `end` to the cascade's first layers, and sets the pass that reads them.
static void upload(const un_wave_textures *textures, const un_device *device, const undine_cascade *cascade, int c,
                   int first, int end) {
    UndinePass pass = {.cascade = c, .job = first == UNDINE_PLANE_FLOW ? UNDINE_JOB_VELOCITIES : UNDINE_JOB_USUAL};
    for (int plane = first; plane < end; plane++) {
        int slot = plane - first;
        if (cascade->planes[plane] != NULL) {
            un_gl_texture_upload(&device->gl, &textures->planes, DRAWN_PLANES * c + slot, cascade->planes[plane],
                                 (int)cascade->row_texels);
            memcpy(&pass.steps[slot / 2][slot % 2 == 0 ? 0 : 2], cascade->steps[plane], sizeof cascade->steps[plane]);
        }
    }
    un_device_set_pass(device, &pass);
}

static void fill_cascade(const un_wave_textures *textures, const un_device *device, const undine_cascade *cascade,
                         int c) {
    upload(textures, device, cascade, c, 0, DRAWN_PLANES);
    // The compression is in a cascade's first layer, and is all that a step of foam needs.
    int layers = cascade->planes[UNDINE_PLANE_SHIFT] != NULL ? LAYERS_PER_CASCADE : 1;
    un_device_fill(device, UN_PROGRAM_PACK, &textures->cascades, LAYERS_PER_CASCADE * c, layers);
    if (cascade->planes[UNDINE_PLANE_FLOW] != NULL) {
        upload(textures, device, cascade, c, UNDINE_PLANE_FLOW, UNDINE_PLANE_COUNT);
        un_device_fill(device, UN_PROGRAM_PACK, &textures->cascades, LAYERS_PER_CASCADE * UNDINE_CASCADE_COUNT + c, 1);
    }
}

void un_wave_textures_fill(un_wave_textures *textures, const un_device *device, const un_frame_water *water,
                           bool drawing) {
    bool stale = !drawing || !un_wave_stamp_is(textures->drawn, water);
    un_gl_texture_bind(&device->gl, &textures->planes, UN_UNIT_PLANES);
    for (int c = 0; stale && c < UNDINE_CASCADE_COUNT; c++) {
        if (water->cascades[c].planes[UNDINE_PLANE_STRETCH] != NULL) {
            fill_cascade(textures, device, &water->cascades[c], c);
        }
    }
    un_gl_texture_bind(&device->gl, &textures->cascades, UN_UNIT_CASCADES);
    if (stale && drawing) {
        device->gl.GenerateMipmap(textures->cascades.target);
    }
    textures->drawn = drawing ? un_wave_stamp_of(water) : (un_wave_stamp){0, 0};
}
