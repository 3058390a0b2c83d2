#include "fftw_waves.h"

#include <complex.h>
#include <fftw3.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "bench.h"
#include "math/elementary.h"

// The pitch keeps columns out of each other's cache sets.
enum { N = UNDINE_TILE_TEXELS, PITCH = N + 8, SPAN = 2 * UN_FFT_BAND, MOST_JOBS = 24 };

/// Complex numbers indexed [kx + UN_FFT_BAND][kz + UN_FFT_BAND].
typedef struct grid {
    float re[SPAN][SPAN];
    float im[SPAN][SPAN];
} grid;

/// The two passes for one width of band. Their inputs keep their zeros from run to run.
typedef struct passes {
    int band;
    bool transposed;
    fftwf_complex *spectrum;
    fftwf_complex *middle;
    fftwf_plan rows;
    fftwf_plan columns;
} passes;

/// One transform, of source * factors + i * partner.
typedef struct job {
    int cascade;
    undine_plane plane;
    const grid *source;
    grid factors;
    /// The rise is a lone field, so two cascades share a transform. -1 otherwise.
    int partner;
    passes *plans;
    fftwf_complex *out;
} job;

struct fftw_waves {
    const un_wave_model *model;
    bool heights_needed[UNDINE_CASCADE_COUNT];
    bool rates_needed[UNDINE_CASCADE_COUNT];
    grid heights[UNDINE_CASCADE_COUNT];
    grid rates[UNDINE_CASCADE_COUNT];
    /// For the narrow band and the full one.
    passes plans[2];
    int job_count;
    job jobs[MOST_JOBS];
};

static fftwf_complex *new_plane(void) {
    fftwf_complex *plane = fftwf_alloc_complex((size_t)N * PITCH);
    bench_require(plane != NULL, "there is memory");
    return memset(plane, 0, sizeof *plane * N * PITCH);
}

/// Either the first pass writes columns and the second reads rows, or both passes stay in place and the result is
/// transposed.
static passes plan_passes(int band, bool transposed, fftwf_complex *out) {
    passes plans = {band, transposed, new_plane(), new_plane(), NULL, NULL};
    int along = transposed ? 1 : PITCH;
    int across = transposed ? PITCH : 1;
    fftwf_iodim filled_rows[] = {{2, (N - band) * PITCH, (N - band) * across}, {band, PITCH, across}};
    unsigned flags = FFTW_PATIENT | FFTW_PRESERVE_INPUT;
    plans.rows = fftwf_plan_guru_dft(1, &(fftwf_iodim){N, 1, along}, 2, filled_rows, plans.spectrum, plans.middle,
                                     FFTW_BACKWARD, flags);
    plans.columns = fftwf_plan_guru_dft(1, &(fftwf_iodim){N, across, across}, 1, &(fftwf_iodim){N, along, along},
                                        plans.middle, out, FFTW_BACKWARD, flags);
    memset(plans.spectrum, 0, sizeof *out * N * PITCH);
    memset(plans.middle, 0, sizeof *out * N * PITCH);
    return plans;
}

static void free_passes(passes *plans) {
    if (plans->band > 0) {
        fftwf_destroy_plan(plans->rows);
        fftwf_destroy_plan(plans->columns);
        fftwf_free(plans->spectrum);
        fftwf_free(plans->middle);
    }
}

static void run_passes(void *context) {
    const passes *plans = context;
    fftwf_execute(plans->rows);
    fftwf_execute(plans->columns);
}

static passes best_passes(int band, fftwf_complex *out) {
    passes both[] = {plan_passes(band, false, out), plan_passes(band, true, out)};
    bench_race race = bench_race_run((bench_work){run_passes, &both[0]}, (bench_work){run_passes, &both[1]});
    int best = race.ours < race.baseline ? 0 : 1;
    free_passes(&both[1 - best]);
    return both[best];
}

/// What turns a height, or its rate, into a plane's first field plus i times its second.
static float complex plane_factor(undine_plane plane, float kx, float kz, float reach) {
    switch (plane) {
    case UNDINE_PLANE_SHIFT:
    case UNDINE_PLANE_FLOW:
        return I * reach * (kx + I * kz);
    case UNDINE_PLANE_HEIGHT:
        return 1 - I * reach * kx * kz;
    case UNDINE_PLANE_SLOPE:
        return I * (kx + I * kz);
    case UNDINE_PLANE_STRETCH:
        return -reach * (kx * kx + I * kz * kz);
    default:
        return 1;
    }
}

