// A river of 1 km among boulders on a large terrain: making it, moving one point, and asking it.
#include "bench.h"

#include <math.h>

enum { SIDE = 4097, POINTS = 41, BOULDERS = 60, ASKED = 1000 };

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
            heights[row * SIDE + column] = (float)(level_at(0.5 * row - 1024) + 1 + 0.01 * abs(column - SIDE / 2));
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
                      undine_river_create(site->world, &site->def, site->points, POINTS, &site->river) == UNDINE_OK,
                  "the river can be made");
}

static void move_a_point(void *context) {
    valley *site = context;
    site->points[POINTS / 2].position[0] += 0.25;
    bench_require(undine_river_set_points(site->world, site->river, site->points, POINTS) == UNDINE_OK,
                  "the point can be moved");
}

static void ask(void *context) {
    static double places[2][ASKED];
    static float answers[ASKED][3];
    for (int i = 0; i < ASKED && places[1][ASKED - 1] == 0; i++) {
        places[1][i] = 0.9 * i - 450;
        places[0][i] = line_at(places[1][i]) + 4 * sin(i);
    }
    undine_query query;
    undine_query_init(&query, sizeof query);
    query.count = ASKED;
    query.x = places[0];
    query.z = places[1];
    query.velocity = answers[0];
    undine_query_run(undine_world_surface(((valley *)context)->world), &query, NULL);
}

void bench_print_rivers(void) {
    valley site = {.world = undine_world_create(NULL, NULL)};
    add_ground(site.world);
    undine_river_def_init(&site.def, sizeof site.def);
    site.def.flow = UNDINE_RIVER_FLOW_DISCHARGE;
    for (int i = 0; i < POINTS; i++) {
        double z = 23.8 * i - 476;
        site.points[i] = (undine_river_point_def){sizeof site.points[i], {line_at(z), level_at(z), z}, 12, 0};
    }
    size_t bare = undine_world_memory(site.world);
    double whole = bench_median_seconds((bench_work){remake, &site}, 5);
    double edit = bench_median_seconds((bench_work){move_a_point, &site}, 21);
    undine_river_state state;
    undine_river_describe(undine_world_surface(site.world), site.river, &state, sizeof state, NULL);
    printf("carving and solving a river of %.0f m on %d x %d samples: %.0f ms, and %.1f MB\n", (double)state.length,
           SIDE, SIDE, 1e3 * whole, 1e-6 * (double)(undine_world_memory(site.world) - bare));
    printf("moving one of its points: %.0f ms, %.1f times less; %u of its %u sections are solved again\n", 1e3 * edit,
           whole / edit, (unsigned)state.solved_sections, (unsigned)state.section_count);
    bench_print_milliseconds("1,000 velocities in it", (bench_work){ask, &site});
    undine_world_destroy(site.world);
}
