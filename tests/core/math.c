#include "sea.h"

#include "base/sort.h"
#include "math/elementary.h"
#include "math/fft.h"
#include "surface/bilinear.h"
#include "waves/clock.h"
#include "waves/tiles.h"

TEST(elementary_functions_match_the_c_library) {
    for (int i = 0; i < 20000; i++) {
        double x = 2 * unit_random(1, i) - 1;
        double positive = exp(60 * x);
        assert_within(un_exp(600 * x), exp(600 * x), 1e-13);
        assert_near(un_log(positive), log(positive), 1e-13);
        assert_within(un_pow(positive, -1.134), pow(positive, -1.134), 1e-12);
        assert_within(un_tanh(25 * x * x * x), tanh(25 * x * x * x), 1e-13);
        assert_near(un_sin_turns(3 * x), sin(6 * PI * x), 1e-14);
        assert_near(un_cos_turns(3 * x), cos(6 * PI * x), 1e-14);
        assert_true(un_floor(1e6 * x) == floor(1e6 * x));
    }
    assert_true(un_exp(-800) == 0 && un_pow(0, 3) == 0 && un_floor(-1e300) == -1e300);
}

TEST(the_kernels_sine_is_good_to_a_millionth) {
    for (int i = 0; i <= 4000; i++) {
        float turns = (float)i / 2000 - 1;
        vc value = vc_from_turns(turns);
        assert_near(value.re, cos(2 * PI * turns), 1.2e-6);
        assert_near(value.im, sin(2 * PI * turns), 1.2e-6);
    }
}

static void check_output(const vc *in, int x, vc got) {
    double re = 0;
    double im = 0;
    for (int m = -UN_FFT_BAND; m < UN_FFT_BAND; m++) {
        double angle = 2 * PI * m * x / UN_FFT_SIZE;
        re += in[UN_FFT_BAND + m].re * cos(angle) - in[UN_FFT_BAND + m].im * sin(angle);
        im += in[UN_FFT_BAND + m].re * sin(angle) + in[UN_FFT_BAND + m].im * cos(angle);
    }
    assert_near(got.re, re, 1e-5);
    assert_near(got.im, im, 1e-5);
}

static void keep_output(void *context, int point, vc value) {
    const un_fft_ending *ending = context;
    ((vc *)ending->destination)[un_fft_output(ending, point)] = value;
}

TEST(the_fft_is_the_direct_sum) {
    un_fft_plan plan;
    un_fft_plan_init(&plan);
    for (int band = UN_FFT_NARROW_BAND; band <= UN_FFT_BAND; band += 16) {
        vc in[UN_FFT_INPUTS] = {{0, 0}};
        for (int m = 1 - band; m < band; m++) {
            in[UN_FFT_BAND + m] = (vc){(float)unit_random(1, m) - 0.5f, (float)unit_random(2, m) - 0.5f};
        }
        vc out[UN_FFT_SIZE] = {{0, 0}};
        un_fft_run(&plan, in, band, keep_output, out);
        for (int x = 0; x < UN_FFT_SIZE; x++) {
            check_output(in, x, out[x]);
        }
    }
}

TEST(phases_stay_exact_for_years_and_thousands_of_kilometres) {
    double loop = un_loop_length(0);
    for (int i = 0; i < 1000; i++) {
        uint32_t cycles = un_cycles_per_loop(2000 * unit_random(1, i) - 1000, loop);
        double time = 2e8 * unit_random(2, i) - 1e8;
        long double turns = (long double)(int32_t)cycles * time / loop;
        assert_near((double)remainderl(un_phase_at(cycles, un_instant_at(time, loop)) * 0x1p-32L - turns, 1), 0, 1e-6);

        un_spatial_rate rate = un_spatial_rate_of(0.4 * unit_random(3, i) - 0.2);
        turns = (long double)un_turns_per_metre(rate) * time;
        assert_near((double)remainderl(un_turns_at(rate, time) - turns, 1), 0, 1e-9);
    }
}

TEST(a_packed_pair_is_bilinear_to_about_a_step) {
    un_texel plane[2 * UN_ROW_TEXELS];
    for (int i = 0; i < 20000; i++) {
        double corners[2][4];
        for (int n = 0; n < 8; n++) {
            corners[n / 4][n % 4] = round(16000 * unit_random(n, i) - 8000) + (n < 4 ? 20000 : -20000);
        }
        for (int n = 0; n < 4; n++) {
            plane[n / 2 * UN_ROW_TEXELS + n % 2] = vi_join16((vi)(int)corners[0][n], (vi)(int)corners[1][n]);
        }
        // Every fourth place is on the cell's very edge.
        un_place place = {{0}, {i % 4 == 0 ? (float)(i / 4 % 2) : (float)unit_random(8, i), (float)unit_random(9, i)}};
        un_packed_pair pair = un_packed_pair_at(plane, &place);
        for (int field = 0; field < 2; field++) {
            const double *at = corners[field];
            double near = at[0] + place.past[0] * (at[1] - at[0]);
            double far = at[2] + place.past[0] * (at[3] - at[2]);
            double along = at[1] - at[0] + place.past[1] * (at[3] - at[2] - at[1] + at[0]);
            assert_near(vi_unpack16(pair.values, field) * 0x1p-16, near + place.past[1] * (far - near), 2.5);
            assert_near(vi_unpack16(pair.changes[0], field) * 0x1p-16, along, 2.5);
            assert_near(vi_unpack16(pair.changes[1], field) * 0x1p-16, far - near, 2.5);
        }
    }
}

typedef struct ranked {
    int key;
    int place;
    char load[300];
} ranked;

static long comparisons;

static bool ranks_lower(const void *one, const void *other) {
    comparisons++;
    return ((const ranked *)one)->key < ((const ranked *)other)->key;
}

TEST(sorting_keeps_equal_items_in_order_and_is_not_quadratic) {
    static ranked items[4096];
    for (int count = 0; count <= 4096; count += count < 40 ? 1 : 1352) {
        for (int i = 0; i < count; i++) {
            items[i] = (ranked){count % 16 == 0 ? -i : (int)(unit_random(count, i) * count / 3), i, {[299] = (char)i}};
        }
        comparisons = 0;
        un_sort(items, count, sizeof items[0], ranks_lower);
        assert_below(comparisons, 30.0 * count);
        for (const ranked *item = items + 1; item < items + count; item++) {
            assert_true(item[-1].key < item->key || (item[-1].key == item->key && item[-1].place < item->place));
            assert_true(item->load[299] == (char)item->place);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(elementary_functions_match_the_c_library),
        cmocka_unit_test(the_kernels_sine_is_good_to_a_millionth),
        cmocka_unit_test(the_fft_is_the_direct_sum),
        cmocka_unit_test(phases_stay_exact_for_years_and_thousands_of_kilometres),
        cmocka_unit_test(a_packed_pair_is_bilinear_to_about_a_step),
        cmocka_unit_test(sorting_keeps_equal_items_in_order_and_is_not_quadratic),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
