// What a surface tells about its rivers.
#include "base/error.h"
#include "base/float_mode.h"
#include "base/sized.h"
#include "math/elementary.h"
#include "surface/describe.h"

/// In metres. Less is lost in the ground's own samples.
#define LEAST_OVERFLOW 0.05

static undine_status find_river(const undine_surface *surface, undine_water water, const un_sheet **sheet,
                                undine_error *error) {
    UN_TRY(un_surface_sheet(surface, water, sheet, error));
    return un_water_check_type((*sheet)->water, UNDINE_WATER_RIVER, error);
}

static undine_status check_index(const char *noun, uint32_t index, uint32_t count, undine_error *error) {
    return index < count ? UNDINE_OK
                         : UN_FAIL(error, UNDINE_PAST_END, "the %s is %u, and must be less than %u", noun,
                                   (unsigned)index, (unsigned)count);
}

undine_status undine_river_get(const undine_surface *surface, undine_water water, undine_river_def *def, size_t size,
                               undine_error *error) {
    const un_sheet *sheet = NULL;
    UN_TRY(find_river(surface, water, &sheet, error));
    return un_sized_write(def, size, &sheet->water->plan->def, sizeof *def, error);
}

undine_status undine_river_point_at(const undine_surface *surface, undine_water water, uint32_t index,
                                    undine_river_point_def *def, size_t size, undine_error *error) {
    const un_sheet *sheet = NULL;
    UN_TRY(find_river(surface, water, &sheet, error));
    UN_TRY(check_index("point", index, sheet->water->plan->point_count, error));
    return un_sized_write(def, size, &sheet->water->plan->points[index], sizeof *def, error);
}

undine_status undine_river_describe(const undine_surface *surface, undine_water water, undine_river_info *info,
                                    size_t size, undine_error *error) {
    const un_sheet *sheet = NULL;
    UN_TRY(find_river(surface, water, &sheet, error));
    const un_river *river = sheet->water->river;
    const un_bounds *bounds = &river->bounds;
    const un_join *joins = river->joins;
    const double *tides = sheet->river.tides;
    undine_river_info whole = {
        .point_count = river->plan->point_count,
        .lowered_points = river->plan->lowered_points,
        .section_count = river->course.count,
        .node_count = river->plan->columns,
        .solved_sections = river->solved_rows,
        .length =
            (float)(river->course.stations[joins[1].gate].distance - river->course.stations[joins[0].gate].distance),
        .lowest = (float)(river->lowest + un_min(un_min(tides[0], tides[1]), 0)),
        .highest = (float)(river->highest + un_max(un_max(tides[0], tides[1]), 0)),
        .fall_count = river->fall_count,
        .stamp = river->key,
    };
    for (int i = 0; i < 2; i++) {
        whole.joins[i] = joins[i].water;
        whole.gates[i] = joins[i].gate;
        whole.discharges[i] = river->rows[joins[i].gate].summary->discharge;
        whole.bounds[0][i] = bounds->low[i];
        whole.bounds[1][i] = bounds->high[i];
    }
    return un_sized_write(info, size, &whole, sizeof whole, error);
}

typedef struct bankside {
    const un_sheet *sheets;
    double place[2];
    double level;
    bool is_wet;
} bankside;

static void try_water(void *context, uint32_t index) {
    bankside *bank = context;
    const un_sheet *sheet = &bank->sheets[index];
    bank->is_wet = bank->is_wet || (un_water_covers(sheet->water, bank->place[0], bank->place[1]) &&
                                    un_sheet_locality(sheet, bank->place[0], bank->place[1]).level > bank->level);
}

/// Another water, or the river's own next bend, is no fault in a bank.
static bool is_wet_beside(const undine_surface *surface, const un_station *station, int side) {
    bankside bank = {surface->sheets, {0, 0}, station->level - 0.25, station->reach[side] < station->half_width};
    un_station_place(station, (station->reach[side] + 0.3) * (side == UN_LEFT ? -1 : 1), bank.place);
    un_waters_visit_place(surface->contents.waters, bank.place[0], bank.place[1], try_water, &bank);
    return bank.is_wet;
}

