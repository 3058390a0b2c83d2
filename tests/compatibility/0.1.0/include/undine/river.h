// Rivers. See docs/rivers.md.
//
// A river is carved, joined and solved at once, whenever it, the ground or a water that it joins changes. Only the
// stretches that changed are done again, and the result never depends on the order of the changes.
// So add many rocks with one undine_props_create, and many rivers after undine_waters_begin.
#pragma once

#include <undine/generated/river_def.h>
#include <undine/generated/river_point_def.h>
#include <undine/surface.h>

UNDINE_BEGIN_C

#define UNDINE_MAX_RIVER_POINTS 4096

/// In m/s. A section that would need more passes less than its discharge.
#define UNDINE_MAX_RIVER_SPEED 12

/// Adds a river, with the look of the preset "river". The points are copied. `water` may be null.
UNDINE_API undine_status undine_river_create(undine_world *world, const undine_river_def *def,
                                             const undine_river_point_def *points, uint32_t count, size_t stride,
                                             undine_water *water);

/// One replaces a river's settings, and the other its points.
UNDINE_API undine_status undine_river_set(undine_world *world, undine_water water, const undine_river_def *def);
UNDINE_API undine_status undine_river_set_points(undine_world *world, undine_water water,
                                                 const undine_river_point_def *points, uint32_t count, size_t stride);

/// Both copy what was given into `def`, whose `size` is `sizeof *def`.
UNDINE_API undine_status undine_river_get(const undine_surface *surface, undine_water water, undine_river_def *def,
                                          size_t size, undine_error *error);
UNDINE_API undine_status undine_river_point_at(const undine_surface *surface, undine_water water, uint32_t index,
                                               undine_river_point_def *def, size_t size, undine_error *error);

/// Swaps the source and the mouth. Each stretch keeps its bed offset, and each point its height.
UNDINE_API undine_status undine_river_reverse(undine_river_point_def *points, uint32_t count, size_t stride,
                                              undine_error *error);

/// Sets each point's width so that both edges are under the banks of the uncarved terrain. A point keeps its width if
/// it is under the ground, or has no bank on one side, as where the river opens into a lake.
UNDINE_API undine_status undine_river_fit_widths(const undine_surface *surface, undine_river_point_def *points,
                                                 uint32_t count, size_t stride, undine_error *error);

/// A river in summary. Arrays of two are for its source and its mouth.
typedef struct undine_river_info {
    uint32_t size;
    uint32_t point_count;
    /// How many of those were lowered, so that it does not run uphill.
    uint32_t lowered_points;
    /// Of its grid: sections from source to mouth, and nodes across each.
    uint32_t section_count;
    uint32_t node_count;
    /// How many of the sections the last change of the river or the ground had to solve.
    uint32_t solved_sections;
    /// The waters that it joins, or none.
    undine_water joins[2];
    /// The sections between which it is its own water. Outside them it fades into those.
    uint32_t gates[2];
    /// Between those sections, in m, and its discharge at them, in m^3/s.
    float length;
    float discharges[2];
    /// Of its surface, anywhere.
    float lowest;
    float highest;
    uint32_t fall_count;
    /// The low and the high x and z of all its water.
    double bounds[2][2];
    /// Changes whenever its nodes do, or its sections but for their `rise` and `pace`.
    uint64_t stamp;
} undine_river_info;

/// Fills `info`, whose `size` is `sizeof *info`.
UNDINE_API undine_status undine_river_describe(const undine_surface *surface, undine_water water,
                                               undine_river_info *info, size_t size, undine_error *error);

/// The flow at one node. Between nodes it is bilinear. It will never grow.
typedef struct undine_flow_node {
    /// Of the surface, in the world, and along x and z.
    float height;
    float slope[2];
    /// Down to the bed, or negative in a bank or a rock.
    float depth;
    /// Along x and z.
    float velocity[2];
    /// The same downstream and to the right, but so even that a pattern carried for half of UNDINE_FLOW_CYCLE is
    /// sheared by no more than half its size.
    float carry[2];
    /// In m/s: how hard the water is churned here, and how hard it was on its way.
    float churn;
    float froth;
    /// From 1 to 0 as it fades into a water that it joins.
    float presence;
    /// The share of the discharge that passes on the left. It is constant along a streamline.
    float stream;
} undine_flow_node;

/// A line across a river.
typedef struct undine_river_section {
    uint32_t size;
    /// The point that it comes after.
    uint32_t point;
    double center[2];
    /// From the first point: in metres on the map, in metres over the surface, and in seconds at the mean speed.
    double distance;
    double travelled;
    double seconds;
    /// A unit vector, along x and z. The right bank lies towards (-ahead[1], ahead[0]).
    float ahead[2];
    /// How far its first node is to the left of the centre, and its last to the right. The others are evenly spaced.
    float reach[2];
    float width;
    /// Without standing waves, and how much it falls in a metre.
    float level;
    float slope;
    /// What the tide of a water that it joins now adds to that, and to each node's height.
    float rise;
    float greatest_depth;
    float mean_speed;
    float top_speed;
    float discharge;
    /// How far the water stands above the lower of its banks, or 0.
    float overflow;
    /// What that tide now multiplies its speeds and its nodes' velocities by.
    float pace;
} undine_river_section;

/// Fills `section`, whose `size` is `sizeof *section`. `nodes` may be null, and receives nodes that last until the
/// surface changes.
UNDINE_API undine_status undine_river_section_at(const undine_surface *surface, undine_water water, uint32_t index,
                                                 undine_river_section *section, size_t size,
                                                 const undine_flow_node **nodes, undine_error *error);

/// A stretch that falls by more than a half in each metre.
typedef struct undine_waterfall {
    uint32_t size;
    /// Its lip and its foot.
    uint32_t sections[2];
    float drop;
} undine_waterfall;

/// The waterfalls in turn. Fills `fall`, whose `size` is `sizeof *fall`.
UNDINE_API undine_status undine_river_fall_at(const undine_surface *surface, undine_water water, uint32_t index,
                                              undine_waterfall *fall, size_t size, undine_error *error);

/// Finds the section that is nearest to a place, with a fraction, and how many metres the place is to its right.
UNDINE_API undine_status undine_river_locate(const undine_surface *surface, undine_water water, const double place[2],
                                             double *section, double *across, undine_error *error);

/// Waters that rivers join, directly or through others, have the same number, and share their wake patches. It is 0
/// for any other.
UNDINE_API uint32_t undine_water_family(const undine_surface *surface, undine_water water);

UNDINE_END_C
