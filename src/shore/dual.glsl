// Numbers that carry their derivatives, so that a surface's slope and motion follow exactly from its height.
// This file is both GLSL and C; shore/surf.h says what it may use.

// A kernel takes these from math/simd.h and shore/surf.h. A shader has one lane.
#ifndef UN_LANES
#define vf float
#define vf_splat(a) (a)
#define vf_add(a, b) ((a) + (b))
#define vf_sub(a, b) ((a) - (b))
#define vf_mul(a, b) ((a) * (b))
#define vf_div(a, b) ((a) / (b))
#define vf_scale(a, factor) ((a) * (factor))
#define vf_mul_add(a, b, c) ((a) * (b) + (c))
#define vf_sqrt sqrt
#define vf_abs abs
#define vf_max max
#define vf_min min
#define vf_whole_below floor
#define vf_wrap(a) (fract((a) + 0.5) - 0.5)
#define vf_any_above(a, b) ((a) > (b))
#define vf_where_above(a, b, then, otherwise) ((a) > (b) ? (then) : (otherwise))
#define dual_where_above vf_where_above
#define dual_by_x(a) (a).y
#define dual_by_z(a) (a).z
#define dual_by_time(a) (a).w
#define undine_fraction fract
#endif

UNDINE_SHARED vf vf_line(vf a, float factor, float offset) {
    return vf_add(vf_scale(a, factor), vf_splat(offset));
}

UNDINE_SHARED vf vf_within(vf a, float low, float high) {
    return vf_min(vf_max(a, vf_splat(low)), vf_splat(high));
}

// x is the value; y, z and w are its changes along the world's x and z, and with time.
UNDINE_SHARED vec4 dual_flat(vf value) {
    return vec4(value, vf_splat(0.0f), vf_splat(0.0f), vf_splat(0.0f));
}

UNDINE_SHARED vec4 dual_of(float value) {
    return dual_flat(vf_splat(value));
}

// A function of `a` that has that value and that derivative there.
UNDINE_SHARED vec4 dual_chain(vec4 a, vf value, vf derivative) {
    return vec4(value, vf_mul(derivative, dual_by_x(a)), vf_mul(derivative, dual_by_z(a)),
                vf_mul(derivative, dual_by_time(a)));
}

UNDINE_SHARED vec4 dual_scale(vec4 a, vf factor) {
    return dual_chain(a, vf_mul(a.x, factor), factor);
}

UNDINE_SHARED vec4 dual_times(vec4 a, float factor) {
    return dual_scale(a, vf_splat(factor));
}

UNDINE_SHARED vec4 dual_line(vec4 a, float factor, float offset) {
    return dual_chain(a, vf_line(a.x, factor, offset), vf_splat(factor));
}

// a + factor b
UNDINE_SHARED vec4 dual_add(vec4 a, float factor, vec4 b) {
    return vec4(vf_add(a.x, vf_scale(b.x, factor)), vf_add(dual_by_x(a), vf_scale(dual_by_x(b), factor)),
                vf_add(dual_by_z(a), vf_scale(dual_by_z(b), factor)),
                vf_add(dual_by_time(a), vf_scale(dual_by_time(b), factor)));
}

UNDINE_SHARED vec4 dual_mul(vec4 a, vec4 b) {
    return vec4(vf_mul(a.x, b.x), vf_mul_add(dual_by_x(a), b.x, vf_mul(a.x, dual_by_x(b))),
                vf_mul_add(dual_by_z(a), b.x, vf_mul(a.x, dual_by_z(b))),
                vf_mul_add(dual_by_time(a), b.x, vf_mul(a.x, dual_by_time(b))));
}

UNDINE_SHARED vec4 dual_square(vec4 a) {
    return dual_chain(a, vf_mul(a.x, a.x), vf_add(a.x, a.x));
}

UNDINE_SHARED vec4 dual_inverse(vec4 a) {
    vf inverse = vf_div(vf_splat(1.0f), a.x);
    return dual_chain(a, inverse, vf_mul(vf_scale(inverse, -1.0f), inverse));
}

UNDINE_SHARED vec4 dual_div(vec4 a, vec4 b) {
    vf inverse = vf_div(vf_splat(1.0f), b.x);
    vf value = vf_mul(a.x, inverse);
    return dual_chain(dual_add(a, -1.0f, dual_scale(b, value)), value, inverse);
}

