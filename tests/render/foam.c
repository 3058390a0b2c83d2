#include "picture.h"

enum { SIDE = 256, PIXELS = SIDE * SIDE };

static studio foam_from_above(const stage_quality *quality, const char *wind, const char *current) {
    const char *const sea[] = {wind, current, "sea.wind.fetch=300000", "sea.swell.height=0", NULL};
    studio room = studio_open_at(quality, "ocean", sea, UNDINE_OUTPUT_FOAM, SIDE, SIDE);
    studio_aim(&room, 0, 200, 0, -89.999, 100);
    return room;
}

TEST(the_cover_is_near_the_whitecap_law) {
    static const struct {
        const char *wind;
        double cover;
    } law[] = {{"sea.wind.speed=0", 0}, {"sea.wind.speed=9", 0.0069}, {"sea.wind.speed=19", 0.088}};
    for (size_t i = 0; i < COUNT_OF(law); i++) {
        studio room = foam_from_above(&high_quality, law[i].wind, "sea.current=0,0");
        studio_draw(&room, 50);
        assert_within(studio_mean(&room, 0), law[i].cover, 0.35);
        studio_close(&room);
    }
}

TEST(a_frame_has_the_same_foam_alone_as_at_the_end_of_a_run) {
    static float alone[PIXELS][4];
    studio room = foam_from_above(&foamy_quality, "sea.wind.speed=14", "sea.current=0.8,-0.4");
    studio_draw(&room, 1003.1);
    memcpy(alone, room.pixels, sizeof alone);
    for (int frame = 0; frame <= 6; frame++) {
        studio_draw(&room, 1003.1 - 0.7 * (6 - frame));
    }
    double difference = 0;
    for (int i = 0; i < PIXELS; i++) {
        difference += fabsf(alone[i][0] - room.pixels[i][0]) / PIXELS;
    }
    assert_below(difference / studio_mean(&room, 0), 0.002);
    studio_close(&room);
}

TEST(a_whitecap_lasts_where_it_was_born_and_decays) {
    static bool white[PIXELS];
    studio room =
        studio_open_at(&foamy_quality, "ocean", (const char *const[]){"sea.wind.speed=11", "sea.choppiness=0", NULL},
                       UNDINE_OUTPUT_FOAM, SIDE, SIDE);
    studio_aim(&room, 0, 100, 0, -89.999, 90);
    static const double later[] = {0, 1, 4, 11};
    double left[COUNT_OF(later)] = {0};
    for (size_t t = 0; t < COUNT_OF(later); t++) {
        studio_draw(&room, 20 + later[t]);
        double count = 0;
        for (int i = 0; i < PIXELS; i++) {
            white[i] = t == 0 ? room.pixels[i][0] > 0.6f : white[i];
            left[t] += white[i] ? room.pixels[i][0] : 0;
            count += white[i] ? 1 : 0;
        }
        left[t] /= count;
    }
    assert_near(left[1], 0.5, 0.25);
    assert_near(left[2], 0.14, 0.09);
    assert_below(left[3], 0.04);
    studio_close(&room);
}

TEST(a_trail_outlasts_whitecaps_drifts_with_the_current_and_is_gone_in_the_end) {
    studio room = foam_from_above(&foamy_quality, "sea.wind.speed=0", "sea.current=0.5,0");
    undine_wake_def patch = {sizeof patch, "", 64, {0, 0}, 100, "", 0.02f};
    undine_pusher_def hull = {sizeof hull, "", 1.5f, {-5, 0, -20}, {0.5f, 0, 8}, 1, 0, 5};
    assert_ok(undine_wake_create(room.world, &patch, NULL));
    assert_ok(undine_world_add_pusher(room.world, &hull));
    studio_aim(&room, 0, 40, 0, -89.999, 90);
    static const double times[] = {6, 20, 60};
    double covers[COUNT_OF(times)];
    for (size_t t = 0; t < COUNT_OF(times); t++) {
        while (undine_world_time(room.world) < times[t]) {
            assert_ok(undine_world_step(room.world, 0.125));
        }
        studio_draw(&room, times[t]);
        covers[t] = studio_mean(&room, 0);
        double middle = 0;
        for (int i = 0; i < PIXELS; i++) {
            middle += room.pixels[i][0] / PIXELS * -40 * studio_ray(&room, i).x / studio_ray(&room, i).y;
        }
        assert_near(middle, covers[t] * (0.5 * times[t] - 5), covers[t] * 0.7);
    }
    assert_above(covers[0], 0.002);
    assert_above(covers[1] / covers[0], 0.03);
    assert_true(covers[2] == 0);
    studio_close(&room);
}

TEST(whitecaps_do_not_repeat_with_the_tiles) {
    studio room = studio_open_at(&foamy_quality, "ocean", (const char *const[]){"main.up=0,0,1", NULL},
                                 UNDINE_OUTPUT_FOAM, SIDE, SIDE);
    undine_cascade cascade;
    assert_ok(undine_water_cascade_at(undine_world_surface(room.world), first_water(room.world), 1, (double[]){0, 0},
                                      &cascade, sizeof cascade, NULL));
    // Five tiles fill the picture, and are 2.5 km below the camera.
    enum { LAG = SIDE / 5 };
    studio_aim(&room, 0, 2500, 0, -90, (float)(2 * atan(0.5 * SIDE / LAG / cascade.tiles_per_metre / 2500) * 180 / PI));
    studio_draw(&room, 0);
    double mean = studio_mean(&room, 0);
    double sums[2] = {0, 0};
    for (int i = 0; i < PIXELS - LAG * SIDE; i++) {
        sums[0] += (room.pixels[i][0] - mean) * (room.pixels[i + LAG * SIDE][0] - mean);
        sums[1] += pow(room.pixels[i][0] - mean, 2);
    }
    assert_below(sums[0] / sums[1], 0.25);
    studio_close(&room);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_cover_is_near_the_whitecap_law),
        cmocka_unit_test(a_frame_has_the_same_foam_alone_as_at_the_end_of_a_run),
        cmocka_unit_test(a_whitecap_lasts_where_it_was_born_and_decays),
        cmocka_unit_test(a_trail_outlasts_whitecaps_drifts_with_the_current_and_is_gone_in_the_end),
        cmocka_unit_test(whitecaps_do_not_repeat_with_the_tiles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
