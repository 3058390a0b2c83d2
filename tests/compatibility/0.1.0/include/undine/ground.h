// The ground: terrains and fixed props. There is no water inside them, and queries tell their height.
#pragma once

#include <undine/generated/prop_def.h>
#include <undine/generated/terrain_def.h>
#include <undine/surface.h>

UNDINE_BEGIN_C

/// The most triangles, and the most vertices, in a mesh.
#define UNDINE_MAX_TRIANGLES (1 << 24)

/// A terrain or a prop in a world. An id of 0 is none.
typedef struct undine_ground {
    uint32_t id;
} undine_ground;

/// Triangles in the caller's memory.
typedef struct undine_mesh {
    /// Set by undine_mesh_init.
    uint32_t size;
    uint32_t vertex_count;
    /// Three floats for each, `vertex_stride` bytes apart.
    const float *vertices;
    size_t vertex_stride;
    /// Three for each triangle.
    const uint32_t *indices;
    size_t triangle_count;
    /// Null, or for drawing: linear red, green and blue for each vertex, tightly packed.
    const float *colors;
} undine_mesh;

/// An empty mesh with tightly packed vertices. `size` is `sizeof *mesh`.
UNDINE_API void undine_mesh_init(undine_mesh *mesh, size_t size);

/// Adds a terrain, and copies its heights: rows of floats that are `row_stride` bytes apart. Where terrains overlap,
/// a tile counts before any other, and then the one with the smallest cells. `ground` may be null.
UNDINE_API undine_status undine_terrain_create(undine_world *world, const undine_terrain_def *def, const float *heights,
                                               size_t row_stride, undine_ground *ground);

/// Replaces the heights of `counts` columns and rows, from the column and row `first` on. Queries see it at once, and
/// shores after their next bake. It copies the whole terrain, since other threads may be reading the old one.
UNDINE_API undine_status undine_terrain_set_region(undine_world *world, undine_ground ground, const uint32_t first[2],
                                                   const uint32_t counts[2], const float *heights, size_t row_stride);

/// Adds a prop. `mesh` is read and copied only if the shape is UNDINE_SHAPE_MESH. Its faces may all be wound either
/// way, and where it has no underside it is solid all the way down. `ground` may be null.
UNDINE_API undine_status undine_prop_create(undine_world *world, const undine_prop_def *def, const undine_mesh *mesh,
                                            undine_ground *ground);

/// Adds many props as one change: all of them, or none. Each change costs time for all the ground that there is, and
/// solves the rivers near it. `meshes` may be null, or has one for each prop; with a `mesh_stride` of 0 they share one.
/// `grounds` may be null, and receives `count` handles.
UNDINE_API undine_status undine_props_create(undine_world *world, const undine_prop_def *defs, uint32_t count,
                                             size_t stride, const undine_mesh *meshes, size_t mesh_stride,
                                             undine_ground *grounds);

UNDINE_API undine_status undine_ground_destroy(undine_world *world, undine_ground ground);

/// Destroys many terrains and props as one change: all of them, or none.
UNDINE_API undine_status undine_grounds_destroy(undine_world *world, const undine_ground *grounds, uint32_t count,
                                                size_t stride);

/// The surface's terrains in turn; none past the last one.
UNDINE_API undine_ground undine_terrain_at(const undine_surface *surface, uint32_t index);

/// The same for its props.
UNDINE_API undine_ground undine_prop_at(const undine_surface *surface, uint32_t index);

/// Copies a terrain's settings into `def`, whose `size` is `sizeof *def`. `heights` may be null, and receives packed
/// rows that last until the surface changes.
UNDINE_API undine_status undine_terrain_get(const undine_surface *surface, undine_ground ground,
                                            undine_terrain_def *def, size_t size, const float **heights,
                                            undine_error *error);

/// Copies a region of a terrain's heights as rivers have carved them, into rows that are `row_stride` bytes apart.
/// Queries see the ground as bilinear between these.
UNDINE_API undine_status undine_terrain_read_carved(const undine_surface *surface, undine_ground ground,
                                                    const uint32_t first[2], const uint32_t counts[2], float *heights,
                                                    size_t row_stride, undine_error *error);

/// A number that changes whenever the carving in or near a region does, or 0 if there is none or no such region. With
/// it a host can update only the parts of its own terrain that changed.
UNDINE_API uint64_t undine_terrain_carving_stamp(const undine_surface *surface, undine_ground ground,
                                                 const uint32_t first[2], const uint32_t counts[2]);

/// Copies a prop's settings into `def`, whose `size` is `sizeof *def`. `mesh` may be null, and receives the prop's
/// triangles, if it has any: scaled and turned, relative to its position, and lasting until the surface changes.
UNDINE_API undine_status undine_prop_get(const undine_surface *surface, undine_ground ground, undine_prop_def *def,
                                         size_t size, const undine_mesh **mesh, undine_error *error);

UNDINE_END_C
