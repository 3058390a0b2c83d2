// Snapshots, the hash's parts and the clock.
#include "fleet.h"
#include "ledger.h"

#include "base/stream.h"

typedef struct saved {
    unsigned char *bytes;
    size_t size;
} saved;

static saved save(const undine_world *world, uint32_t flags) {
    saved made;
    assert_ok(undine_world_save(world, flags, NULL, 0, &made.size, NULL));
    made.bytes = malloc(made.size);
    assert_int_equal(undine_world_save(world, flags, made.bytes, made.size - 1, &made.size, NULL), UNDINE_TOO_SMALL);
    assert_ok(undine_world_save(world, flags, made.bytes, made.size, &made.size, NULL));
    return made;
}

static void assert_saves_as(const undine_world *world, saved known) {
    saved now = save(world, 0);
    assert_true(now.size == known.size && memcmp(now.bytes, known.bytes, now.size) == 0);
    free(now.bytes);
}

static void add_weather(undine_world *world, undine_water water, double time, float speed) {
    undine_weather_def change;
    assert_ok(undine_water_forecast(undine_world_surface(world), water, time, &change, sizeof change, NULL));
    change.wind_speed = speed;
    change.duration = 2;
    assert_ok(undine_water_add_weather(world, water, &change, 1, sizeof change));
}

/// A little of everything. Gerstner's waves keep it quick.
static void furnish(undine_world *world) {
    undine_ocean_def sea = wind_sea(6, 1e4f);
    sea.model = UNDINE_MODEL_GERSTNER;
    sea.ripples_strength = 0;
    undine_water water;
    assert_ok(undine_ocean_create(world, &sea, &water));
    assert_ok(undine_water_set_waves(world, water, &(undine_wave_def){sizeof(undine_wave_def), 0.3f, 9, 20, 0.4f, 0}, 1,
                                     sizeof(undine_wave_def)));
    assert_ok(undine_water_set_tide(world, water, &(undine_tide_def){sizeof(undine_tide_def), 0.1f, 5}, 1,
                                    sizeof(undine_tide_def)));
    undine_zone_def zone = {sizeof zone, UNDINE_ZONE_SHAPE_CIRCLE, {3, 0}, {1, 0}, 2, {0, 0}, 0, 9, 0.5f};
    assert_ok(undine_water_set_zones(world, water, &zone, 1, sizeof zone));
    add_weather(world, water, 1, 9);
    undine_hull_def shape = {sizeof shape, UNDINE_HULL_SHAPE_BOX, {1.5f, 0.8f, 4}, {1, 1, 1}, 64, NULL, NULL, 0, 0};
    undine_hull hull;
    assert_ok(undine_hull_create(world, &shape, &hull));
    undine_body_def def = drawing(0.3f, 0.1);
    def.boat_kind = UNDINE_BOAT_KIND_STEERED;
    def.velocity[2] = 3;
    strcpy(def.name, "boat");
    undine_body boat = launch(world, def, hull);
    assert_ok(undine_body_set_orders(world, boat, &(undine_order_def){sizeof(undine_order_def), 1, 0.5, 0.5f, 2}, 1,
                                     sizeof(undine_order_def)));
    def = weighing(400, 1);
    def.position[0] = 3;
    launch(world, def, hull);
    assert_ok(undine_hull_destroy(world, hull));
    undine_exclusion_def cabin;
    undine_exclusion handle;
    undine_exclusion_def_init(&cabin, sizeof cabin);
    assert_ok(undine_exclusion_create(world, &cabin, NULL, &handle));
    assert_ok(undine_exclusion_move(world, handle, boat, cabin.position, cabin.rotation));
    add_patch(world, 32, 64, boat);
    assert_ok(undine_world_add_pusher(
        world, &(undine_pusher_def){sizeof(undine_pusher_def), "", 0.4f, {-3, 0, 0}, {0, 0, 1}, 1, 0, 99}));
    run_for(world, 1, 0.05);
    assert_ok(undine_body_push(world, boat, (float[]){900, 0, 0}, NULL));
}

static void add_lakes(undine_world *world) {
    undine_lake_def lake;
    undine_water water;
    undine_lake_def_init(&lake, sizeof lake);
    for (int i = 0; i < 3; i++) {
        lake.center[0] = 500.0 * (i + 1);
        assert_ok(undine_lake_create(world, &lake, &water));
    }
    assert_ok(
        undine_water_set_spectrum(world, water, (float[]){0.4f, 0.9f}, (float[]){0.01f, 0.02f}, 2, sizeof(float)));
    assert_ok(undine_water_set_ripples(world, water, (float[12]){0.6f, 0.4f, 0.9f}, 2, 2, 6 * sizeof(float)));
    add_weather(world, water, -9, 5);
    add_weather(world, water, 0.5, 7);
    assert_ok(undine_water_prune_weather(world, water, 0));
}

