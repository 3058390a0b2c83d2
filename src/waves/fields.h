// A wave model's fields at one time, on the texels of its tiles.
#pragma once

#include <undine/fields.h>

#include "waves/transform.h"

/// Where kernels run, and with which instructions.
typedef struct un_machine {
    undine_jobs jobs;
    un_simd simd;
    un_fft_plan fft;
} un_machine;

typedef struct un_wave_fields {
    /// The waters of one surface share fields as they share models.
    uint32_t references;
    un_wave_model *model;
    /// NaN until they are evaluated.
    double time;
    /// Null where a cascade is still or the plane has no use.
    un_texel *planes[UNDINE_CASCADE_COUNT][UNDINE_PLANE_COUNT];
    /// Between the two passes of the transform. The cascades take turns with them, so that they stay in the cache.
    un_half_transform *halves[UN_SOURCE_COUNT];
} un_wave_fields;

/// `uses` holds bits of undine_surface_use. Starts with one reference. Null if memory has run out.
un_wave_fields *un_wave_fields_create(un_heap *heap, un_wave_model *model, uint32_t uses);

void un_wave_fields_release(un_wave_fields *fields, un_heap *heap);

/// Does nothing if the fields are at that time already.
void un_wave_fields_evaluate(un_wave_fields *fields, const un_machine *machine, double time);
