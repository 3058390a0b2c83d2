#include "bench.h"

#include <math.h>

#include "base/hash.h"
#include "scalar_queries.h"

enum { POINTS = 16384, POINTS_PER_PATCH = 64 };

typedef struct both_sides {
    const undine_surface *surface;
    undine_cascade cascades[UNDINE_CASCADE_COUNT];
    int cascade_count;
    double x[POINTS];
    double z[POINTS];
    float ours[POINTS];
    float baseline[POINTS];
} both_sides;

static void run_ours(void *context) {
    both_sides *sides = context;
    undine_query query;
    undine_query_init(&query, sizeof query);
    query.count = POINTS;
    query.x = sides->x;
    query.z = sides->z;
    query.height = sides->ours;
    undine_query_run(sides->surface, &query, NULL);
}

static void run_baseline(void *context) {
    both_sides *sides = context;
    scalar_heights(sides->cascades, sides->cascade_count, sides->x, sides->z, sides->baseline, POINTS);
}

static double random_offset(uint64_t stream, uint64_t index, double width) {
    return (un_hash_to_unit(un_hash(stream, index)) - 0.5) * width;
}

/// Over 2 km: each point by itself, or in patches the size of a boat.
static void scatter(both_sides *sides, bool clustered) {
    for (uint64_t i = 0; i < POINTS; i++) {
        uint64_t patch = clustered ? i / POINTS_PER_PATCH : i;
        sides->x[i] = random_offset(1, patch, 2000) + random_offset(2, i, 8);
        sides->z[i] = random_offset(3, patch, 2000) + random_offset(4, i, 3);
    }
}

static void describe_cascades(both_sides *sides) {
    sides->cascade_count = 0;
    for (uint32_t c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        undine_cascade *cascade = &sides->cascades[sides->cascade_count];
        undine_water_cascade_at(sides->surface, undine_water_at(sides->surface, 0), c, (double[]){0, 0}, cascade,
                                sizeof *cascade, NULL);
        sides->cascade_count += cascade->planes[UNDINE_PLANE_HEIGHT] != NULL ? 1 : 0;
    }
}

static double rms_difference(const both_sides *sides) {
    double sum = 0;
    for (int i = 0; i < POINTS; i++) {
        sum += pow((double)(sides->ours[i] - sides->baseline[i]), 2);
    }
    return sqrt(sum / POINTS);
}

bench_race bench_queries(bool clustered) {
    static both_sides sides;
    undine_world *world = bench_sea(NULL);
    undine_world_set_time(world, 100);
    sides.surface = undine_world_surface(world);
    describe_cascades(&sides);
    scatter(&sides, clustered);
    run_ours(&sides);
    run_baseline(&sides);
    bench_require(rms_difference(&sides) < 0.003, "the scalar loop gives the same heights, to 3 mm RMS");

    bench_race race = bench_race_run((bench_work){run_ours, &sides}, (bench_work){run_baseline, &sides});
    undine_world_destroy(world);
    return race;
}
