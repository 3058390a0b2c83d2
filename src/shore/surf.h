// Lets a kernel run the files that the shaders run too, on a vector of places. They keep to what both languages have:
// floats with their suffix, vec4 without its operators, structs without initialisers, and the wrappers that dual.glsl
// lists. A `float` is the same in all lanes, and a `vf` is not.
#pragma once

#include <stdbool.h>

#include <undine/shore_fields.h>

#include "math/simd.h"

typedef undine_train UndineTrain;
typedef undine_band UndineBand;

typedef struct vec4 {
    vf x;
    vf y;
    vf z;
    vf w;
} vec4;

// Inlining drops the derivatives that a caller leaves unused. Without optimisation it would only swell the stack.
#ifdef __OPTIMIZE__
#define UNDINE_SHARED UN_INLINE
#else
#define UNDINE_SHARED static inline
#endif
// NOLINTNEXTLINE(bugprone-macro-parentheses): it is a type's name
#define UNDINE_STRUCT(name)                                                                                            \
    typedef struct name name;                                                                                          \
    struct name
#define vec4(x, y, z, w) ((vec4){x, y, z, w})

UNDINE_SHARED bool vf_any_above(vf a, vf b) {
    return vf_lanes_above(a, b) != 0;
}

UNDINE_SHARED vf vf_least(vf a, vf b) {
    return vf_where_above(b, a, a, b);
}

/// For magnitudes up to 2^22.
UNDINE_SHARED vf vf_whole_below(vf a) {
    vf nearest = vf_sub(a, vf_wrap(a));
    return vf_where_above(nearest, a, vf_sub(nearest, vf_splat(1)), nearest);
}

UNDINE_SHARED vec4 dual_where_above(vf a, vf b, vec4 then, vec4 otherwise) {
    return vec4(vf_where_above(a, b, then.x, otherwise.x), vf_where_above(a, b, then.y, otherwise.y),
                vf_where_above(a, b, then.z, otherwise.z), vf_where_above(a, b, then.w, otherwise.w));
}

/// Of a number from 0 to 2^31.
UNDINE_SHARED float undine_fraction(float a) {
    return a - (float)(int32_t)a;
}

#include "shore/dual.glsl"

#include "shore/surf.glsl"
