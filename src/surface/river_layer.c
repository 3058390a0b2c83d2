#include "surface/river_layer.h"

#include <string.h>

#include "math/elementary.h"
#include "surface/route.h"

/// In metres: rivers whose surfaces are this far apart do not mingle.
#define PASSING_OVER 1.0
/// To a metre a second.
#define CURRENT_STEPS 0x1p20f

static double tide_at(const un_sheet *host, const un_join *join, const un_station *gate) {
    const un_live_river *live = &host->river;
    return live->river != NULL ? un_river_rise(live, un_course_nearest(&live->river->course, gate->center).row)
                               : (double)host->waves.level - join->level;
}

static void find_hosts(const undine_surface *surface, un_sheet *sheet) {
    const un_river *river = sheet->water->river;
    if (river == NULL || sheet->river.river != NULL) {
        return;
    }
    sheet->river = (un_live_river){.river = river, .family = sheet->water->family, .surface = surface};
    const un_waters *waters = surface->contents.waters;
    for (int end = 0; end < 2; end++) {
        const un_join *join = &river->joins[end];
        const un_water *joined = un_waters_find(waters, join->water);
        if (joined != NULL) {
            un_sheet *host = &surface->sheets[joined - waters->list];
            find_hosts(surface, host);
            sheet->river.hosts[end] = host;
            sheet->river.tides[end] = tide_at(host, join, &river->course.stations[join->gate]);
        }
    }
}

void un_rivers_link(undine_surface *surface, uint32_t first) {
    for (uint32_t i = first; i < surface->sheet_count; i++) {
        surface->sheets[i].river = (un_live_river){0};
    }
    for (uint32_t i = first; i < surface->sheet_count; i++) {
        find_hosts(surface, &surface->sheets[i]);
    }
}

/// A high tide backs up the river as a level pool, and a low one steepens its last stretch. The source is the reverse.
double un_river_rise(const un_live_river *live, uint32_t row) {
    const un_station *station = &live->river->course.stations[row];
    const double *tides = live->tides;
    double level = station->level + un_max(tides[UN_SOURCE], 0) * station->leans[UN_SOURCE] +
                   un_min(tides[UN_MOUTH], 0) * station->leans[UN_MOUTH];
    level = tides[UN_SOURCE] < 0 ? un_min(level, live->river->joins[UN_SOURCE].level + tides[UN_SOURCE]) : level;
    level = tides[UN_MOUTH] > 0 ? un_max(level, live->river->joins[UN_MOUTH].level + tides[UN_MOUTH]) : level;
    return level - station->level;
}

/// The same discharge passes a deeper section.
double un_river_pace(const un_live_river *live, uint32_t row) {
    double depth = (double)live->river->rows[row].summary->mean_depth + 1e-3;
    return depth / un_max(depth + un_river_rise(live, row), depth / (double)UN_MOST_PACE);
}

/// The currents of other rivers at a river's points. The sums are of integers, so that their order does not count.
typedef struct mingling {
    const un_live_river *live;
    un_simd widest;
    const un_points *points;
    const un_flow *own;
    /// The points that have any, and only for those the sums.
    uint64_t shared;
    int64_t sums[UN_BLOCK][2];
} mingling;

static int64_t steps_of(float weight, float velocity) {
    return (int64_t)(CURRENT_STEPS * weight * velocity);
}

static void add_current(void *context, uint32_t index, uint64_t places) {
    mingling *work = context;
    const un_live_river *other = &work->live->surface->sheets[index].river;
    if (other == work->live || other->family != work->live->family) {
        return;
    }
    un_points part;
    un_flow flow;
    un_flow_request request = un_river_request(other, false, true);
    if (!un_flow_read(&request, work->widest, un_points_choose(work->points, places, &part), &flow)) {
        return;
    }
    for (int n = 0; places != 0; n++) {
        int i = un_take_bit(&places);
        double apart = un_abs((double)(flow.height[n] - work->own->height[i]));
        float weight = flow.weight[n] * (float)un_smoothstep(PASSING_OVER, PASSING_OVER / 2, apart);
        for (int axis = 0; axis < 2; axis++) {
            int64_t so_far = (work->shared >> i & 1) != 0 ? work->sums[i][axis] : 0;
            work->sums[i][axis] = so_far + steps_of(weight, flow.velocity[axis][n]);
        }
        work->shared |= (uint64_t)(weight > 0) << i;
    }
}

