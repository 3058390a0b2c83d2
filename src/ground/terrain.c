#include "ground/solid.h"

#include <string.h>

#include "base/error.h"
#include "base/hash.h"
#include "base/sized.h"
#include "base/stream.h"

#define MOST_SAMPLES (1u << 28)
#define HIGHEST 1e6f

undine_status un_terrain_check_rows(const float *heights, uint32_t columns, size_t row_stride, undine_error *error) {
    if (heights == NULL || row_stride < columns * sizeof(float)) {
        return UN_FAIL(error, UNDINE_INVALID, "the heights are null, or row_stride is less than %u floats",
                       (unsigned)columns);
    }
    return UNDINE_OK;
}

static undine_status copy_heights(un_solid *solid, const uint32_t first[2], const uint32_t counts[2],
                                  const float *given, size_t row_stride, undine_error *error) {
    UN_TRY(un_terrain_check_rows(given, counts[0], row_stride, error));
    for (size_t row = 0; row < counts[1]; row++) {
        float *heights = solid->heights + (first[1] + row) * solid->terrain.columns + first[0];
        memcpy(heights, (const char *)given + row * row_stride, counts[0] * sizeof(float));
        for (size_t column = 0; column < counts[0]; column++) {
            if (!(heights[column] >= -HIGHEST && heights[column] <= HIGHEST)) {
                return UN_FAIL(error, UNDINE_INVALID,
                               "the height in column %u of row %u is %g, and must be within %g m", (unsigned)column,
                               (unsigned)row, (double)heights[column], (double)HIGHEST);
            }
            heights[column] += 0.0f; // -0 would hash as another height
        }
    }
    return UNDINE_OK;
}

static void measure(un_solid *solid) {
    const undine_terrain_def *def = &solid->terrain;
    uint32_t samples[2] = {def->columns, def->rows};
    solid->hash =
        un_hash(un_hash(def->columns, def->role),
                un_checksum((const unsigned char *)solid->heights, (size_t)def->columns * def->rows * sizeof(float)));
    for (int axis = 0; axis < 2; axis++) {
        solid->bounds.low[axis] = def->origin[axis] - UN_TERRAIN_EDGE_SLACK * def->cell_size[axis];
        solid->bounds.high[axis] =
            def->origin[axis] + (samples[axis] - 1 + UN_TERRAIN_EDGE_SLACK) * def->cell_size[axis];
        solid->rulers[axis] = un_ruler_of(def->origin[axis], def->cell_size[axis], samples[axis] - 1);
        solid->hash = un_hash_double(un_hash_double(solid->hash, def->origin[axis]), def->cell_size[axis]);
    }
}

undine_status un_terrain_init(un_solid *solid, un_heap *heap, const undine_terrain_def *def, const float *heights,
                              size_t row_stride, undine_error *error) {
    undine_terrain_def *whole = &solid->terrain;
    undine_terrain_def_init(whole, sizeof *whole);
    UN_TRY(un_sized_read(whole, sizeof *whole, def, "undine_terrain_def", error));
    UN_TRY(undine_settings_validate(undine_terrain_settings(), whole, error));
    uint32_t samples = whole->columns * whole->rows;
    if (samples > MOST_SAMPLES) {
        return UN_FAIL(error, UNDINE_INVALID, "the terrain has %u samples, and may have %u", (unsigned)samples,
                       MOST_SAMPLES);
    }
    solid->heights = un_allocate(heap, samples * sizeof(float));
    UN_TRY(solid->heights != NULL
               ? copy_heights(solid, (const uint32_t[2]){0, 0}, (const uint32_t[2]){whole->columns, whole->rows},
                              heights, row_stride, error)
               : UN_FAIL_MEMORY(error));
    measure(solid);
    return UNDINE_OK;
}

undine_status un_terrain_check_region(const undine_terrain_def *def, const uint32_t first[2], const uint32_t counts[2],
                                      undine_error *error) {
    if (first == NULL || counts == NULL || (uint64_t)first[0] + counts[0] > def->columns ||
        (uint64_t)first[1] + counts[1] > def->rows) {
        return UN_FAIL(error, UNDINE_INVALID,
                       "the region is null, or does not lie within the terrain's %u columns and %u rows",
                       (unsigned)def->columns, (unsigned)def->rows);
    }
    return UNDINE_OK;
}

undine_status un_terrain_edit(un_solid *solid, un_heap *heap, const un_solid *old, const uint32_t first[2],
                              const uint32_t counts[2], const float *heights, size_t row_stride, undine_error *error) {
    const undine_terrain_def *def = &old->terrain;
    UN_TRY(un_terrain_check_region(def, first, counts, error));
    size_t bytes = (size_t)def->columns * def->rows * sizeof(float);
    solid->terrain = *def;
    solid->heights = un_allocate(heap, bytes);
    if (solid->heights == NULL) {
        return UN_FAIL_MEMORY(error);
    }
    memcpy(solid->heights, old->heights, bytes);
    UN_TRY(copy_heights(solid, first, counts, heights, row_stride, error));
    measure(solid);
    return UNDINE_OK;
}
