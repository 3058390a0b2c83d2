// Numbers that carry their derivatives, so that a surface's slope and motion follow exactly from its height.
// This file is both GLSL and C; shore/surf.h says what it may use.

// x is the value; y, z and w are its changes along the world's x and z, and with time.
UNDINE_SHARED vec4 dual_of(float value) {
    return vec4(value, 0.0f, 0.0f, 0.0f);
}

// A function of `a` that has that value and that derivative there.
UNDINE_SHARED vec4 dual_chain(vec4 a, float value, float derivative) {
    return vec4(value, derivative * a.y, derivative * a.z, derivative * a.w);
}

UNDINE_SHARED vec4 dual_line(vec4 a, float factor, float offset) {
    return dual_chain(a, a.x * factor + offset, factor);
}

// a + factor b
UNDINE_SHARED vec4 dual_add(vec4 a, float factor, vec4 b) {
    return vec4(a.x + factor * b.x, a.y + factor * b.y, a.z + factor * b.z, a.w + factor * b.w);
}

UNDINE_SHARED vec4 dual_mul(vec4 a, vec4 b) {
    return vec4(a.x * b.x, a.y * b.x + a.x * b.y, a.z * b.x + a.x * b.z, a.w * b.x + a.x * b.w);
}

UNDINE_SHARED vec4 dual_square(vec4 a) {
    return dual_chain(a, a.x * a.x, 2.0f * a.x);
}

UNDINE_SHARED vec4 dual_div(vec4 a, vec4 b) {
    float inverse = 1.0f / b.x;
    return dual_mul(a, dual_chain(b, inverse, -inverse * inverse));
}

UNDINE_SHARED vec4 dual_sqrt(vec4 a) {
    float root = sqrt(max(a.x, 1e-10f));
    return dual_chain(a, root, 0.5f / root);
}

UNDINE_SHARED vec4 dual_min(vec4 a, vec4 b) {
    return a.x < b.x ? a : b;
}

UNDINE_SHARED vec4 dual_max(vec4 a, vec4 b) {
    return a.x > b.x ? a : b;
}

UNDINE_SHARED vec4 dual_clamp(vec4 a, float low, float high) {
    return dual_min(dual_max(a, dual_of(low)), dual_of(high));
}

UNDINE_SHARED vec4 dual_mix(vec4 a, vec4 b, vec4 share) {
    return dual_add(a, 1.0f, dual_mul(dual_add(b, -1.0f, a), share));
}

// From 0 at `from` to 1 at `to`, which may be the lower, and level at both.
UNDINE_SHARED vec4 dual_ease(float from, float to, vec4 a) {
    float t = min(max((a.x - from) / (to - from), 0.0f), 1.0f);
    return dual_chain(a, t * t * (3.0f - 2.0f * t), 6.0f * t * (1.0f - t) / (to - from));
}

// 1 / (1 + a^4)^(1/4). Times `a`, it is `a` while that is small, and never more than 1.
UNDINE_SHARED vec4 dual_restraint(vec4 a) {
    float t = min(a.x, 1e4f);
    float sum = 1.0f + t * t * t * t;
    float value = 1.0f / sqrt(sqrt(sum));
    return dual_chain(a, value, -value * t * t * t / sum);
}

// Two parabolas that stand in for the sine of that many turns.
UNDINE_SHARED vec4 dual_sine(vec4 turns) {
    float t = turns.x - floor(turns.x + 0.5f);
    float size = max(t, -t);
    return dual_chain(turns, t * (8.0f - 16.0f * size), 8.0f - 32.0f * size);
}
