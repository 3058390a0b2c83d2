// Races the product against its baselines. Prints a table, and writes it as JSON to the file that is named.
#include "bench.h"

#include <stdio.h>
#include <stdlib.h>

undine_world *bench_sea(const char *simd) {
    return bench_sea_on(simd, 1);
}

undine_world *bench_sea_on(const char *simd, uint32_t threads) {
    undine_world_def def;
    undine_world_def_init(&def, sizeof def);
    def.threads = threads;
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

int main(int argument_count, char **arguments) {
    bench_require(argument_count == 2, "one argument names the JSON file to write");
    const struct {
        const char *key;
        double must_reach;
        bench_race race;
    } rows[] = {
        {"waves_full", 2, bench_waves(UNDINE_USE_DRAWING)},
        {"waves_server", 2, bench_waves(UNDINE_USE_QUERIES)},
        {"query_clustered", 4, bench_queries(true)},
        {"query_random", 3, bench_queries(false)},
        {"floaters", 3, bench_floaters()},
        {"wake_step", 1.5, bench_wake_step()},
        {"two_threads", 1.6, bench_two_threads()},
        {"tier_low", 4, bench_tier_low()},
    };
    FILE *json = fopen(arguments[1], "w");
    bench_require(json != NULL, "the JSON file can be written");
    printf("\n%-18s %10s %12s %7s %11s\n", "benchmark", "ours, ms", "baseline, ms", "ratio", "must reach");
    for (size_t i = 0; i < sizeof rows / sizeof rows[0]; i++) {
        bench_race race = rows[i].race;
        double ratio = race.baseline / race.ours;
        printf("%-18s %10.3f %12.3f %7.2f %11.1f%s\n", rows[i].key, 1e3 * race.ours, 1e3 * race.baseline, ratio,
               rows[i].must_reach, ratio < rows[i].must_reach ? "  SHORT" : "");
        fprintf(json, "%s\n  \"%s\": {\"ours\": %.6g, \"baseline\": %.6g, \"ratio\": %.4g}", i == 0 ? "{" : ",",
                rows[i].key, race.ours, race.baseline, ratio);
    }
    fprintf(json, "\n}\n");
    bench_require(fclose(json) == 0, "the JSON file can be written");
    bench_print_drawing();
    bench_print_costs();
    bench_print_server_costs();
    bench_print_bakes();
    bench_print_shores();
    bench_print_rivers();
    bench_print_scaling();
    return 0;
}
