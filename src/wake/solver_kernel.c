// The three passes of a step: along z into harmonics; along x, round by a step and back; and back along z.
//
// The height and the potential are the two parts of one complex field. A harmonic and its opposite tell them apart, so
// the rows of kz and -kz are kept side by side.
#include "wake/solver.h"

#include <string.h>

#include "math/fft_lanes.h"

/// In radians for each step. A wave that turns faster cannot be followed, and is damped away.
#define FASTEST_TURN 2.6f

enum { HARMONICS_FLOATS = sizeof(un_wake_harmonics) / sizeof(float) };

static size_t start_of(const un_wake_solver *solver, int column) {
    return (size_t)column / UN_WAKE_STRIP * UN_WAKE_STRIP * (size_t)solver->plan.size + (size_t)column % UN_WAKE_STRIP;
}

/// A vector of columns. It holds copies of all that it needs, which the compiler can then keep in registers.
typedef struct columns {
    float *heights;
    float *potentials;
    /// Both may be null.
    const uint32_t *sources;
    const float *land;
    const uint32_t *kicks;
    const float *kept_in_rows;
    float half_source_unit;
    float taken_by_land;
    vf kept;
    vf peak;
} columns;

UN_INLINE columns columns_of(const un_wake_solver *solver, int column, float *heights, float *potentials) {
    size_t start = start_of(solver, column);
    return (columns){heights + start,
                     potentials + start,
                     solver->is_stirred[column / UN_WAKE_STRIP] ? solver->sources + start : NULL,
                     solver->land != NULL ? solver->land + start : NULL,
                     solver->kicks + start,
                     solver->kept[1],
                     solver->half_source_unit,
                     solver->taken_by_land,
                     vf_load(&solver->kept[0][column]),
                     vf_splat(0)};
}

UN_INLINE vf with_half_source(const columns *own, size_t node, vf height) {
    return own->sources != NULL
               ? vf_add(height, vf_scale(vi_to_float(vi_load(own->sources + node)), own->half_source_unit))
               : height;
}

UN_INLINE vc load_node(void *from, int z) {
    const columns *own = from;
    size_t node = (size_t)z * UN_WAKE_STRIP;
    vf kept = vf_scale(own->kept, own->kept_in_rows[z]);
    if (own->land != NULL) {
        kept = vf_mul(kept, vf_sub(vf_splat(1), vf_scale(vf_load(own->land + node), own->taken_by_land)));
    }
    vc state = {with_half_source(own, node, vf_load(own->heights + node)), vf_load(own->potentials + node)};
    if (own->sources != NULL) {
        vf kick = vi_to_float(vi_load(own->kicks + node));
        state.im = vf_add(state.im, vf_scale(kick, 2 * (float)UN_WAKE_KICK_SPEED * own->half_source_unit));
    }
    return vc_scale(state, kept);
}

UN_INLINE void store_node(void *to, int z, vc state) {
    columns *own = to;
    size_t node = (size_t)z * UN_WAKE_STRIP;
    vf height = with_half_source(own, node, state.re);
    own->peak = vf_max(own->peak, vf_abs(height));
    vf_store(own->heights + node, height);
    vf_store(own->potentials + node, state.im);
}

static un_wake_harmonics *harmonics_at(const un_wake_solver *solver, int kz, int x) {
    return &solver->spectrum[kz / UN_WAKE_STRIP * un_lanes_place(solver->plan.size) + un_lanes_place(x)];
}

UN_INLINE vf *part_of(vc *value, int part) {
    return part == 0 ? &value->re : &value->im;
}

/// Between the lanes of a transform along z, which hold columns, and the spectrum's, which hold kz.
UN_INLINE void exchange_harmonics(const un_wake_solver *solver, int column, int kz, vc *points, bool stores) {
    un_wake_harmonics *kept = harmonics_at(solver, kz, column);
    // The row of kz = 0 is its own opposite, and comes last.
    for (int opposite = 1; opposite >= 0; opposite--) {
        const uint32_t *places = &solver->plan.places[opposite][kz];
        vc *rows[UN_LANES];
        UN_UNROLL
        for (int lane = 0; lane < UN_LANES; lane++) {
            rows[lane] = points + places[lane];
        }
        UN_UNROLL
        for (int part = 0; part < 2; part++) {
            float *first = &kept[0][2 * opposite + part][(unsigned)kz % UN_WAKE_STRIP];
            vf before[UN_LANES];
            vf after[UN_LANES];
            UN_UNROLL
            for (int lane = 0; lane < UN_LANES; lane++) {
                before[lane] = stores ? *part_of(rows[lane], part) : vf_load(first + lane * HARMONICS_FLOATS);
            }
            vf_transpose(before, after);
            UN_UNROLL
            for (int lane = 0; lane < UN_LANES; lane++) {
                if (stores) {
                    vf_store(first + lane * HARMONICS_FLOATS, after[lane]);
                } else {
                    *part_of(rows[lane], part) = after[lane];
                }
            }
        }
    }
}

