#include "render/gl/wave_textures.h"

#include <string.h>

#include "render/passes.h"

enum { DRAWN_PLANES = UNDINE_PLANE_STRETCH + 1 };

void un_wave_textures_free(un_wave_textures *textures, const un_device *device) {
    for (int i = 0; i < UN_KEPT_SIMULATIONS; i++) {
        un_gl_texture_destroy(&device->gl, &textures->kept[i].cascades);
    }
    un_gl_texture_destroy(&device->gl, &textures->planes);
    un_wave_fft_free(&textures->fft, device);
}

static undine_cascade cascade_of(const undine_surface *surface, undine_water water, int c) {
    undine_cascade cascade = {0};
    undine_water_cascade_at(surface, water, (uint32_t)c, (const double[2]){0}, &cascade, sizeof cascade, NULL);
    return cascade;
}

void un_wave_textures_begin(un_wave_textures *textures, const undine_surface *surface) {
    textures->draws++;
    for (un_kept_waves *kept = textures->kept; kept < textures->kept + UN_KEPT_SIMULATIONS; kept++) {
        if (kept->stamp.simulation != 0 && cascade_of(surface, kept->water, 0).simulation != kept->stamp.simulation) {
            kept->stamp = (un_wave_stamp){0, 0};
            kept->last_draw = 0;
        }
    }
}

/// The simulation's own, or else that which has lain idle longest, or else the last.
static un_kept_waves *kept_for(un_wave_textures *textures, uint64_t simulation) {
    un_kept_waves *idlest = textures->kept;
    for (un_kept_waves *kept = textures->kept; kept < textures->kept + UN_KEPT_SIMULATIONS; kept++) {
        if (kept->stamp.simulation == simulation) {
            return kept;
        }
        idlest = kept->last_draw < idlest->last_draw ? kept : idlest;
    }
    return idlest->last_draw < textures->draws ? idlest : &textures->kept[UN_KEPT_SIMULATIONS - 1];
}

/// The compression is in a cascade's first layer, and is all that a step of foam needs.
static void pack(const un_kept_waves *kept, const un_device *device, int program, const UndinePass *pass) {
    int first = pass->job == UNDINE_JOB_VELOCITIES ? UN_CASCADE_LAYERS * UNDINE_CASCADE_COUNT + pass->cascade
                                                   : UN_CASCADE_LAYERS * pass->cascade;
    un_device_set_pass(device, pass);
    un_device_fill(device, program, &kept->cascades, first, pass->job == UNDINE_JOB_USUAL ? UN_CASCADE_LAYERS : 1);
}

static bool takes_part(const un_frame_water *water, int c, int job) {
    return water->cascades[c].slope_variance > 0 && (job == UNDINE_JOB_USUAL || water->cascades[c].displaces != 0);
}

static void fill_from_modes(un_wave_textures *textures, const un_kept_waves *kept, un_wave_modes *modes,
                            const un_device *device, const un_frame_water *water, int job) {
    UndinePass pass = {.job = job};
    uint32_t cascades = un_wave_modes_update(modes, device, water, &pass);
    for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        cascades &= takes_part(water, c, job) ? ~0u : ~(1u << c);
    }
    if (cascades != 0) {
        un_wave_fft_run(&textures->fft, device, &modes->kept.textures[0], pass, cascades);
    }
    for (pass.cascade = 0; pass.cascade < UNDINE_CASCADE_COUNT; pass.cascade++) {
        if ((cascades >> pass.cascade & 1) != 0) {
            pack(kept, device, UN_PROGRAM_FFT_PACK, &pass);
        }
    }
}

/// Uploads a job's planes to the first of the cascade's layers, and gives the pass their steps.
static void upload(const un_gl_texture *planes, const un_gl *gl, const undine_cascade *cascade, UndinePass *pass) {
    int first = pass->job == UNDINE_JOB_VELOCITIES ? UNDINE_PLANE_FLOW : 0;
    for (int plane = first, slot = 0; plane < UNDINE_PLANE_COUNT && slot < DRAWN_PLANES; plane++, slot++) {
        if (cascade->planes[plane] != NULL) {
            un_gl_texture_upload(gl, planes, DRAWN_PLANES * pass->cascade + slot, cascade->planes[plane],
                                 (int)cascade->row_texels);
            memcpy(&pass->steps[slot / 2][slot % 2 == 0 ? 0 : 2], cascade->steps[plane], sizeof cascade->steps[plane]);
        }
    }
}

