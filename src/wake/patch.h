// One wake patch: its waves, its marks of churned water, and the memory that stepping it needs.
#pragma once

#include <undine/wake.h>

#include "base/memory.h"
#include "wake/solver.h"

enum { UN_MOST_CHURNS = 4096, UN_WAKE_TASKS = 8 };

/// All of a patch that a surface sees.
typedef struct un_wake {
    undine_wake handle;
    undine_water water;
    un_wake_grid grid;
    /// The planes are all zeros while the peaks are.
    float *heights;
    float *earlier_heights;
    float *potentials;
    /// Of `heights` and of `earlier_heights`.
    float peaks[2];
    /// The last step's end, and its length.
    double time;
    float step;
    float depth;
    /// The mean of k tanh(kh) over its waves, by which they die away with depth.
    float wavenumber;
    uint64_t revision;
    undine_churn *churns;
    uint32_t churn_count;
} un_wake;

static inline float un_wake_peak(const un_wake *wake) {
    return wake->peaks[0] > wake->peaks[1] ? wake->peaks[0] : wake->peaks[1];
}

/// What a patch's plane of land was found for.
typedef struct un_land_stamp {
    uint64_t key;
    int64_t corner[2];
} un_land_stamp;

typedef struct un_wake_patch {
    undine_wake_def def;
    undine_body followed;
    un_wake wake;
    /// For how long no wave has been worth simulating.
    float quiet_seconds;

    /// A step writes these, while other threads may be copying the others.
    float *spare_heights;
    float *spare_potentials;
    /// Guards the sources and the new marks, which follow the others, while bodies stir on many threads.
    un_atomic lock;
    bool is_stirred;
    uint32_t new_churn_count;
    float *land;
    bool has_land;
    un_land_stamp land_stamp;
    /// The depth and the damping that the solver's modes are for.
    float tuned_for[2];
    char *scratch;
    un_atomic scratch_locks[UN_WAKE_TASKS];
    un_wake_solver solver;
} un_wake_patch;

/// A calm one. Null if memory has run out.
un_wake_patch *un_wake_patch_create(un_heap *heap, const undine_wake_def *def);

/// Whether its memory and its waves can serve for other settings.
bool un_wake_patch_suits(const un_wake_patch *patch, const undine_wake_def *def);

/// Null is ignored.
void un_wake_patch_free(un_wake_patch *patch, un_heap *heap);

/// Those of a wake whose peaks are 0 are clear already.
void un_wake_clear_planes(const un_wake *wake);

/// Takes away its waves, and leaves its marks.
void un_wake_calm(un_wake_patch *patch);

/// Moves it by whole cells. What comes into it is calm.
void un_wake_centre_on(un_wake_patch *patch, const double center[2]);

/// Whether a step has any work.
static inline bool un_wake_is_active(const un_wake_patch *patch) {
    return patch->is_stirred || un_wake_peak(&patch->wake) > 0;
}

typedef struct un_wake_stepping {
    const undine_jobs *jobs;
    un_simd simd;
    double step;
    float current[2];
} un_wake_stepping;

/// The first works out an active patch's next waves, and changes nothing that a surface sees. The second shows them.
void un_wake_solve(un_wake_patch *patch, const un_wake_stepping *stepping);
void un_wake_show(un_wake_patch *patch);

/// Shows the new marks, and forgets those that have faded by that time.
void un_wake_show_churns(un_wake_patch *patch, double time);

/// On any thread. It is lost if the patch is full.
void un_wake_add_churn(un_wake_patch *patch, const undine_churn *churn);

/// For one task.
static inline size_t un_wake_scratch_bytes(int resolution) {
    return (size_t)un_lanes_place(resolution) * 2 * UN_MOST_LANES * sizeof(float);
}
