// Lets C run the files that the shaders run too. They keep to what both languages have: floats with their suffix, vec4
// without its operators, structs without initialisers, and the four functions below.
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

#include <undine/shore_fields.h>

typedef undine_train UndineTrain;
typedef undine_band UndineBand;

typedef struct vec4 {
    float x;
    float y;
    float z;
    float w;
} vec4;

static inline float un_least(float a, float b) {
    return a < b ? a : b;
}

static inline float un_most(float a, float b) {
    return a > b ? a : b;
}

static inline float un_whole_part(float x) {
    float cut = (float)(int32_t)un_least(un_most(x, -2e9f), 2e9f);
    return cut > x ? cut - 1 : cut;
}

#define UNDINE_SHARED static inline
// NOLINTNEXTLINE(bugprone-macro-parentheses): it is a type's name
#define UNDINE_STRUCT(name)                                                                                            \
    typedef struct name name;                                                                                          \
    struct name
#define vec4(x, y, z, w) ((vec4){x, y, z, w})
#define min un_least
#define max un_most
#define sqrt sqrtf
#define floor un_whole_part

#include "shore/dual.glsl"

#include "shore/surf.glsl"

#undef min
#undef max
#undef sqrt
#undef floor
