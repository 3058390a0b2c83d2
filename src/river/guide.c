#include "river/guide.h"

#include "math/elementary.h"
#include "river/river.h"

/// In metres: how far rounding may put a place outside its square, and how far from a station before steps wrap round.
#define SLACK 1e-3
#define FARTHEST 20000.0

static uint32_t steps_of(double metres) {
    return (uint32_t)(int64_t)un_round(metres * UN_GUIDE_STEPS);
}

static un_post post_of(const un_river *river, uint32_t row) {
    const un_station *station = &river->course.stations[row];
    un_post post = {
        .fade = (float)station->fade,
        .is_bare = station->has_terrain ? 0 : 1,
        .mean_depth = river->rows[row].summary->mean_depth,
        .slope = (float)station->slope,
        .channel = (float)(station->level - station->depth),
        .per_metre =
            row + 1 < river->course.count ? (float)(1 / un_max(station[1].distance - station->distance, 1e-6)) : 0,
    };
    for (int i = 0; i < 2; i++) {
        post.from_center[i] = 0u - steps_of(station->center[i]);
        post.ahead[i] = (float)station->ahead[i];
        post.reach[i] = (float)station->reach[i];
        post.leans[i] = (float)station->leans[i];
        post.to_joins[i] = (float)(river->joins[i].level - station->level);
    }
    return post;
}

typedef struct mapping {
    un_guide *guide;
    un_heap *heap;
    const un_course *course;
    double greatest_reach;
    /// Of a square.
    double side;
    /// Of the table's entries.
    uint32_t count;
    uint32_t capacity;
} mapping;

/// Small squares are seldom tangled, and guess their rows well. Large ones keep the map small.
static void choose_side(mapping *work) {
    const un_course *course = work->course;
    double mean_reach = 0;
    double longest_run = 0;
    for (const un_station *station = course->stations; station < course->stations + course->count; station++) {
        double reach = un_max(station->reach[UN_LEFT], station->reach[UN_RIGHT]);
        mean_reach += reach / course->count;
        work->greatest_reach = un_max(work->greatest_reach, reach);
        longest_run = station > course->stations ? un_max(longest_run, station->distance - station[-1].distance) : 0;
    }
    double least = un_max(mean_reach / 3, un_max(work->greatest_reach / 16, longest_run / 2));
    while (work->guide->square_bits < 13 && 1 << work->guide->square_bits < least) {
        work->guide->square_bits++;
    }
    work->side = 1 << work->guide->square_bits;
}

/// How much the distance along or across a station differs between a square's middle and its corners.
static double spread_of(const mapping *work, const un_station *station) {
    return (work->side / 2 + SLACK) * (un_abs(station->ahead[0]) + un_abs(station->ahead[1]));
}

/// The first and the last row also have what lies past the ends.
static bool row_meets_square(const mapping *work, uint32_t row, double radius, const double middle[2]) {
    const un_station *ends = &work->course->stations[row];
    const double spreads[2] = {spread_of(work, ends), spread_of(work, ends + 1)};
    const double across[2] = {un_station_across(ends, middle), un_station_across(ends + 1, middle)};
    return (row == 0 || un_station_ahead(ends, middle) >= -spreads[0]) &&
           (row + 2 == work->course->count || un_station_ahead(ends + 1, middle) <= spreads[1]) &&
           un_min(across[0] - spreads[0], across[1] - spreads[1]) <= radius &&
           un_max(across[0] + spreads[0], across[1] + spreads[1]) >= -radius;
}

static bool make_room(mapping *work) {
    size_t kept = (work->count + 1) * sizeof(un_square);
    work->capacity = 2 * work->count + 64;
    return un_reallocate(work->heap, &work->guide->squares, kept, (work->capacity + 1) * sizeof(un_square)) &&
           un_table_reserve(&work->guide->table, work->heap, 2 * work->capacity);
}

/// Rows are entered in their order.
static bool enter_in_square(mapping *work, uint32_t row, const double middle[2]) {
    un_guide *guide = work->guide;
    uint64_t key = un_guide_key(guide, (uint32_t)(int64_t)un_floor(middle[0]), (uint32_t)(int64_t)un_floor(middle[1]));
    uint32_t entry = un_table_first(&guide->table, key);
    if (entry == UN_NO_ENTRY) {
        if (work->count == work->capacity && !make_room(work)) {
            return false;
        }
        entry = work->count++;
        un_table_put(&guide->table, entry, key);
        guide->squares[entry + 1].first = (float)row;
    }
    guide->squares[entry + 1].last = (float)row;
    return true;
}

