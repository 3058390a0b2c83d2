// src/render/shaders/river.glsl reads the same nodes.
#include "surface/river_layer.h"

#include "math/elementary.h"
#include "surface/route.h"

/// From this presence down, the surface is wholly that of the joined water.
#define YIELDED 0.9
#define MOST_PACE 3.0
/// In metres: rivers whose surfaces are this far apart do not mingle.
#define PASSING_OVER 1.0
/// A hull's displacement over its added mass, about.
#define DISPLACED_PER_ADDED 1.3f

static double tide_at(const un_sheet *host, const un_join *join, const un_station *gate) {
    const un_live_river *live = &host->river;
    return live->river != NULL ? un_river_rise(live, un_course_nearest(&live->river->course, gate->center).row)
                               : (double)host->waves.level - join->level;
}

static void find_hosts(un_sheet *sheets, uint32_t count, un_sheet *sheet) {
    const un_river *river = sheet->water->river;
    if (river == NULL || sheet->river.river != NULL) {
        return;
    }
    sheet->river =
        (un_live_river){.river = river, .family = sheet->water->family, .sheets = sheets, .sheet_count = count};
    for (un_sheet *host = sheets; host < sheets + count; host++) {
        for (int end = 0; end < 2; end++) {
            if (host->water->handle.id == river->joins[end].water.id) {
                find_hosts(sheets, count, host);
                sheet->river.hosts[end] = host;
                sheet->river.tides[end] =
                    tide_at(host, &river->joins[end], &river->course.stations[river->joins[end].gate]);
            }
        }
    }
}

void un_rivers_link(un_sheet *sheets, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        sheets[i].river = (un_live_river){0};
    }
    for (uint32_t i = 0; i < count; i++) {
        find_hosts(sheets, count, &sheets[i]);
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
    return depth / un_max(depth + un_river_rise(live, row), depth / MOST_PACE);
}

static undine_flow_node node_at(const un_live_river *live, un_offset offset) {
    undine_flow_node node = un_river_node_at(live->river, offset);
    if (live->tides[UN_SOURCE] != 0 || live->tides[UN_MOUTH] != 0) {
        const un_station *station = &live->river->course.stations[offset.row];
        double before = un_river_rise(live, offset.row);
        double change = un_river_rise(live, offset.row + 1) - before;
        node.height += (float)(before + change * offset.share);
        node.depth += (float)(before + change * offset.share);
        double pace = un_river_pace(live, offset.row);
        pace += (un_river_pace(live, offset.row + 1) - pace) * offset.share;
        for (int axis = 0; axis < 2; axis++) {
            node.velocity[axis] *= (float)pace;
            node.slope[axis] += (float)(change / (station[1].distance - station->distance) * station->ahead[axis]);
        }
    }
    return node;
}

/// Where joined rivers overlap, the discharge of each passes. The sum is of integers, so that their order does not
/// count.
static void add_currents(const un_live_river *live, const double place[2], undine_flow_node *node) {
    const double steps = 0x1p20;
    int64_t sums[2] = {0, 0};
    bool has_company = false;
    for (const un_sheet *other = live->sheets; other < live->sheets + live->sheet_count; other++) {
        un_offset offset = {0};
        bool is_kin = other->river.family == live->family;
        double weight = is_kin ? un_river_weight(other->river.river, place, &offset) : 0;
        if (weight > 0) {
            undine_flow_node own = node_at(&other->river, offset);
            weight *= un_smoothstep(PASSING_OVER, PASSING_OVER / 2, un_abs((double)(own.height - node->height)));
            sums[0] += (int64_t)(steps * weight * (double)own.velocity[0]);
            sums[1] += (int64_t)(steps * weight * (double)own.velocity[1]);
            has_company = has_company || (&other->river != live && weight > 0);
        }
    }
    for (int axis = 0; axis < 2; axis++) {
        node->velocity[axis] =
            has_company ? (float)((double)sums[axis] / steps) : node->presence * node->velocity[axis];
    }
}

/// The points that lie in the water at one end.
typedef struct fading {
    un_points points;
    int places[UN_BLOCK];
    float presences[UN_BLOCK];
} fading;

static void answer(const undine_flow_node *node, int i, un_answers *answers) {
    answers->height[i] = node->height;
    answers->normal[0][i] = answers->normal[2][i] = 0;
    answers->normal[1][i] = 1;
    un_answers_tilt(answers, i, node->slope);
    answers->velocity[0][i] = node->velocity[0];
    answers->velocity[1][i] = node->velocity[0] * node->slope[0] + node->velocity[1] * node->slope[1];
    answers->velocity[2][i] = node->velocity[1];
    answers->extra_head[i] = answers->acceleration[0][i] = answers->acceleration[1][i] = answers->acceleration[2][i] =
        0;
}

/// The current does not slow as it climbs a standing wave, so what floats must not either, or each trough would keep
/// it.
static void drive_over_waves(const un_station *station, const undine_flow_node *node, int i, un_answers *answers) {
    for (size_t axis = 0; axis < 2 && station->slope < UN_FALL_SLOPE / 2; axis++) {
        float standing = node->slope[axis] + (float)(station->slope * station->ahead[axis]);
        answers->acceleration[2 * axis][i] = DISPLACED_PER_ADDED * (float)un_clamp((double)standing, -0.5, 0.5);
    }
}

