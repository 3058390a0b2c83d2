// The plane that fits the water under a footprint best.
#include "base/error.h"
#include "base/float_mode.h"
#include "base/sized.h"
#include "math/rotation.h"
#include "surface/route.h"

#define LARGEST 1e4

enum { ROWS = 5, COLUMNS = 3, SAMPLES = ROWS * COLUMNS };

static const undine_ride default_ride = {.size = sizeof(undine_ride), .length = 1, .beam = 1, .rotation = {0, 0, 0, 1}};

void undine_ride_init(undine_ride *ride, size_t size) {
    un_sized_init(ride, size, &default_ride, sizeof default_ride);
}

static undine_status check(const undine_ride *ride, undine_error *error) {
    if (!un_is_coordinate(ride->x) || !un_is_coordinate(ride->z) || !un_is_coordinate((double)ride->heading)) {
        return UN_FAIL(error, UNDINE_INVALID, "x, z or heading is not finite, or is past %g", UNDINE_MAX_COORDINATE);
    }
    if (!(ride->length > 0 && ride->beam > 0 && (double)(ride->length + ride->beam) <= LARGEST)) {
        return UN_FAIL(error, UNDINE_INVALID,
                       "length and beam are %g and %g, and must be over 0 and at most %g m together",
                       (double)ride->length, (double)ride->beam, LARGEST);
    }
    return UNDINE_OK;
}

/// The middles of equal cells: metres ahead, and to starboard.
static un_vec3 offset_of(const undine_ride *ride, int sample) {
    int row = sample / COLUMNS - ROWS / 2;
    int column = sample % COLUMNS - COLUMNS / 2;
    return un_vec((double)ride->length * row / ROWS, (double)ride->beam * column / COLUMNS, 0);
}

static void fit_plane(undine_ride *ride, const float heights[SAMPLES]) {
    double mean = 0;
    un_vec3 rises = {{0}};
    un_vec3 spreads = {{0}};
    for (int i = 0; i < SAMPLES; i++) {
        mean += (double)heights[i] / SAMPLES;
        rises = un_add_scaled(rises, offset_of(ride, i), (double)(heights[i] - heights[SAMPLES / 2]));
        spreads = un_add(spreads, un_mul(offset_of(ride, i), offset_of(ride, i)));
    }
    double pitch = un_atan2_turns(rises.of[0], spreads.of[0]);
    double roll = un_atan2_turns(-rises.of[1] * un_cos_turns(pitch), spreads.of[1]);
    un_quaternion rotation = un_quaternion_then(un_quaternion_about(un_vec(0, 0, UN_TAU * roll)),
                                                un_quaternion_about(un_vec(-UN_TAU * pitch, 0, 0)));
    rotation = un_quaternion_then(rotation, un_quaternion_about(un_vec(0, UN_TAU * (double)ride->heading / 360, 0)));
    ride->height = (float)mean;
    ride->pitch = (float)(360 * pitch);
    ride->roll = (float)(360 * roll);
    for (int i = 0; i < 4; i++) {
        ride->rotation[i] = (float)rotation.of[i];
    }
}

static void follow(const undine_surface *surface, un_route route, undine_ride *ride) {
    un_points points = {0};
    un_routed middle;
    un_points_set(&points, 0, ride->x, ride->z);
    un_points_close(&points, 1);
    route.exclusions.count = 0;
    un_route_sample(&route, &points, &(un_wanted){0}, &middle);
    ride->water = middle.waters[0];
    const un_sheet *sheet = NULL;
    if (un_surface_sheet(surface, ride->water, &sheet, NULL) != UNDINE_OK) {
        return;
    }
    un_vec3 ahead = un_heading((double)ride->heading);
    for (int i = 0; i < SAMPLES; i++) {
        un_vec3 offset = offset_of(ride, i);
        un_vec3 place = un_add_scaled(un_scale(ahead, offset.of[0]), un_cross(ahead, un_axis(1)), offset.of[1]);
        un_points_set(&points, i, ride->x + place.of[0], ride->z + place.of[2]);
    }
    un_points_close(&points, SAMPLES);
    un_wanted wanted = {.shortest_wavelength = 2 * (ride->length > ride->beam ? ride->length : ride->beam) / ROWS};
    un_sheet_sample(sheet, route.simd, &points, &wanted, &middle.answers);
    fit_plane(ride, middle.answers.height);
}

undine_status undine_ride_waves(const undine_surface *surface, undine_ride *ride, undine_error *error) {
    undine_ride whole = default_ride;
    un_route route;
    UN_TRY(un_sized_read(&whole, sizeof whole, ride, "undine_ride", error));
    UN_TRY(un_route_init(&route, surface, whole.only, UNDINE_USE_QUERIES | UNDINE_USE_DRAWING, error));
    UN_TRY(check(&whole, error));
    uint64_t host_mode = un_float_mode_enter();
    follow(surface, route, &whole);
    un_float_mode_leave(host_mode);
    return un_sized_write(ride, un_sized_size(ride), &whole, sizeof whole, error);
}
