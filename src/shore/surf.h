// Lets a kernel run the files that the shaders run too, on a vector of places. They keep to what both languages have:
// floats with their suffix, vec4 without its operators, structs without initialisers, and the wrappers that dual.glsl
// lists. A `float` is the same in all lanes, and a `vf` is not.
#pragma once

#include <stdbool.h>

#include <undine/shore_fields.h>

#include "math/simd.h"

typedef undine_train UndineTrain;
typedef undine_band UndineBand;

// A kernel that needs values alone defines this. Derivatives are then never computed or stored, and read as zero.
#ifdef UN_WITHOUT_DERIVATIVES
typedef struct vec4 {
    vf x;
} vec4;
#define UN_HAS_DERIVATIVES false
#define vec4(x, y, z, w) ((void)sizeof((vf[3]){y, z, w}), (vec4){x})
#define dual_by_x(a) ((void)(a), vf_splat(0))
#define dual_by_z dual_by_x
#define dual_by_time dual_by_x
#else
typedef struct vec4 {
    vf x;
    vf y;
    vf z;
    vf w;
} vec4;
#define UN_HAS_DERIVATIVES true
#define vec4(x, y, z, w) ((vec4){x, y, z, w})
#define dual_by_x(a) ((a).y)
#define dual_by_z(a) ((a).z)
#define dual_by_time(a) ((a).w)
#endif

// Inlining keeps vectors out of memory. Without optimisation it would only swell the stack.
#ifdef __OPTIMIZE__
#define UNDINE_SHARED UN_INLINE
#else
#define UNDINE_SHARED static inline
#endif
// NOLINTNEXTLINE(bugprone-macro-parentheses): it is a type's name
#define UNDINE_STRUCT(name)                                                                                            \
    typedef struct name name;                                                                                          \
    struct name

UNDINE_SHARED bool vf_any_above(vf a, vf b) {
    return vf_lanes_above(a, b) != 0;
}

/// For magnitudes up to 2^22.
UNDINE_SHARED vf vf_whole_below(vf a) {
    vf nearest = vf_nearest_whole(a);
    return vf_where_above(nearest, a, vf_sub(nearest, vf_splat(1)), nearest);
}

UNDINE_SHARED vec4 dual_where_above(vf a, vf b, vec4 then, vec4 otherwise) {
    return vec4(vf_where_above(a, b, then.x, otherwise.x), vf_where_above(a, b, dual_by_x(then), dual_by_x(otherwise)),
                vf_where_above(a, b, dual_by_z(then), dual_by_z(otherwise)),
                vf_where_above(a, b, dual_by_time(then), dual_by_time(otherwise)));
}

/// Of a number from 0 to 2^31.
UNDINE_SHARED float undine_fraction(float a) {
    return a - (float)(int32_t)a;
}

#include "shore/dual.glsl"

#include "shore/surf.glsl"
