#include "bench.h"

#include "fftw_waves.h"
#include "surface/surface.h"

#define FRAME (1 / 60.0)

typedef struct both_sides {
    undine_surface *surface;
    fftw_waves *baseline;
    double time;
} both_sides;

static void run_ours(void *context) {
    both_sides *sides = context;
    sides->time += FRAME;
    undine_surface_evaluate(sides->surface, sides->time, NULL);
}

static void run_baseline(void *context) {
    const both_sides *sides = context;
    fftw_waves_evaluate(sides->baseline, sides->time);
}

bench_race bench_waves(uint32_t uses) {
    undine_world *world = bench_sea(NULL);
    both_sides sides = {.surface = undine_surface_create(world, uses, NULL), .time = 100};
    bench_require(undine_surface_evaluate(sides.surface, sides.time, NULL) == UNDINE_OK, "the waves can be evaluated");
    const un_wave_fields *fields = sides.surface->sheets[0].fields;
    sides.baseline = fftw_waves_create(fields);
    run_baseline(&sides);
    bench_require(fftw_waves_difference(sides.baseline, fields) < 1, "FFTW gives the same fields, to one step");

    bench_race race = bench_race_run((bench_work){run_ours, &sides}, (bench_work){run_baseline, &sides});
    fftw_waves_destroy(sides.baseline);
    undine_surface_destroy(sides.surface);
    undine_world_destroy(world);
    return race;
}
