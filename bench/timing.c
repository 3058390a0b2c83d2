#include "bench.h"

#include <stdlib.h>
#include <time.h>

enum { RACE_ROUNDS = 201 };

static double seconds_for(bench_work work, clockid_t clock) {
    struct timespec start;
    struct timespec end;
    clock_gettime(clock, &start);
    work.run(work.context);
    clock_gettime(clock, &end);
    return (double)(end.tv_sec - start.tv_sec) + 1e-9 * (double)(end.tv_nsec - start.tv_nsec);
}

double bench_wall_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

static int compare(const void *one, const void *other) {
    double difference = *(const double *)one - *(const double *)other;
    return (difference > 0) - (difference < 0);
}

double bench_median(double *values, int count) {
    qsort(values, (size_t)count, sizeof *values, compare);
    return values[count / 2];
}

static bench_race race(bench_work ours, bench_work baseline, clockid_t clock) {
    double our_times[RACE_ROUNDS];
    double baseline_times[RACE_ROUNDS];
    for (int round = 0; round < RACE_ROUNDS; round++) {
        our_times[round] = seconds_for(ours, clock);
        baseline_times[round] = seconds_for(baseline, clock);
    }
    return (bench_race){bench_median(our_times, RACE_ROUNDS), bench_median(baseline_times, RACE_ROUNDS)};
}

bench_race bench_race_run(bench_work ours, bench_work baseline) {
    return race(ours, baseline, CLOCK_THREAD_CPUTIME_ID);
}

bench_race bench_race_by_the_wall(bench_work ours, bench_work baseline) {
    return race(ours, baseline, CLOCK_MONOTONIC);
}

double bench_median_seconds(bench_work work, int rounds) {
    double times[RACE_ROUNDS];
    bench_require(rounds > 0 && rounds <= RACE_ROUNDS, "the number of rounds is in range");
    for (int round = 0; round < rounds; round++) {
        times[round] = seconds_for(work, CLOCK_THREAD_CPUTIME_ID);
    }
    return bench_median(times, rounds);
}