/// A transform walks down a strip in eight places at once, which no processor foresees. So each exchange fetches a
/// little of the next strip.
UN_INLINE void fetch_ahead(const columns *own, size_t *node) {
    enum { ROWS = (8 * UN_LANES * UN_LANES + 3 * UN_WAKE_STRIP - 1) / (3 * UN_WAKE_STRIP) };
    UN_UNROLL
    for (int row = 0; row < ROWS; row++, *node += UN_WAKE_STRIP) {
        UN_PREFETCH(own->heights + *node);
        UN_PREFETCH(own->potentials + *node);
    }
}

void UN_KERNEL(un_wake_analyse)(un_wake_solver *solver, int strip, void *scratch) {
    size_t ahead = start_of(solver, UN_WAKE_STRIP);
    for (int column = strip * UN_WAKE_STRIP; column < (strip + 1) * UN_WAKE_STRIP; column += UN_LANES) {
        columns own = columns_of(solver, column, solver->heights, solver->potentials);
        // Most strips have neither sources nor land, and get a transform that does not ask.
        if (own.sources == NULL && own.land == NULL) {
            columns plain = own;
            plain.sources = NULL;
            plain.land = NULL;
            un_lanes_forward(&solver->plan, load_node, &plain, scratch);
        } else {
            un_lanes_forward(&solver->plan, load_node, &own, scratch);
        }
        for (int kz = 0; kz < solver->band; kz += UN_LANES) {
            exchange_harmonics(solver, column, kz, scratch, true);
            fetch_ahead(&own, &ahead);
        }
    }
}

/// What a step does to the harmonics kx and -kx.
typedef struct rotation {
    vf cosine;
    vf height_from_potential;
    vf potential_from_height;
    /// k tanh(kh).
    vf steepness;
} rotation;

UN_INLINE rotation find_rotation(const un_wake_solver *solver, const un_wake_modes *modes, int lane) {
    float size = (float)solver->plan.size;
    vf frequency = vf_load(&modes->frequencies[lane]);
    vf ratio = vf_load(&modes->ratios[lane]);
    vf angle = vf_scale(frequency, solver->step);
    vf haste = vf_min(vf_scale(angle, 1 / FASTEST_TURN), vf_splat(100));
    UN_UNROLL
    for (int i = 0; i < 3; i++) {
        haste = vf_mul(haste, haste);
    }
    vf loss = vf_add(vf_mul_add(vf_load(&modes->dampings[lane]), vf_splat(solver->step), vf_splat(1)), haste);
    vc turn = vc_scale(vc_from_turns(vf_scale(angle, (float)(1 / UN_TAU))), vf_div(vf_splat(0.5f / size / size), loss));
    return (rotation){turn.re, vf_mul(turn.im, ratio), vf_negate(vf_div(turn.im, ratio)), vf_mul(ratio, frequency)};
}

static void keep_rotations(un_wake_solver *solver, int kz) {
    int first = kz / UN_WAKE_STRIP * solver->band;
    int lane = kz % UN_WAKE_STRIP;
    for (int i = first; i < first + solver->band; i++) {
        rotation found = find_rotation(solver, &solver->modes[i], lane);
        const vf parts[4] = {found.cosine, found.height_from_potential, found.potential_from_height, found.steepness};
        for (int part = 0; part < 4; part++) {
            vf_store(&solver->rotations[i][part][lane], parts[part]);
        }
    }
}

UN_INLINE vc vc_mul(vc a, vc b) {
    return (vc){vf_sub(vf_mul(a.re, b.re), vf_mul(a.im, b.im)), vf_add(vf_mul(a.re, b.im), vf_mul(a.im, b.re))};
}

/// Returns the new height's square.
UN_INLINE vf rotate(const rotation *by, vc *own, vc *opposite) {
    vc height = {vf_add(own->re, opposite->re), vf_sub(own->im, opposite->im)};
    vc potential = {vf_add(own->im, opposite->im), vf_sub(opposite->re, own->re)};
    vc next = vc_add(vc_scale(height, by->cosine), vc_scale(potential, by->height_from_potential));
    potential = vc_add(vc_scale(potential, by->cosine), vc_scale(height, by->potential_from_height));
    *own = vc_add_i(next, potential);
    *opposite = (vc){vf_add(next.re, potential.im), vf_sub(potential.re, next.im)};
    return vf_mul_add(next.re, next.re, vf_mul(next.im, next.im));
}

