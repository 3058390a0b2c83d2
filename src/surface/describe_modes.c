// A cascade as the waves that it is the sum of.
#include "base/error.h"
#include "base/float_mode.h"
#include "base/sized.h"
#include "surface/describe.h"

_Static_assert(UN_FFT_BAND == UNDINE_TILE_HARMONICS, "the arrays are handed out as they are");

static void add_sea(undine_modes *modes, const un_amplitudes *amplitudes, uint64_t number, double weight) {
    uint32_t sea = modes->sea_count++;
    modes->amplitudes[sea][0] = amplitudes->along[0];
    modes->amplitudes[sea][1] = amplitudes->against[0];
    modes->seas[sea] = number;
    modes->weights[sea] = (float)weight;
}

/// Returns false if the weather mixes more seas than there is room for.
static bool list_seas(undine_modes *modes, const un_wave_fields *fields, uint32_t index) {
    for (un_share share = un_first_share(fields->weather, fields->time); share.stage != NULL; un_next_share(&share)) {
        const un_wave_model *model = share.stage->model;
        if (!model->cascades[index].has_waves || !(share.weight > 0)) {
            continue;
        }
        if (modes->sea_count == UNDINE_MAX_MIXED_SEAS) {
            return false;
        }
        add_sea(modes, model->cascades[index].amplitudes, model->number, share.weight);
    }
    return true;
}

static undine_modes describe_modes(const un_wave_fields *fields, uint32_t index) {
    const un_cascade *cascade = &fields->model->cascades[index];
    if (!cascade->has_waves || cascade->modes == NULL) {
        return (undine_modes){0};
    }
    const un_mode_set *along = &cascade->modes->along;
    const un_mode_set *against = &cascade->modes->against;
    un_instant instant = un_instant_at(fields->time, fields->model->medium.loop_length);
    undine_modes modes = {
        .phases = {along->phases[0], against->phases[0]},
        .cycles = {along->cycles[0], against->cycles[0]},
        .frequencies = {along->frequencies[0], against->frequencies[0]},
        .reach = cascade->modes->reach[0],
        .ticks = instant.ticks,
        .tick_fraction = instant.fraction,
    };
    undine_modes listed = modes;
    if (list_seas(&listed, fields, index)) {
        return listed;
    }
    add_sea(&modes, cascade->amplitudes, 0, 1);
    return modes;
}

undine_status undine_water_modes_at(const undine_surface *surface, undine_water water, uint32_t index,
                                    undine_modes *modes, size_t size, undine_error *error) {
    const un_sheet *sheet = NULL;
    UN_TRY(un_surface_sheet(surface, water, &sheet, error));
    UN_TRY(un_check_cascade(index, error));
    uint64_t host_mode = un_float_mode_enter();
    undine_modes whole = describe_modes(sheet->fields, index);
    undine_status status = un_sized_write(modes, size, &whole, sizeof whole, error);
    un_float_mode_leave(host_mode);
    return status;
}
