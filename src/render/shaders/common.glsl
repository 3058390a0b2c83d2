// Small functions that the other files share.

// For the files of src/shore, which are also C.
#define UNDINE_SHARED
#define UNDINE_STRUCT(name) struct name

const float UNDINE_PI = 3.14159265;

const float UNDINE_REFRACTIVE_INDEX = 1.333;

float undine_luminance(vec3 color) {
    return dot(color, vec3(0.2126, 0.7152, 0.0722));
}

float undine_saturate(float x) {
    return clamp(x, 0.0, 1.0);
}

// Fresnel's exact reflectance of unpolarised light, for the ratio of the indices beyond and before the surface.
float undine_fresnel(float cosine, float ratio) {
    float g_squared = ratio * ratio - 1.0 + cosine * cosine;
    if (g_squared <= 0.0) {
        return 1.0;
    }
    float g = sqrt(g_squared);
    float perpendicular = (g - cosine) / (g + cosine);
    float parallel = (cosine * (g + cosine) - 1.0) / (cosine * (g - cosine) + 1.0);
    return 0.5 * perpendicular * perpendicular * (1.0 + parallel * parallel);
}

// From 0 to 1, and as different as can be from its neighbours (Jimenez's interleaved gradient noise).
float undine_pixel_noise(vec2 pixel) {
    return fract(52.9829189 * fract(dot(pixel, vec2(0.06711056, 0.00583715))));
}

// The chance that a standard normal variable lies below x, to 0.0002.
float undine_normal_below(float x) {
    float t = clamp(x, -5.0, 5.0);
    return 1.0 / (1.0 + exp(-t * (1.5976 + 0.070566 * t * t)));
}

float undine_normal_density(float x) {
    return 0.39894228 * exp(-0.5 * x * x);
}

vec3 undine_normal(vec2 slope) {
    return normalize(vec3(-slope.x, 1.0, -slope.y));
}

// A vector's parts along and across a unit vector.
vec2 undine_along_and_across(vec2 v, vec2 axis) {
    return vec2(dot(v, axis), v.y * axis.x - v.x * axis.y);
}

// Three numbers from 0 to 1 for a cell, by the hash pcg3d (Jarzynski and Olano).
vec3 undine_random(ivec3 cell) {
    uvec3 v = uvec3(cell) * 1664525u + 1013904223u;
    for (int mixing = 0; mixing < 2; mixing++) {
        v.x += v.y * v.z;
        v.y += v.z * v.x;
        v.z += v.x * v.y;
        v ^= v >> 16u;
    }
    return vec3(v >> 8u) / 16777216.0;
}

// The point of a river that is being drawn.
struct UndineHere {
    vec2 place;
    vec2 chart;
    vec2 ahead;
    vec2 carry;
    // The slope of its level.
    vec2 lie;
};

// What a pixel covers of the water at rest: its two edges, in metres.
struct UndineFootprint {
    vec2 across;
    vec2 down;
};
