// What is drawn is the surface that is asked, with no gaps, wherever the camera goes.
#include "picture.h"

static const char *const unchanged[] = {NULL};

/// Where a pixel's ray meets the water that was drawn, without the rounding of a far position to a float.
static void drawn_point(const studio *room, int pixel, double point[3]) {
    triple ray = studio_ray(room, pixel);
    double distance = (room->pixels[pixel][1] - room->camera.position[1]) / ray.y;
    point[0] = room->camera.position[0] + distance * ray.x;
    point[1] = room->pixels[pixel][1];
    point[2] = room->camera.position[2] + distance * ray.z;
}

/// The RMS of a picture of positions from the queried height.
static double drawn_error(const studio *room) {
    double squares = 0;
    for (int i = 0; i < room->width * room->height; i++) {
        double point[3];
        drawn_point(room, i, point);
        squares += pow(point[1] - undine_height(room->world, point[0], point[2]), 2);
    }
    return sqrt(squares / (room->width * room->height));
}

TEST(the_drawn_surface_is_the_queried_one_also_far_and_late) {
    static const double places[][3] = {{300, -200, 12.5}, {800000.3, -600000.7, 30 * 86400.0}};
    studio room = studio_open("storm", (const char *const[]){"sea.current=0.7,-0.3", "sea.level=3", NULL},
                              UNDINE_OUTPUT_POSITION, 160, 160);
    for (size_t p = 0; p < COUNT_OF(places); p++) {
        studio_aim(&room, places[p][0], 18, places[p][1], -60, 14);
        studio_draw(&room, places[p][2]);
        assert_ok(undine_world_set_time(room.world, places[p][2]));
        assert_below(drawn_error(&room), 0.01);
    }
    studio_close(&room);
}

static void check_normals(const char *const *changes) {
    studio room = studio_open("ocean", changes, UNDINE_OUTPUT_NORMAL, 200, 200);
    studio_aim(&room, 0, 150, 0, -80, 60);
    studio_draw(&room, 0);
    double squares[2] = {0, 0};
    for (int i = 0; i < 200 * 200; i += 7) {
        undine_ray ray;
        undine_ray_init(&ray, sizeof ray);
        memcpy(ray.origin, room.camera.position, sizeof ray.origin);
        triple_store(ray.direction, studio_ray(&room, i));
        assert_ok(undine_ray_cast(undine_world_surface(room.world), &ray, NULL));
        for (int axis = 0; axis <= 2; axis += 2) {
            squares[0] += pow(room.pixels[i][axis] - ray.hit_normal[axis], 2);
            squares[1] += pow(ray.hit_normal[axis], 2);
        }
    }
    assert_below(sqrt(squares[0] / squares[1]), 0.08);
    studio_close(&room);
}

static const char zones[] =
    "sea.zones=[{\"size\": [30, 6], \"rotation\": 30, \"falloff\": 25, \"wave_scale\": 0.1},"
    "{\"center\": [-60, 0], \"velocity\": [9, 0], \"radius\": 2, \"falloff\": 40, \"wave_scale\": 1.3}]";

TEST(the_drawn_normals_are_the_queried_ones_in_zones_too) {
    check_normals((const char *[]){"sea.wind.speed=0", "sea.swell.height=5", "sea.swell.period=8", "sea.choppiness=2",
                                   zones, NULL});
    check_normals((const char *[]){"sea.wind.speed=0", "sea.gerstner.length=90", "sea.gerstner.height=5",
                                   "sea.ripples.strength=0", zones, NULL});
}

TEST(weather_tides_zones_and_the_simple_waves_are_drawn_as_they_are_queried) {
    static const char *const models[] = {"sea.model=spectrum", "sea.model=gerstner", "sea.model=noise"};
    for (size_t m = 0; m < COUNT_OF(models); m++) {
        const char *changes[] = {models[m], zones, "sea.tide.range=3",
                                 "sea.weather=[{\"time\": -9, \"wind\": {\"speed\": 12}}]", NULL};
        studio room = studio_open("ocean", changes, UNDINE_OUTPUT_POSITION, 160, 160);
        studio_aim(&room, 3, 20, 8, -60, 14);
        studio_draw(&room, 4);
        assert_ok(undine_world_set_time(room.world, 4));
        assert_below(drawn_error(&room), 0.002);
        studio_close(&room);
    }
}

