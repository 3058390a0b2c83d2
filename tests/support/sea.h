// What the tests of the core share: seas, scattered points and statistics.
#pragma once

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include <undine/undine.h>

#define PI 3.14159265358979323846
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/// Declares a test that needs no state.
#define TEST(name) static void name(__attribute__((unused)) void **state)

#define assert_near(got, want, slack) check_between(got, (want) - (slack), (want) + (slack), #got, __FILE__, __LINE__)
#define assert_within(got, want, share) assert_near(got, want, fabs((double)(want)) * (share))
#define assert_below(got, limit) check_between(got, -INFINITY, limit, #got, __FILE__, __LINE__)
#define assert_above(got, limit) check_between(got, limit, INFINITY, #got, __FILE__, __LINE__)
#define assert_ok(call) assert_int_equal(call, UNDINE_OK)
#define assert_says(error, words) check_says((error)->message, words, __FILE__, __LINE__)

/// NaN is never between. With UNDINE_SHOW_FIGURES set in the environment, prints each value that it checks.
void check_between(double got, double low, double high, const char *what, const char *file, int line);
void check_says(const char *message, const char *words, const char *file, int line);

undine_ocean_def wind_sea(float speed, float fetch);
undine_ocean_def swell_sea(float height, float period, float depth);
undine_ocean_def preset_sea(const char *name);

undine_world *world_with(const undine_ocean_def *sea);
undine_water first_water(const undine_world *world);
undine_water_info state_of(const undine_world *world);

/// From 0 to 1, the same for the same arguments.
double unit_random(uint64_t stream, uint64_t index);

enum { SURVEY_POINTS = 4096 };

/// Points, and all that the water answers there.
typedef struct survey {
    double points[SURVEY_POINTS][3];
    float height[SURVEY_POINTS];
    float normal[SURVEY_POINTS][3];
    float velocity[SURVEY_POINTS][3];
    undine_water water[SURVEY_POINTS];
} survey;

/// Scattered over a square, high above the water. Free it with free().
survey *survey_around(double x, double z, double reach);

/// A copy whose points are moved.
survey *survey_moved(const survey *from, double x, double z);

undine_query survey_query(survey *points);
void survey_ask(survey *points, const undine_surface *surface);
void survey_ask_at(survey *points, undine_world *world, double time);

/// Whether all answers have the same bits.
bool surveys_agree(const survey *one, const survey *other);

/// Four standard deviations of the height, over 6 km and five minutes.
double measured_height(undine_world *world);

/// Round the origin, as shares of their RMS: how far the normals' slopes are from differences over `spacing`, and the
/// vertical velocities from the rise of the surface along the water's path.
void derivative_errors(undine_world *world, double time, double reach, double spacing, double errors[2]);

/// Sorts the values.
double percentile(double *values, size_t count, double share);
