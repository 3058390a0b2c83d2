// A river of 1 km among boulders on a large terrain: making it, moving one point, and asking it.
#include "bench.h"

#include <math.h>

#include "base/hash.h"

enum { SIDE = 4097, POINTS = 41, BOULDERS = 60, ASKED = 16384, POINTS_PER_PATCH = 64 };

/// Along z: where the land begins to fall to the sea, and where the river ends.
#define COAST 440.0
#define MOUTH 476.0

typedef struct valley {
    undine_world *world;
    undine_river_def def;
    undine_river_point_def points[POINTS];
    undine_water river;
} valley;

static double line_at(double z) {
    return 20 * sin(z / 45);
}

static double level_at(double z) {
    return -z / 300;
}

static void add_ground(undine_world *world) {
    undine_terrain_def def;
    undine_terrain_def_init(&def, sizeof def);
    def.columns = def.rows = SIDE;
    def.origin[0] = def.origin[1] = -1024;
    def.cell_size[0] = def.cell_size[1] = 0.5;
    float *heights = malloc((size_t)SIDE * SIDE * sizeof *heights);
    bench_require(heights != NULL, "there is enough memory");
    for (int row = 0; row < SIDE; row++) {
        for (int column = 0; column < SIDE; column++) {
            double z = 0.5 * row - 1024;
            heights[row * SIDE + column] =
                (float)(level_at(z) + 1 + 0.01 * abs(column - SIDE / 2) - 0.2 * fmax(z - COAST, 0));
        }
    }
    bench_require(undine_terrain_create(world, &def, heights, SIDE * sizeof *heights, NULL) == UNDINE_OK,
                  "the terrain can be made");
    free(heights);
    for (int i = 0; i < BOULDERS; i++) {
        double z = 1000.0 * i / BOULDERS - 500;
        undine_prop_def boulder = {sizeof boulder,
                                   "",
                                   UNDINE_SHAPE_SPHERE,
                                   .extent = {2, 3, 2},
                                   .position = {line_at(z) + 4 * sin(i), level_at(z) - 0.5, z},
                                   .rotation = {0, 0, 0, 1},
                                   .scale = {1, 1, 1}};
        bench_require(undine_prop_create(world, &boulder, NULL, NULL) == UNDINE_OK, "a boulder can be made");
    }
}

static void remake(void *context) {
    valley *site = context;
    bench_require((site->river.id == 0 || undine_water_destroy(site->world, site->river) == UNDINE_OK) &&
                      undine_river_create(site->world, &site->def, site->points, POINTS, sizeof site->points[0],
                                          &site->river) == UNDINE_OK,
                  "the river can be made");
}

static void move_a_point(void *context) {
    valley *site = context;
    site->points[POINTS / 2].position[0] += 0.25;
    bench_require(undine_river_set_points(site->world, site->river, site->points, POINTS, sizeof site->points[0]) ==
                      UNDINE_OK,
                  "the point can be moved");
}

typedef enum detail { FULL, HEIGHTS, WATER_ALONE, DETAILS } detail;

typedef struct asking {
    const undine_world *world;
    detail detail;
    double x[ASKED];
    double z[ASKED];
    undine_sample answers[ASKED];
} asking;

/// Along the river between two values of z: each point by itself, or in patches the size of a boat.
static void choose_points(asking *batch, const double span[2], bool clustered) {
    for (uint64_t i = 0; i < ASKED; i++) {
        double z = span[0] + (span[1] - span[0]) * un_hash_to_unit(un_hash(1, clustered ? i / POINTS_PER_PATCH : i));
        batch->x[i] = line_at(z) + 8 * un_hash_to_unit(un_hash(2, i)) - 4;
        batch->z[i] = z + 3 * un_hash_to_unit(un_hash(3, i)) - 1.5;
    }
}

static void ask(void *context) {
    asking *batch = context;
    undine_sample *first = batch->answers;
    undine_query query;
    undine_query_init(&query, sizeof query);
    query.count = ASKED;
    query.x = batch->x;
    query.z = batch->z;
    query.height = &first->height;
    query.ignore = batch->detail == WATER_ALONE ? UNDINE_IGNORE_GROUND : 0;
    if (batch->detail == FULL) {
        query.normal = first->normal;
        query.velocity = first->velocity;
        query.water = &first->water;
        query.depth = &first->depth;
    }
    query.height_stride = query.normal_stride = query.velocity_stride = sizeof *first;
    query.water_stride = query.depth_stride = sizeof *first;
    undine_query_run(undine_world_surface(batch->world), &query, NULL);
}