/// Wherever a row may be nearer than one that covers a place.
static bool enter_row(mapping *work, uint32_t row) {
    const un_station *ends = &work->course->stations[row];
    double margin = un_max(ends[0].half_width, ends[1].half_width) + work->course->margin;
    double radius = un_min(work->greatest_reach, margin) + (double)UN_SHEAR_LAYER;
    un_bounds bounds =
        un_bounds_join(un_bounds_round(ends[0].center, 1.1 * radius), un_bounds_round(ends[1].center, 1.1 * radius));
    const double first[2] = {un_floor(bounds.low[0] / work->side), un_floor(bounds.low[1] / work->side)};
    for (int z = 0; (first[1] + z) * work->side <= bounds.high[1]; z++) {
        for (int x = 0; (first[0] + x) * work->side <= bounds.high[0]; x++) {
            const double middle[2] = {(first[0] + x + 0.5) * work->side, (first[1] + z + 0.5) * work->side};
            if (row_meets_square(work, row, radius, middle) && !enter_in_square(work, row, middle)) {
                return false;
            }
        }
    }
    return true;
}

/// Unless every place in it is less far ahead of each station than of the one before.
static bool is_tangled(const mapping *work, const un_square *square, const double middle[2]) {
    const un_station *stations = work->course->stations;
    for (const un_station *at = &stations[(uint32_t)square->first]; at <= &stations[(uint32_t)square->last]; at++) {
        double turn = un_abs(at[0].ahead[0] - at[1].ahead[0]) + un_abs(at[0].ahead[1] - at[1].ahead[1]);
        if (un_station_ahead(at, middle) - un_station_ahead(at + 1, middle) <= (work->side / 2 + SLACK) * turn ||
            un_place_distance(at->center, middle) > FARTHEST) {
            return true;
        }
    }
    return false;
}

/// The guess goes straight on from the row that the square's middle is in.
static void finish_square(const mapping *work, un_square *square, const double middle[2]) {
    if (is_tangled(work, square, middle)) {
        *square = (un_square){.is_tangled = 1};
        return;
    }
    uint32_t row = (uint32_t)square->first;
    while ((float)row < square->last && un_station_ahead(&work->course->stations[row + 1], middle) >= 0) {
        row++;
    }
    const un_station *station = &work->course->stations[row];
    double run = un_max(un_station_ahead(station, middle) - un_station_ahead(station + 1, middle), 1e-6);
    const double corner[2] = {middle[0] - work->side / 2, middle[1] - work->side / 2};
    square->row = (float)(row + un_station_ahead(station, corner) / run);
    for (int axis = 0; axis < 2; axis++) {
        square->rows_per_step[axis] = (float)(station->ahead[axis] / run / UN_GUIDE_STEPS);
    }
}

static bool map_squares(mapping *work) {
    un_guide *guide = work->guide;
    choose_side(work);
    for (uint32_t row = 0; row + 1 < work->course->count; row++) {
        if (!enter_row(work, row)) {
            return false;
        }
    }
    guide->squares[0].is_outside = 1;
    for (uint32_t entry = 0; entry < work->count; entry++) {
        uint64_t key = guide->table.entries[entry].key;
        const double middle[2] = {(int32_t)((uint32_t)key << guide->square_bits) + work->side / 2,
                                  (int32_t)((uint32_t)(key >> 32) << guide->square_bits) + work->side / 2};
        finish_square(work, &guide->squares[entry + 1], middle);
    }
    return true;
}

static bool is_whole(const un_river *river, uint32_t row) {
    uint32_t column = 0;
    while (column < river->plan->columns && river->rows[row].nodes[column].presence == 1) {
        column++;
    }
    return column == river->plan->columns;
}

static void find_whole_rows(un_guide *guide, const un_river *river) {
    guide->whole[0] = guide->whole[1] = (river->joins[UN_SOURCE].gate + river->joins[UN_MOUTH].gate) / 2;
    while (guide->whole[0] > 0 && is_whole(river, guide->whole[0] - 1)) {
        guide->whole[0]--;
    }
    while (guide->whole[1] < river->course.count && is_whole(river, guide->whole[1])) {
        guide->whole[1]++;
    }
}

bool un_guide_init(un_guide *guide, un_heap *heap, const un_river *river) {
    find_whole_rows(guide, river);
    mapping work = {guide, heap, &river->course, .count = 0};
    guide->posts = un_allocate(heap, river->course.count * sizeof *guide->posts);
    for (uint32_t row = 0; guide->posts != NULL && row < river->course.count; row++) {
        guide->posts[row] = post_of(river, row);
    }
    return guide->posts != NULL && make_room(&work) && map_squares(&work);
}

void un_guide_free(un_guide *guide, un_heap *heap) {
    un_table_free(&guide->table, heap);
    un_release(heap, guide->squares);
    un_release(heap, guide->posts);
}
