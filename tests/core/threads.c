// The same bits on any thread, through any job system, and in any floating-point mode.
#include "brook.h"
#include "fleet.h"

#include <fenv.h>
#include <pthread.h>
#include <time.h>

#include <undine/scene.h>

#include "base/pool.h"
#include "world/world.h"

#ifdef __SSE2__
#include <xmmintrin.h>
#endif

enum { READERS = 3, ROUNDS = 40 };

static survey *storm_answers(const undine_world_def *def, uint64_t *hash, survey *points) {
    undine_world *world = undine_world_create(def, NULL);
    undine_ocean_def sea = preset_sea("storm");
    assert_ok(undine_ocean_create(world, &sea, NULL));
    survey_ask_at(points, world, 12.3);
    *hash = undine_surface_hash(undine_world_surface(world));
    undine_world_destroy(world);
    return points;
}

static void run_backwards_rounding_down(void *context, undine_task *task, void *work, uint32_t count) {
    ++*(int *)context;
    int mode = fegetround();
    fesetround(FE_DOWNWARD);
    while (count > 0) {
        task(work, --count);
    }
    fesetround(mode);
}

TEST(the_hosts_jobs_and_rounding_change_no_bits) {
    uint64_t hashes[2];
    survey *usual = storm_answers(NULL, &hashes[0], survey_around(0, 0, 500));
    survey *odd = survey_around(0, 0, 500);
    int batches = 0;
    undine_world_def def;
    undine_world_def_init(&def, sizeof def);
    def.jobs = &(undine_jobs){run_backwards_rounding_down, &batches};
    fenv_t saved;
    fegetenv(&saved);
    fesetround(FE_UPWARD);
#ifdef __SSE2__
    unsigned mode = _mm_getcsr() | 0x8040; // flush subnormal numbers to zero
    _mm_setcsr(mode);
    storm_answers(&def, &hashes[1], odd);
    assert_int_equal(_mm_getcsr() >> 6, mode >> 6);
#else
    storm_answers(&def, &hashes[1], odd);
#endif
    assert_int_equal(fegetround(), FE_UPWARD);
    fesetenv(&saved);
    assert_true(batches > 0 && hashes[0] == hashes[1] && surveys_agree(usual, odd));
    free(usual);
    free(odd);
}

typedef struct reader {
    undine_world *world;
    const undine_surface *shared;
    /// The answers at time 1 for each of the two winds that the world switches between.
    const survey *expected[2];
    int surprises;
} reader;

static void *read_on(void *context) {
    reader *self = context;
    undine_surface *own = undine_surface_create(self->world, UNDINE_USE_QUERIES, NULL);
    survey *points = survey_moved(self->expected[0], 0, 0);
    undine_query query = survey_query(points);
    for (int round = 0; round < ROUNDS; round++) {
        undine_query_run(self->shared, &query, NULL);
        self->surprises += surveys_agree(points, self->expected[0]) ? 0 : 1;
        undine_surface_evaluate(own, 2, NULL);
        undine_surface_evaluate(own, 1, NULL);
        undine_query_run(own, &query, NULL);
        self->surprises += surveys_agree(points, self->expected[0]) || surveys_agree(points, self->expected[1]) ? 0 : 1;
    }
    free(points);
    undine_surface_destroy(own);
    return NULL;
}

TEST(threads_query_and_evaluate_while_the_world_changes) {
    undine_ocean_def seas[] = {wind_sea(7, 3e5f), wind_sea(13, 3e5f)};
    undine_world *world = world_with(&seas[1]);
    survey *expected[] = {survey_around(0, 0, 500), survey_around(0, 0, 500)};
    survey_ask_at(expected[1], world, 1);
    assert_ok(undine_ocean_set(world, first_water(world), &seas[0]));
    survey_ask_at(expected[0], world, 1);
    undine_surface *shared = undine_surface_create(world, UNDINE_USE_QUERIES, NULL);
    assert_ok(undine_surface_evaluate(shared, 1, NULL));

    reader readers[READERS];
    pthread_t threads[READERS];
    for (int i = 0; i < READERS; i++) {
        readers[i] = (reader){world, shared, {expected[0], expected[1]}, 0};
        assert_int_equal(pthread_create(&threads[i], NULL, read_on, &readers[i]), 0);
    }
    for (int round = 0; round < ROUNDS; round++) {
        assert_ok(undine_ocean_set(world, first_water(world), &seas[round % 2]));
        assert_ok(undine_world_set_time(world, round));
    }
    for (int i = 0; i < READERS; i++) {
        pthread_join(threads[i], NULL);
        assert_int_equal(readers[i].surprises, 0);
    }
    free(expected[0]);
    free(expected[1]);
    undine_surface_destroy(shared);
    undine_world_destroy(world);
}

