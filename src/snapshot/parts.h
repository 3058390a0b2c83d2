// The parts of a snapshot. Each has one function that saves it, and one that reads it into a staged world.
#pragma once

#include <undine/query.h>
#include <undine/weather.h>

#include "base/stream.h"
#include "world/world.h"

/// No value in a sound world is greater, unless its field has a limit of its own.
#define UN_GREATEST_VALUE 1e37

/// A patch whose waves have been checked, and are read from `waves` once nothing can fail.
typedef struct un_staged_patch {
    /// The world's own if that suits, and else a new one.
    un_wake_patch *patch;
    bool is_new;
    undine_wake handle;
    undine_wake_def def;
    undine_body followed;
    undine_water water;
    un_stream waves;
} un_staged_patch;

/// All that a snapshot holds, built aside, so that one which is refused changes nothing.
typedef struct un_staged {
    undine_world *world;
    un_stream stream;
    double time;
    un_handles water_handles;
    un_waters *waters;
    un_registry hulls;
    un_registry bodies;
    un_handles exclusion_handles;
    un_volumes exclusions;
    un_pose *mounts;
    un_handles wake_handles;
    uint32_t patch_count;
    un_staged_patch patches[UNDINE_MAX_WAKES];
    uint32_t stir_count;
    un_stream stirs;
} un_staged;

/// Setting by setting. One that is read is checked, and gets the defaults of those that came after its release.
void un_code_settings(un_stream *stream, const undine_settings *table, void *def);

void un_code_vector(un_stream *stream, un_vec3 *vector, double limit);
void un_code_pose(un_stream *stream, un_pose *pose);
void un_code_volume(un_stream *stream, undine_volume *volume);

/// The failure of a stream that holds what no world can.
undine_status un_staged_check(const un_staged *staged);

/// `count` zeroed things, in `*pointer`.
undine_status un_staged_allocate(un_staged *staged, void *pointer, size_t count, size_t size);

void un_save_handles(un_stream *stream, const un_handles *handles);
undine_status un_stage_handles(un_staged *staged, un_handles *handles);

void un_save_waters(un_stream *stream, const undine_world *world);
undine_status un_stage_waters(un_staged *staged);

/// With the hulls and the exclusions.
void un_save_bodies(un_stream *stream, const undine_world *world);
undine_status un_stage_bodies(un_staged *staged);

/// With the pushers and the splashes. Committing cannot fail, and takes the staged patches over.
void un_save_wakes(un_stream *stream, const undine_world *world, bool are_calm);
undine_status un_stage_wakes(un_staged *staged);
void un_commit_wakes(un_staged *staged);

/// A patch's waves and marks. Check them before they are read, which is done while other threads are locked out.
void un_save_waves(un_stream *stream, const un_wake_patch *patch, bool is_calm);
void un_check_waves(un_stream *stream, const un_wake_patch *patch);
void un_read_waves(un_stream *stream, undine_world *world, un_wake_patch *patch);