static void mix_into(float *own, float other, float share) {
    *own += (other - *own) * share;
}

static void fade(const un_sheet *host, un_simd widest, fading *part, const un_wanted *wanted, un_answers *answers) {
    un_answers other;
    un_wanted calm = *wanted;
    calm.without_wakes = true;
    un_points_close(&part->points, part->points.count);
    un_sheet_sample(host, widest, &part->points, &calm, &other);
    for (int n = 0; n < part->points.count; n++) {
        int i = part->places[n];
        float yielded = (float)un_smoothstep(1, YIELDED, (double)part->presences[n]);
        mix_into(&answers->height[i], other.height[n], yielded);
        if (wanted->normals) {
            float slope[2];
            for (size_t axis = 0; axis < 2; axis++) {
                slope[axis] = yielded * (answers->normal[2 * axis][i] / answers->normal[1][i] -
                                         other.normal[2 * axis][n] / other.normal[1][n]);
            }
            un_answers_tilt(answers, i, slope);
        }
        for (int axis = 0; wanted->velocities && axis < 3; axis++) {
            // A river's answer has this one's current in it already.
            if (axis == 1 || host->river.river != NULL) {
                mix_into(&answers->velocity[axis][i], other.velocity[axis][n],
                         axis == 1 ? yielded : 1 - part->presences[n]);
            } else {
                answers->velocity[axis][i] += (1 - part->presences[n]) * other.velocity[axis][n];
            }
            answers->acceleration[axis][i] = wanted->pressures ? yielded * other.acceleration[axis][n] : 0;
        }
        answers->extra_head[i] = wanted->pressures ? yielded * other.extra_head[n] : 0;
    }
}

void un_river_layer_sample(const un_live_river *live, un_simd widest, const un_points *points, const un_wanted *wanted,
                           un_answers *answers) {
    const un_course *course = &live->river->course;
    fading parts[2];
    parts[0].points.count = parts[1].points.count = 0;
    for (int i = 0; i < points->count; i++) {
        const double place[2] = {un_points_coordinate(points, 0, i), un_points_coordinate(points, 1, i)};
        un_offset offset = un_course_nearest(course, place);
        undine_flow_node node = node_at(live, offset);
        if (live->family != 0) {
            add_currents(live, place, &node);
        }
        answer(&node, i, answers);
        drive_over_waves(&course->stations[offset.row], &node, i, answers);
        // Where there is ground, that is the bed.
        bool is_under =
            points->has_y && !course->stations[offset.row].has_terrain && points->y[i] < node.height - node.depth;
        int end = un_river_end_of(live->river, offset.row);
        bool fades = live->hosts[end] != NULL && node.presence < 1 && course->stations[offset.row].leans[end] > 0 &&
                     (node.presence > 0 || UN_BETWEEN(course, offset, fade) > 0);
        answers->dry |= (uint64_t)(is_under && !fades) << i;
        if (fades) {
            parts[end].places[parts[end].points.count] = i;
            parts[end].presences[parts[end].points.count] = node.presence;
            un_points_append(&parts[end].points, points, i);
        }
    }
    for (int i = points->count; i % UN_MOST_LANES != 0; i++) {
        answer(&(undine_flow_node){0}, i, answers);
    }
    for (int end = 0; end < 2; end++) {
        if (parts[end].points.count > 0) {
            fade(live->hosts[end], widest, &parts[end], wanted, answers);
        }
    }
}

un_locality un_sheet_locality(const un_sheet *sheet, double x, double z) {
    const un_live_river *live = &sheet->river;
    if (live->river == NULL) {
        const float *current = sheet->waves.current;
        return (un_locality){(double)sheet->waves.level, (double)sheet->water->def.depth, {current[0], current[1]}};
    }
    un_offset offset = un_course_nearest(&live->river->course, (const double[2]){x, z});
    undine_flow_node node = node_at(live, offset);
    float share = UN_BETWEEN(&live->river->course, offset, fade) > 0 ? node.presence : 1;
    return (un_locality){(double)node.height, (double)node.depth, {share * node.velocity[0], share * node.velocity[1]}};
}

bool un_sheet_yields(const un_sheet *sheet, const un_sheet *sheets, uint32_t count, double x, double z) {
    for (const un_sheet *other = sheets; sheet->water->is_joined && other < sheets + count; other++) {
        const un_live_river *live = &other->river;
        un_offset offset;
        if ((live->hosts[UN_SOURCE] != sheet && live->hosts[UN_MOUTH] != sheet) ||
            !un_river_covers(live->river, (const double[2]){x, z}, &offset)) {
            continue;
        }
        // Higher up, it only passes over that water.
        const un_station *station = &live->river->course.stations[offset.row];
        if (station->level - station->depth < un_sheet_locality(sheet, x, z).level) {
            return true;
        }
    }
    return false;
}
