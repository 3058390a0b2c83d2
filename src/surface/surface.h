// A list of waters, evaluated at one time.
#pragma once

#include <undine/surface.h>

#include "ground/ground.h"
#include "surface/river_layer.h"
#include "surface/shore_layer.h"
#include "surface/slab.h"
#include "surface/volumes.h"
#include "surface/wakes.h"
#include "surface/waters.h"

/// All that a world holds at one moment. Each list is null until the world has had one of its kind.
typedef struct un_contents {
    un_waters *waters;
    un_ground *ground;
} un_contents;

un_contents un_contents_retain(un_contents contents);
void un_contents_release(un_contents contents, un_heap *heap);

/// One water of a surface.
typedef struct un_sheet {
    const un_water *water;
    un_wave_fields *fields;
    un_airs airs;
    un_open_waves waves;
    un_live_shore shore;
    un_live_river river;
    un_wake_layer wakes;
} un_sheet;

/// The sum of its layers.
void un_sheet_sample(const un_sheet *sheet, un_simd widest, const un_points *points, const un_wanted *wanted,
                     un_answers *answers);

/// How far from its still surface it can be, with the open waves at that many standard deviations.
double un_sheet_reach(const un_sheet *sheet, double deviations);

struct undine_surface {
    undine_world *world;
    un_heap *heap;
    const un_machine *machine;
    uint32_t uses;
    /// Made by a caller, and not yet evaluated.
    bool is_blank;
    double time;
    un_contents contents;
    un_volumes exclusions;
    un_wakes wakes;
    un_sheet *sheets;
    uint32_t sheet_count;
    /// Of its lakes and rivers.
    un_slab slab;
};

undine_status un_check_time(double time, undine_error *error);

/// Evaluates those contents at that time. Fails only for lack of memory, and then leaves the surface as it was.
undine_status un_surface_fill(undine_surface *surface, un_contents contents, double time, undine_error *error);

/// Gives a sheet to the water that has just been appended to its list, and takes the ground, which may be null, as that
/// has left it. `twin` is one of its own sheets with the same sea. `changes_rivers` if other waters have new ones.
void un_surface_extend(undine_surface *surface, const un_sheet *twin, un_ground *ground, bool changes_rivers);

/// Lets go of all that the surface holds.
void un_surface_clear(undine_surface *surface);

/// Finds a water's sheet, or says that the handle is stale. `surface` may be null.
undine_status un_surface_sheet(const undine_surface *surface, undine_water water, const un_sheet **sheet,
                               undine_error *error);
