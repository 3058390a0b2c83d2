// The height and the potential share one complex transform, the columns outside the band are skipped, and the step's
// rotations are worked out once.
#include "fftw_wake.h"

#include <fftw3.h>
#include <math.h>
#include <string.h>

#include "bench.h"

enum { SIDE = 512, BAND = 192, PITCH = SIDE + 8 };

typedef float pair[2];

struct fftw_wake {
    /// Rows are padded, or a column would fall in one set of the cache.
    pair state[SIDE][PITCH];
    pair work[SIDE][PITCH];
    float earlier_heights[SIDE][SIDE];
    float kept[2][SIDE];
    /// A harmonic becomes (a + ib) times itself, plus ic times the conjugate of its opposite.
    float turns[3][BAND][BAND];
    float peak;
    fftwf_plan rows[2];
    fftwf_plan columns[2][2];
};

static int node_of(const un_wake_patch *patch, int column, int row) {
    return un_wake_column_offset(&patch->wake.grid, column) + UN_WAKE_STRIP * row;
}

static void make_plans(fftw_wake *wake) {
    const int side = SIDE;
    for (int back = 0; back < 2; back++) {
        int sign = back == 0 ? FFTW_FORWARD : FFTW_BACKWARD;
        pair *from = back == 0 ? wake->state[0] : wake->work[0];
        pair *to = back == 0 ? wake->work[0] : wake->state[0];
        wake->rows[back] = fftwf_plan_many_dft(1, &side, SIDE, from, NULL, 1, PITCH, to, NULL, 1, PITCH, sign,
                                               FFTW_PATIENT | FFTW_DESTROY_INPUT);
        for (int half = 0; half < 2; half++) {
            pair *first = &wake->work[0][half * (SIDE - BAND)];
            wake->columns[back][half] =
                fftwf_plan_many_dft(1, &side, BAND, first, NULL, PITCH, 1, first, NULL, PITCH, 1, sign, FFTW_PATIENT);
        }
    }
}

static void fill_turns(fftw_wake *wake, const un_wake_solver *solver) {
    for (int i = 0; i < BAND * BAND; i++) {
        int kz = i / BAND;
        const un_wake_modes *modes = &solver->modes[kz / UN_WAKE_STRIP * BAND + i % BAND];
        float angle = modes->frequencies[kz % UN_WAKE_STRIP] * solver->step;
        float ratio = modes->ratios[kz % UN_WAKE_STRIP];
        float gain = 1.0f / SIDE / SIDE / (1 + modes->dampings[kz % UN_WAKE_STRIP] * solver->step);
        wake->turns[0][kz][i % BAND] = gain * cosf(angle);
        wake->turns[1][kz][i % BAND] = gain * sinf(angle) * -(ratio + 1 / ratio) / 2;
        wake->turns[2][kz][i % BAND] = gain * sinf(angle) * (ratio - 1 / ratio) / 2;
    }
}

fftw_wake *fftw_wake_create(const un_wake_patch *patch) {
    fftw_wake *wake = fftwf_malloc(sizeof *wake);
    bench_require(wake != NULL && patch->wake.grid.resolution == SIDE && patch->solver.band == BAND,
                  "the baseline has its memory and the patch's size");
    memset(wake, 0, sizeof *wake);
    make_plans(wake);
    fill_turns(wake, &patch->solver);
    for (int row = 0; row < SIDE; row++) {
        wake->kept[0][row] = patch->solver.kept[0][row];
        wake->kept[1][row] = patch->solver.kept[1][row];
        for (int column = 0; column < SIDE; column++) {
            wake->state[row][column][0] = patch->wake.heights[node_of(patch, column, row)];
            wake->state[row][column][1] = patch->wake.potentials[node_of(patch, column, row)];
        }
    }
    return wake;
}

void fftw_wake_destroy(fftw_wake *wake) {
    for (int back = 0; back < 2; back++) {
        fftwf_destroy_plan(wake->rows[back]);
        fftwf_destroy_plan(wake->columns[back][0]);
        fftwf_destroy_plan(wake->columns[back][1]);
    }
    fftwf_free(wake);
}

static inline void turn_pair(float *one, float *other, float a, float b, float c) {
    const pair was[2] = {{one[0], one[1]}, {other[0], other[1]}};
    one[0] = a * was[0][0] - b * was[0][1] + c * was[1][1];
    one[1] = a * was[0][1] + b * was[0][0] + c * was[1][0];
    other[0] = a * was[1][0] - b * was[1][1] + c * was[0][1];
    other[1] = a * was[1][1] + b * was[1][0] + c * was[0][0];
}

/// The positive kx of one row, with the negative ones of its opposite.
static void turn_half_row(const fftw_wake *wake, int kz, pair *restrict ahead, pair *restrict behind) {
    for (int kx = 1; kx < BAND; kx++) {
        turn_pair(ahead[kx], behind[-kx], wake->turns[0][kz][kx], wake->turns[1][kz][kx], wake->turns[2][kz][kx]);
    }
}

static void turn(fftw_wake *wake) {
    for (int kz = 0; kz < BAND; kz++) {
        pair *row = wake->work[kz];
        pair *opposite = wake->work[(SIDE - kz) % SIDE];
        turn_pair(row[0], opposite[0], wake->turns[0][kz][0], wake->turns[1][kz][0], wake->turns[2][kz][0]);
        turn_half_row(wake, kz, row, opposite + SIDE);
        if (kz > 0) {
            turn_half_row(wake, kz, opposite, row + SIDE);
        }
    }
    for (int row = 0; row < SIDE; row++) {
        bool is_outside = row >= BAND && row <= SIDE - BAND;
        memset(wake->work[row][is_outside ? 0 : BAND], 0, (is_outside ? SIDE : SIDE - 2 * BAND + 1) * sizeof(pair));
    }
}

void fftw_wake_step(fftw_wake *wake) {
    for (int row = 0; row < SIDE; row++) {
        for (int column = 0; column < SIDE; column++) {
            float kept = wake->kept[0][column] * wake->kept[1][row];
            wake->earlier_heights[row][column] = wake->state[row][column][0];
            wake->state[row][column][0] *= kept;
            wake->state[row][column][1] *= kept;
        }
    }
    fftwf_execute(wake->rows[0]);
    fftwf_execute(wake->columns[0][0]);
    fftwf_execute(wake->columns[0][1]);
    turn(wake);
    fftwf_execute(wake->columns[1][0]);
    fftwf_execute(wake->columns[1][1]);
    fftwf_execute(wake->rows[1]);
    float peaks[SIDE] = {0};
    for (int row = 0; row < SIDE; row++) {
        for (int column = 0; column < SIDE; column++) {
            float size = fabsf(wake->state[row][column][0]);
            peaks[column] = size > peaks[column] ? size : peaks[column];
        }
    }
    wake->peak = 0;
    for (int column = 0; column < SIDE; column++) {
        wake->peak = fmaxf(wake->peak, peaks[column]);
    }
}

double fftw_wake_difference(const fftw_wake *wake, const un_wake_patch *patch) {
    float worst = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        worst = fmaxf(
            worst, fabsf(wake->state[i / SIDE][i % SIDE][0] - patch->wake.heights[node_of(patch, i % SIDE, i / SIDE)]));
    }
    return (double)(worst / wake->peak);
}
