// A wake's step, a server's whole tick, and snapshots of that server.
#include "bench.h"

#include "base/hash.h"
#include "fftw_wake.h"
#include "world/world.h"

#define STEP (1 / 60.0)

enum { CRATES = 1000 };

static undine_wake add_patch(undine_world *world) {
    undine_wake_def def;
    undine_wake patch;
    undine_wake_def_init(&def, sizeof def);
    bench_require(undine_wake_create(world, &def, &patch) == UNDINE_OK, "a patch can be made");
    return patch;
}

static void step(void *world) {
    undine_world_step(world, STEP);
}

static void step_baseline(void *wake) {
    fftw_wake_step(wake);
}

/// A world of Gerstner's waves, so that a step is all the patch's.
static undine_world *quiet_world(void) {
    undine_world *world = bench_sea(NULL);
    undine_water_set_waves(world, undine_water_at(undine_world_surface(world), 0), NULL, 0, 0);
    add_patch(world);
    return world;
}

bench_race bench_wake_step(void) {
    undine_world *world = quiet_world();
    undine_splash_def splash;
    undine_splash_def_init(&splash, sizeof splash);
    splash.radius = 3;
    undine_world_add_splash(world, &splash);
    step(world);
    fftw_wake *baseline = fftw_wake_create(world->patches[0]);
    for (int i = 0; i < 30; i++) {
        step(world);
        fftw_wake_step(baseline);
    }
    bench_require(fftw_wake_difference(baseline, world->patches[0]) < 1e-3, "FFTW gives the same waves, to 0.1%");
    bench_race race = bench_race_run((bench_work){step, world}, (bench_work){step_baseline, baseline});
    bench_require(un_wake_is_active(world->patches[0]), "the patch never went calm");
    fftw_wake_destroy(baseline);
    undine_world_destroy(world);
    return race;
}

static undine_hull add_box(undine_world *world, float width, float height, float length) {
    undine_hull_def def = {sizeof def, UNDINE_HULL_SHAPE_BOX, {width, height, length}, {1, 1, 1}, 400, NULL, NULL, 0,
                           0};
    undine_hull hull;
    bench_require(undine_hull_create(world, &def, &hull) == UNDINE_OK, "a hull can be made");
    return hull;
}

/// Crates over a square kilometre of a 5 m sea, and a barge with a patch among them.
static undine_world *make_server(uint32_t threads, const undine_allocator *allocator) {
    undine_world *world = bench_sea_on(NULL, threads, allocator);
    undine_hull crate = add_box(world, 1, 1, 1);
    undine_body_def def;
    undine_body_def_init(&def, sizeof def);
    for (uint64_t i = 0; i < CRATES; i++) {
        def.position[0] = 1000 * un_hash_to_unit(un_hash(1, i)) - 500;
        def.position[2] = 1000 * un_hash_to_unit(un_hash(2, i)) - 500;
        def.position[1] = (double)undine_height(world, def.position[0], def.position[2]);
        bench_require(undine_body_create(world, &def, crate, NULL) == UNDINE_OK, "a crate can be made");
    }
    undine_body barge;
    def.position[0] = def.position[1] = def.position[2] = 0;
    def.boat_kind = UNDINE_BOAT_KIND_STEERED;
    def.boat_throttle = 1;
    def.velocity[2] = 4;
    undine_body_create(world, &def, add_box(world, 6, 2, 18), &barge);
    undine_wake_follow(world, add_patch(world), barge);
    step(world);
    return world;
}

/// A shared machine's second core can be slow for seconds at a time, so the race has to outlast that.
enum { TICKS_PER_ROUND = 8 };

static void tick_on(void *world) {
    for (int tick = 0; tick < TICKS_PER_ROUND; tick++) {
        step(world);
    }
}

bench_race bench_two_threads(void) {
    undine_world *two = make_server(2, NULL);
    undine_world *one = make_server(1, NULL);
    bench_race race = bench_race_by_the_wall((bench_work){tick_on, two}, (bench_work){tick_on, one});
    bench_require(undine_world_hash(two) == undine_world_hash(one), "both sides have one world");
    undine_world_destroy(two);
    undine_world_destroy(one);
    return (bench_race){race.ours / TICKS_PER_ROUND, race.baseline / TICKS_PER_ROUND};
}

typedef struct keeping {
    undine_world *world;
    uint32_t flags;
    size_t size;
    char bytes[8 << 20];
} keeping;

static void save(void *context) {
    keeping *kept = context;
    bench_require(undine_world_save(kept->world, kept->flags, kept->bytes, sizeof kept->bytes, &kept->size, NULL) ==
                      UNDINE_OK,
                  "the world can be saved");
}

static void restore(void *context) {
    const keeping *kept = context;
    bench_require(undine_world_restore(kept->world, kept->bytes, kept->size) == UNDINE_OK, "it can be restored");
}

static void hash(void *world) {
    undine_world_hash(world);
}

static void print_snapshot_costs(const char *of, undine_world *world, uint32_t flags) {
    static keeping kept;
    kept.world = world;
    kept.flags = flags;
    double saving = bench_median_seconds((bench_work){save, &kept}, 21);
    printf("snapshot of %-29s %7.0f kB: saved in %.3f ms, restored in %.3f ms\n", of, 1e-3 * (double)kept.size,
           1e3 * saving, 1e3 * bench_median_seconds((bench_work){restore, &kept}, 21));
}

void bench_print_server_costs(void) {
    undine_world *world = quiet_world();
    bench_print_milliseconds("a step with a calm patch, Gerstner", (bench_work){step, world});
    print_snapshot_costs("a sea and a calm patch", world, 0);
    undine_world_destroy(world);
    bench_tally count = {0, 0};
    undine_allocator allocator = bench_tally_allocator(&count);
    world = make_server(1, &allocator);
    bench_print_milliseconds("a server's tick: 1,000 crates and a wake", (bench_work){step, world});
    bench_print_milliseconds("its hash", (bench_work){hash, world});
    printf("%-48s %9.1f MB\n", "its memory", 1e-6 * (double)undine_world_memory(world));
    printf("%-48s %9.1f MB\n", "its peak memory", 1e-6 * (double)count.most);
    print_snapshot_costs("that server", world, 0);
    print_snapshot_costs("it with calm wakes", world, UNDINE_SAVE_CALM_WAKES);
    undine_world_destroy(world);
}