static double share_in(const asking *batch, undine_water water) {
    int count = 0;
    for (int i = 0; i < ASKED; i++) {
        count += batch->answers[i].water.id == water.id ? 1 : 0;
    }
    return (double)count / ASKED;
}

static void race_the_sea(const char *where, const valley *site, const double span[2]) {
    static const char *const names[DETAILS] = {"full answers", "heights", "heights that ignore the ground"};
    static asking river;
    static asking sea;
    undine_world *sea_world = bench_sea(NULL);
    printf("queries %s:\n", where);
    for (int row = 0; row < 2 * DETAILS; row++) {
        river.world = site->world;
        river.detail = (detail)(row % DETAILS);
        choose_points(&river, span, row < DETAILS);
        sea = river;
        sea.world = sea_world;
        bench_race race = bench_race_run((bench_work){ask, &river}, (bench_work){ask, &sea});
        bench_require(river.detail != FULL || share_in(&river, site->river) > 0.85, "the points are in the river");
        printf("  %s %s: %.0f ns a point, %.2f times the open sea's %.0f\n", names[river.detail],
               row < DETAILS ? "in patches" : "scattered", 1e9 * race.ours / ASKED, race.ours / race.baseline,
               1e9 * race.baseline / ASKED);
    }
    undine_world_destroy(sea_world);
}

/// The sea that it is raced against, with a tide.
static void add_sea(const valley *site, undine_ocean_def sea) {
    sea.level = (float)level_at(MOUTH);
    sea.tide_range = 1;
    bench_require(undine_ocean_create(site->world, &sea, NULL) == UNDINE_OK &&
                      undine_world_set_time(site->world, 5000) == UNDINE_OK,
                  "the sea can be made");
}

/// The z of the river's gate, past which both waters count.
static double start_of_fade(const valley *site) {
    const undine_surface *surface = undine_world_surface(site->world);
    undine_river_info state;
    undine_river_section gate;
    bench_require(undine_river_describe(surface, site->river, &state, sizeof state, NULL) == UNDINE_OK &&
                      state.joins[1].id != 0 &&
                      undine_river_section_at(surface, site->river, state.gates[1], &gate, sizeof gate, NULL, NULL) ==
                          UNDINE_OK,
                  "the river joins the sea");
    return gate.center[1];
}

void bench_print_rivers(void) {
    valley site = {.world = bench_sea(NULL)};
    undine_water first = undine_water_at(undine_world_surface(site.world), 0);
    undine_ocean_def sea;
    undine_ocean_get(undine_world_surface(site.world), first, &sea, sizeof sea, NULL);
    undine_water_destroy(site.world, first);
    add_ground(site.world);
    undine_river_def_init(&site.def, sizeof site.def);
    site.def.flow = UNDINE_RIVER_FLOW_DISCHARGE;
    for (int i = 0; i < POINTS; i++) {
        double z = MOUTH * (2.0 * i / (POINTS - 1) - 1);
        site.points[i] = (undine_river_point_def){sizeof site.points[i], {line_at(z), level_at(z), z}, 12, 0};
    }
    size_t bare = undine_world_memory(site.world);
    double whole = bench_median_seconds((bench_work){remake, &site}, 5);
    double edit = bench_median_seconds((bench_work){move_a_point, &site}, 21);
    undine_river_info state;
    undine_river_describe(undine_world_surface(site.world), site.river, &state, sizeof state, NULL);
    printf("carving and solving a river of %.0f m on %d x %d samples: %.0f ms, and %.1f MB\n", (double)state.length,
           SIDE, SIDE, 1e3 * whole, 1e-6 * (double)(undine_world_memory(site.world) - bare));
    printf("moving one of its points: %.0f ms, %.1f times less; %u of its %u sections are solved again\n", 1e3 * edit,
           whole / edit, (unsigned)state.solved_sections, (unsigned)state.section_count);
    race_the_sea("in it", &site, (const double[2]){-450, COAST});
    add_sea(&site, sea);
    race_the_sea("in it, once it joins a sea", &site, (const double[2]){-450, COAST});
    double fade = start_of_fade(&site);
    race_the_sea("where it fades into that sea", &site, (const double[2]){fade + 3, fade + 15});
    bench_require(undine_world_bake(site.world) == UNDINE_OK, "the sea can be baked");
    race_the_sea("there, once that sea has surf", &site, (const double[2]){fade + 3, fade + 15});
    undine_world_destroy(site.world);
}
