// One terrain or prop. It never changes, and is shared by every list of ground that has it.
#pragma once

#include <undine/ground.h>

#include "ground/cells.h"
#include "ground/column.h"
#include "ground/ruler.h"
#include "math/vector.h"

/// In cells: a point that rounding puts just past a terrain's last sample still has ground.
#define UN_TERRAIN_EDGE_SLACK 1e-4

typedef struct un_solid {
    un_atomic references;
    undine_ground handle;
    un_bounds bounds;
    /// Of all that a query can observe.
    uint64_t hash;

    /// Null for a prop.
    float *heights;
    undine_terrain_def terrain;
    /// Along x and z.
    un_ruler rulers[2];

    undine_prop_def prop;
    un_mat3 rotation;
    /// Empty for a primitive. It points into `mesh_memory`, and `cells` holds its triangles.
    undine_mesh mesh;
    void *mesh_memory;
    un_cells cells;
} un_solid;

static inline bool un_solid_is_tile(const un_solid *solid) {
    return solid->heights != NULL && solid->terrain.role == UNDINE_TERRAIN_ROLE_TILE;
}

/// Both check what they are given, and fill a zeroed solid. Release it after a failure too.
undine_status un_terrain_init(un_solid *solid, un_heap *heap, const undine_terrain_def *def, const float *heights,
                              size_t row_stride, undine_error *error);
undine_status un_prop_init(un_solid *solid, un_heap *heap, const undine_prop_def *def, const undine_mesh *mesh,
                           undine_error *error);

/// Fills a zeroed solid with a terrain in which a region, as undine_terrain_set_region takes it, has other heights.
undine_status un_terrain_edit(un_solid *solid, un_heap *heap, const un_solid *old, const uint32_t first[2],
                              const uint32_t counts[2], const float *heights, size_t row_stride, undine_error *error);

undine_status un_terrain_check_rows(const float *heights, uint32_t columns, size_t row_stride, undine_error *error);
undine_status un_terrain_check_region(const undine_terrain_def *def, const uint32_t first[2], const uint32_t counts[2],
                                      undine_error *error);

/// Adds the parts of a vertical line that lie inside a prop.
void un_prop_cross(const un_solid *solid, double x, double z, un_column *column);
