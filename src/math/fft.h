// An inverse FFT of 256 points from the harmonics -64 to 63, for kernels. Each lane is a transform of its own.
//
//     out[x] = sum over m of in[m + 64] * exp(2 pi i m x / 256)
//
// The outputs are made a quarter at a time: those at x = 4p + quarter. Since half the harmonics are zero, a quarter is
// a transform of 64 points, done as 8 x 8 in a buffer that stays in the first cache. Its second step leaves the results
// in registers, so that the caller can store them in the layout that it needs.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "math/butterflies.h"
#include "math/fft_plan.h"

#define UN_FFT_INPUTS (2 * UN_FFT_BAND)
#define UN_FFT_NARROW_BAND 48

typedef struct un_fft_quarter {
    vc partial[8][8];
} un_fft_quarter;

/// Harmonics n and n - 64 as the outputs 4p + quarter see them.
UN_INLINE vc fold_harmonics(vc positive, vc negative, int quarter) {
    switch (quarter) {
    case 0:
        return vc_add(positive, negative);
    case 1:
        return vc_sub_i(positive, negative);
    case 2:
        return vc_sub(positive, negative);
    default:
        return vc_add_i(positive, negative);
    }
}

/// Turns by angle / UN_FFT_SIZE, which is known when compiling, so that whole eighths of a turn cost less.
UN_INLINE vc turn(const un_fft_plan *plan, vc a, int angle) {
    switch ((angle + UN_FFT_SIZE) % UN_FFT_SIZE) {
    case 0:
        return a;
    case UN_FFT_SIZE / 8:
        return turned_an_eighth(a);
    case UN_FFT_SIZE / 4:
        return vc_scale_i(a, 1);
    case 7 * UN_FFT_SIZE / 8:
        return vc_scale(vc_sub_i(a, a), vf_splat(UN_ROOT_HALF));
    default:
        return vc_rotate(a, plan->twiddles[(angle + UN_FFT_SIZE) % UN_FFT_SIZE]);
    }
}

/// One of a quarter's first butterflies, which takes the harmonics first + 8 j.
typedef struct fft_beginning {
    const un_fft_plan *plan;
    const vc *in;
    int quarter;
    bool narrow;
    un_fft_quarter *work;
    int first;
} fft_beginning;

/// In a narrow band, harmonic n or n - 64 is often known to be zero.
UN_INLINE vc load_harmonics(const void *context, int j) {
    const fft_beginning *own = context;
    const vc *negative = own->in + own->first + (size_t)8 * (size_t)j;
    const vc *positive = negative + UN_FFT_BAND;
    if (own->narrow && 8 * j >= UN_FFT_NARROW_BAND) {
        return turn(own->plan, *negative, (8 * j - UN_FFT_BAND) * own->quarter);
    }
    bool lone = own->narrow && 8 * j < UN_FFT_BAND - UN_FFT_NARROW_BAND;
    return turn(own->plan, lone ? *positive : fold_harmonics(*positive, *negative, own->quarter), 8 * j * own->quarter);
}

UN_INLINE void store_partial(void *context, int p, vc value) {
    const fft_beginning *own = context;
    own->work->partial[p][own->first] = value;
}

UN_INLINE void begin_quarter(const un_fft_plan *plan, const vc *in, int quarter, bool narrow, un_fft_quarter *work) {
    for (int first = 0; first < 8; first++) {
        un_butterfly(load_harmonics, store_partial, &(fft_beginning){plan, in, quarter, narrow, work, first});
    }
}

/// Each call has constants, so that its folding and its trivial twiddles cost nothing.
UN_INLINE void begin_any_quarter(const un_fft_plan *plan, const vc *in, int quarter, bool narrow,
                                 un_fft_quarter *work) {
    switch (quarter) {
    case 0:
        begin_quarter(plan, in, 0, narrow, work);
        break;
    case 1:
        begin_quarter(plan, in, 1, narrow, work);
        break;
    case 2:
        begin_quarter(plan, in, 2, narrow, work);
        break;
    default:
        begin_quarter(plan, in, 3, narrow, work);
    }
}

static void fft_begin(const un_fft_plan *plan, const vc in[UN_FFT_INPUTS], int band, int quarter,
                      un_fft_quarter *work) {
    if (band <= UN_FFT_NARROW_BAND) {
        begin_any_quarter(plan, in, quarter, true, work);
    } else {
        begin_any_quarter(plan, in, quarter, false, work);
    }
}

/// One of the last butterflies.
typedef struct un_fft_ending {
    const vc *partials;
    const un_fft_turns *turns;
    int residue;
    void *destination;
} un_fft_ending;

/// Where a sink's point lies among the outputs.
UN_INLINE int un_fft_output(const un_fft_ending *ending, int point) {
    return ending->residue + UN_FFT_SIZE / 8 * point;
}

UN_INLINE vc load_partial(const void *context, int first) {
    const un_fft_ending *own = context;
    return first == 0 ? own->partials[0] : vc_rotate(own->partials[first], own->turns->of[first]);
}

/// The harmonics of magnitude `band` or more are zero. The sink's context is an un_fft_ending.
UN_INLINE void un_fft_run(const un_fft_plan *plan, const vc in[UN_FFT_INPUTS], int band, un_point_sink *sink,
                          void *destination) {
    for (int quarter = 0; quarter < 4; quarter++) {
        un_fft_quarter work;
        fft_begin(plan, in, band, quarter, &work);
        for (int p = 0; p < 8; p++) {
            int residue = quarter + 4 * p;
            un_butterfly(load_partial, sink,
                         &(un_fft_ending){work.partial[p], &plan->residues[residue], residue, destination});
        }
    }
}
