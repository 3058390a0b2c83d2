// The water's light, against optics.
#include "picture.h"

#include "stage/atmosphere.h"

#define CLEAR_AIR "fog.density=0"

/// Fresnel's law in its textbook form.
static double reflectance(double incidence) {
    double refracted = asin(sin(incidence) / 1.333);
    return (pow(sin(incidence - refracted) / sin(incidence + refracted), 2) +
            pow(tan(incidence - refracted) / tan(incidence + refracted), 2)) /
           2;
}

TEST(still_black_water_mirrors_as_fresnel_says) {
    assert_within(reflectance(45 * PI / 180), 0.0279, 0.002);
    assert_within(reflectance(85 * PI / 180), 0.584, 0.002);
    static const char *const mirror[] = {"sea.wind.speed=0",
                                         "sea.swell.height=0",
                                         "sea.scattering=0,0,0",
                                         "sky.color=2,2,2",
                                         "sun.intensity=0",
                                         CLEAR_AIR,
                                         NULL};
    studio room = studio_open("ocean", mirror, UNDINE_OUTPUT_COLOR, 9, 200);
    studio_aim(&room, 0, 10, 0, -46, 84);
    studio_draw(&room, 0);
    for (int i = 4; i < 9 * 200; i += 9) {
        assert_within(room.pixels[i][1], 2 * reflectance(acosf(-studio_ray(&room, i).y)), 0.01);
    }
    studio_close(&room);
}

/// The variance of the slopes that mirror the sun, weighted by their light, as Cox and Munk found it from photographs.
static double slope_variance_from_glitter(const char *wind, double *reflected) {
    const char *const dark[] = {wind,
                                "sea.wind.fetch=300000",
                                "sea.choppiness=1",
                                "sea.swell.height=0",
                                "sea.scattering=0,0,0",
                                "sea.foam.amount=0",
                                "sky.color=0,0,0",
                                "sun.elevation=90",
                                CLEAR_AIR,
                                NULL};
    studio room = studio_open("ocean", dark, UNDINE_OUTPUT_COLOR, 100, 100);
    studio_aim(&room, 0, 3000, 0, -89.999, 130);
    studio_draw(&room, 0);
    double sums[2] = {0, 0};
    for (int i = 0; i < 100 * 100; i++) {
        double cosine = -studio_ray(&room, i).y;
        double flux = room.pixels[i][1] * pow(cosine, 4) * pow(2 * tan(65 * PI / 180) / 100, 2);
        sums[0] += flux;
        sums[1] += flux * pow(tan(acos(cosine) / 2), 2);
    }
    studio_close(&room);
    *reflected = sums[0] / atmosphere_sunlight(0, (float)(PI / 2)).y;
    return sums[1] / sums[0];
}

TEST(the_glitter_widens_with_the_wind_and_keeps_the_suns_energy) {
    double reflected = 0;
    assert_within(slope_variance_from_glitter("sea.wind.speed=4", &reflected), 0.003 + 0.00512 * 4, 0.15);
    assert_within(reflected, 0.0204, 0.05);
    assert_within(slope_variance_from_glitter("sea.wind.speed=12", &reflected), 0.003 + 0.00512 * 12, 0.15);
    assert_within(reflected, 0.0204, 0.05);
}

static triple color_from_above(const char *absorption, const char *scattering) {
    const char *const lit[] = {absorption, scattering, "sea.wind.speed=0", "sea.swell.height=0", "sky.color=0,0,0",
                               CLEAR_AIR,  NULL};
    studio room = studio_open("ocean", lit, UNDINE_OUTPUT_COLOR, 4, 4);
    studio_aim(&room, 0, 10, 0, -85, 5);
    studio_draw(&room, 0);
    triple color = triple_load(room.pixels[5]);
    studio_close(&room);
    return color;
}

TEST(the_colour_comes_from_absorption_and_scattering) {
    triple pure = color_from_above("sea.absorption=0.34,0.0565,0.0092", "sea.scattering=0.001,0.002,0.005");
    triple coastal = color_from_above("sea.absorption=0.5,0.2,0.5", "sea.scattering=0.02,0.02,0.02");
    triple doubled = color_from_above("sea.absorption=1,0.4,1", "sea.scattering=0.04,0.04,0.04");
    assert_true(pure.z > 3 * pure.y && pure.y > 3 * pure.x);
    assert_true(coastal.y > 1.5f * coastal.x && coastal.y > 1.5f * coastal.z);
    assert_within(doubled.y, coastal.y, 0.005); // deep water shows only their ratio
}

static void check_sound(const studio *room) {
    for (int i = 0; i < 3 * room->width * room->height; i++) {
        assert_true(room->pixels[i / 3][i % 3] >= 0 && isfinite(room->pixels[i / 3][i % 3]));
    }
}

TEST(no_pixel_is_nan_or_negative_from_above_within_or_below) {
    static const char *const cases[][6] = {
        {"sun.elevation=2", "sun.azimuth=30", "sea.foam.amount=0", NULL},
        {"sky.color=1,1,1", "sun.elevation=-20", "sea.wind.speed=40", "sea.depth=0.05", "sea.absorption=0,0,0", NULL},
        {"sky.clouds=0", "sun.elevation=90", "sea.wave_scale=10", "sea.choppiness=3", "sea.foam.amount=0", NULL},
    };
    for (size_t c = 0; c < COUNT_OF(cases); c++) {
        studio room = studio_open("storm", cases[c], UNDINE_OUTPUT_COLOR, 64, 36);
        for (int height = -9; height <= 9; height += 9) {
            studio_aim(&room, 0, height, 0, -2 * height, 100);
            studio_draw(&room, 3);
            check_sound(&room);
        }
        studio_close(&room);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(still_black_water_mirrors_as_fresnel_says),
        cmocka_unit_test(the_glitter_widens_with_the_wind_and_keeps_the_suns_energy),
        cmocka_unit_test(the_colour_comes_from_absorption_and_scattering),
        cmocka_unit_test(no_pixel_is_nan_or_negative_from_above_within_or_below),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
