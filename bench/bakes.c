// A shore's bake at three sizes, and queries in its surf.
#include "bench.h"

#include <math.h>

enum { POINTS = 1000 };

/// An island with a ragged coast, in 2 m cells. Three quarters of the terrain are sea.
static void add_island(undine_world *world, uint32_t side) {
    undine_terrain_def def;
    undine_terrain_def_init(&def, sizeof def);
    def.columns = def.rows = side;
    def.origin[0] = def.origin[1] = 1.0 - side;
    def.cell_size[0] = def.cell_size[1] = 2;
    float *heights = malloc((size_t)side * side * sizeof *heights);
    bench_require(heights != NULL, "there is enough memory");
    for (uint32_t row = 0; row < side; row++) {
        for (uint32_t column = 0; column < side; column++) {
            double x = def.origin[0] + 2 * column;
            double z = def.origin[1] + 2 * row;
            heights[row * side + column] =
                (float)(45 - 80 * sqrt(x * x + z * z) / side + 3 * sin(x / 67) * sin(z / 53));
        }
    }
    bench_require(undine_terrain_create(world, &def, heights, side * sizeof *heights, NULL) == UNDINE_OK,
                  "the terrain can be made");
    free(heights);
}

static void bake(void *world) {
    undine_bake *job = undine_bake_create(world, NULL);
    bench_require(undine_bake_run(job, NULL, NULL, NULL) == UNDINE_OK, "the shore can be baked");
    undine_bake_destroy(job);
}

static void ask_in_surf(void *world) {
    static double places[2][POINTS];
    static float heights[POINTS];
    for (int i = 0; i < POINTS; i++) {
        places[0][i] = 0.1 * i;
        places[1][i] = -600 - 0.03 * i;
    }
    undine_query query;
    undine_query_init(&query, sizeof query);
    query.count = POINTS;
    query.x = places[0];
    query.z = places[1];
    query.height = heights;
    undine_query_run(undine_world_surface(world), &query, NULL);
}

void bench_print_bakes(void) {
    double first = 0;
    // The usual number of samples, ten times as many, and sixteen times.
    static const uint32_t sides[] = {1025, 3241, 4097};
    for (size_t i = 0; i < sizeof sides / sizeof sides[0]; i++) {
        uint32_t side = sides[i];
        bench_tally count = {0, 0};
        undine_allocator allocator = bench_tally_allocator(&count);
        undine_world_def def;
        undine_world_def_init(&def, sizeof def);
        def.threads = 1;
        def.allocator = &allocator;
        undine_world *world = undine_world_create(&def, NULL);
        undine_ocean_def sea;
        undine_ocean_def_init(&sea, sizeof sea);
        bench_require(undine_ocean_create(world, &sea, NULL) == UNDINE_OK, "the sea can be made");
        add_island(world, side);
        double seconds = bench_median_seconds((bench_work){bake, world}, 1);
        first = first > 0 ? first : seconds;
        printf("baking a shore on %u x %u samples: %.2f s, %.1f times the first; at most %.0f MB in the whole world\n",
               (unsigned)side, (unsigned)side, seconds, seconds / first, 1e-6 * (double)count.most);
        if (seconds == first && undine_world_bake(world) == UNDINE_OK) {
            bench_print_milliseconds("1,000 heights in its surf", (bench_work){ask_in_surf, world});
        }
        undine_world_destroy(world);
    }
}