TEST(wakes_are_drawn_as_they_are_queried_also_between_steps_and_far_away) {
    const char *changes[] = {"sea.wind.speed=4", "sea.swell.height=1", NULL};
    studio room = studio_open("ocean", changes, UNDINE_OUTPUT_POSITION, 160, 160);
    const double far = 7e5;
    for (uint32_t i = 0; i < 2; i++) {
        undine_wake_def patch = {sizeof patch, "", 128u << i, {far + 9 - 20.0 * i, 3}, 40, "", 0.02f};
        undine_splash_def splash = {sizeof splash, "", 2, {far + 4 - 9.0 * i, 0, 2}, 1, 0};
        assert_ok(undine_wake_create(room.world, &patch, NULL));
        assert_ok(undine_world_add_splash(room.world, &splash));
    }
    for (int step = 0; step < 20; step++) {
        assert_ok(undine_world_step(room.world, 0.1));
    }
    studio_aim(&room, far - 5, 20, -7, -60, 14);
    studio_draw(&room, 1.96);
    assert_ok(undine_world_set_time(room.world, 1.96));
    assert_below(drawn_error(&room), 0.003);
    assert_ok(undine_wake_destroy(room.world, undine_wake_at(room.world, 0)));
    assert_ok(undine_wake_destroy(room.world, undine_wake_at(room.world, 0)));
    assert_above(drawn_error(&room), 0.03);
    studio_close(&room);
}

TEST(the_sea_has_no_hole_and_meets_the_horizon_from_any_height_through_any_lens) {
    static const double heights[] = {0.2, 3, 100, 3000};
    static const float lenses[] = {2, 60, 120};
    static const char *const low_sea[] = {"sea.wind.speed=2", "sea.swell.height=0", NULL};
    studio room = studio_open("ocean", low_sea, UNDINE_OUTPUT_POSITION, 320, 180);
    for (size_t view = 0; view < COUNT_OF(heights) * COUNT_OF(lenses); view++) {
        float fov = lenses[view % 3];
        studio_aim(&room, 1234.5, heights[view / 3], -77.7, -0.3 * fov, fov);
        studio_draw(&room, 5);
        double third_of_a_pixel = 2 * tan(fov * PI / 360) / 180 / 3;
        for (int i = 0; i < 320 * 180; i++) {
            double rise = studio_ray(&room, i).y;
            assert_true(fabs(rise) < third_of_a_pixel || isfinite(room.pixels[i][1]) == (rise < 0));
        }
    }
    studio_close(&room);
}

TEST(a_storm_shows_no_crack_as_the_camera_flies) {
    studio room = studio_open("storm", unchanged, UNDINE_OUTPUT_POSITION, 480, 270);
    for (int frame = 0; frame < 12; frame++) {
        studio_aim(&room, 13.7 * frame, 12 + 9 * frame, -5.1 * frame, -40, 70);
        studio_draw(&room, frame);
        assert_true(isfinite(studio_mean(&room, 1)));
    }
    studio_close(&room);
}

TEST(nothing_pops_as_the_camera_rises_through_a_whole_level_of_detail) {
    enum { SIDE = 64, FRAMES = 120 };
    studio room = studio_open("storm", unchanged, UNDINE_OUTPUT_POSITION, SIDE, SIDE);
    static double errors[SIDE * SIDE];
    double largest_error = 0;
    double largest_change = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        // The lens narrows as the camera rises, so that each pixel stays on the same water.
        double height = 60 * pow(2.2, (double)frame / FRAMES);
        studio_aim(&room, 0, height, 0, -89.999, (float)(2 * atan(20 / height) * 180 / PI));
        studio_draw(&room, 0);
        double squares[2] = {0, 0};
        for (int i = 0; i < SIDE * SIDE; i++) {
            double error = room.pixels[i][1] - undine_height(room.world, room.pixels[i][0], room.pixels[i][2]);
            squares[0] += error * error / (SIDE * SIDE);
            squares[1] += frame > 0 ? pow(error - errors[i], 2) / (SIDE * SIDE) : 0;
            errors[i] = error;
        }
        largest_error = fmax(largest_error, sqrt(squares[0]));
        largest_change = fmax(largest_change, sqrt(squares[1]));
    }
    // A level that switched at once would change the error by about its own size.
    assert_below(largest_change / largest_error, 0.08);
    studio_close(&room);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_drawn_surface_is_the_queried_one_also_far_and_late),
        cmocka_unit_test(the_drawn_normals_are_the_queried_ones_in_zones_too),
        cmocka_unit_test(weather_tides_zones_and_the_simple_waves_are_drawn_as_they_are_queried),
        cmocka_unit_test(wakes_are_drawn_as_they_are_queried_also_between_steps_and_far_away),
        cmocka_unit_test(the_sea_has_no_hole_and_meets_the_horizon_from_any_height_through_any_lens),
        cmocka_unit_test(a_storm_shows_no_crack_as_the_camera_flies),
        cmocka_unit_test(nothing_pops_as_the_camera_rises_through_a_whole_level_of_detail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