enum { WAKE_STEPS = 200 };

typedef struct watcher {
    undine_world *world;
    /// The height after each step, in a run that nobody watched.
    const float *heights;
    int surprises;
} watcher;

static void *watch(void *context) {
    watcher *self = context;
    undine_surface *own = undine_surface_create(self->world, UNDINE_USE_DRAWING, NULL);
    for (int round = 0; round < 2 * WAKE_STEPS; round++) {
        undine_surface_evaluate(own, 1000, NULL);
        int step = 0;
        while (step <= WAKE_STEPS && self->heights[step] != undine_surface_height(own, 1, 2)) {
            step++;
        }
        self->surprises += step > WAKE_STEPS;
    }
    undine_surface_destroy(own);
    return NULL;
}

TEST(another_thread_sees_a_wake_only_as_it_is_after_a_whole_step) {
    float heights[WAKE_STEPS + 1] = {0};
    for (int is_watched = 0; is_watched < 2; is_watched++) {
        undine_world *world = still_sea();
        add_patch(world, 32, 128, (undine_body){0});
        splash_at(world, 0, 0, 2);
        watcher other = {world, heights, 0};
        pthread_t thread;
        assert_int_equal(is_watched ? pthread_create(&thread, NULL, watch, &other) : 0, 0);
        for (int step = 1; step <= WAKE_STEPS; step++) {
            assert_ok(undine_world_step(world, 1 / 64.0));
            if (!is_watched) {
                heights[step] = undine_height(world, 1, 2);
            }
        }
        assert_int_equal(is_watched ? pthread_join(thread, NULL) : 0, 0);
        assert_int_equal(other.surprises, 0);
        undine_world_destroy(world);
    }
}

/// Now and then a task takes long enough for the threads that wait to fall asleep.
static void count_run(void *counts, uint32_t index) {
    if (++((int *)counts)[index] % 97 == 0) {
        nanosleep(&(struct timespec){.tv_nsec = 300000}, NULL);
    }
}

TEST(the_pool_runs_each_task_once_before_it_returns) {
    enum { MOST_TASKS = 7 };
    undine_world *world = undine_world_create(NULL, NULL);
    un_pool *pool = un_pool_create(&world->heap, 4);
    undine_jobs jobs = un_pool_jobs(pool);
    int counts[MOST_TASKS] = {0};
    int expected[MOST_TASKS] = {0};
    for (uint32_t batch = 0; batch < 5000; batch++) {
        uint32_t tasks = 1 + batch % MOST_TASKS;
        jobs.run(jobs.context, count_run, counts, tasks);
        while (tasks > 0) {
            expected[--tasks]++;
        }
        assert_memory_equal(counts, expected, sizeof counts);
    }
    un_pool_destroy(pool, &world->heap);
    undine_world_destroy(world);
}

static void *read_everything(void *world) {
    undine_surface *own = undine_surface_create(world, UNDINE_USE_QUERIES | UNDINE_USE_DRAWING, NULL);
    survey *points = survey_around(0, 0, 30);
    undine_query query = survey_query(points);
    for (int round = 0; round < ROUNDS / 4; round++) {
        undine_surface_evaluate(own, 0.05 * round, NULL);
        undine_query_run(own, &query, NULL);
    }
    free(points);
    undine_surface_destroy(own);
    return NULL;
}