static void rotate_rows(un_wake_solver *solver, int kz, vc *restrict rows, vc *restrict opposites) {
    const un_lanes_plan *plan = &solver->plan;
    const float *kept = &solver->rotations[kz / UN_WAKE_STRIP * solver->band][0][kz % UN_WAKE_STRIP];
    // Meanwhile it fetches its share of the next strip.
    enum { LINES_AHEAD = (11 * UN_LANES + UN_WAKE_STRIP - 1) / UN_WAKE_STRIP };
    const float *ahead =
        (const float *)harmonics_at(solver, kz + UN_WAKE_STRIP, kz % UN_WAKE_STRIP * plan->size / UN_WAKE_STRIP);
    vf squares[2] = {vf_splat(0), vf_splat(0)};
    for (int kx = 0; kx < solver->band; kx++, kept += 4 * UN_WAKE_STRIP) {
        rotation by = {vf_load(kept), vf_load(kept + UN_WAKE_STRIP), vf_load(kept + 2 * UN_WAKE_STRIP),
                       vf_load(kept + 3 * UN_WAKE_STRIP)};
        vf square = rotate(&by, &rows[plan->places[0][kx]], &opposites[plan->places[1][kx]]);
        if (kx > 0) {
            square = vf_add(square, rotate(&by, &rows[plan->places[1][kx]], &opposites[plan->places[0][kx]]));
        }
        UN_UNROLL
        for (int line = 0; line < LINES_AHEAD; line++, ahead += UN_WAKE_STRIP) {
            UN_PREFETCH(ahead);
        }
        squares[0] = vf_add(squares[0], square);
        squares[1] = vf_mul_add(square, by.steepness, squares[1]);
    }
    vf_store(&solver->squares[0][kz], squares[0]);
    vf_store(&solver->squares[1][kz], squares[1]);
}

static void carry_rows(const un_wake_solver *solver, int kz, vc *restrict rows, vc *restrict opposites) {
    static const float lanes[UN_MOST_LANES] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    vf along_z = vf_scale(vf_add(vf_load(lanes), vf_splat((float)kz)), solver->drift[1]);
    for (int kx = 1 - solver->band; kx < solver->band; kx++) {
        vc shift = vc_from_turns(vf_add(along_z, vf_splat((float)kx * solver->drift[0])));
        vc *own = &rows[solver->plan.places[kx < 0][kx < 0 ? -kx : kx]];
        vc *opposite = &opposites[solver->plan.places[kx >= 0][kx < 0 ? -kx : kx]];
        *own = vc_mul(*own, shift);
        *opposite = vc_mul(*opposite, (vc){shift.re, vf_negate(shift.im)});
    }
}

/// `row` is the real part of a row's first harmonics.
UN_INLINE vc load_harmonic(void *row, int x) {
    const float *parts = (const float *)row + (size_t)un_lanes_place(x) * HARMONICS_FLOATS;
    return (vc){vf_load(parts), vf_load(parts + UN_WAKE_STRIP)};
}

UN_INLINE void store_harmonic(void *row, int x, vc value) {
    float *parts = (float *)row + (size_t)un_lanes_place(x) * HARMONICS_FLOATS;
    vf_store(parts, value.re);
    vf_store(parts + UN_WAKE_STRIP, value.im);
}

void UN_KERNEL(un_wake_turn)(un_wake_solver *solver, int strip, void *scratch) {
    vc *fields[2] = {scratch, (vc *)scratch + un_lanes_place(solver->plan.size)};
    un_wake_harmonics *row = harmonics_at(solver, strip * UN_WAKE_STRIP, 0);
    for (int lane = 0; lane < UN_WAKE_STRIP; lane += UN_LANES) {
        for (int f = 0; f < 2; f++) {
            un_lanes_forward(&solver->plan, load_harmonic, &row[0][2 * f][lane], fields[f]);
        }
        if (!solver->has_rotations) {
            keep_rotations(solver, strip * UN_WAKE_STRIP + lane);
        }
        rotate_rows(solver, strip * UN_WAKE_STRIP + lane, fields[0], fields[1]);
        if (solver->drift[0] != 0 || solver->drift[1] != 0) {
            carry_rows(solver, strip * UN_WAKE_STRIP + lane, fields[0], fields[1]);
        }
        for (int f = 0; f < 2; f++) {
            un_lanes_inverse(&solver->plan, fields[f], store_harmonic, &row[0][2 * f][lane]);
        }
    }
}

void UN_KERNEL(un_wake_restore)(un_wake_solver *solver, int strip, void *scratch) {
    const un_lanes_plan *plan = &solver->plan;
    vc *points = scratch;
    size_t ahead = start_of(solver, UN_WAKE_STRIP);
    for (int column = strip * UN_WAKE_STRIP; column < (strip + 1) * UN_WAKE_STRIP; column += UN_LANES) {
        columns own = columns_of(solver, column, solver->next_heights, solver->next_potentials);
        for (int kz = 0; kz < solver->band; kz += UN_LANES) {
            exchange_harmonics(solver, column, kz, points, false);
            fetch_ahead(&own, &ahead);
        }
        un_lanes_inverse(plan, points, store_node, &own);
        vf_store(&solver->peaks[column], own.peak);
    }
    if (solver->is_stirred[strip]) {
        size_t bytes = (size_t)plan->size * UN_WAKE_STRIP * sizeof(uint32_t);
        memset(solver->sources + start_of(solver, strip * UN_WAKE_STRIP), 0, bytes);
        memset(solver->kicks + start_of(solver, strip * UN_WAKE_STRIP), 0, bytes);
        solver->is_stirred[strip] = false;
    }
}
