#include "wake/patch.h"

#include <string.h>

/// Planes are staggered by some lines, or the same node of each would fall in one set of the cache.
enum { PLANES = 8, STAGGER = 9 * UN_ALIGNMENT };

/// The grid for valid settings, round the world's origin.
static un_wake_grid grid_for(const undine_wake_def *def) {
    int resolution = UN_WAKE_LEAST_RESOLUTION;
    while ((uint32_t)resolution < def->resolution) {
        resolution *= 2;
    }
    return (un_wake_grid){resolution, (double)def->extent / resolution, {-resolution / 2, -resolution / 2}};
}

static void *take(char **memory, size_t bytes) {
    *memory += bytes;
    return *memory - bytes;
}

un_wake_patch *un_wake_patch_create(un_heap *heap, const undine_wake_def *def) {
    un_wake_grid grid = grid_for(def);
    size_t side = (size_t)grid.resolution;
    size_t strips = (3 * side / 8 + UN_WAKE_STRIP - 1) / UN_WAKE_STRIP;
    size_t plane = un_wake_nodes(&grid) * sizeof(float) + STAGGER;
    size_t scratch = UN_WAKE_TASKS * un_wake_scratch_bytes(grid.resolution);
    size_t modes = strips * strips * UN_WAKE_STRIP * sizeof(un_wake_modes);
    size_t rotations = strips * strips * UN_WAKE_STRIP * sizeof(float[4][UN_WAKE_STRIP]);
    size_t spectrum = strips * (size_t)un_lanes_place(grid.resolution) * sizeof(float[4][UN_WAKE_STRIP]);
    un_wake_patch *patch = un_allocate(heap, sizeof *patch);
    char *memory = un_allocate(heap, scratch + modes + rotations + spectrum + PLANES * plane +
                                         UN_MOST_CHURNS * sizeof(undine_churn));
    if (patch == NULL || memory == NULL) {
        un_release(heap, patch);
        un_release(heap, memory);
        return NULL;
    }
    patch->def = *def;
    patch->scratch = take(&memory, scratch);
    patch->solver.modes = take(&memory, modes);
    patch->solver.rotations = take(&memory, rotations);
    patch->solver.spectrum = take(&memory, spectrum);
    patch->solver.sources = take(&memory, plane);
    patch->solver.kicks = take(&memory, plane);
    float **planes[PLANES - 2] = {&patch->wake.heights,  &patch->wake.earlier_heights, &patch->wake.potentials,
                                  &patch->spare_heights, &patch->spare_potentials,     &patch->land};
    for (int i = 0; i < PLANES - 2; i++) {
        *planes[i] = take(&memory, plane);
    }
    patch->wake.churns = take(&memory, 0);
    patch->wake.grid = grid;
    patch->solver.band = (int)strips * UN_WAKE_STRIP;
    un_lanes_plan_init(&patch->solver.plan, grid.resolution);
    return patch;
}

bool un_wake_patch_suits(const un_wake_patch *patch, const undine_wake_def *def) {
    return patch->def.extent == def->extent && patch->wake.grid.resolution == grid_for(def).resolution;
}

void un_wake_patch_free(un_wake_patch *patch, un_heap *heap) {
    un_release(heap, patch != NULL ? patch->scratch : NULL);
    un_release(heap, patch);
}

void un_wake_clear_planes(const un_wake *wake) {
    size_t bytes = un_wake_peak(wake) > 0 ? un_wake_nodes(&wake->grid) * sizeof(float) : 0;
    memset(wake->heights, 0, bytes);
    memset(wake->earlier_heights, 0, bytes);
    memset(wake->potentials, 0, bytes);
}

void un_wake_calm(un_wake_patch *patch) {
    un_wake *wake = &patch->wake;
    un_wake_clear_planes(wake);
    wake->peaks[0] = wake->peaks[1] = wake->wavenumber = patch->quiet_seconds = 0;
}

static void calm_line(un_wake *wake, int axis, int node) {
    const un_wake_grid *grid = &wake->grid;
    int slot = un_wake_slot(grid, axis, node);
    for (int other = 0; other < grid->resolution; other++) {
        int index = un_wake_column_offset(grid, axis == 0 ? slot : other) + UN_WAKE_STRIP * (axis == 0 ? other : slot);
        wake->heights[index] = wake->earlier_heights[index] = wake->potentials[index] = 0;
    }
}

void un_wake_centre_on(un_wake_patch *patch, const double center[2]) {
    un_wake_grid *grid = &patch->wake.grid;
    for (int axis = 0; axis < 2; axis++) {
        int64_t corner = (int64_t)un_round(center[axis] / grid->cell) - grid->resolution / 2;
        int64_t shift = corner - grid->corner[axis];
        int64_t count = shift < 0 ? -shift : shift;
        grid->corner[axis] = corner;
        if (count >= grid->resolution) {
            un_wake_calm(patch);
        }
        for (int i = 0; un_wake_peak(&patch->wake) > 0 && i < count; i++) {
            calm_line(&patch->wake, axis, shift < 0 ? i : grid->resolution - 1 - i);
        }
    }
}