/// Steps a world of every kind of thing, edits its river and bakes it, while another thread reads it.
static void *play_everything(void *hash) {
    undine_scene *scene = undine_scene_load(FAULTS_FOLDER "/everything.json", NULL);
    undine_world *world = undine_scene_create_world(scene, NULL, NULL);
    undine_water brook = undine_water_find(undine_world_surface(world), "brook");
    undine_river_def river;
    pthread_t thread;
    bool is_read = pthread_create(&thread, NULL, read_everything, world) == 0;
    bool is_well = undine_river_get(undine_world_surface(world), brook, &river, sizeof river, NULL) == UNDINE_OK;
    for (int round = 0; round < ROUNDS; round++) {
        river.depth += 0.01f;
        is_well = is_well && undine_world_step(world, 0.05) == UNDINE_OK &&
                  (round % 16 != 0 ||
                   (undine_river_set(world, brook, &river) == UNDINE_OK && undine_world_bake(world) == UNDINE_OK));
    }
    *(uint64_t *)hash = is_read && pthread_join(thread, NULL) == 0 && is_well ? undine_world_hash(world) : 0;
    undine_world_destroy(world);
    undine_scene_destroy(scene);
    return NULL;
}

TEST(two_worlds_at_once_share_nothing) {
    uint64_t hashes[2] = {0, 0};
    pthread_t thread;
    assert_int_equal(pthread_create(&thread, NULL, play_everything, &hashes[0]), 0);
    play_everything(&hashes[1]);
    assert_int_equal(pthread_join(thread, NULL), 0);
    assert_true(hashes[0] != 0 && hashes[0] == hashes[1]);
}

static double sloping_plain(double x, double z) {
    return flood_plain(x, z) - fmax(z - 130, 0) / 12;
}

/// A hull where a river meets surf, and scattered points round it, take the deepest calls.
static void *float_in_a_mouth(void *world) {
    survey *points = survey_around(0, 150, 300);
    survey_ask_at(points, world, 0);
    free(points);
    return undine_world_step(world, 0.02) == UNDINE_OK ? world : NULL;
}

TEST(steps_and_queries_keep_within_the_promised_stack) {
#if !defined(__OPTIMIZE__) || defined(IS_SANITIZED)
    skip();
#endif
    enum { ROOM = 1 << 20, PAINT = 0xA5 };
    undine_world_def def;
    undine_world_def_init(&def, sizeof def);
    def.threads = 1;
    undine_world *world = undine_world_create(&def, NULL);
    undine_ocean_def sea = wind_sea(11, 200000);
    sea.level = 9;
    sea.shore_cell_size = 8;
    assert_ok(undine_ocean_create(world, &sea, NULL));
    add_relief(world, sloping_plain, 70, -20, 260, 1);
    add_river(world, carrying("main", 9), (const double[][4]){{0, 10, 0, 9}, {0, 9.1, 155, 14}}, 2);
    assert_ok(undine_world_bake(world));
    undine_hull hull;
    undine_hull_def form;
    undine_hull_def_init(&form, sizeof form);
    assert_ok(undine_hull_create(world, &form, &hull));
    for (int i = 0; i < 12; i++) {
        undine_body_def body;
        undine_body_def_init(&body, sizeof body);
        memcpy(body.position, (const double[3]){0, 9, 135 + 3 * i}, sizeof body.position);
        assert_ok(undine_body_create(world, &body, hull, NULL));
    }

    unsigned char *stack = memset(aligned_alloc(4096, ROOM), PAINT, ROOM);
    pthread_attr_t attributes;
    pthread_t thread;
    void *result = NULL;
    assert_true(pthread_attr_init(&attributes) == 0 && pthread_attr_setstack(&attributes, stack, ROOM) == 0 &&
                pthread_create(&thread, &attributes, float_in_a_mouth, world) == 0 &&
                pthread_join(thread, &result) == 0 && result == world);
    size_t used = ROOM;
    while (stack[ROOM - used] == PAINT) {
        used--;
    }
    assert_in_range(used, 32 << 10, 160 << 10);
    pthread_attr_destroy(&attributes);
    free(stack);
    undine_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hosts_jobs_and_rounding_change_no_bits),
        cmocka_unit_test(threads_query_and_evaluate_while_the_world_changes),
        cmocka_unit_test(another_thread_sees_a_wake_only_as_it_is_after_a_whole_step),
        cmocka_unit_test(the_pool_runs_each_task_once_before_it_returns),
        cmocka_unit_test(two_worlds_at_once_share_nothing),
        cmocka_unit_test(steps_and_queries_keep_within_the_promised_stack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
