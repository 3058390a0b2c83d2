// The planes and the motion below the surface, against linear wave theory summed wave by wave.
#include "sea.h"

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
            undine_water_cascade(surface, first_water(world), c, (double[]){0, 0}, &cascade, sizeof cascade, NULL));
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_field_is_linear_theory_to_one_step),
        cmocka_unit_test(the_bands_meet_and_reach_from_a_kilometre_to_ten_centimetres),
        cmocka_unit_test(one_decay_for_each_cascade_is_as_good_as_documented),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
