// The planes and the motion below the surface, against linear wave theory summed wave by wave.
#include "sea.h"

#include <complex.h>

#include "surface/surface.h"

/// Each plane's two fields at a point of a cascade, `below` metres under the level.
typedef struct theory {
    double fields[UNDINE_PLANE_COUNT][2];
} theory;

typedef struct place {
    double x, below, z, time;
} place;

static void add_wave(theory *sum, const un_wave_model *model, const un_cascade *cascade, int column, int row, int sign,
                     place at) {
    const un_mode_set *set = sign > 0 ? &cascade->modes->along : &cascade->modes->against;
    // A wave along the x axis is stored twice, and is counted here once.
    double given = (sign > 0 ? cascade->amplitudes->along : cascade->amplitudes->against)[column][row];
    if (given == 0 || (row == 0 && sign < 0)) {
        return;
    }
    double kx = sign * (column - UN_FFT_BAND) * 2 * PI / cascade->tile.length;
    double kz = sign * row * 2 * PI / cascade->tile.length;
    double k = hypot(kx, kz);
    double depth = model->medium.depth;
    double frequency = sqrt((9.81 * k + 7.4e-5 * k * k * k) * tanh(k * depth));
    double doppler = kx * model->medium.current[0] + kz * model->medium.current[1];
    double phase =
        kx * at.x + kz * at.z + set->phases[column][row] * 0x1p-32 * 2 * PI - (frequency + doppler) * at.time;
    double amplitude = 2 * given / (1 - exp(-2 * k * depth));
    double up = amplitude * (exp(-k * at.below) - exp(-k * (2 * depth - at.below)));
    double along = amplitude * (exp(-k * at.below) + exp(-k * (2 * depth - at.below))) / k;
    double c = cos(phase);
    double s = sin(phase);
    double parts[UNDINE_PLANE_COUNT][2] = {
        [UNDINE_PLANE_SHIFT] = {-along * kx * s, -along * kz * s},
        [UNDINE_PLANE_HEIGHT] = {up * c, -along * kx * kz * c},
        [UNDINE_PLANE_SLOPE] = {-up * kx * s, -up * kz * s},
        [UNDINE_PLANE_STRETCH] = {-along * kx * kx * c, -along * kz * kz * c},
        [UNDINE_PLANE_FLOW] = {along * kx * frequency * c, along * kz * frequency * c},
        [UNDINE_PLANE_RISE] = {up * frequency * s, 0},
    };
    for (int i = 0; i < 2 * UNDINE_PLANE_COUNT; i++) {
        sum->fields[i / 2][i % 2] += parts[i / 2][i % 2];
    }
}

static theory sum_waves(const un_wave_model *model, int c, place at) {
    theory sum = {{{0}}};
    for (int cell = 0; cell < UN_MODE_COLUMNS * UN_FFT_BAND; cell++) {
        add_wave(&sum, model, &model->cascades[c], cell / UN_FFT_BAND, cell % UN_FFT_BAND, 1, at);
        add_wave(&sum, model, &model->cascades[c], cell / UN_FFT_BAND, cell % UN_FFT_BAND, -1, at);
    }
    return sum;
}

static const un_wave_model *model_of(const undine_world *world) {
    return undine_world_surface(world)->sheets[0].fields->model;
}

static void check_texel(const un_wave_model *model, int c, const undine_cascade *cascade, size_t column, size_t row) {
    double length = model->cascades[c].tile.length;
    double x = ((double)column / UNDINE_TILE_TEXELS - cascade->origin_in_tile[0]) * length;
    double z = ((double)row / UNDINE_TILE_TEXELS - cascade->origin_in_tile[1]) * length;
    theory want = sum_waves(model, c, (place){x, 0, z, 33.3});
    for (int p = 0; p < UNDINE_PLANE_COUNT; p++) {
        for (int field = 0; field < 2 && cascade->planes[p] != NULL; field++) {
            double got = cascade->planes[p][2 * (row * cascade->row_texels + column) + field];
            assert_near(got, want.fields[p][field] / cascade->steps[p][field], 1);
        }
    }
}