UNDINE_SHARED vec4 dual_sqrt(vec4 a) {
    vf root = vf_sqrt(vf_max(a.x, vf_splat(1e-10f)));
    return dual_chain(a, root, vf_div(vf_splat(0.5f), root));
}

UNDINE_SHARED vec4 dual_min(vec4 a, vec4 b) {
    vec4 chosen = dual_where_above(b.x, a.x, a, b);
    chosen.x = vf_min(a.x, b.x);
    return chosen;
}

UNDINE_SHARED vec4 dual_max(vec4 a, vec4 b) {
    vec4 chosen = dual_where_above(a.x, b.x, a, b);
    chosen.x = vf_max(a.x, b.x);
    return chosen;
}

UNDINE_SHARED vec4 dual_clamp(vec4 a, float low, float high) {
    return dual_min(dual_max(a, dual_of(low)), dual_of(high));
}

// The lesser of the two, with the corner rounded off to `reach` on each side.
UNDINE_SHARED vec4 dual_soft_min(vec4 a, float limit, float reach) {
    vf under = vf_within(vf_sub(vf_splat(limit + reach), a.x), 0.0f, 2.0f * reach);
    vf rounded = vf_sub(vf_splat(limit), vf_scale(vf_mul(under, under), 0.25f / reach));
    return dual_chain(a, vf_min(a.x, rounded), vf_scale(under, 0.5f / reach));
}

// Zero unless the margin is positive.
UNDINE_SHARED vec4 dual_only(vf margin, vec4 a) {
    return dual_where_above(margin, vf_splat(0.0f), a, dual_of(0.0f));
}

UNDINE_SHARED vec4 dual_mix(vec4 a, vec4 b, vec4 share) {
    return dual_add(a, 1.0f, dual_mul(dual_add(b, -1.0f, a), share));
}

// From 0 at `from` to 1 at `to`, which may be the lower, and level at both.
UNDINE_SHARED vec4 dual_ease(float from, float to, vec4 a) {
    float per_span = 1.0f / (to - from);
    vf t = vf_within(vf_scale(vf_sub(a.x, vf_splat(from)), per_span), 0.0f, 1.0f);
    vf square = vf_mul(t, t);
    return dual_chain(a, vf_mul(square, vf_line(t, -2.0f, 3.0f)), vf_scale(vf_sub(t, square), 6.0f * per_span));
}

// 1 / (1 + a^4)^(1/4). Times `a`, it is `a` while that is small, and never more than 1.
UNDINE_SHARED vec4 dual_restraint(vec4 a) {
    vf t = vf_min(a.x, vf_splat(1e4f));
    vf square = vf_mul(t, t);
    vf value = vf_div(vf_splat(1.0f), vf_sqrt(vf_sqrt(vf_mul_add(square, square, vf_splat(1.0f)))));
    vf held = vf_mul(t, value);
    return dual_chain(a, value, vf_mul(vf_mul(vf_mul(held, held), vf_scale(held, -1.0f)), vf_mul(value, value)));
}

// `a` times its restraint and the root of `b`, with fewer roots and divisions than those would take apart.
UNDINE_SHARED vec4 dual_restrained_root(vec4 a, vec4 b) {
    vf square = vf_mul(a.x, a.x);
    vf under = vf_max(b.x, vf_splat(1e-10f));
    vf scale = vf_div(vf_splat(1.0f), vf_sqrt(vf_mul(under, vf_sqrt(vf_mul_add(square, square, vf_splat(1.0f))))));
    vf factor = vf_mul(b.x, scale);
    vf restraint_squared = vf_mul(vf_mul(under, scale), scale);
    vec4 by_a = dual_chain(a, vf_mul(a.x, factor), vf_mul(factor, vf_mul(restraint_squared, restraint_squared)));
    return dual_add(by_a, 1.0f, dual_chain(b, vf_splat(0.0f), vf_mul(vf_scale(a.x, 0.5f), scale)));
}

// Two parabolas that stand in for the sine of that many turns, times `size`. It keeps within that however coarsely
// the turns are rounded.
UNDINE_SHARED vec4 dual_sine(vec4 turns, float size) {
    vf t = vf_wrap(turns.x);
    vf bend = vf_scale(vf_abs(t), 16.0f * size);
    vf chord = vf_max(vf_sub(vf_splat(8.0f * size), bend), vf_splat(0.0f));
    return dual_chain(turns, vf_mul(t, chord), vf_sub(chord, bend));
}
