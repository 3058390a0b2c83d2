// A surface is all the water of a world at one time. Queries only read it, from any number of threads.
//
// The world keeps a current surface. Make others for other times or other threads. Such a surface can be evaluated
// while another thread changes the world, and keeps its answers until it is evaluated again. Nobody may read a surface
// while it is being evaluated.
//
// Waves, weather, shores and rivers can be had at any time. Wakes are those of the world's last step, and exclusions
// are where they are now. For lag compensation that includes those, keep a ring of surfaces, and evaluate one after
// each step.
#pragma once

#include <undine/water.h>

UNDINE_BEGIN_C

typedef struct undine_surface undine_surface;

/// What a surface is for, as bits. It computes and holds only that.
enum undine_surface_use {
    /// Heights, normals, velocities, rays and the hash.
    UNDINE_USE_QUERIES = 1,
    /// The fields that a renderer needs; see undine/fields.h. It also answers heights, rides, and batches that want no
    /// velocity, but no samples and no rays.
    UNDINE_USE_DRAWING = 2,
    /// Only the field that says where waves break, for replaying foam.
    UNDINE_USE_BREAKING = 4,
    /// With any of those: evaluating it leaves out the costly part, until undine_surface_transform asks for a water's.
    UNDINE_USE_ON_DEMAND = 8,
};

/// The surface at the world's time, made for UNDINE_USE_QUERIES. The pointer lasts as long as the world.
UNDINE_API const undine_surface *undine_world_surface(const undine_world *world);

/// A surface that refuses queries until it is evaluated. Returns null on failure.
UNDINE_API undine_surface *undine_surface_create(undine_world *world, uint32_t uses, undine_error *error);

/// Null is ignored.
UNDINE_API void undine_surface_destroy(undine_surface *surface);

/// Fills the surface from the world's present waters at any time. Allocates only if those have changed.
UNDINE_API undine_status undine_surface_evaluate(undine_surface *surface, double time, undine_error *error);

/// For a surface with UNDINE_USE_ON_DEMAND: computes a water's cascades, unless that is done. Until then they have no
/// planes, and queries find them still. `uses` says which: only UNDINE_USE_DRAWING takes in those that just bend
/// normals. It allocates nothing, and nobody may read the surface meanwhile.
UNDINE_API undine_status undine_surface_transform(undine_surface *surface, undine_water water, uint32_t uses,
                                                  undine_error *error);

UNDINE_API double undine_surface_time(const undine_surface *surface);

/// A hash of all that gameplay can observe, equal on every machine. 0 unless the surface is for queries, and not on
/// demand.
UNDINE_API uint64_t undine_surface_hash(const undine_surface *surface);

/// The surface's waters in turn; no water past the last one.
UNDINE_API undine_water undine_water_at(const undine_surface *surface, uint32_t index);

/// The water of that name, or no water.
UNDINE_API undine_water undine_water_find(const undine_surface *surface, const char *name);

/// Null if the surface has no such water. The text lasts until the surface changes.
UNDINE_API const char *undine_water_name(const undine_surface *surface, undine_water water);

/// Copies an ocean's settings into `def`, whose `size` is `sizeof *def`.
UNDINE_API undine_status undine_ocean_get(const undine_surface *surface, undine_water water, undine_ocean_def *def,
                                          size_t size, undine_error *error);

/// The same for a lake's settings, and for any water's look.
UNDINE_API undine_status undine_lake_get(const undine_surface *surface, undine_water water, undine_lake_def *def,
                                         size_t size, undine_error *error);
UNDINE_API undine_status undine_water_get_look(const undine_surface *surface, undine_water water, undine_look_def *def,
                                               size_t size, undine_error *error);

/// The state of one water at the surface's time, in summary. Only the highest crest allows for zones.
typedef struct undine_water_info {
    uint32_t size;
    /// An undine_water_type.
    uint32_t type;
    /// As in its settings.
    uint32_t model;
    uint32_t source;
    /// With the tide. A river's is that of its first point.
    float level;
    float depth;
    float density;
    float current[2];
    float wave_scale;
    float wind_direction;
    /// The fetch that is in use, in m.
    float fetch;
    /// The wind's velocity 10 m above the water, in m/s.
    float wind[3];
    /// Four standard deviations of the surface, in m.
    float significant_height;
    /// The period that holds most energy, in s, and its wavelength at the water's depth. 0 on still water.
    float peak_period;
    float peak_wavelength;
    /// The world height that the surface passes at fewer than one in a million places and times.
    float highest_crest;
    /// The share of the surface that whitecaps cover, before the look's `foam.amount`.
    float whitecap_cover;
} undine_water_info;

/// Fills `info`, whose `size` is `sizeof *info`.
UNDINE_API undine_status undine_water_describe(const undine_surface *surface, undine_water water,
                                               undine_water_info *info, size_t size, undine_error *error);

UNDINE_END_C
