// Cuts a river into reaches, and solves those whose surroundings are new. Each follows from its own window alone, so a
// river has the same bits however it came to be.
#include <string.h>

#include "base/compiler.h"
#include "base/hash.h"
#include "base/stream.h"
#include "math/elementary.h"
#include "river/window.h"

/// Between these, a reach ends at a station whose place hashes to a multiple of the last. So the ends that an edit
/// moves soon fall where they were.
enum {
    LEAST_ROWS = 32,
    MOST_ROWS = 160,
    ENDING_ODDS = 32,
    MOST_WINDOW_ROWS = UN_ROWS_BEFORE + MOST_ROWS + UN_ROWS_AFTER
};

typedef struct solving {
    un_river *river;
    un_heap *heap;
    const un_ground *ground;
    const un_river *old;
    un_window window;
    /// The reach's own rows in it.
    int first;
    int count;
} solving;

static uint32_t end_of_reach(const un_course *course, uint32_t first) {
    uint32_t end = first + LEAST_ROWS;
    for (; end < course->count && end < first + MOST_ROWS; end++) {
        const double *center = course->stations[end].center;
        if (un_hash_double(un_hash_double(0, center[0]), center[1]) % ENDING_ODDS == 0) {
            break;
        }
    }
    return end < course->count ? end : course->count;
}

/// Of all but the ground. `bounds` receives where that counts.
static uint64_t stations_key(const solving *work, un_bounds *bounds) {
    const un_river *river = work->river;
    const undine_river_def *def = &river->plan->def;
    const float flow[] = {(float)def->flow, def->speed_base,   def->speed_slope,  def->speed_bank,
                          def->speed_top,   def->bed_flatness, def->bed_roughness};
    uint64_t key = un_hash_floats(un_hash(river->plan->columns, def->seed), flow, UN_COUNT_OF(flow));
    key = un_hash(un_hash(key, (uint64_t)work->first), (uint64_t)work->count);
    for (int row = 0; row < work->window.rows; row++) {
        const un_station *station = un_window_station(&work->window, row);
        int end = un_river_end_of(river, work->window.first + (uint32_t)row);
        un_bounds own = un_bounds_round(station->center, un_max(station->reach[UN_LEFT], station->reach[UN_RIGHT]));
        *bounds = row > 0 ? un_bounds_join(*bounds, own) : own;
        key = un_hash_double(un_hash_double(un_hash(key, station->key), station->discharge), station->veer);
        key = un_hash_double(un_hash_double(key, station->leans[UN_SOURCE]), station->leans[UN_MOUTH]);
        if (river->joins[end].river != NULL && station->leans[end] > 0) {
            key = un_hash_double(un_hash(key, river->joins[end].river->key), river->joins[end].river->course.margin);
        }
    }
    return key;
}

static const un_reach *find_old(const solving *work, uint64_t key, bool by_order) {
    for (uint32_t i = 0; work->old != NULL && i < work->old->reach_count; i++) {
        if ((by_order ? work->old->reaches[i]->order : work->old->reaches[i]->key) == key) {
            return work->old->reaches[i];
        }
    }
    return NULL;
}

static undine_flow_node node_from(const un_window *window, int row, int column) {
    const un_spot *spot = un_spot_at(window, row, column);
    double slope[2];
    un_window_gradient(window, row, column, offsetof(un_spot, rise), slope);
    // The same water passes under a crest as through a trough.
    bool conserves = window->river->plan->def.flow != UNDINE_RIVER_FLOW_SPEEDS;
    double hurry =
        !conserves ? 1
                   : (spot->flowing + 1e-3) / un_max(spot->flowing + 1e-3 + spot->standing, (spot->flowing + 1e-3) / 2);
    return (undine_flow_node){
        .height = (float)spot->rise,
        .slope = {(float)slope[0], (float)slope[1]},
        .depth = (float)(spot->depth + spot->standing),
        .velocity = {(float)(hurry * spot->velocity[0]), (float)(hurry * spot->velocity[1])},
        .carry = {(float)spot->carry[0], (float)spot->carry[1]},
        .churn = (float)spot->churn,
        .froth = (float)spot->froth,
        .presence = (float)spot->presence,
        .stream = (float)spot->stream,
    };
}

static void keep_row(const un_window *window, int row, undine_flow_node *nodes, un_sounded *summary) {
    *summary = window->summaries[row];
    summary->lowest = INFINITY;
    summary->highest = -INFINITY;
    for (int column = 0; column < window->columns; column++) {
        const un_spot *spot = un_spot_at(window, row, column);
        nodes[column] = node_from(window, row, column);
        summary->greatest_depth = (float)un_max((double)summary->greatest_depth, spot->flowing);
        summary->top_speed = (float)un_max((double)summary->top_speed, spot->flowing > 0 ? spot->speed : 0);
        summary->lowest = (float)un_min((double)summary->lowest, spot->rise);
        summary->highest = (float)un_max((double)summary->highest, spot->rise);
    }
}

