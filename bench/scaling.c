// How costs grow: with ten times the bodies, lakes or rivers, and for one query among more and more waters.
#include "bench.h"

#include <math.h>

#include "base/hash.h"

enum { ROW = 32, FEW = 10, MOST_WATERS = 1000, ASKED = 4096, ALONE = 256, RAYS = 32, PATCH = 64 };

/// In metres, between the plots that things stand on.
#define PITCH 64.0

typedef enum kind { BODIES, LAKES, UNLIKE_LAKES, RIVERS, BROOKS, MOUTHS, TRIBUTARIES } kind;

typedef struct crowd {
    kind kind;
    int count;
    undine_world *world;
    undine_hull crate;
    double x[ASKED];
    double z[ASKED];
} crowd;

static double plot_x(int index) {
    return PITCH * (index % ROW);
}

static double plot_z(int index) {
    return PITCH * floor((double)index / ROW);
}

static void add_body(const crowd *all, int index) {
    undine_body_def def;
    undine_body_def_init(&def, sizeof def);
    snprintf(def.name, sizeof def.name, "crate %d", index);
    def.position[0] = plot_x(index);
    def.position[2] = plot_z(index);
    bench_require(undine_body_create(all->world, &def, all->crate, NULL) == UNDINE_OK, "a body can be made");
}

/// Equal lakes share their waves, so nothing large hides what each one costs. Each of the unlike has its own.
static void add_lake(const crowd *all, int index) {
    undine_lake_def def;
    undine_lake_def_init(&def, sizeof def);
    snprintf(def.name, sizeof def.name, "lake %d", index);
    def.center[0] = plot_x(index);
    def.center[1] = plot_z(index);
    def.extent[0] = def.extent[1] = 40;
    def.wind_direction += all->kind == UNLIKE_LAKES ? (float)index : 0;
    bench_require(undine_lake_create(all->world, &def, NULL) == UNDINE_OK, "a lake can be made");
}

static void add_straight_river(const crowd *all, int index, const undine_river_point_def points[2]) {
    undine_river_def def;
    undine_river_def_init(&def, sizeof def);
    snprintf(def.name, sizeof def.name, "river %d", index);
    bench_require(undine_river_create(all->world, &def, points, 2, sizeof points[0], NULL) == UNDINE_OK,
                  "a river can be made");
}

/// A river's banks reach its neighbours, which are then solved again. A brook's do not.
static void add_river(const crowd *all, int index) {
    double half = all->kind == RIVERS ? 20 : 8;
    float width = all->kind == RIVERS ? 10 : 4;
    const undine_river_point_def points[] = {{sizeof *points, {plot_x(index), 0.1, plot_z(index) - half}, width, 0},
                                             {sizeof *points, {plot_x(index), 0, plot_z(index) + half}, width, 0}};
    add_straight_river(all, index, points);
}

/// The first is the river that the others flow into, which is as long as they need.
static void add_tributary(const crowd *all, int index) {
    const double x = PITCH / 2 * index;
    const undine_river_point_def stem[] = {{sizeof *stem, {0, 0.2, 0}, 10, 0},
                                           {sizeof *stem, {PITCH / 2 * all->count, 0, 0}, 10, 0}};
    const undine_river_point_def beck[] = {{sizeof *beck, {x, 0.3, -20}, 4, 0}, {sizeof *beck, {x, 0.2, 0}, 4, 0}};
    add_straight_river(all, index, index == 0 ? stem : beck);
}

/// Level, and under all the plots.
static void add_plain(undine_world *world) {
    static float heights[1100][1100];
    undine_terrain_def def;
    undine_terrain_def_init(&def, sizeof def);
    def.columns = def.rows = 1100;
    def.origin[0] = def.origin[1] = -PITCH;
    def.cell_size[0] = def.cell_size[1] = 2;
    bench_require(undine_terrain_create(world, &def, heights[0], sizeof heights[0], NULL) == UNDINE_OK,
                  "the terrain can be made");
}

