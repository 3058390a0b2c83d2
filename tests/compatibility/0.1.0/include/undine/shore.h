// Shores: what a water knows of the terrain round it. See docs/shores.md.
//
// Until a water is baked, its waves ignore the ground, and it fills every hollow under its level. Its weather and its
// tide never need a new bake. A change of the ground, of a lake's place or of the level does, and until then the old
// one stays in use.
#pragma once

#include <undine/surface.h>

UNDINE_BEGIN_C

/// Told how much of a job is done, from 0 to 1, on the job's thread. Returns 0 to cancel it.
typedef int undine_progress(void *context, float done);

/// A job that bakes all of a world's waters.
typedef struct undine_bake undine_bake;

/// Whether a bake would now differ from the one in use: 1 or 0.
UNDINE_API int undine_world_needs_bake(const undine_world *world);

/// Takes note of the world's waters and ground as they are now. The world may go on changing, but must outlive the job.
/// Returns null on failure.
UNDINE_API undine_bake *undine_bake_create(undine_world *world, undine_error *error);

/// Lends a job what undine_world_save_bake wrote. Each part of that is used only if all its inputs are still the same.
/// Refuses damaged bytes, and the job can then run without them.
UNDINE_API undine_status undine_bake_offer(undine_bake *bake, const void *bytes, size_t size, undine_error *error);

/// Does the work, on any one thread. `progress` may be null. After UNDINE_CANCELLED it can run again.
UNDINE_API undine_status undine_bake_run(undine_bake *bake, undine_progress *progress, void *context,
                                         undine_error *error);

/// Puts a finished job's shores to use, in those of its waters that are still there.
UNDINE_API undine_status undine_bake_commit(undine_world *world, const undine_bake *bake);

/// Null is ignored.
UNDINE_API void undine_bake_destroy(undine_bake *bake);

/// Creates, runs and commits a job, at once.
UNDINE_API undine_status undine_world_bake(undine_world *world);

/// Writes the costly parts of the shores in use. `size` receives the bytes that this takes, also if `capacity` is too
/// small, and with a null `buffer` that is all.
UNDINE_API undine_status undine_world_save_bake(const undine_world *world, void *buffer, size_t capacity, size_t *size,
                                                undine_error *error);

/// One water's bake. All is zero if it has none.
typedef struct undine_shore_info {
    uint32_t size;
    /// 1 or 0.
    uint32_t is_baked;
    uint64_t bytes;
    /// Of the chart that waves travel on, in m.
    float cell_size;
    /// The levels that it holds for.
    float lowest_level;
    float highest_level;
    /// How many costly parts it has, and how many of those came from an earlier bake or an offered one.
    uint32_t parts;
    uint32_t reused_parts;
    /// For a basin: the level from which its water reaches the edge of its box, and the x and z of the last pass that
    /// it tops on the way.
    float leak_level;
    double leak_place[2];
} undine_shore_info;

/// Fills `info`, whose `size` is `sizeof *info`.
UNDINE_API undine_status undine_shore_describe(const undine_surface *surface, undine_water water,
                                               undine_shore_info *info, size_t size, undine_error *error);

UNDINE_END_C