static void solve_window(const solving *work, un_reach *reach) {
    const un_window *window = &work->window;
    un_window_find_streams(window);
    un_window_find_velocities(window);
    un_window_raise_waves(window);
    un_window_churn(window);
    un_window_carry(window);
    for (int i = 0; i < window->rows * window->columns; i++) {
        window->spots[i].rise += un_window_station(window, i / window->columns)->level;
    }
    for (int row = 0; row < work->count; row++) {
        keep_row(window, work->first + row, reach->nodes + row * window->columns, &reach->summaries[row]);
    }
    work->river->solved_rows += (uint32_t)work->count;
}

/// With a reference for the caller. Null if memory has run out.
static un_reach *provide_reach(const solving *work) {
    const un_window *window = &work->window;
    un_bounds bounds;
    uint64_t key = stations_key(work, &bounds);
    uint64_t order =
        un_hash(key, un_ground_resident_hash(work->ground, &bounds) + un_ground_carved_hash(work->ground, &bounds));
    un_reach *reach = (un_reach *)find_old(work, order, true);
    if (reach != NULL) {
        un_atomic_add(&reach->references, 1);
        return reach;
    }
    size_t node_bytes = (size_t)work->count * (size_t)window->columns * sizeof(undine_flow_node);
    size_t bytes = node_bytes + (size_t)work->count * sizeof(un_sounded);
    reach = un_allocate(work->heap, sizeof *reach + bytes);
    if (reach == NULL) {
        return NULL;
    }
    un_window_sound(window, work->ground);
    for (int i = 0; i < window->rows * window->columns; i++) {
        key = un_hash_double(key, window->spots[i].depth);
    }
    *reach = (un_reach){
        1, order, key, 0, (uint32_t)work->count, (un_sounded *)(reach->nodes + work->count * window->columns)};
    const un_reach *same = find_old(work, key, false);
    if (same != NULL) {
        memcpy(reach->nodes, same->nodes, bytes);
    } else {
        solve_window(work, reach);
    }
    reach->checksum = un_checksum((const unsigned char *)reach->nodes, node_bytes);
    return reach;
}

static void adopt_rows(un_river *river, uint32_t first, const un_reach *reach) {
    river->key = un_hash(river->key, reach->key);
    for (uint32_t i = 0; i < reach->rows; i++) {
        un_row *row = &river->rows[first + i];
        const un_station *station = &river->course.stations[first + i];
        *row = (un_row){reach->nodes + i * river->plan->columns, &reach->summaries[i], station->distance, 0};
        river->lowest = un_min(river->lowest, (double)row->summary->lowest);
        river->highest = un_max(river->highest, (double)row->summary->highest);
        if (first + i > 0) {
            double run = station->distance - station[-1].distance;
            row->travelled = row[-1].travelled + run * un_sqrt(1 + station[-1].slope * station[-1].slope);
            row->seconds = row[-1].seconds + run / un_max((double)row->summary->mean_speed, 0.05);
        }
    }
}

static bool solve_reaches(solving *work) {
    un_river *river = work->river;
    for (uint32_t first = 0, end = 0; first < river->course.count; first = end) {
        end = end_of_reach(&river->course, first);
        work->first = first < UN_ROWS_BEFORE ? (int)first : UN_ROWS_BEFORE;
        work->count = (int)(end - first);
        work->window.first = first - (uint32_t)work->first;
        work->window.rows = work->first + work->count + (int)un_min(river->course.count - end, UN_ROWS_AFTER);
        un_reach *reach = provide_reach(work);
        if (reach == NULL) {
            return false;
        }
        river->reaches[river->reach_count++] = reach;
        adopt_rows(river, first, reach);
    }
    return true;
}

bool un_river_solve(un_river *river, un_heap *heap, const un_ground *ground, const un_river *old) {
    un_sounded summaries[MOST_WINDOW_ROWS];
    solving work = {river, heap, ground, old, {river, .columns = (int)river->plan->columns, .summaries = summaries},
                    0,     0};
    work.window.spots = un_allocate(heap, MOST_WINDOW_ROWS * river->plan->columns * sizeof(un_spot));
    river->rows = un_allocate(heap, river->course.count * sizeof *river->rows);
    river->reaches = un_allocate(heap, (river->course.count / LEAST_ROWS + 1) * sizeof(un_reach *));
    river->lowest = (double)INFINITY;
    river->highest = -(double)INFINITY;
    bool has_room = work.window.spots != NULL && river->rows != NULL && river->reaches != NULL && solve_reaches(&work);
    un_release(heap, work.window.spots);
    return has_room && un_guide_init(&river->guide, heap, river);
}