/// Where joined rivers overlap, the discharge of each passes.
static void mingle_currents(const un_live_river *live, un_simd widest, const un_points *points, un_flow *flow) {
    mingling work;
    work.live = live;
    work.widest = widest;
    work.points = points;
    work.own = flow;
    work.shared = 0;
    un_atlas_deal(&live->surface->contents.waters->atlas, un_points_places(points, widest), add_current, &work);
    for (uint64_t left = work.shared | flow->fading; left != 0;) {
        int i = un_take_bit(&left);
        for (int axis = 0; axis < 2; axis++) {
            float *velocity = &flow->velocity[axis][i];
            *velocity = (work.shared >> i & 1) != 0
                            ? (float)(work.sums[i][axis] + steps_of(flow->weight[i], *velocity)) / CURRENT_STEPS
                            : flow->presence[i] * *velocity;
        }
    }
}

/// Moves the first values to the places that have bits, and zeroes the others.
static void spread(float values[UN_BLOCK], uint64_t places) {
    float packed[UN_BLOCK];
    memcpy(packed, values, (size_t)un_count_bits(places) * sizeof *packed);
    memset(values, 0, sizeof packed);
    for (int n = 0; places != 0; n++) {
        values[un_take_bit(&places)] = packed[n];
    }
}

/// Answers at least the points that have bits. Picking them out pays only if that leaves many behind.
static void ask_host(const un_sheet *host, un_simd widest, const un_points *points, uint64_t places,
                     const un_wanted *wanted, un_answers *answers) {
    un_wanted calm = *wanted;
    calm.without_wakes = true;
    calm.only_within = false;
    if (host->river.river == NULL && 4 * un_count_bits(places) > 3 * points->count) {
        un_sheet_sample(host, widest, points, &calm, answers);
        return;
    }
    un_points part;
    un_sheet_sample(host, widest, un_points_choose(points, places, &part), &calm, answers);
    spread(answers->height, places);
    if (wanted->pressures) {
        spread(answers->extra_head, places);
    }
    for (int axis = 0; axis < 3; axis++) {
        if (wanted->normals) {
            spread(answers->normal[axis], places);
        }
        if (wanted->velocities) {
            spread(answers->velocity[axis], places);
        }
        if (wanted->pressures) {
            spread(answers->acceleration[axis], places);
        }
    }
}

void un_river_layer_sample(const un_live_river *live, un_simd widest, const un_points *points, const un_wanted *wanted,
                           un_answers *answers) {
    un_flow flow;
    un_flow_request request = un_river_request(live, !wanted->only_within, wanted->velocities);
    request.slopes = wanted->normals;
    if (!un_flow_read(&request, widest, points, &flow)) {
        memset(answers, 0, sizeof *answers);
        answers->dry = un_first_bits(points->count);
        return;
    }
    if (wanted->velocities && live->family != 0) {
        mingle_currents(live, widest, points, &flow);
    }
    un_flow_answer(live->river, widest, &flow, points->count, wanted, answers);
    uint64_t outside = wanted->only_within ? un_first_bits(points->count) & ~flow.covered : 0;
    answers->dry = outside | flow.buried;
    for (int end = 0; end < 2; end++) {
        const un_sheet *host = live->hosts[end];
        uint64_t fading =
            host != NULL ? un_flow_find_fading(live->river, widest, &flow, points->count, end) & ~outside : 0;
        if (fading != 0) {
            un_answers other;
            ask_host(host, widest, points, fading, wanted, &other);
            un_flow_fade(&(un_fading){&flow, wanted, fading, &other, host->river.river != NULL}, widest, points->count,
                         answers);
            answers->dry &= ~fading;
        }
    }
}

un_locality un_sheet_locality(const un_sheet *sheet, double x, double z) {
    if (sheet->river.river == NULL) {
        const float *current = sheet->waves.current;
        return (un_locality){(double)sheet->waves.level, (double)sheet->water->def.depth, {current[0], current[1]}};
    }
    un_flow flow;
    un_flow_request request = un_river_request(&sheet->river, true, true);
    un_flow_read_at(&request, x, z, &flow);
    float share = flow.fade[0] > 0 ? flow.presence[0] : 1;
    return (un_locality){
        (double)flow.height[0], (double)flow.depth[0], {share * flow.velocity[0][0], share * flow.velocity[1][0]}};
}
