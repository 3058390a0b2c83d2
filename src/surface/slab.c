#include "surface/slab.h"

#include "surface/surface.h"

/// No wave leaves the slab of this many standard deviations about the level.
#define SLAB_DEVIATIONS 9.0

un_slab un_sheet_slab(const un_sheet *sheet) {
    un_slab slab = {(double)sheet->waves.level, un_sheet_reach(sheet, SLAB_DEVIATIONS) + 0.01};
    const un_live_river *live = &sheet->river;
    if (live->river != NULL) {
        slab.middle = (live->river->highest + live->river->lowest) / 2;
        slab.half_height +=
            (live->river->highest - live->river->lowest) / 2 + un_abs(live->tides[0]) + un_abs(live->tides[1]);
    }
    return slab;
}

/// `one` may be empty, which is to have no height.
static un_slab join(un_slab one, un_slab other) {
    double low = un_min(one.middle - one.half_height, other.middle - other.half_height);
    double high = un_max(one.middle + one.half_height, other.middle + other.half_height);
    return one.half_height > 0 ? (un_slab){(low + high) / 2, (high - low) / 2} : other;
}

void un_slab_measure(undine_surface *surface, uint32_t first) {
    un_slab slab = first > 0 ? surface->slab : (un_slab){0, 0};
    for (uint32_t i = first; i < surface->sheet_count; i++) {
        const un_sheet *sheet = &surface->sheets[i];
        slab = sheet->water->type != UNDINE_WATER_OCEAN ? join(slab, un_sheet_slab(sheet)) : slab;
    }
    surface->slab = slab;
}

un_slab un_surface_slab(const undine_surface *surface) {
    un_slab slab = surface->slab;
    for (uint32_t i = 0; i < surface->wakes.count; i++) {
        slab.half_height += (double)un_wake_peak(&surface->wakes.list[i]);
    }
    return slab;
}
