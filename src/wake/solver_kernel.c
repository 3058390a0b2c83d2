// The three passes of a step: along z into harmonics; along x, round by a step and back; and back along z.
//
// The height and the potential are the two parts of one complex field. A harmonic and its opposite tell them apart, so
// the rows of kz and -kz are kept side by side.
#include "wake/solver.h"

#include <string.h>

#include "math/fft_lanes.h"

/// In radians for each step. A wave that turns faster cannot be followed, and is damped away.
#define FASTEST_TURN 2.6f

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

UN_INLINE vc load_node(const void *from, int point) {
    const un_lanes_butterfly *butterfly = from;
    const columns *own = butterfly->context;
    int z = un_lanes_input(butterfly, point);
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

UN_INLINE void store_node(void *to, int point, vc state) {
    const un_lanes_butterfly *butterfly = to;
    columns *own = butterfly->context;
    size_t node = (size_t)un_lanes_output(butterfly, point) * UN_WAKE_STRIP;
    vf height = with_half_source(own, node, state.re);
    own->peak = vf_max(own->peak, vf_abs(height));
    vf_store(own->heights + node, height);
    vf_store(own->potentials + node, state.im);
}

/// A vector of the spectrum's rows from kz on, or of their opposites. It is transformed where it lies.
static vc *spectrum_rows(const un_wake_solver *solver, int kz, int opposite) {
    return (vc *)solver->spectrum + (kz / UN_LANES * 2 + opposite) * un_lanes_place(solver->plan.size);
}

UN_INLINE vf *part_of(vc *value, int part) {
    return part == 0 ? &value->re : &value->im;
}

/// Between the lanes of a transform along z, which hold columns, and the spectrum's, which hold kz.
UN_INLINE void exchange_square(vc *points, const uint32_t *places, vc *kept, bool stores) {
    UN_UNROLL
    for (int part = 0; part < 2; part++) {
        const float *rows[UN_LANES];
        vf swapped[UN_LANES];
        UN_UNROLL
        for (int lane = 0; lane < UN_LANES; lane++) {
            rows[lane] = (const float *)part_of(stores ? &points[places[lane]] : &kept[lane], part);
        }
        vf_load_transposed(rows, swapped);
        UN_UNROLL
        for (int lane = 0; lane < UN_LANES; lane++) {
            *part_of(stores ? &kept[lane] : &points[places[lane]], part) = swapped[lane];
        }
    }
}

/// The squares of one exchange lie too far apart for a processor to foresee.
UN_INLINE void fetch_square(const vc *square) {
    UN_UNROLL
    for (int first = 0; first < 2 * UN_LANES * UN_LANES; first += UN_LINE_FLOATS) {
        UN_PREFETCH((const float *)square + first);
    }
}

UN_INLINE void exchange_harmonics(const un_wake_solver *solver, int column, vc *points, bool stores) {
    ptrdiff_t pitch = un_lanes_place(solver->plan.size);
    vc *kept = spectrum_rows(solver, 0, 0) + un_lanes_place(column);
    for (int kz = 0; kz < solver->band; kz += UN_LANES, kept += 2 * pitch) {
        // The row of kz = 0 is its own opposite, and comes last.
        for (int opposite = 1; opposite >= 0; opposite--) {
            fetch_square(kept + (2 + opposite) * pitch);
            exchange_square(points, &solver->plan.places[opposite][kz], kept + opposite * pitch, stores);
        }
    }
}

/// A transform walks down a strip in eight places at once, which no processor foresees.
static un_lanes_ahead share_of_planes(const un_wake_solver *solver, const float *heights, const float *potentials,
                                      int column) {
    size_t start = (size_t)(column + UN_WAKE_STRIP) * (size_t)solver->plan.size;
    return (un_lanes_ahead){{heights + start, potentials + start}};
}

void UN_KERNEL(un_wake_analyse)(un_wake_solver *solver, int strip, void *scratch) {
    const un_lanes_plan *plan = &solver->plan;
    vc *points = scratch;
    un_lanes_ahead ahead = share_of_planes(solver, solver->heights, solver->potentials, strip * UN_WAKE_STRIP);
    for (int column = strip * UN_WAKE_STRIP; column < (strip + 1) * UN_WAKE_STRIP; column += UN_LANES) {
        columns own = columns_of(solver, column, solver->heights, solver->potentials);
        // Most strips have neither sources nor land, and get a transform that does not ask.
        if (own.sources == NULL && own.land == NULL) {
            columns plain = own;
            plain.sources = NULL;
            plain.land = NULL;
            un_lanes_begin_forward(plan, load_node, &plain, points);
        } else {
            un_lanes_begin_forward(plan, load_node, &own, points);
        }
        for (int first = 0; first < plan->size; first += UN_LANES_BLOCK) {
            ahead = un_lanes_forward_block(plan, points + un_lanes_place(first), ahead);
        }
        exchange_harmonics(solver, column, points, true);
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

/// A vector of rows and their opposites, on their way through a step.
typedef struct turning {
    un_wake_solver *solver;
    int kz;
    vc *rows[2];
    /// In the order of their use.
    rotation *next_rotation;
    un_lanes_ahead ahead;
    vf squares[2];
} turning;

static int block_count(const turning *work) {
    return work->solver->plan.size / UN_LANES_BLOCK;
}

static void keep_rotations(const turning *work, int residue) {
    const un_wake_solver *solver = work->solver;
    const un_wake_modes *modes = &solver->modes[work->kz / UN_WAKE_STRIP * solver->band];
    rotation *kept = work->next_rotation;
    for (int kx = residue; kx < solver->band; kx += block_count(work)) {
        *kept++ = find_rotation(solver, &modes[kx], work->kz % UN_WAKE_STRIP);
    }
}

/// Each kx of that residue, and -kx.
static void rotate_harmonics(turning *work, int residue) {
    const un_lanes_plan *plan = &work->solver->plan;
    vc *rows = work->rows[0];
    vc *opposites = work->rows[1];
    rotation *kept = work->next_rotation;
    vf squares[2] = {work->squares[0], work->squares[1]};
    for (int kx = residue, band = work->solver->band, blocks = block_count(work); kx < band; kx += blocks) {
        rotation by = *kept++;
        const size_t places[2] = {plan->places[0][kx], plan->places[1][kx]};
        vf square = rotate(&by, &rows[places[0]], &opposites[places[1]]);
        if (kx > 0) {
            square = vf_add(square, rotate(&by, &rows[places[1]], &opposites[places[0]]));
        }
        squares[0] = vf_add(squares[0], square);
        squares[1] = vf_mul_add(square, by.steepness, squares[1]);
    }
    work->next_rotation = kept;
    work->squares[0] = squares[0];
    work->squares[1] = squares[1];
}

static void carry_harmonics(const turning *work, int residue) {
    static const float lanes[UN_MOST_LANES] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    const un_wake_solver *solver = work->solver;
    vf along_z = vf_scale(vf_add(vf_load(lanes), vf_splat((float)work->kz)), solver->drift[1]);
    for (int kx = residue; kx < solver->band; kx += block_count(work)) {
        for (int negative = 0; negative < (kx > 0 ? 2 : 1); negative++) {
            vc shift = vc_from_turns(vf_add(along_z, vf_splat((float)(negative != 0 ? -kx : kx) * solver->drift[0])));
            vc *own = &work->rows[0][solver->plan.places[negative][kx]];
            vc *opposite = &work->rows[1][solver->plan.places[1 - negative][kx]];
            *own = vc_mul(*own, shift);
            *opposite = vc_mul(*opposite, (vc){shift.re, vf_negate(shift.im)});
        }
    }
}

static void turn_harmonics(turning *work, int residue) {
    if (!work->solver->has_rotations) {
        keep_rotations(work, residue);
    }
    rotate_harmonics(work, residue);
    if (work->solver->drift[0] != 0 || work->solver->drift[1] != 0) {
        carry_harmonics(work, residue);
    }
}

/// The blocks of a residue and of its opposite go forward, round and back together, while they are in the first cache.
static void turn_blocks(turning *work, int residue) {
    const un_lanes_plan *plan = &work->solver->plan;
    const int residues[2] = {residue, (block_count(work) - residue) % block_count(work)};
    int count = residues[0] == residues[1] ? 1 : 2;
    vc *blocks[4];
    for (int i = 0; i < 2 * count; i++) {
        blocks[i] = work->rows[i % 2] + plan->places[0][residues[i / 2]];
        work->ahead = un_lanes_forward_block(plan, blocks[i], work->ahead);
    }
    for (int i = 0; i < count; i++) {
        turn_harmonics(work, residues[i]);
    }
    for (int i = 0; i < 2 * count; i++) {
        if (residue == 0) {
            un_lanes_trim_band(plan, blocks[i]);
        }
        work->ahead = un_lanes_inverse_block(plan, blocks[i], work->ahead);
    }
}

static void turn_rows(un_wake_solver *solver, int kz) {
    rotation *rotations = (rotation *)solver->rotations + kz / UN_LANES * solver->band;
    turning work = {solver,
                    kz,
                    {spectrum_rows(solver, kz, 0), spectrum_rows(solver, kz, 1)},
                    rotations,
                    {{(const float *)spectrum_rows(solver, kz + UN_LANES, 0), (const float *)rotations}},
                    {vf_splat(0), vf_splat(0)}};
    for (int i = 0; i < 2; i++) {
        un_lanes_begin_forward(&solver->plan, load_plain, NULL, work.rows[i]);
    }
    for (int residue = 0; 2 * residue <= block_count(&work); residue++) {
        turn_blocks(&work, residue);
    }
    for (int i = 1; i >= 0; i--) {
        un_lanes_end_inverse(&solver->plan, work.rows[i], store_opposite, NULL);
        vf_store(&solver->squares[i][kz], work.squares[i]);
    }
}

void UN_KERNEL(un_wake_turn)(void *solver, uint32_t strip) {
    for (int lane = 0; lane < UN_WAKE_STRIP; lane += UN_LANES) {
        turn_rows(solver, (int)strip * UN_WAKE_STRIP + lane);
    }
}

void UN_KERNEL(un_wake_restore)(un_wake_solver *solver, int strip, void *scratch) {
    const un_lanes_plan *plan = &solver->plan;
    vc *points = scratch;
    un_lanes_ahead ahead =
        share_of_planes(solver, solver->next_heights, solver->next_potentials, strip * UN_WAKE_STRIP);
    for (int column = strip * UN_WAKE_STRIP; column < (strip + 1) * UN_WAKE_STRIP; column += UN_LANES) {
        columns own = columns_of(solver, column, solver->next_heights, solver->next_potentials);
        exchange_harmonics(solver, column, points, false);
        un_lanes_trim_band(plan, points);
        for (int first = 0; first < plan->size; first += UN_LANES_BLOCK) {
            ahead = un_lanes_inverse_block(plan, points + un_lanes_place(first), ahead);
        }
        if (own.sources == NULL) {
            columns plain = own;
            plain.sources = NULL;
            un_lanes_end_inverse(plan, points, store_node, &plain);
            own.peak = plain.peak;
        } else {
            un_lanes_end_inverse(plan, points, store_node, &own);
        }
        vf_store(&solver->peaks[column], own.peak);
    }
    if (solver->is_stirred[strip]) {
        size_t bytes = (size_t)plan->size * UN_WAKE_STRIP * sizeof(uint32_t);
        memset(solver->sources + start_of(solver, strip * UN_WAKE_STRIP), 0, bytes);
        memset(solver->kicks + start_of(solver, strip * UN_WAKE_STRIP), 0, bytes);
        solver->is_stirred[strip] = false;
    }
}
