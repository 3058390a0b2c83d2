// Helpers that edit a caller's points of a river.
#include "base/error.h"
#include "base/float_mode.h"
#include "base/sized.h"
#include "math/elementary.h"
#include "river/channel.h"
#include "settings/check.h"
#include "surface/surface.h"

/// A bank is looked for as far as this many metres, plus this many of the point's widths.
#define NEAREST_SEARCH 40.0
#define SEARCHED_WIDTHS 3.0
/// In metres: how far an edge goes under its bank.
#define UNDERLAP 0.5

/// The last member that is read or written here. A program that was built before there were more still has it.
#define LEAST_POINT_SIZE (offsetof(undine_river_point_def, bed_offset) + sizeof(float))

static undine_river_point_def *point_at(un_array points, uint32_t index) {
    return (undine_river_point_def *)un_array_at(points, index);
}

static undine_status check_points(un_array points, undine_error *error) {
    UN_TRY(un_array_check(points, UNDINE_MAX_RIVER_POINTS, "points", error));
    for (uint32_t i = 0; i < points.count; i++) {
        undine_river_point_def whole;
        uint32_t size = un_sized_size(point_at(points, i));
        if (size < LEAST_POINT_SIZE || size != un_sized_size(points.first)) {
            return UN_FAIL(error, UNDINE_INVALID, "point %u was not filled by undine_river_point_def_init",
                           (unsigned)i);
        }
        UN_TRY(un_settings_read(undine_river_point_settings(), &whole, point_at(points, i), error));
    }
    return UNDINE_OK;
}

undine_status undine_river_reverse(undine_river_point_def *points, uint32_t count, size_t stride, undine_error *error) {
    un_array all = {points, count, stride};
    UN_TRY(check_points(all, error));
    for (uint32_t i = 0; i < count / 2; i++) {
        char *ends[2] = {(char *)point_at(all, i), (char *)point_at(all, count - 1 - i)};
        for (size_t byte = 0, size = un_sized_size(points); byte < size; byte++) {
            char kept = ends[0][byte];
            ends[0][byte] = ends[1][byte];
            ends[1][byte] = kept;
        }
    }
    float unused = count > 0 ? points->bed_offset : 0;
    for (uint32_t i = 0; i < count; i++) {
        point_at(all, i)->bed_offset = i + 1 < count ? point_at(all, i + 1)->bed_offset : unused;
    }
    return UNDINE_OK;
}

static void fit_width(const un_ground *ground, undine_river_point_def *point, const double *before,
                      const double *after) {
    un_station station = {{point->position[0], point->position[2]},
                          .ahead = {after[0] - before[0], after[2] - before[2]}};
    double length = un_place_distance(station.ahead, (const double[2]){0, 0});
    double half = 0;
    for (int axis = 0; axis < 2; axis++) {
        station.ahead[axis] /= un_max(length, 1e-9);
    }
    for (int side = 0; side < 2; side++) {
        double farthest = NEAREST_SEARCH + SEARCHED_WIDTHS * (double)point->width;
        double bank = un_channel_find_bank(ground, &station, side, point->position[1], farthest, false);
        double place[2];
        un_station_place(&station, side == UN_LEFT ? -farthest : farthest, place);
        bool leaves_terrain = un_is_nan(bank) && un_is_nan(un_ground_uncarved(ground, place[0], place[1]));
        if (!(bank > 0) && !leaves_terrain) {
            return;
        }
        half = leaves_terrain ? half : un_max(half, bank);
    }
    double most = undine_settings_find(undine_river_point_settings(), "width")->range[1];
    point->width = half > 0 ? (float)un_min(2 * (half + UNDERLAP), most) : point->width;
}

undine_status undine_river_fit_widths(const undine_surface *surface, undine_river_point_def *points, uint32_t count,
                                      size_t stride, undine_error *error) {
    if (surface == NULL) {
        return UN_FAIL(error, UNDINE_INVALID, "the surface is null");
    }
    un_array all = {points, count, stride};
    UN_TRY(check_points(all, error));
    uint64_t host_mode = un_float_mode_enter();
    for (uint32_t i = 0; i < count; i++) {
        fit_width(surface->contents.ground, point_at(all, i), point_at(all, i > 0 ? i - 1 : i)->position,
                  point_at(all, i + 1 < count ? i + 1 : i)->position);
    }
    un_float_mode_leave(host_mode);
    return UNDINE_OK;
}