TEST(every_field_is_linear_theory_to_one_step) {
    undine_ocean_def sea = wind_sea(14, 1e5f);
    sea.wind_direction = 70;
    sea.depth = 15;
    sea.current[0] = 0.6f;
    undine_world *world = world_with(&sea);
    undine_surface *surface = undine_surface_create(world, UNDINE_USE_QUERIES | UNDINE_USE_DRAWING, NULL);
    assert_ok(undine_surface_evaluate(surface, 33.3, NULL));
    for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        undine_cascade cascade;
        assert_ok(
            undine_water_cascade_at(surface, first_water(world), c, (double[]){0, 0}, &cascade, sizeof cascade, NULL));
        assert_non_null(cascade.planes[UNDINE_PLANE_SLOPE]);
        for (int i = 0; i < 12; i++) {
            check_texel(model_of(world), c, &cascade, (size_t)(257 * unit_random(1, i)),
                        (size_t)(257 * unit_random(2, i)));
        }
        check_texel(model_of(world), c, &cascade, UNDINE_TILE_TEXELS, UNDINE_TILE_TEXELS);
    }
    undine_surface_destroy(surface);
    undine_world_destroy(world);
}

TEST(the_bands_meet_and_reach_from_a_kilometre_to_ten_centimetres) {
    un_tile tiles[UNDINE_CASCADE_COUNT];
    un_tiles_choose(tiles, UN_OCEAN_TILE);
    assert_above(tiles[0].length, 1000);
    for (int c = 1; c < UNDINE_CASCADE_COUNT; c++) {
        assert_within(tiles[c].length / tiles[c].lowest_harmonic, tiles[c - 1].length / tiles[c - 1].highest_harmonic,
                      1e-9);
    }
    assert_near(tiles[3].length / tiles[3].highest_harmonic, 0.1, 0.005);
}

/// The RMS error of the velocity at a depth, over the RMS velocity at the surface.
static double decay_error(const un_wave_model *model, double below) {
    double error = 0;
    double at_surface = 0;
    for (int i = 0; i < 24; i++) {
        double miss[3] = {0, 0, 0};
        for (int c = 0; c < UNDINE_CASCADE_COUNT - 1; c++) {
            place at = {2000 * unit_random(1, i), 0, 2000 * unit_random(2, i), 0};
            theory top = sum_waves(model, c, at);
            at.below = below;
            theory deep = sum_waves(model, c, at);
            const un_decay *decay = &model->cascades[c].decay;
            double factors[2] = {un_decay_at(decay, decay->horizontal, below),
                                 un_decay_at(decay, decay->vertical, below)};
            for (int axis = 0; axis < 3; axis++) {
                int plane = axis < 2 ? UNDINE_PLANE_FLOW : UNDINE_PLANE_RISE;
                miss[axis] += factors[axis / 2] * top.fields[plane][axis % 2] - deep.fields[plane][axis % 2];
                at_surface += pow(top.fields[plane][axis % 2], 2);
            }
        }
        error += miss[0] * miss[0] + miss[1] * miss[1] + miss[2] * miss[2];
    }
    return sqrt(error / at_surface);
}

TEST(one_decay_for_each_cascade_is_as_good_as_documented) {
    undine_ocean_def seas[] = {wind_sea(9, 3e5f), preset_sea("storm")};
    static const double depths[] = {0.5, 2, 8, 30};
    for (size_t s = 0; s < COUNT_OF(seas); s++) {
        undine_world *world = world_with(&seas[s]);
        for (size_t d = 0; d < COUNT_OF(depths); d++) {
            assert_below(decay_error(model_of(world), depths[d]), 0.14);
        }
        undine_world_destroy(world);
    }
}

static undine_cascade cascade_of(const undine_surface *surface, uint32_t index) {
    undine_cascade cascade;
    assert_ok(undine_water_cascade_at(surface, undine_water_at(surface, 0), index, (double[2]){0}, &cascade,
                                      sizeof cascade, NULL));
    return cascade;
}