/// With all but the things that are counted.
static void start(crowd *all) {
    undine_world_def def;
    undine_world_def_init(&def, sizeof def);
    def.threads = 1;
    undine_world_destroy(all->world);
    all->world = all->kind == BODIES || all->kind == MOUTHS ? bench_sea(NULL) : undine_world_create(&def, NULL);
    if (all->kind == RIVERS || all->kind == BROOKS) {
        add_plain(all->world);
    } else if (all->kind == BODIES) {
        undine_hull_def crate;
        undine_hull_def_init(&crate, sizeof crate);
        bench_require(undine_hull_create(all->world, &crate, &all->crate) == UNDINE_OK, "a hull can be made");
    }
}

static bool are_joined(kind of) {
    return of == MOUTHS || of == TRIBUTARIES;
}

static bool joins_at_its_mouth(const undine_surface *surface, const char *name) {
    undine_river_info state = {0};
    undine_river_describe(surface, undine_water_find(surface, name), &state, sizeof state, NULL);
    return state.joins[1].id != 0;
}

/// Joined rivers are made in a batch, as in a scene, and all else one by one.
static void fill(void *context) {
    static void (*const add[])(const crowd *, int) = {
        [BODIES] = add_body,  [LAKES] = add_lake,   [UNLIKE_LAKES] = add_lake,    [RIVERS] = add_river,
        [BROOKS] = add_river, [MOUTHS] = add_river, [TRIBUTARIES] = add_tributary};
    const crowd *all = context;
    bench_require(!are_joined(all->kind) || undine_waters_begin(all->world) == UNDINE_OK, "a batch can be opened");
    for (int i = 0; i < all->count; i++) {
        add[all->kind](all, i);
    }
    bench_require(!are_joined(all->kind) || (undine_waters_commit(all->world) == UNDINE_OK &&
                                             joins_at_its_mouth(undine_world_surface(all->world), "river 5")),
                  "the rivers join");
}

static void set_time(void *context) {
    undine_world *world = ((crowd *)context)->world;
    undine_world_set_time(world, undine_world_time(world) + 0.02);
}

static void step(void *context) {
    undine_world_step(((crowd *)context)->world, 0.02);
}

static double middle_of(const double three[3]) {
    return fmax(fmin(three[0], three[1]), fmin(fmax(three[0], three[1]), three[2]));
}

static bench_race race_to_fill(crowd *many, crowd *few) {
    double seconds[2][3];
    for (int i = 0; i < 6; i++) {
        crowd *all = i % 2 == 0 ? many : few;
        start(all);
        seconds[i % 2][i / 2] = bench_median_seconds((bench_work){fill, all}, 1);
    }
    return (bench_race){middle_of(seconds[0]), middle_of(seconds[1])};
}

static void print_growth(const char *what, bench_race race) {
    printf("  %s %.2f to %.2f ms, %.1f times;", what, 1e3 * race.baseline, 1e3 * race.ours, race.ours / race.baseline);
}

static void print_tenfold(kind of, int count) {
    static const char *const nouns[] = {
        [BODIES] = "bodies",      [LAKES] = "equal lakes", [UNLIKE_LAKES] = "unlike lakes", [RIVERS] = "rivers",
        [BROOKS] = "lone brooks", [MOUTHS] = "mouths",     [TRIBUTARIES] = "tributaries"};
    crowd few = {.kind = of, .count = count};
    crowd many = {.kind = of, .count = 10 * count};
    printf("%5d to %5d %-12s:", few.count, many.count, nouns[of]);
    print_growth("creating", race_to_fill(&many, &few));
    print_growth("setting the time", bench_race_run((bench_work){set_time, &many}, (bench_work){set_time, &few}));
    print_growth("a step", bench_race_run((bench_work){step, &many}, (bench_work){step, &few}));
    printf("\n");
    undine_world_destroy(few.world);
    undine_world_destroy(many.world);
}

