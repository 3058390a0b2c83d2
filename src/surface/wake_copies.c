// A surface's own copies of the patches, and what it tells about them.
#include <string.h>

#include "base/error.h"
#include "base/float_mode.h"
#include "base/hash.h"
#include "base/sized.h"
#include "surface/surface.h"

static void copy_into_rows(float *to, const float *from, size_t side) {
    for (size_t column = 0; column < side; column += UN_WAKE_STRIP) {
        for (size_t row = 0; row < side; row++, from += UN_WAKE_STRIP) {
            memcpy(to + row * side + column, from, UN_WAKE_STRIP * sizeof(float));
        }
    }
}

static void copy_wake(un_wake *to, const un_wake *from, void *memory, bool with_potentials, bool has_planes) {
    size_t nodes = un_wake_nodes(&from->grid);
    *to = *from;
    to->churns = memory;
    to->heights = (void *)(to->churns + UN_MOST_CHURNS);
    to->earlier_heights = to->heights + nodes;
    to->potentials = with_potentials ? to->heights + 2 * nodes : NULL;
    memcpy(to->churns, from->churns, from->churn_count * sizeof to->churns[0]);
    if (has_planes || un_wake_peak(from) == 0) {
        return;
    }
    copy_into_rows(to->heights, from->heights, (size_t)from->grid.resolution);
    copy_into_rows(to->earlier_heights, from->earlier_heights, (size_t)from->grid.resolution);
    if (with_potentials) {
        copy_into_rows(to->potentials, from->potentials, (size_t)from->grid.resolution);
    }
}

bool un_wakes_copy(un_wakes *to, const un_wakes *from, bool with_potentials, un_heap *heap) {
    uint32_t old_count = to->count;
    to->is_copy = true;
    for (to->count = 0; to->count < from->count; to->count++) {
        uint32_t i = to->count;
        size_t bytes = UN_MOST_CHURNS * sizeof(undine_churn) +
                       (with_potentials ? 3 : 2) * un_wake_nodes(&from->list[i].grid) * sizeof(float);
        if (to->capacities[i] < bytes && !un_reallocate(heap, &to->memories[i], 0, bytes)) {
            to->count = 0;
            return false;
        }
        to->capacities[i] = to->capacities[i] < bytes ? bytes : to->capacities[i];
        copy_wake(&to->list[i], &from->list[i], to->memories[i], with_potentials,
                  i < old_count && to->list[i].revision == from->list[i].revision);
    }
    return true;
}

void un_wakes_free(un_wakes *wakes, un_heap *heap) {
    for (int i = 0; i < UNDINE_MAX_WAKES; i++) {
        un_release(heap, wakes->memories[i]);
    }
    memset(wakes, 0, sizeof *wakes);
}

/// Strip by strip, in either layout.
static uint64_t hash_plane(uint64_t hash, const float *plane, size_t side, bool is_in_rows) {
    for (size_t column = 0; column < side; column += UN_WAKE_STRIP) {
        uint64_t strip = 0;
        for (size_t row = 0; row < side; row++) {
            uint32_t bits[UN_WAKE_STRIP];
            memcpy(bits, plane + (is_in_rows ? row * side + column : column * side + row * UN_WAKE_STRIP), sizeof bits);
            strip += un_hash_words(row, bits, UN_WAKE_STRIP);
        }
        hash = un_hash(hash, strip);
    }
    return hash;
}

uint64_t un_wake_hash(const un_wakes *wakes, const un_wake *wake) {
    if (un_wake_peak(wake) == 0) {
        return 0;
    }
    const float *planes[] = {wake->heights, wake->earlier_heights, wake->potentials};
    uint64_t hash = un_hash(un_hash(0, (uint64_t)wake->grid.corner[0]), (uint64_t)wake->grid.corner[1]);
    for (size_t i = 0; i < UN_COUNT_OF(planes); i++) {
        hash = hash_plane(hash, planes[i], (size_t)wake->grid.resolution, wakes->is_copy);
    }
    return un_hash_double(un_hash_double(hash, wake->grid.cell), (double)wake->step);
}

undine_status undine_wake_field_at(const undine_surface *surface, uint32_t index, undine_wake_field *field, size_t size,
                                   undine_error *error) {
    if (surface == NULL || index >= surface->wakes.count) {
        return UN_FAIL(error, un_lacking(surface), "the surface is null, or has no wake patch %u", (unsigned)index);
    }
    const un_wake *wake = &surface->wakes.list[index];
    const un_wake_grid *grid = &wake->grid;
    bool shows = (surface->uses & UNDINE_USE_DRAWING) != 0 && un_wake_peak(wake) > 0;
    uint64_t host_mode = un_float_mode_enter();
    undine_wake_field whole = {
        .wake = wake->handle,
        .water = wake->water,
        .resolution = (uint32_t)grid->resolution,
        .corner = {(double)grid->corner[0] * grid->cell, (double)grid->corner[1] * grid->cell},
        .cell = grid->cell,
        .heights = shows ? wake->heights : NULL,
        .earlier_heights = shows ? wake->earlier_heights : NULL,
        .first_node = {(uint32_t)un_wake_slot(grid, 0, 0), (uint32_t)un_wake_slot(grid, 1, 0)},
        .earlier_share = un_wake_earlier_share(wake, surface->time),
        .peak = un_wake_peak(wake),
        .revision = wake->revision,
        .churns = wake->churns,
        .churn_count = wake->churn_count,
        .depth = wake->depth,
    };
    un_float_mode_leave(host_mode);
    return un_sized_write(field, size, &whole, sizeof whole, error);
}