TEST(an_empty_world_becomes_the_saved_one_and_goes_on_with_the_same_bits) {
    undine_world *first = undine_world_create(NULL, NULL);
    undine_world *second = undine_world_create(NULL, NULL);
    furnish(first);
    add_lakes(first);
    saved snapshot = save(first, 0);
    assert_ok(undine_world_restore(second, snapshot.bytes, snapshot.size));
    assert_saves_as(second, snapshot);
    assert_within((double)undine_world_memory(second), (double)undine_world_memory(first), 0.1);
    for (int step = 0; step < 30; step++) {
        assert_ok(undine_world_step(first, 0.05));
        assert_ok(undine_world_step(second, 0.05));
    }
    assert_true(undine_world_hash(first) == undine_world_hash(second));
    free(snapshot.bytes);
    undine_world_destroy(first);
    undine_world_destroy(second);
}

/// Edits of every kind. Returns the new body.
static undine_body meddle(undine_world *world) {
    add_weather(world, first_water(world), 1.2, 2);
    assert_ok(undine_water_set_zones(world, first_water(world), NULL, 0, 0));
    assert_ok(undine_body_destroy(world, undine_body_at(world, 1)));
    add_patch(world, 20, 64, (undine_body){0});
    splash_at(world, 1, 1, 1);
    undine_body crate = launch(world, weighing(300, 2), simple_hull(world, UNDINE_HULL_SHAPE_BOX, 1, 1, 1));
    run_for(world, 1, 0.05);
    return crate;
}

TEST(rolling_back_undoes_every_edit_and_doing_them_again_gives_the_same_handles_and_bits) {
    undine_world *world = undine_world_create(NULL, NULL);
    furnish(world);
    saved before = save(world, 0);
    undine_body doomed = undine_body_at(world, 1);
    undine_body crate = meddle(world);
    saved after = save(world, 0);
    assert_ok(undine_world_restore(world, before.bytes, before.size));
    assert_saves_as(world, before);
    assert_int_equal(undine_body_destroy(world, crate), UNDINE_STALE_HANDLE);
    assert_near(motion_of(world, doomed).position[0], 3, 1);
    assert_int_equal(meddle(world).id, crate.id);
    assert_saves_as(world, after);
    free(before.bytes);
    free(after.bytes);
    undine_world_destroy(world);
}

TEST(a_world_can_come_without_its_waves_and_those_patch_by_patch) {
    undine_world *first = undine_world_create(NULL, NULL);
    undine_world *second = undine_world_create(NULL, NULL);
    furnish(first);
    saved calm = save(first, UNDINE_SAVE_CALM_WAKES);
    assert_below((double)calm.size, 8000);
    assert_ok(undine_world_restore(second, calm.bytes, calm.size));
    undine_hash_part parts[2];
    uint64_t sum = 0;
    for (uint32_t i = 0; undine_world_hash_part_at(first, i, &parts[0], sizeof parts[0], NULL) == UNDINE_OK; i++) {
        assert_ok(undine_world_hash_part_at(second, i, &parts[1], sizeof parts[1], NULL));
        assert_true((parts[0].hash != parts[1].hash) == (strcmp(parts[0].label, "wake 65536") == 0));
        sum += parts[0].hash;
    }
    assert_true(sum == undine_world_hash(first) && sum != undine_world_hash(second));
    static unsigned char waves[70000];
    size_t size = 0;
    assert_ok(undine_wake_save(first, undine_wake_at(first, 0), waves, sizeof waves, &size, NULL));
    assert_int_equal(undine_world_restore(second, waves, size), UNDINE_INVALID);
    assert_ok(undine_wake_restore(second, undine_wake_at(second, 0), waves, size));
    run_for(first, 0.5, 0.05);
    run_for(second, 0.5, 0.05);
    assert_true(undine_world_hash(first) == undine_world_hash(second));
    assert_int_equal(undine_wake_restore(second, add_patch(second, 33, 64, (undine_body){0}), waves, size),
                     UNDINE_INVALID);
    assert_says(undine_world_error(second), "32 m wide");
    free(calm.bytes);
    undine_world_destroy(first);
    undine_world_destroy(second);
}

TEST(a_cut_damaged_or_foreign_snapshot_is_refused_and_changes_nothing) {
    undine_world *world = undine_world_create(NULL, NULL);
    furnish(world);
    saved old = save(world, UNDINE_SAVE_CALM_WAKES);
    meddle(world);
    saved now = save(world, 0);
    for (size_t i = 0; i < old.size; i++) {
        assert_int_equal(undine_world_restore(world, old.bytes, i), UNDINE_INVALID);
        assert_says(undine_world_error(world), "cut short");
        old.bytes[i] ^= 1 << i % 8;
        assert_int_equal(undine_world_restore(world, old.bytes, old.size), UNDINE_INVALID);
        old.bytes[i] ^= 1 << i % 8;
    }
    assert_saves_as(world, now);
    undine_prop_def rock;
    undine_prop_def_init(&rock, sizeof rock);
    assert_ok(undine_prop_create(world, &rock, NULL, NULL));
    assert_int_equal(undine_world_restore(world, old.bytes, old.size), UNDINE_INVALID);
    assert_says(undine_world_error(world), "other terrains or props");
    undine_world_def seeded;
    undine_world_def_init(&seeded, sizeof seeded);
    seeded.seed = 99;
    undine_world *other = undine_world_create(&seeded, NULL);
    assert_int_equal(undine_world_restore(other, old.bytes, old.size), UNDINE_INVALID);
    assert_says(undine_world_error(other), "this one has 99");
    free(old.bytes);
    free(now.bytes);
    undine_world_destroy(world);
    undine_world_destroy(other);
}