static void fill_factors(grid *factors, const un_cascade *cascade, undine_plane plane) {
    float per_harmonic = (float)(UN_TAU / cascade->tile.length);
    for (int kx = 1 - UN_FFT_BAND; kx < UN_FFT_BAND; kx++) {
        for (int kz = 1 - UN_FFT_BAND; kz < UN_FFT_BAND; kz++) {
            float reach = cascade->modes->reach[UN_FFT_BAND + kx][abs(kz)];
            float complex factor = plane_factor(plane, (float)kx * per_harmonic, (float)kz * per_harmonic, reach);
            factors->re[UN_FFT_BAND + kx][UN_FFT_BAND + kz] = crealf(factor);
            factors->im[UN_FFT_BAND + kx][UN_FFT_BAND + kz] = cimagf(factor);
        }
    }
}

static void add_job(fftw_waves *waves, int c, undine_plane plane) {
    const un_cascade *cascade = &waves->model->cascades[c];
    bool of_rate = plane >= UNDINE_PLANE_FLOW;
    (of_rate ? waves->rates_needed : waves->heights_needed)[c] = true;
    for (job *other = waves->jobs; plane == UNDINE_PLANE_RISE && other < waves->jobs + waves->job_count; other++) {
        if (other->plane == plane && other->partner < 0 && other->plans->band == cascade->tile.band) {
            other->partner = c;
            return;
        }
    }
    job *added = &waves->jobs[waves->job_count++];
    added->cascade = c;
    added->plane = plane;
    added->source = of_rate ? &waves->rates[c] : &waves->heights[c];
    added->partner = -1;
    added->plans = &waves->plans[cascade->tile.band == UN_FFT_BAND ? 1 : 0];
    added->out = new_plane();
    fill_factors(&added->factors, cascade, plane);
    if (added->plans->band == 0) {
        *added->plans = best_passes(cascade->tile.band, added->out);
    }
}

fftw_waves *fftw_waves_create(const un_wave_fields *fields) {
    fftw_waves *waves = calloc(1, sizeof *waves);
    bench_require(waves != NULL, "there is memory");
    waves->model = fields->model;
    for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        for (int p = 0; p < UNDINE_PLANE_COUNT; p++) {
            if (fields->planes[c][p] != NULL) {
                add_job(waves, c, (undine_plane)p);
            }
        }
    }
    return waves;
}

void fftw_waves_destroy(fftw_waves *waves) {
    for (int j = 0; j < waves->job_count; j++) {
        fftwf_free(waves->jobs[j].out);
    }
    free_passes(&waves->plans[0]);
    free_passes(&waves->plans[1]);
    free(waves);
}

typedef struct row {
    float re[UN_FFT_BAND];
    float im[UN_FFT_BAND];
} row;

/// Free of branches and calls, so that the compiler vectorises it.
static void advance(const un_mode_set *set, const float *amplitudes, int column, int band, un_instant instant,
                    row *restrict out) {
    for (int kz = 0; kz < band; kz++) {
        uint32_t cycles = set->cycles[column][kz];
        int32_t at_tick = (int32_t)(set->phases[column][kz] - cycles * instant.ticks);
        float turns = ((float)at_tick - (float)(int32_t)cycles * instant.fraction) * 0x1p-32f;
        float x = 3.14159265f * (turns - ((turns + 0x1.8p23f) - 0x1.8p23f));
        float y = x * x;
        float sine = x * (1 + y * (-1 / 6.0f + y * (1 / 120.0f + y * (-1 / 5040.0f + y * (1 / 362880.0f)))));
        float cosine = 1 + y * (-1 / 2.0f + y * (1 / 24.0f + y * (-1 / 720.0f + y * (1 / 40320.0f))));
        out->re[kz] = amplitudes[kz] * (cosine * cosine - sine * sine);
        out->im[kz] = amplitudes[kz] * 2 * sine * cosine;
    }
}

/// Sets the cells at kz >= 0 and, since the field is real, their conjugates at -k.
static void set_mirrored(grid *restrict to, int column, int band, const row *restrict values) {
    memcpy(&to->re[column][UN_FFT_BAND], values->re, sizeof values->re);
    memcpy(&to->im[column][UN_FFT_BAND], values->im, sizeof values->im);
    for (int kz = 0; kz < band; kz++) {
        to->re[SPAN - column][UN_FFT_BAND - kz] = values->re[kz];
        to->im[SPAN - column][UN_FFT_BAND - kz] = -values->im[kz];
    }
}

