#pragma once

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include <undine/undine.h>

typedef struct bench_work {
    void (*run)(void *context);
    void *context;
} bench_work;

/// Seconds for the same work.
typedef struct bench_race {
    double ours;
    double baseline;
} bench_race;

/// The medians of this thread's processor time, over interleaved rounds.
bench_race bench_race_run(bench_work ours, bench_work baseline);

/// The same by the wall clock, for work on several threads.
bench_race bench_race_by_the_wall(bench_work ours, bench_work baseline);

double bench_wall_seconds(void);

/// Sorts the values.
double bench_median(double *values, int count);

double bench_median_seconds(bench_work work, int rounds);
void bench_print_milliseconds(const char *what, bench_work work);

/// In bytes. For a world on one thread.
typedef struct bench_tally {
    size_t held;
    size_t most;
} bench_tally;

undine_allocator bench_tally_allocator(bench_tally *count);

/// Ends the program with a message unless something holds: a ratio of two different results means nothing.
static inline void bench_require(bool holds, const char *what) {
    if (!holds) {
        fprintf(stderr, "bench: it does not hold that %s\n", what);
        exit(1);
    }
}

/// A sea of 5 m on one thread. `simd` is null for the widest instructions.
undine_world *bench_sea(const char *simd);
undine_world *bench_sea_on(const char *simd, uint32_t threads, const undine_allocator *allocator);

/// `uses` is UNDINE_USE_DRAWING or UNDINE_USE_QUERIES.
bench_race bench_waves(uint32_t uses);

bench_race bench_queries(bool clustered);

bench_race bench_floaters(void);

bench_race bench_wake_step(void);

bench_race bench_two_threads(void);

/// Also prints each pass at each quality.
bench_race bench_tier_low(void);

/// These print what has no baseline.
void bench_print_drawing(void);
void bench_print_bakes(void);
void bench_print_rivers(void);
void bench_print_scaling(void);
void bench_print_shores(void);
void bench_print_costs(void);
void bench_print_server_costs(void);