TEST(a_wrong_byte_under_a_right_checksum_is_refused_or_gives_a_world_that_can_step) {
    undine_world *world = undine_world_create(NULL, NULL);
    furnish(world);
    saved sound = save(world, UNDINE_SAVE_CALM_WAKES);
    saved wrong = save(world, UNDINE_SAVE_CALM_WAKES);
    int refused = 0;
    for (size_t i = 24; i < sound.size - 8; i++) {
        memcpy(wrong.bytes, sound.bytes, sound.size);
        wrong.bytes[i] ^= (unsigned char)(1 + 255 * unit_random(5, i));
        uint64_t checksum = un_checksum(wrong.bytes, wrong.size - 8);
        memcpy(wrong.bytes + wrong.size - 8, &checksum, 8);
        if (undine_world_restore(world, wrong.bytes, wrong.size) != UNDINE_OK) {
            refused++;
        } else if (undine_world_step(world, 0.05) == UNDINE_OK) {
            assert_false(isinf(undine_height(world, 1, 1)));
        }
    }
    assert_above(refused, 1000);
    free(sound.bytes);
    free(wrong.bytes);
    undine_world_destroy(world);
}

TEST(each_failed_allocation_changes_nothing_and_wakes_step_without_any) {
    ledger book = {0};
    undine_world *world = counted_world(&book);
    furnish(world);
    saved before = save(world, 0);
    meddle(world);
    assert_ok(undine_water_destroy(world, first_water(world)));
    assert_ok(undine_wake_destroy(world, undine_wake_at(world, 0)));
    assert_ok(undine_wake_destroy(world, undine_wake_at(world, 0)));
    assert_ok(undine_body_destroy(world, undine_body_at(world, 0)));
    saved after = save(world, 0);
    undine_status status = UNDINE_OUT_OF_MEMORY;
    for (long failing = 1; status != UNDINE_OK; failing++) {
        assert_int_equal(status, UNDINE_OUT_OF_MEMORY);
        assert_saves_as(world, after);
        book.failing = book.calls + failing;
        status = undine_world_restore(world, before.bytes, before.size);
    }
    book.failing = 0;
    assert_saves_as(world, before);
    long calls = book.calls;
    splash_at(world, 0, 3, 1);
    run_for(world, 0.5, 0.05);
    assert_int_equal(book.calls, calls);
    free(before.bytes);
    free(after.bytes);
    undine_world_destroy(world);
    assert_int_equal(book.held, 0);
}

TEST(the_clock_follows_a_jittery_server_smoothly_and_never_runs_backwards) {
    undine_clock clock;
    undine_clock_init(&clock, sizeof clock);
    assert_true(isnan(undine_clock_read(&clock, 0)));
    double last = -INFINITY;
    for (int frame = 0; frame < 9000; frame++) {
        double local = 50 + frame / 60.0;
        // The server runs a little fast, jumps on by a minute, and later back by five seconds.
        double server = 1000 + 1.0002 * local + (frame >= 3000 ? 60 : 0) - (frame >= 4500 ? 5 : 0);
        if (frame % 6 == 0) {
            assert_ok(undine_clock_report(&clock, local, server - 0.02 - 0.06 * unit_random(1, frame), 0.05, NULL));
        }
        double now = undine_clock_read(&clock, local);
        assert_true(now > last && undine_clock_read(&clock, local - 1) == now);
        if (frame > 600 && frame < 3000) {
            assert_true(fabs(now - server) < 0.012 && fabs((now - last) * 60 - 1) < 0.02);
        }
        assert_true(frame != 4920 || now - server < 2.01);
        assert_true((frame != 3001 && frame != 8999) || fabs(now - server) < 0.04);
        last = now;
    }
    assert_int_equal(undine_clock_report(&clock, 300, NAN, 0, NULL), UNDINE_INVALID);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_empty_world_becomes_the_saved_one_and_goes_on_with_the_same_bits),
        cmocka_unit_test(rolling_back_undoes_every_edit_and_doing_them_again_gives_the_same_handles_and_bits),
        cmocka_unit_test(a_world_can_come_without_its_waves_and_those_patch_by_patch),
        cmocka_unit_test(a_cut_damaged_or_foreign_snapshot_is_refused_and_changes_nothing),
        cmocka_unit_test(a_wrong_byte_under_a_right_checksum_is_refused_or_gives_a_world_that_can_step),
        cmocka_unit_test(each_failed_allocation_changes_nothing_and_wakes_step_without_any),
        cmocka_unit_test(the_clock_follows_a_jittery_server_smoothly_and_never_runs_backwards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
