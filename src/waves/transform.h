// From a cascade's waves to its planes, in two passes of FFTs: along x, and then along z.
//
// A derivative along z is a multiplication by i kz, which can wait until after the first pass, so the eleven fields
// need only eight first passes. Those cover kz >= 0 alone, because the fields are real. For the same reason each second
// pass yields two fields, as its real and imaginary parts, and they are stored side by side as they come.
#pragma once

#include "math/cpu.h"
#include "waves/clock.h"
#include "waves/model.h"

/// A plane repeats its first row and first texels after its last, so that interpolation never has to wrap. The padding
/// also keeps rows from falling into the same cache sets.
#define UN_ROW_TEXELS (UNDINE_TILE_TEXELS + UN_MOST_LANES)
#define UN_PLANE_TEXELS ((size_t)UN_ROW_TEXELS * (UNDINE_TILE_TEXELS + 1))

/// Two fields as signed 16-bit numbers of steps, the first in the low half. Floats would double the memory to write,
/// to query and to upload, for a precision that nobody can feel: a step is a third of a millimetre in a storm.
typedef uint32_t un_texel;

/// The first passes. The potential is the field whose gradient is the horizontal displacement.
typedef enum un_source {
    UN_HEIGHT,
    UN_HEIGHT_DX,
    UN_POTENTIAL,
    UN_POTENTIAL_DX,
    UN_POTENTIAL_DXX,
    UN_HEIGHT_RATE,
    UN_POTENTIAL_RATE,
    UN_POTENTIAL_RATE_DX,
    UN_SOURCE_COUNT,
} un_source;

/// A plane's first field is a source, and its second is a derivative along z of another. With no derivative there is no
/// second field.
typedef struct un_plane_recipe {
    un_source first;
    un_source second;
    int z_derivatives;
} un_plane_recipe;

extern const un_plane_recipe un_plane_recipes[UNDINE_PLANE_COUNT];

/// The widest vector.
#define UN_STRIP UN_MOST_LANES

/// Rows in a task of the first pass. A band has an even number of these, which two threads can share.
#define UN_TASK_ROWS (UN_STRIP / 2)

/// The spare row keeps the strips of a half transform out of each other's cache sets.
#define UN_HALF_ROWS (UN_FFT_BAND + 1)

/// A source after its first pass. A kernel takes it as vectors of columns, indexed [x / lanes][kz][real or imaginary].
typedef struct un_half_transform {
    _Alignas(64) float parts[UNDINE_TILE_TEXELS * UN_HALF_ROWS * 2];
} un_half_transform;

typedef struct un_transform {
    const un_fft_plan *fft;
    const un_cascade *cascade;
    un_instant instant;
    /// Where each source goes, and a bit for each that is needed.
    un_half_transform *const *halves;
    uint32_t sources;
} un_transform;

/// The first pass of each vector of rows that begins among the UN_TASK_ROWS from kz = `first_row` on.
typedef void un_transform_rows(const un_transform *transform, int first_row);

/// The second pass of one plane.
typedef void un_transform_plane(const un_transform *transform, undine_plane plane, un_texel *texels);

#define UN_DECLARE_TRANSFORM(simd)                                                                                     \
    un_transform_rows un_transform_rows_##simd;                                                                        \
    un_transform_plane un_transform_plane_##simd;
UN_EACH_SIMD(UN_DECLARE_TRANSFORM)