TEST(a_surface_on_demand_is_still_until_it_is_asked_and_then_the_same) {
    undine_ocean_def sea = wind_sea(11, 200000);
    undine_world *world = world_with(&sea);
    assert_null(undine_surface_create(world, UNDINE_USE_ON_DEMAND, NULL));
    undine_surface *lazy =
        undine_surface_create(world, UNDINE_USE_DRAWING | UNDINE_USE_QUERIES | UNDINE_USE_ON_DEMAND, NULL);
    survey *eager = survey_around(0, 0, 300);
    survey *asked = survey_moved(eager, 0, 0);
    for (int time = 5; time < 7; time++) {
        assert_ok(undine_surface_evaluate(lazy, time, NULL));
        assert_null(cascade_of(lazy, 0).planes[UNDINE_PLANE_HEIGHT]);
        assert_true(undine_surface_height(lazy, 3, 4) == 0 && undine_surface_hash(lazy) == 0);
        assert_ok(undine_surface_transform(lazy, first_water(world), UNDINE_USE_QUERIES, NULL));
        assert_null(cascade_of(lazy, UNDINE_CASCADE_COUNT - 1).planes[UNDINE_PLANE_SLOPE]);
        survey_ask_at(eager, world, time);
        survey_ask(asked, lazy);
        assert_true(surveys_agree(eager, asked));
        assert_ok(undine_surface_transform(lazy, first_water(world), UNDINE_USE_DRAWING, NULL));
        assert_non_null(cascade_of(lazy, UNDINE_CASCADE_COUNT - 1).planes[UNDINE_PLANE_SLOPE]);
    }
    assert_int_equal(undine_surface_transform(lazy, (undine_water){99}, UNDINE_USE_DRAWING, NULL), UNDINE_STALE_HANDLE);
    free(eager);
    free(asked);
    undine_surface_destroy(lazy);
    undine_world_destroy(world);
}

/// At a texel, as undine_modes describes it.
static double height_from_modes(const undine_modes *modes, int x, int z) {
    double sum = 0;
    for (int i = 0; i < 2 * UNDINE_TILE_HARMONICS * UNDINE_TILE_HARMONICS; i++) {
        int kx = i / UNDINE_TILE_HARMONICS - UNDINE_TILE_HARMONICS;
        int kz = i % UNDINE_TILE_HARMONICS;
        double complex waves[2];
        for (int side = 0; side < 2; side++) {
            double energy = 0;
            for (uint32_t sea = 0; sea < modes->sea_count; sea++) {
                energy += modes->weights[sea] * pow(modes->amplitudes[sea][side][i], 2);
            }
            double phase = (uint32_t)(modes->phases[side][i] - modes->cycles[side][i] * modes->ticks) -
                           (int32_t)modes->cycles[side][i] * (double)modes->tick_fraction;
            waves[side] = sqrt(energy) * cexp(2 * PI * I * phase * 0x1p-32);
        }
        sum += (kz == 0 ? 1 : 2) *
               creal((waves[0] + conj(waves[1])) * cexp(2 * PI * I * (kx * x + kz * z) / UNDINE_TILE_TEXELS));
    }
    return sum;
}

TEST(the_modes_sum_to_the_planes_however_many_weathers_mix) {
    undine_ocean_def sea = wind_sea(6, 200000);
    undine_world *world = world_with(&sea);
    const undine_surface *surface = undine_world_surface(world);
    const uint32_t listed[] = {1, 2, 3, 4, 1};
    for (uint32_t changes = 0; changes < COUNT_OF(listed); changes++) {
        assert_ok(undine_world_set_time(world, 2600000.37));
        undine_modes modes;
        assert_ok(undine_water_modes_at(surface, first_water(world), 1, &modes, sizeof modes, NULL));
        assert_int_equal(modes.sea_count, listed[changes]);
        assert_true((modes.seas[0] == 0) == (changes == UNDINE_MAX_MIXED_SEAS));
        undine_cascade cascade = cascade_of(surface, 1);
        double step = cascade.steps[UNDINE_PLANE_HEIGHT][0];
        for (int x = 3, z = 200; z > 0; x += 50, z -= 45) {
            int16_t height = cascade.planes[UNDINE_PLANE_HEIGHT][2 * (size_t)(z * cascade.row_texels + x)];
            assert_near(height * step, height_from_modes(&modes, x, z), step);
        }
        undine_weather_def change;
        assert_ok(
            undine_water_forecast(surface, first_water(world), 2599950 + 8 * changes, &change, sizeof change, NULL));
        change.duration = 100;
        change.wind_speed = 9 + 2 * (float)changes;
        assert_ok(undine_water_add_weather(world, first_water(world), &change, 1, sizeof change));
    }
    undine_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_field_is_linear_theory_to_one_step),
        cmocka_unit_test(the_bands_meet_and_reach_from_a_kilometre_to_ten_centimetres),
        cmocka_unit_test(one_decay_for_each_cascade_is_as_good_as_documented),
        cmocka_unit_test(a_surface_on_demand_is_still_until_it_is_asked_and_then_the_same),
        cmocka_unit_test(the_modes_sum_to_the_planes_however_many_weathers_mix),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