/// Each `together` points lie in one of the first `plots` waters.
static void choose_points(crowd *all, int plots, int together) {
    for (uint64_t i = 0; i < ASKED; i++) {
        int plot = (int)(un_hash(1, i / (uint64_t)together) % (uint64_t)plots);
        all->x[i] = plot_x(plot) + 8 * un_hash_to_unit(un_hash(2, i)) - 4;
        all->z[i] = plot_z(plot) + 3 * un_hash_to_unit(un_hash(3, i));
    }
}

static void ask_batch(void *context) {
    static float heights[ASKED];
    const crowd *all = context;
    undine_query query;
    undine_query_init(&query, sizeof query);
    query.count = ASKED;
    query.x = all->x;
    query.z = all->z;
    query.height = heights;
    undine_query_run(undine_world_surface(all->world), &query, NULL);
    bench_require(!isnan(heights[ASKED - 1]), "the points are in the water");
}

static void ask_alone(void *context) {
    const crowd *all = context;
    for (int i = 0; i < ALONE; i++) {
        undine_sample sample;
        undine_surface_sample(undine_world_surface(all->world), (undine_water){0}, (double[]){all->x[i], 1, all->z[i]},
                              &sample, sizeof sample, NULL);
    }
}

static void cast_rays(void *context) {
    const crowd *all = context;
    for (int i = 0; i < RAYS; i++) {
        undine_ray ray = {sizeof ray, .origin = {all->x[i], 5, all->z[i] - 10}, .direction = {0, -1, 2},
                          .max_distance = 10000};
        undine_ray_cast(undine_world_surface(all->world), &ray, NULL);
        bench_require(ray.hit_water.id != 0, "the rays hit the water");
    }
}

static void print_against(const char *what, void (*ask)(void *), int asked, crowd *many, crowd *fewer) {
    bench_race race = bench_race_run((bench_work){ask, many}, (bench_work){ask, fewer});
    printf("  %s %.0f ns, %.2f;", what, 1e9 * race.ours / asked, race.ours / race.baseline);
}

static void prepare(crowd *all, int together) {
    start(all);
    fill(all);
    choose_points(all, all->count, together);
}

static void print_queries(kind of) {
    crowd one = {.kind = of, .count = 1};
    crowd few = {.kind = of, .count = FEW};
    crowd many = {.kind = of};
    prepare(&one, PATCH);
    prepare(&few, 1);
    printf("among %s, for each point or ray, and over the same in a world with one:\n",
           of == LAKES ? "lakes" : "rivers");
    for (many.count = FEW; many.count <= MOST_WATERS; many.count *= 10) {
        prepare(&many, PATCH);
        printf("%5d:", many.count);
        print_against("heights in patches", ask_batch, ASKED, &many, &one);
        print_against("one sample", ask_alone, ALONE, &many, &one);
        print_against("a ray", cast_rays, RAYS, &many, &one);
        choose_points(&many, FEW, 1);
        print_against("heights scattered over ten, against a world of those ten", ask_batch, ASKED, &many, &few);
        choose_points(&many, many.count, 1);
        print_against("heights scattered over all", ask_batch, ASKED, &many, &one);
        printf("\n");
    }
    undine_world_destroy(one.world);
    undine_world_destroy(few.world);
    undine_world_destroy(many.world);
}

void bench_print_scaling(void) {
    for (int count = 10; count <= 100; count *= 10) {
        print_tenfold(BODIES, 10 * count);
        print_tenfold(LAKES, count);
        print_tenfold(BROOKS, count);
        print_tenfold(RIVERS, count);
        print_tenfold(MOUTHS, count);
        print_tenfold(TRIBUTARIES, count);
    }
    print_tenfold(UNLIKE_LAKES, 4);
    print_queries(LAKES);
    print_queries(RIVERS);
}
