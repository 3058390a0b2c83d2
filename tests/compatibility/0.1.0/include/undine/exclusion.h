// Volumes that keep water out of a hull, a cabin or a cave. Queries, rays and pictures all obey them.
#pragma once

#include <undine/body.h>
#include <undine/generated/constants.h>
#include <undine/generated/exclusion_def.h>

UNDINE_BEGIN_C

/// An exclusion in a world. An id of 0 is none.
typedef struct undine_exclusion {
    uint32_t id;
} undine_exclusion;

/// `mesh` is read only if the shape is UNDINE_SHAPE_MESH, and must be convex. One with more than
/// UNDINE_MAX_EXCLUSION_PLANES faces is bounded by those that shape it most. `exclusion` may be null.
UNDINE_API undine_status undine_exclusion_create(undine_world *world, const undine_exclusion_def *def,
                                                 const undine_mesh *mesh, undine_exclusion *exclusion);

/// Puts it in a body's own axes, to follow that body from now on, or in the world's if `body` is none. `rotation` is a
/// quaternion x, y, z, w. It takes effect at once, and allocates nothing.
UNDINE_API undine_status undine_exclusion_move(undine_world *world, undine_exclusion exclusion, undine_body body,
                                               const double position[3], const float rotation[4]);

UNDINE_API undine_status undine_exclusion_destroy(undine_world *world, undine_exclusion exclusion);

/// An exclusion as queries see it, for renderers.
typedef struct undine_volume {
    uint32_t size;
    /// None if a body's `keep_dry` has made it.
    undine_exclusion exclusion;
    /// In the world.
    double position[3];
    /// Its own x, y and z, in the world.
    float axes[3][3];
    /// Along those, it reaches no farther than this from its position.
    float half_size[3];
    /// All of it lies within this distance of its position.
    float radius;
    /// 0 for the ellipsoid of that half size.
    uint32_t plane_count;
    /// In its own axes, it holds each p for which dot(plane.xyz, p) < plane.w for every plane.
    float planes[UNDINE_MAX_EXCLUSION_PLANES][4];
    /// What it was last given: the body that carries it, or none, and its pose in that body's own axes or the world's.
    /// With these a renderer can keep it on a body that it draws between two steps.
    undine_body body;
    float own_rotation[4];
    double own_position[3];
} undine_volume;

/// Fills `volume`, whose `size` is `sizeof *volume`, with a surface's exclusions in turn. UNDINE_PAST_END follows the
/// last.
UNDINE_API undine_status undine_exclusion_volume_at(const undine_surface *surface, uint32_t index,
                                                    undine_volume *volume, size_t size, undine_error *error);

UNDINE_END_C
