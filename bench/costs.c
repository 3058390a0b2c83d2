// What has no baseline: making and changing a sea, single queries, and memory.
#include "bench.h"

#include <stdio.h>

enum { CALLS = 1000 };

static void create_world(void *context) {
    (void)context;
    undine_world_destroy(bench_sea(NULL));
}

static void change_wind(void *context) {
    undine_world *world = context;
    undine_water water = undine_water_at(undine_world_surface(world), 0);
    undine_ocean_def sea;
    undine_ocean_get(undine_world_surface(world), water, &sea, sizeof sea, NULL);
    sea.wind_speed += 0.01f;
    undine_ocean_set(world, water, &sea);
}

static void change_weather(void *context) {
    undine_world *world = context;
    undine_water water = undine_water_at(undine_world_surface(world), 0);
    undine_weather_def change;
    undine_water_forecast(undine_world_surface(world), water, undine_world_time(world), &change, sizeof change, NULL);
    change.wind_speed += 0.01f;
    bench_require(undine_water_add_weather(world, water, &change, 1, sizeof change) == UNDINE_OK,
                  "the weather can change");
}

static void tick(void *context) {
    undine_world_set_time(context, undine_world_time(context) + 1.0 / 60);
}

static void ask_heights_singly(void *context) {
    for (int i = 0; i < CALLS; i++) {
        undine_height(context, 0.7 * i, 0.3 * i);
    }
}

static void ask_everything(void *context) {
    static double x[CALLS];
    static float answers[CALLS][7];
    for (int i = 0; i < CALLS; i++) {
        x[i] = 0.7 * i;
    }
    undine_query query;
    undine_query_init(&query, sizeof query);
    query.count = CALLS;
    query.x = query.z = x;
    query.height = &answers[0][0];
    query.normal = &answers[0][1];
    query.velocity = &answers[0][4];
    query.height_stride = query.normal_stride = query.velocity_stride = sizeof answers[0];
    undine_query_run(undine_world_surface(context), &query, NULL);
}

static void cast_rays(void *context) {
    undine_ray ray;
    undine_ray_init(&ray, sizeof ray);
    ray.origin[1] = 20;
    ray.direction[0] = 2;
    for (int i = 0; i < CALLS; i++) {
        ray.origin[2] = i;
        undine_ray_cast(undine_world_surface(context), &ray, NULL);
    }
}

static void print_per_call(const char *what, bench_work work) {
    printf("%-48s %9.3f us\n", what, 1e6 * bench_median_seconds(work, 21) / CALLS);
}

void bench_print_milliseconds(const char *what, bench_work work) {
    printf("%-48s %9.4f ms\n", what, 1e3 * bench_median_seconds(work, 21));
}

static void print_weather_costs(undine_world *world) {
    undine_water water = undine_water_at(undine_world_surface(world), 0);
    bench_print_milliseconds("set the time", (bench_work){tick, world});
    bench_print_milliseconds("add a change of weather", (bench_work){change_weather, world});
    undine_water_clear_weather(world, water);
    change_weather(world);
    bench_print_milliseconds("set the time, during a change", (bench_work){tick, world});
    undine_water_clear_weather(world, water);
    for (uint32_t model = UNDINE_MODEL_GERSTNER; model <= UNDINE_MODEL_NOISE; model++) {
        undine_ocean_def sea;
        undine_ocean_def_init(&sea, sizeof sea);
        sea.model = model;
        undine_ocean_set(world, water, &sea);
        bench_print_milliseconds(model == UNDINE_MODEL_NOISE ? "set the time, noise" : "set the time, Gerstner",
                                 (bench_work){tick, world});
        print_per_call("  its height, normal and velocity, per point", (bench_work){ask_everything, world});
    }
}

void bench_print_costs(void) {
    undine_world *world = bench_sea(NULL);
    printf("\nWith %s, on one thread:\n", undine_world_simd(world));
    bench_print_milliseconds("create a world with an ocean", (bench_work){create_world, NULL});
    bench_print_milliseconds("set another wind at once", (bench_work){change_wind, world});
    print_per_call("one height by itself", (bench_work){ask_heights_singly, world});
    print_per_call("height, normal and velocity, per point of a batch", (bench_work){ask_everything, world});
    print_per_call("one ray, 27 degrees down", (bench_work){cast_rays, world});
    printf("%-48s %9.1f MB\n", "memory of a server's ocean", 1e-6 * (double)undine_world_memory(world));
    print_weather_costs(world);
    undine_world_destroy(world);
}
