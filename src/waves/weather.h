// A water's timeline: the seas that it passes through, and when. It never changes; an edit makes another.
//
// Each change eases from whatever the changes before it have made of the sea to its own. So the sea at any time is a
// mixture of the last change that has ended and those that have begun since.
#pragma once

#include <undine/generated/weather_def.h>

#include "math/vector.h"
#include "waves/model.h"

typedef struct un_stage {
    /// Its speed is in m/s whatever its scale, and its fetch is the one in use.
    undine_weather_def def;
    /// As it was given.
    float stated_fetch;
    /// Multiplies the model's waves. Noise has a model of unit height.
    double height;
    un_wave_model *model;
} un_stage;

typedef struct un_weather {
    un_atomic references;
    /// Tells its seas from all others of its world.
    uint64_t number;
    /// The first stage is a change whose forerunners were dropped, and not the water's own settings.
    bool is_pruned;
    /// How far the first stage's wind would have carried the air at time 0.
    un_vec3 blown;
    uint32_t count;
    /// By their time. The first holds for all earlier times too.
    un_stage stages[];
} un_weather;

/// An empty one with one reference, to take over from `old`, which may be null, at its stage `first`. It has room for
/// those stages and `more`. Null if memory has run out.
un_weather *un_weather_like(un_heap *heap, const un_weather *old, uint32_t first, uint32_t more);

undine_weather_def un_stage_as_given(const un_stage *stage);

/// Puts a stage in its place, after any others of its time. It takes over the reference to the model.
void un_weather_insert(un_weather *weather, const un_stage *stage);

/// Both ignore null.
un_weather *un_weather_retain(un_weather *weather);
void un_weather_release(un_weather *weather, un_heap *heap);

/// The last stage that has begun.
uint32_t un_weather_stage_at(const un_weather *weather, double time);

/// A stage, and its part in the mixture at a time.
typedef struct un_share {
    /// Null after the last.
    const un_stage *stage;
    double weight;
    const un_weather *weather;
    double time;
    double left;
} un_share;

/// From the latest stage backwards.
un_share un_first_share(const un_weather *weather, double time);
void un_next_share(un_share *share);

/// The model of a time at which no change is under way, or null.
const un_wave_model *un_weather_steady_model(const un_weather *weather, double time);

/// The wind at one time.
typedef struct un_airs {
    double speed;
    double direction;
    double fetch;
    /// The mixture of the stages' heights.
    double height;
    /// How far the air has moved since time 0, along x and z.
    double blown[2];
    /// The two directions that count most, and the second one's share.
    float directions[2];
    float turned;
} un_airs;

un_airs un_weather_airs(const un_weather *weather, double time);

/// The share by which a cascade's waves grow in a second.
double un_weather_growth(const un_weather *weather, int cascade, double time);

/// How many of the first stages have no effect from that time on.
uint32_t un_weather_outdated(const un_weather *weather, double time);
