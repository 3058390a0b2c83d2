// A sea's fields at one time, on the texels of its tiles.
#pragma once

#include <undine/fields.h>

#include "waves/transform.h"
#include "waves/weather.h"

/// Where kernels run, and with which instructions.
typedef struct un_machine {
    undine_jobs jobs;
    un_simd simd;
    un_fft_plan fft;
} un_machine;

typedef struct un_wave_fields {
    /// The waters of one surface share fields if they have one sea at all times.
    uint32_t references;
    un_weather *weather;
    uint32_t uses;
    /// NaN until they are evaluated.
    double time;
    /// The sea at that time: one of the weather's own, or `mixed`.
    const un_wave_model *model;
    /// A bit for each cascade whose planes are there.
    uint32_t transformed;
    /// Null for the others, and where a plane has no use.
    un_texel *planes[UNDINE_CASCADE_COUNT][UNDINE_PLANE_COUNT];

    /// Room for every plane that the weather will ever need.
    un_texel *storage[UNDINE_CASCADE_COUNT][UNDINE_PLANE_COUNT];
    /// Between the two passes of the transform. The cascades take turns with them, so that they stay in the cache.
    un_half_transform *halves[UN_SOURCE_COUNT];
    un_amplitudes *mixed_amplitudes[UNDINE_CASCADE_COUNT];
    un_wave_model mixed;
    /// Set while a surface hands its fields out to new waters.
    bool is_taken;
} un_wave_fields;

/// `uses` holds bits of undine_surface_use. Starts with one reference and no weather. Null if memory has run out.
un_wave_fields *un_wave_fields_create(un_heap *heap, uint32_t uses);

/// Makes room for a weather, and changes nothing else. Returns false if memory has run out.
bool un_wave_fields_provide(un_wave_fields *fields, un_heap *heap, const un_weather *weather);

/// Turns them to a weather that they have room for.
void un_wave_fields_adopt(un_wave_fields *fields, un_heap *heap, un_weather *weather);

void un_wave_fields_release(un_wave_fields *fields, un_heap *heap);

/// Finds the sea at a time, and drops the planes of any other.
void un_wave_fields_set_time(un_wave_fields *fields, double time);

/// Computes the cascades that those uses need, unless they are there.
void un_wave_fields_transform(un_wave_fields *fields, const un_machine *machine, uint32_t uses);
