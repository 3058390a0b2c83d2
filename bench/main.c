// Races the product against its baselines. Prints a table, and writes it as JSON to the file that is named.
// Further arguments choose the rows.
#include "bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

undine_world *bench_sea(const char *simd) {
    return bench_sea_on(simd, 1, NULL);
}

undine_world *bench_sea_on(const char *simd, uint32_t threads, const undine_allocator *allocator) {
    undine_world_def def;
    undine_world_def_init(&def, sizeof def);
    def.threads = threads;
    def.allocator = allocator;
    simd = simd != NULL ? simd : getenv("UNDINE_BENCH_SIMD");
    bench_require(simd == NULL ||
                      undine_settings_set_text(undine_world_settings(), &def, "simd", simd, NULL) == UNDINE_OK,
                  "UNDINE_BENCH_SIMD is auto, scalar, bits128 or bits256");
    undine_world *world = undine_world_create(&def, NULL);
    undine_ocean_def sea;
    undine_ocean_def_init(&sea, sizeof sea);
    sea.wind_speed = 17.9f;
    bench_require(undine_ocean_create(world, &sea, NULL) == UNDINE_OK, "the sea can be made");
    return world;
}

static bench_race waves_full(void) {
    return bench_waves(UNDINE_USE_DRAWING);
}

static bench_race waves_server(void) {
    return bench_waves(UNDINE_USE_QUERIES);
}

static bench_race query_clustered(void) {
    return bench_queries(true);
}

static bench_race query_random(void) {
    return bench_queries(false);
}

/// A race, or a report of what has no baseline.
typedef struct row {
    const char *name;
    bench_race (*race)(void);
    double must_reach;
    double goal;
    void (*report)(void);
} row;

static const row rows[] = {
    {"waves_full", waves_full, .must_reach = 2, .goal = 3},
    {"waves_server", waves_server, .must_reach = 2, .goal = 3},
    {"query_clustered", query_clustered, .must_reach = 4, .goal = 6},
    {"query_random", query_random, .must_reach = 3, .goal = 5},
    {"floaters", bench_floaters, .must_reach = 3, .goal = 5},
    {"wake_step", bench_wake_step, .must_reach = 1.5, .goal = 2.5},
    {"two_threads", bench_two_threads, .must_reach = 1.6, .goal = 1.9},
    {"tier_low", bench_tier_low, .must_reach = 4, .goal = 8},
    {"drawing", .report = bench_print_drawing},
    {"costs", .report = bench_print_costs},
    {"server", .report = bench_print_server_costs},
    {"bakes", .report = bench_print_bakes},
    {"shores", .report = bench_print_shores},
    {"rivers", .report = bench_print_rivers},
    {"scaling", .report = bench_print_scaling},
};

enum { ROWS = sizeof rows / sizeof rows[0] };

static int usage(void) {
    fprintf(stderr, "usage: undine_bench FILE.json [ROW...]\nWithout a row, all of them run:");
    for (int i = 0; i < ROWS; i++) {
        fprintf(stderr, " %s", rows[i].name);
    }
    fprintf(stderr, "\n");
    return 2;
}

/// Returns false if a name is no row's.
static bool choose(char **names, int count, bool chosen[ROWS]) {
    for (int i = 0; i < ROWS; i++) {
        chosen[i] = count == 0;
    }
    for (int n = 0; n < count; n++) {
        int i = 0;
        while (i < ROWS && strcmp(names[n], rows[i].name) != 0) {
            i++;
        }
        if (i == ROWS) {
            return false;
        }
        chosen[i] = true;
    }
    return true;
}

static void write_result(FILE *json, const row *each, bench_race race, bool is_first) {
    double ratio = race.baseline / race.ours;
    if (is_first) {
        printf("\n%-18s %10s %12s %7s %11s %5s\n", "benchmark", "ours, ms", "baseline, ms", "ratio", "must reach",
               "goal");
    }
    printf("%-18s %10.3f %12.3f %7.2f %11.1f %5.1f%s\n", each->name, 1e3 * race.ours, 1e3 * race.baseline, ratio,
           each->must_reach, each->goal, ratio < each->must_reach ? "  SHORT" : "");
    fprintf(json, "%s\n  \"%s\": {\"ours\": %.6g, \"baseline\": %.6g, \"ratio\": %.4g}", is_first ? "" : ",",
            each->name, race.ours, race.baseline, ratio);
}

/// All races run before the table is printed, since they may print too.
static void run_races(const bool chosen[ROWS], const char *path) {
    bench_race results[ROWS] = {{0}};
    for (int i = 0; i < ROWS; i++) {
        results[i] = chosen[i] && rows[i].race != NULL ? rows[i].race() : results[i];
    }
    FILE *json = fopen(path, "w");
    bench_require(json != NULL, "the JSON file can be written");
    fprintf(json, "{");
    for (int i = 0, written = 0; i < ROWS; i++) {
        if (chosen[i] && rows[i].race != NULL) {
            write_result(json, &rows[i], results[i], written++ == 0);
        }
    }
    fprintf(json, "\n}\n");
    bench_require(fclose(json) == 0, "the JSON file can be written");
}

int main(int argument_count, char **arguments) {
    bool chosen[ROWS];
    if (argument_count < 2 || !choose(arguments + 2, argument_count - 2, chosen)) {
        return usage();
    }
    run_races(chosen, arguments[1]);
    for (int i = 0; i < ROWS; i++) {
        if (chosen[i] && rows[i].report != NULL) {
            rows[i].report();
        }
    }
    return 0;
}