static float overflow_at(const undine_surface *surface, const un_river *river, uint32_t row) {
    const un_station *station = &river->course.stations[row];
    bool is_fall = station->slope > UN_FALL_SLOPE || station->dug > station->depth;
    double most = 0;
    for (int side = 0; side < 2 && station->has_terrain && station->fade == 0 && !is_fall; side++) {
        double depth = (double)river->rows[row].nodes[side == UN_LEFT ? 0 : river->plan->columns - 1].depth;
        most = depth > un_max(most, LEAST_OVERFLOW) && !is_wet_beside(surface, station, side) ? depth : most;
    }
    return (float)most;
}

static undine_river_section describe_section(const undine_surface *surface, const un_sheet *sheet, uint32_t index) {
    const un_river *river = sheet->water->river;
    const un_station *station = &river->course.stations[index];
    const un_row *row = &river->rows[index];
    return (undine_river_section){
        .point = station->point,
        .center = {station->center[0], station->center[1]},
        .distance = station->distance,
        .travelled = row->travelled,
        .seconds = row->seconds,
        .ahead = {(float)station->ahead[0], (float)station->ahead[1]},
        .reach = {(float)station->reach[UN_LEFT], (float)station->reach[UN_RIGHT]},
        .width = (float)(2 * station->half_width),
        .level = (float)station->level,
        .slope = (float)station->slope,
        .rise = (float)un_river_rise(&sheet->river, index),
        .greatest_depth = row->summary->greatest_depth,
        .mean_speed = row->summary->mean_speed,
        .top_speed = row->summary->top_speed,
        .discharge = row->summary->discharge,
        .pace = (float)un_river_pace(&sheet->river, index),
        .overflow = overflow_at(surface, river, index),
    };
}

undine_status undine_river_section_at(const undine_surface *surface, undine_water water, uint32_t index,
                                      undine_river_section *section, size_t size, const undine_flow_node **nodes,
                                      undine_error *error) {
    const un_sheet *sheet = NULL;
    UN_TRY(find_river(surface, water, &sheet, error));
    UN_TRY(check_index("section", index, sheet->water->river->course.count, error));
    uint64_t host_mode = un_float_mode_enter();
    undine_river_section whole = describe_section(surface, sheet, index);
    un_float_mode_leave(host_mode);
    UN_TRY(un_sized_write(section, size, &whole, sizeof whole, error));
    if (nodes != NULL) {
        *nodes = sheet->water->river->rows[index].nodes;
    }
    return UNDINE_OK;
}

undine_status undine_river_fall_at(const undine_surface *surface, undine_water water, uint32_t index,
                                   undine_waterfall *fall, size_t size, undine_error *error) {
    const un_sheet *sheet = NULL;
    UN_TRY(find_river(surface, water, &sheet, error));
    UN_TRY(check_index("waterfall", index, sheet->water->river->fall_count, error));
    return un_sized_write(fall, size, &sheet->water->river->falls[index], sizeof *fall, error);
}

undine_status undine_river_locate(const undine_surface *surface, undine_water water, const double place[2],
                                  double *section, double *across, undine_error *error) {
    const un_sheet *sheet = NULL;
    UN_TRY(find_river(surface, water, &sheet, error));
    if (un_check_origin(place, NULL) != UNDINE_OK || section == NULL || across == NULL) {
        return UN_FAIL(error, UNDINE_INVALID, "the place is not finite, or it or a pointer for the answer is null");
    }
    uint64_t host_mode = un_float_mode_enter();
    un_offset offset = un_course_nearest(&sheet->water->river->course, place);
    *section = offset.row + offset.share;
    *across = offset.across;
    un_float_mode_leave(host_mode);
    return UNDINE_OK;
}

uint32_t undine_water_family(const undine_surface *surface, undine_water water) {
    const un_water *found = surface != NULL ? un_waters_find(surface->contents.waters, water) : NULL;
    return found != NULL ? found->family : 0;
}
