// Queries over a shore, as a multiple of the same queries on the same sea without any land.
#include "bench.h"

#include <math.h>

#include "base/hash.h"

enum { SIDE = 513, POINTS = 16384, POINTS_PER_PATCH = 64 };

typedef struct batch {
    double x[POINTS];
    double z[POINTS];
    float heights[POINTS];
    float normals[POINTS][3];
    float velocities[POINTS][3];
    float depths[POINTS];
    float shore_distances[POINTS];
} batch;

/// Each takes in those before it.
typedef enum detail { WATER_ALONE, HEIGHTS, MOTION, SOUNDINGS, DETAILS } detail;

typedef struct asking {
    undine_world *world;
    batch *points;
    detail detail;
} asking;

static double shoreline_at(double x) {
    return 300 + 40 * sin(x / 90);
}

/// A beach of 1 in 25 across a square kilometre, in 2 m cells.
static void add_beach(undine_world *world) {
    static float heights[SIDE][SIDE];
    undine_terrain_def def = {sizeof def, SIDE, SIDE, UNDINE_TERRAIN_ROLE_WHOLE, {1 - SIDE, 1 - SIDE}, {2, 2}};
    for (int row = 0; row < SIDE; row++) {
        for (int column = 0; column < SIDE; column++) {
            heights[row][column] = (float)((def.origin[1] + 2 * row - shoreline_at(def.origin[0] + 2 * column)) / 25);
        }
    }
    bench_require(undine_terrain_create(world, &def, heights[0], sizeof heights[0], NULL) == UNDINE_OK &&
                      undine_world_bake(world) == UNDINE_OK,
                  "the beach can be made and baked");
}

/// It is half done at 100 s.
static void veer(undine_world *world, undine_water water) {
    undine_weather_def change;
    bench_require(undine_water_forecast(undine_world_surface(world), water, 0, &change, sizeof change, NULL) ==
                      UNDINE_OK,
                  "the weather can be read");
    change.time = 0;
    change.duration = 200;
    change.wind_direction += 30;
    change.swell_direction -= 30;
    bench_require(undine_water_add_weather(world, water, &change, 1, sizeof change) == UNDINE_OK,
                  "the weather can change");
}

/// The wind sea of 5 m is one train. A swell of 3 m adds another, and a change of weather doubles them.
static undine_world *sea_with(uint32_t trains) {
    undine_world *world = bench_sea(NULL);
    undine_water water = undine_water_at(undine_world_surface(world), 0);
    undine_ocean_def sea;
    bench_require(undine_ocean_get(undine_world_surface(world), water, &sea, sizeof sea, NULL) == UNDINE_OK,
                  "the sea can be read");
    sea.wind_direction = 20;
    sea.swell_height = trains > 1 ? 3 : 0;
    sea.swell_period = 13;
    sea.swell_direction = 340;
    bench_require(undine_ocean_set(world, water, &sea) == UNDINE_OK && undine_world_set_time(world, 100) == UNDINE_OK,
                  "the sea can be changed");
    if (trains > 2) {
        veer(world, water);
    }
    return world;
}

static double random_between(uint64_t stream, uint64_t index, double low, double high) {
    return low + (high - low) * un_hash_to_unit(un_hash(stream, index));
}

/// Patches the size of a boat, from 4 m of water to the top of the swash.
static void cluster_in_surf(batch *points) {
    for (uint64_t i = 0; i < POINTS; i++) {
        uint64_t patch = i / POINTS_PER_PATCH;
        double x = random_between(1, patch, -450, 450);
        points->x[i] = x + random_between(2, i, -4, 4);
        points->z[i] = shoreline_at(x) + random_between(3, patch, -100, 20) + random_between(4, i, -1.5, 1.5);
    }
}

static void scatter_over_all(batch *points) {
    for (uint64_t i = 0; i < POINTS; i++) {
        points->x[i] = random_between(1, i, 1 - SIDE, SIDE - 1);
        points->z[i] = random_between(2, i, 1 - SIDE, SIDE - 1);
    }
}

static void move_out_to_sea(batch *points) {
    for (int i = 0; i < POINTS; i++) {
        points->z[i] -= 2000;
    }
}

static void ask(void *context) {
    const asking *asked = context;
    undine_query query;
    undine_query_init(&query, sizeof query);
    query.count = POINTS;
    query.x = asked->points->x;
    query.z = asked->points->z;
    query.height = asked->points->heights;
    query.ignore = asked->detail == WATER_ALONE ? UNDINE_IGNORE_GROUND : 0;
    query.normal = asked->detail >= MOTION ? asked->points->normals[0] : NULL;
    query.velocity = asked->detail >= MOTION ? asked->points->velocities[0] : NULL;
    query.depth = asked->detail >= SOUNDINGS ? asked->points->depths : NULL;
    query.shore_distance = asked->detail >= SOUNDINGS ? asked->points->shore_distances : NULL;
    bench_require(undine_query_run(undine_world_surface(asked->world), &query, NULL) == UNDINE_OK,
                  "the water can be asked");
}

static bench_race race(asking ashore, undine_world *open) {
    asking offshore = {open, ashore.points, ashore.detail};
    return bench_race_run((bench_work){ask, &ashore}, (bench_work){ask, &offshore});
}

static int count_wet(const batch *points) {
    int wet = 0;
    for (int i = 0; i < POINTS; i++) {
        wet += isnan(points->heights[i]) ? 0 : 1;
    }
    return wet;
}

static void print_races(const char *where, undine_world *shore, undine_world *open, batch *points) {
    static const char *const names[DETAILS] = {"heights that ignore the ground", "heights",
                                               "with normals and velocities", "with depths and distances too"};
    ask(&(asking){shore, points, HEIGHTS});
    printf("  %s, of which %.0f%% are wet:\n", where, 100.0 * count_wet(points) / POINTS);
    for (detail asked = WATER_ALONE; asked < DETAILS; asked++) {
        bench_race whole = race((asking){shore, points, asked}, open);
        printf("    %s: %.0f ns a point, %.2f times the open sea's %.0f\n", names[asked], 1e9 * whole.ours / POINTS,
               whole.ours / whole.baseline, 1e9 * whole.baseline / POINTS);
    }
}

static uint32_t train_count(const undine_world *world) {
    const undine_surface *surface = undine_world_surface(world);
    undine_shore_fields fields;
    bench_require(undine_water_shore_fields(surface, undine_water_at(surface, 0), &fields, sizeof fields, NULL) ==
                      UNDINE_OK,
                  "the shore can be read");
    return fields.train_count;
}

void bench_print_shores(void) {
    static batch points;
    for (uint32_t trains = 1; trains <= UNDINE_MAX_TRAINS; trains *= 2) {
        undine_world *open = sea_with(trains);
        undine_world *shore = sea_with(trains);
        add_beach(shore);
        bench_require(train_count(shore) == trains, "each wave system is a train");
        printf("queries over a beach with %s%s:\n", trains > 1 ? "a wind sea and a swell" : "a wind sea",
               trains > 2 ? ", while both veer" : "");
        cluster_in_surf(&points);
        print_races("points in patches in surf and swash", shore, open, &points);
        move_out_to_sea(&points);
        print_races("the same patches far out at sea", shore, open, &points);
        scatter_over_all(&points);
        print_races("points scattered over all of it", shore, open, &points);
        undine_world_destroy(open);
        undine_world_destroy(shore);
    }
}