static void fill_from_planes(un_wave_textures *textures, const un_kept_waves *kept, const un_device *device,
                             const un_frame_water *water, int job) {
    const un_gl_texture shape = {0,
                                 GL_TEXTURE_2D_ARRAY,
                                 GL_RG16I,
                                 UNDINE_TILE_TEXELS,
                                 UNDINE_TILE_TEXELS,
                                 .layers = DRAWN_PLANES * UNDINE_CASCADE_COUNT};
    un_gl_texture_provide(&device->gl, &textures->planes, shape, UN_UNIT_PLANES);
    undine_surface_transform(water->surface, water->handle, water->use, NULL);
    for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        UndinePass pass = {.cascade = c, .job = job};
        undine_cascade cascade = cascade_of(water->surface, water->handle, c);
        if (takes_part(water, c, job)) {
            upload(&textures->planes, &device->gl, &cascade, &pass);
            pack(kept, device, UN_PROGRAM_PACK, &pass);
        }
    }
}

/// Those of any water with the same simulation, or else its own. Null if memory has run out.
static un_wave_modes *modes_of(un_wave_textures *textures, const un_device *device, const un_frame_water *water) {
    for (un_memory *each = textures->modes; each != NULL; each = each->next) {
        for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
            if (((un_wave_modes *)each)->simulations[c] == water->cascades[c].simulation) {
                return (un_wave_modes *)each;
            }
        }
    }
    return un_memory_of(&textures->modes, device, water->handle, 0, sizeof(un_wave_modes));
}

/// The other models' cascades are pictures that only scroll, and are uploaded once.
static undine_status fill(un_wave_textures *textures, const un_kept_waves *kept, const un_device *device,
                          const un_frame_water *water, int job, undine_error *error) {
    if (device->def.waves != UNDINE_WAVES_GPU || water->state.model != UNDINE_MODEL_SPECTRUM) {
        fill_from_planes(textures, kept, device, water, job);
        return UNDINE_OK;
    }
    un_wave_modes *modes = modes_of(textures, device, water);
    if (modes == NULL) {
        return UN_FAIL_MEMORY(error);
    }
    fill_from_modes(textures, kept, modes, device, water, job);
    return UNDINE_OK;
}

undine_status un_wave_textures_bind(un_wave_textures *textures, const un_device *device, const un_frame_water *water,
                                    undine_error *error) {
    un_gl_texture shape = {0, GL_TEXTURE_2D_ARRAY, GL_RGBA16F, UNDINE_TILE_TEXELS, .height = UNDINE_TILE_TEXELS};
    shape.layers = (UN_CASCADE_LAYERS + (int)device->def.motion_vectors) * UNDINE_CASCADE_COUNT;
    shape.mipmapped = shape.repeats = true;
    un_kept_waves *kept = kept_for(textures, water->cascades[0].simulation);
    un_gl_texture_provide(&device->gl, &kept->cascades, shape, UN_UNIT_CASCADES);
    kept->water = water->handle;
    kept->last_draw = textures->draws;
    bool is_drawn = water->use == UNDINE_USE_DRAWING;
    if (un_wave_stamp_is(kept->stamp, water) && (kept->is_whole || !is_drawn)) {
        return UNDINE_OK;
    }
    UN_TRY(fill(textures, kept, device, water, is_drawn ? UNDINE_JOB_USUAL : UNDINE_JOB_BREAKING, error));
    if (is_drawn && device->def.motion_vectors != 0) {
        UN_TRY(fill(textures, kept, device, water, UNDINE_JOB_VELOCITIES, error));
    }
    un_gl_texture_bind(&device->gl, &kept->cascades, UN_UNIT_CASCADES);
    if (is_drawn) {
        device->gl.GenerateMipmap(kept->cascades.target);
    }
    kept->stamp = un_wave_stamp_of(water);
    kept->is_whole = is_drawn;
    return UNDINE_OK;
}
