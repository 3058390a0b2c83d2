// Buoy files and skies.
#include "scratch.h"
#include "sea.h"

#include "stage/panorama.h"
#include "support/buffer.h"

static undine_status height_from(const char *path, uint32_t record, double *height, undine_error *error) {
    undine_ocean_def sea = wind_sea(0, 1000);
    undine_world *world = world_with(&sea);
    undine_status status = undine_water_load_buoy(world, first_water(world), path, record, error);
    *height = status == UNDINE_OK ? measured_height(world) : 0;
    undine_world_destroy(world);
    return status;
}

TEST(each_layout_of_a_buoy_file_gives_the_records_height) {
    // The second record of each is a triangle of area 0.25 m^2.
    static const char *const files[] = {
        "#YY  MM DD hh mm .0800 .1000 .1400 .1800\n2019 02 06 00 40 0 9 1 0\n2019 02 06 01 40 0.00 5.00 2.50 0.00\n",
        "YYYY MM DD hh .080 .100 .140 .180\r\n2000 01 01 00 .00 1 1 .00\r\n\r\n2000 01 01 01 .00 5.0 999.00 .00\r\n",
        ("#YY MM DD hh mm Sep_Freq < spec_1 (freq_1) ... >\n2020 06 08 03 50 9.999 1 (0.1) 1 (0.2)\n"
         "2020 06 08 02 50 0.225 0.000 (0.080) 5.000 (0.100) MM (0.120) 0.000 (0.180) \n"),
        "2000 buoy records\nYY;MM;DD;hh;0,08;0,1;0,18\n0;1;1;0;0;1;0\n0;1;1;1;0;5,0;0\n",
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        double height = 0;
        assert_ok(height_from(scratch_text("buoy.txt", files[i]), 1, &height, NULL));
        assert_within(height, 2, 0.03);
    }
}

TEST(a_wrong_buoy_file_is_named_with_its_line) {
    static const char *const cases[][2] = {
        {"YY MM DD hh .1 .2\n", "no records"},
        {"x,z\n1,2\n", "no records"},
        {"YY MM DD hh .1 .2\n0 1 1 0 1\n", "line 2: the record has 5 columns, and the header 6"},
        {"YY MM DD hh .1 .2\n0 1 1 0 1 one\n", "line 2: 'one' is not a number"},
        {"YY MM DD hh .1 .2\n0 1 1 0 999.00 999.00\n", "missing"},
        {"YY MM DD hh .2 .1\n0 1 1 0 1 1\n", "must rise"},
        {"#YY MM DD hh mm WDIR WSPD\n2020 1 1 0 0 120 5.0\n", "no frequencies"},
        {"2020 1 1 0 0 0.2 1 (0.1) 1 (0.2) 3\n", "cut short"},
    };
    undine_error error;
    double height = 0;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(height_from(scratch_text("buoy.txt", cases[i][0]), 0, &height, &error), UNDINE_INVALID);
        assert_says(&error, "buoy.txt: ");
        assert_says(&error, cases[i][1]);
    }
    height_from(scratch_text("buoy.txt", "YY MM DD hh .1 .2\n0 1 1 0 1 1\n"), 1, &height, &error);
    assert_says(&error, "record is 1, and must be from 0 to 0");
}

TEST(real_buoy_files_give_their_published_heights) {
    static const struct {
        const char *name;
        double height;
    } files[] = {
        {"spectra/41010w2019part.txt", 1.902}, {"spectra/44004w2000.txt", 1.289}, {"spectra/41010.data_spec", 1.119}};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        double height = 0;
        assert_ok(height_from(real_file(files[i].name), 0, &height, NULL));
        assert_within(height, files[i].height, 0.02);
    }
}

static undine_status load_sky(const char *path, undine_image *sky, undine_error *error) {
    undine_scene *scene = undine_scene_built_in("ocean", NULL);
    assert_ok(undine_scene_set(scene, "sky.file", path, NULL));
    undine_status status = undine_scene_load_sky(scene, sky, error);
    undine_scene_destroy(scene);
    return status;
}

/// A sky of radiance 0.5, with one pixel of 2^15 whose middle is 28.125 degrees up.
static un_buffer sky_with_sun(void) {
    un_buffer file = {0};
    un_buffer_add(&file, "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 48 +X 96\n");
    for (int i = 0; i < 96 * 48; i++) {
        un_buffer_append(&file, i == 16 * 96 + 30 ? "\x80\x80\x80\x90" : "\x80\x80\x80\x80", 4);
    }
    return file;
}

TEST(the_sun_is_taken_out_of_a_sky_with_its_place_and_light) {
    un_buffer file = sky_with_sun();
    undine_image sky;
    assert_ok(load_sky(scratch_bytes("sky.hdr", file.data, file.size), &sky, NULL));
    panorama_sun sun = panorama_take_sun(&sky);
    assert_near(sun.elevation, 28.125, 0.01);
    assert_near(sun.column, 30.5 / 96, 1e-4);
    assert_within(sun.irradiance.y, 32768 * pow(PI / 48, 2) * cos(28.125 * PI / 180), 0.001);
    assert_near(panorama_take_sun(&sky).irradiance.y, 0, 1e-6);
    undine_image_free(&sky);

    undine_error error;
    assert_int_equal(load_sky(scratch_bytes("sky.hdr", file.data, file.size - 3), &sky, &error), UNDINE_INVALID);
    assert_says(&error, "cut short");
    load_sky(scratch_text("sky.hdr", "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 40000 +X 80000\n"), &sky, &error);
    assert_says(&error, "80000 by 40000");
    load_sky(scratch_text("sky.hdr", "hello"), &sky, &error);
    assert_says(&error, "not a Radiance");
    un_buffer_free(&file);
}

TEST(real_skies_have_their_suns_found) {
    static const struct {
        const char *name;
        double elevation;
    } files[] = {{"skies/venice_sunset_1k.hdr", 3.3}, {"skies/aristea_wreck_puresky_1k.hdr", 47.3}};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        undine_image sky;
        assert_ok(load_sky(real_file(files[i].name), &sky, NULL));
        assert_near(panorama_take_sun(&sky).elevation, files[i].elevation, 0.5);
        undine_image_free(&sky);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_layout_of_a_buoy_file_gives_the_records_height),
        cmocka_unit_test(a_wrong_buoy_file_is_named_with_its_line),
        cmocka_unit_test(real_buoy_files_give_their_published_heights),
        cmocka_unit_test(the_sun_is_taken_out_of_a_sky_with_its_place_and_light),
        cmocka_unit_test(real_skies_have_their_suns_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
