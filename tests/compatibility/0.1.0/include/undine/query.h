// Asking about the water. Every call here answers at once, allocates nothing and is safe on any number of threads.
#pragma once

#include <undine/surface.h>

UNDINE_BEGIN_C

/// The farthest that a coordinate may be from zero, in metres.
#define UNDINE_MAX_COORDINATE 1e9

/// What a query can leave out, as bits.
enum undine_ignore {
    UNDINE_IGNORE_GROUND = 1,
    UNDINE_IGNORE_EXCLUSIONS = 2,
    UNDINE_IGNORE_WAKES = 4,
};

/// A batch of points, and where their answers go. Strides are in bytes.
///
/// Without `y`, the highest water answers. With `y` it is the water that holds the point, a river before a lake
/// before an ocean, or else the highest beneath it. A river answers for a water that it joins, until it has faded. A
/// point is dry if it is inside the ground or an exclusion, or if it is not under that water's surface and the surface
/// is, or in a hollow that a baked water does not reach. At a dry point the water is none, and height, normal and
/// velocity are NaN.
typedef struct undine_query {
    /// Set by undine_query_init.
    uint32_t size;
    uint32_t count;
    /// Asks this water alone. By default, whichever is there.
    undine_water only;
    /// Leaves out each cascade whose waves are mostly shorter than this, in metres. 0 by default.
    float shortest_wavelength;
    /// Bits of undine_ignore; none by default.
    uint32_t ignore;

    const double *x;
    /// May be null.
    const double *y;
    const double *z;
    size_t position_stride;

    /// The world height of the surface straight above or below each point. Each output may be null, and is then free.
    float *height;
    size_t height_stride;
    /// The surface's unit normal: three floats.
    float *normal;
    size_t normal_stride;
    /// The water's velocity at the surface, or at `y` if that is below it: three floats.
    float *velocity;
    size_t velocity_stride;
    undine_water *water;
    size_t water_stride;
    /// The top of the terrain or prop that the point is in or over, or NaN. Without `y` the point is the surface's.
    float *ground;
    size_t ground_stride;
    /// From the surface down to that ground. Without any, to the floor that falls away from a terrain, or to the
    /// water's own depth. NaN at a dry point.
    float *depth;
    size_t depth_stride;
    /// To the still water's shoreline, in metres, and negative on land. NaN without a bake, and infinite without land.
    float *shore_distance;
    size_t shore_distance_stride;
    /// 1 where the ground is that of a coarse terrain, because no tile is loaded there, and otherwise 0.
    uint32_t *lacks_tile;
    size_t lacks_tile_stride;
} undine_query;

/// Clears a query and sets its strides for tightly packed arrays. `size` is `sizeof *query`.
UNDINE_API void undine_query_init(undine_query *query, size_t size);

/// Answers a batch. A point's answer does not depend on the others in it.
UNDINE_API undine_status undine_query_run(const undine_surface *surface, const undine_query *query,
                                          undine_error *error);

/// The height at one point; NaN if the point is dry or not valid.
UNDINE_API float undine_surface_height(const undine_surface *surface, double x, double z);

/// The same, of the world's current surface.
UNDINE_API float undine_height(const undine_world *world, double x, double z);

/// The water at one point.
typedef struct undine_sample {
    uint32_t size;
    undine_water water;
    float height;
    float normal[3];
    float velocity[3];
    float ground;
    float depth;
    float shore_distance;
    uint32_t lacks_tile;
} undine_sample;

/// Answers one point x, y, z, of the water `only` or, if that is none, of whichever is there. `size` is `sizeof
/// *sample`.
UNDINE_API undine_status undine_surface_sample(const undine_surface *surface, undine_water only, const double point[3],
                                               undine_sample *sample, size_t size, undine_error *error);

/// A ray, and what it meets.
typedef struct undine_ray {
    /// Set by undine_ray_init.
    uint32_t size;
    /// Meets this water alone. By default, any.
    undine_water only;
    double origin[3];
    /// Of any length but zero.
    float direction[3];
    /// How far to look, in metres; 10 km by default.
    float max_distance;

    /// The water that was hit, or none; then the members below are left as they were.
    undine_water hit_water;
    float hit_distance;
    double hit_position[3];
    /// The surface's upward normal.
    float hit_normal[3];
    /// 1 if the ray came from below the surface, else 0.
    uint32_t hit_from_below;
} undine_ray;

/// `size` is `sizeof *ray`.
UNDINE_API void undine_ray_init(undine_ray *ray, size_t size);

/// Finds where a ray first crosses a water's surface, from above or from below. The ground does not stop it, but
/// there is no surface inside the ground or an exclusion.
UNDINE_API undine_status undine_ray_cast(const undine_surface *surface, undine_ray *ray, undine_error *error);

/// Something that rides the waves with no dynamics, such as a far boat or a buoy.
typedef struct undine_ride {
    /// Set by undine_ride_init.
    uint32_t size;
    /// Rides this water alone. By default, the highest that is there.
    undine_water only;
    double x;
    double z;
    /// The direction of its bow, in degrees.
    float heading;
    /// Of its waterline, in metres; 1 by default. It follows longer waves and ignores much shorter ones.
    float length;
    float beam;

    /// The water under it, or none; then the members below are left as they were.
    undine_water water;
    /// The world height of its waterline's middle.
    float height;
    /// In degrees: the bow up, and the starboard side down.
    float pitch;
    float roll;
    /// The heading, pitch and roll as a quaternion x, y, z, w, for a model whose bow is at +Z.
    float rotation[4];
    uint32_t reserved;
} undine_ride;

/// `size` is `sizeof *ride`.
UNDINE_API void undine_ride_init(undine_ride *ride, size_t size);

/// Fits a plane to the water under it, from fifteen samples.
UNDINE_API undine_status undine_ride_waves(const undine_surface *surface, undine_ride *ride, undine_error *error);

UNDINE_END_C
