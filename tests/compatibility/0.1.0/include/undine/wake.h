// Wakes and ripples. They live in patches, which undine_world_step advances. See docs/wakes.md.
#pragma once

#include <undine/body.h>
#include <undine/generated/pusher_def.h>
#include <undine/generated/splash_def.h>
#include <undine/generated/wake_def.h>

UNDINE_BEGIN_C

/// The most patches in a world.
#define UNDINE_MAX_WAKES 64

/// The most pushers and splashes that can be waiting or at work, together.
#define UNDINE_MAX_STIRS 16384

/// A wake patch in a world. An id of 0 is none.
typedef struct undine_wake {
    uint32_t id;
} undine_wake;

/// `wake` may be null.
UNDINE_API undine_status undine_wake_create(undine_world *world, const undine_wake_def *def, undine_wake *wake);

/// Replaces a patch's settings. Its waves stay, unless its size or resolution changes. With another centre alone it
/// allocates nothing, and moves in the next step.
UNDINE_API undine_status undine_wake_set(undine_world *world, undine_wake wake, const undine_wake_def *def);

/// Keeps a patch centred on a body, or leaves it where it is if `body` is none or is destroyed.
UNDINE_API undine_status undine_wake_follow(undine_world *world, undine_wake wake, undine_body body);

UNDINE_API undine_status undine_wake_destroy(undine_world *world, undine_wake wake);

/// The world's patches in turn; none past the last one.
UNDINE_API undine_wake undine_wake_at(const undine_world *world, uint32_t index);

/// The patch of that name, or none.
UNDINE_API undine_wake undine_wake_find(const undine_world *world, const char *name);

/// Copies a patch's settings into `def`, whose `size` is `sizeof *def`.
UNDINE_API undine_status undine_wake_get(const undine_world *world, undine_wake wake, undine_wake_def *def, size_t size,
                                         undine_error *error);

/// Both take effect in the steps to come, and only inside a patch. They allocate only when more are waiting than ever
/// before.
UNDINE_API undine_status undine_world_add_pusher(undine_world *world, const undine_pusher_def *def);
UNDINE_API undine_status undine_world_add_splash(undine_world *world, const undine_splash_def *def);

/// Water that a hull or a splash has churned white. It is only drawn. This struct never grows.
typedef struct undine_churn {
    /// When and where, in x and z. It drifts with the current from then on.
    double time;
    double place[2];
    /// The velocity through the water of what makes it, which draws it out for UNDINE_CHURN_SECONDS.
    float sweep[2];
    /// The velocity with which the water is thrown, and a speed in all directions on top of that.
    float fling[3];
    float scatter;
    float radius;
    /// From 0 to 1.
    float foam;
    float spray;
    /// How long its foam lasts.
    float seconds;
} undine_churn;

/// A patch as a surface sees it, for renderers. The pointers last until the surface changes.
typedef struct undine_wake_field {
    uint32_t size;
    undine_wake wake;
    /// None if it lies in no water.
    undine_water water;
    /// Nodes along each side. The one in column i and row j is at the corner plus (i, j) cells.
    uint32_t resolution;
    double corner[2];
    double cell;
    /// After the last step and the one before, in rows. Null while it is calm, and unless the surface is for drawing.
    /// A node is at (i + first_node[0]) % resolution in the row (j + first_node[1]) % resolution. The surface is their
    /// quadratic B-spline, times smoothstep(1, resolution / 16, the cells from the edge) along each axis.
    const float *heights;
    const float *earlier_heights;
    uint32_t first_node[2];
    /// The share that the earlier heights have at the surface's time.
    float earlier_share;
    /// No height is farther from 0. It is 0 while the patch is calm, and then costs nothing.
    float peak;
    const undine_churn *churns;
    uint32_t churn_count;
    /// The depth that its waves feel.
    float depth;
    /// Changes whenever the heights do. No world uses one twice.
    uint64_t revision;
} undine_wake_field;

/// Fills `field`, whose `size` is `sizeof *field`, with a surface's patches in turn. UNDINE_PAST_END follows the last.
UNDINE_API undine_status undine_wake_field_at(const undine_surface *surface, uint32_t index, undine_wake_field *field,
                                              size_t size, undine_error *error);

UNDINE_END_C