static void advance_cascade(fftw_waves *waves, int c, un_instant instant) {
    const un_modes *modes = waves->model->cascades[c].modes;
    int band = waves->model->cascades[c].tile.band;
    row along = {{0}, {0}};
    row against = along;
    row sum = along;
    for (int column = UN_FFT_BAND - band + 1; column < UN_FFT_BAND + band; column++) {
        advance(&modes->along, waves->model->cascades[c].amplitudes->along[column], column, band, instant, &along);
        advance(&modes->against, waves->model->cascades[c].amplitudes->against[column], column, band, instant,
                &against);
        for (int kz = 0; kz < band; kz++) {
            sum.re[kz] = along.re[kz] + against.re[kz];
            sum.im[kz] = along.im[kz] - against.im[kz];
        }
        set_mirrored(&waves->heights[c], column, band, &sum);
        if (!waves->rates_needed[c]) {
            continue;
        }
        const float *forward = modes->along.frequencies[column];
        const float *backward = modes->against.frequencies[column];
        for (int kz = 0; kz < band; kz++) {
            sum.re[kz] = forward[kz] * along.im[kz] + backward[kz] * against.im[kz];
            sum.im[kz] = backward[kz] * against.re[kz] - forward[kz] * along.re[kz];
        }
        set_mirrored(&waves->rates[c], column, band, &sum);
    }
}

static void fill_run(const job *work, const grid *partner, int column, int first, size_t count, float *restrict to) {
    const float *re = &work->source->re[column][first];
    const float *im = &work->source->im[column][first];
    if (partner != NULL) {
        for (size_t i = 0; i < count; i++) {
            to[2 * i] = re[i] - (&partner->im[column][first])[i];
            to[2 * i + 1] = im[i] + (&partner->re[column][first])[i];
        }
        return;
    }
    const float *factor_re = &work->factors.re[column][first];
    const float *factor_im = &work->factors.im[column][first];
    for (size_t i = 0; i < count; i++) {
        to[2 * i] = re[i] * factor_re[i] - im[i] * factor_im[i];
        to[2 * i + 1] = re[i] * factor_im[i] + im[i] * factor_re[i];
    }
}

static void run_job(const fftw_waves *waves, const job *work) {
    const passes *plans = work->plans;
    const grid *partner = work->partner >= 0 ? &waves->rates[work->partner] : NULL;
    for (int kx = 1 - plans->band; kx < plans->band; kx++) {
        fftwf_complex *line = plans->spectrum + (size_t)((kx + N) % N) * PITCH;
        size_t band = (size_t)plans->band;
        fill_run(work, partner, UN_FFT_BAND + kx, UN_FFT_BAND, band, (float *)line);
        fill_run(work, partner, UN_FFT_BAND + kx, UN_FFT_BAND - plans->band, band, (float *)(line + N - band));
    }
    fftwf_execute(plans->rows);
    fftwf_execute_dft(plans->columns, plans->middle, work->out);
}

void fftw_waves_evaluate(fftw_waves *waves, double time) {
    un_instant instant = un_instant_at(time, waves->model->medium.loop_length);
    for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        if (waves->heights_needed[c]) {
            advance_cascade(waves, c, instant);
        }
    }
    for (int j = 0; j < waves->job_count; j++) {
        run_job(waves, &waves->jobs[j]);
    }
}

static double field_difference(const job *work, int part, const un_wave_fields *fields, int c, int field) {
    float step = fields->model->cascades[c].steps.of[work->plane][field];
    float difference = 0;
    for (size_t z = 0; z < N; z++) {
        for (size_t x = 0; x < N; x++) {
            const float *theirs = (const float *)&work->out[work->plans->transposed ? x * PITCH + z : z * PITCH + x];
            int16_t ours = (int16_t)(fields->planes[c][work->plane][z * UN_ROW_TEXELS + x] >> (16 * field));
            difference = fmaxf(difference, fabsf((float)ours - theirs[part] / step));
        }
    }
    return (double)difference;
}

double fftw_waves_difference(const fftw_waves *waves, const un_wave_fields *fields) {
    double worst = 0;
    for (const job *work = waves->jobs; work < waves->jobs + waves->job_count; work++) {
        worst = un_max(worst, field_difference(work, 0, fields, work->cascade, 0));
        if (work->plane != UNDINE_PLANE_RISE) {
            worst = un_max(worst, field_difference(work, 1, fields, work->cascade, 1));
        } else if (work->partner >= 0) {
            worst = un_max(worst, field_difference(work, 1, fields, work->partner, 0));
        }
    }
    return worst;
}
