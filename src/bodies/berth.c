#include "bodies/berth.h"

#include <string.h>

#include "surface/yielding.h"

/// In standard deviations: far past the highest crest in a million.
#define CEILING 9.0
/// In a waterfall.
#define STEEPEST_RIVER 8.0

static double level_under(const un_sheet *sheet, un_vec3 place) {
    return un_sheet_locality(sheet, place.of[0], place.of[2]).level;
}

double un_sheet_ceiling(const un_sheet *sheet, un_vec3 center, double radius) {
    double level = level_under(sheet, center);
    if (sheet->river.river != NULL) {
        level = un_max(un_min(level + STEEPEST_RIVER * radius, sheet->river.river->highest), level);
    }
    return level + un_sheet_reach(sheet, CEILING);
}

/// A basin leaves what lies outside it to the water beneath.
static bool reaches(const un_live_shore *live, un_vec3 center) {
    if (live->shore == NULL || !live->shore->site.is_basin) {
        return true;
    }
    const un_chart *chart = &live->shore->fine;
    size_t node =
        un_chart_index(chart, un_chart_nearest(chart, 0, center.of[0]), un_chart_nearest(chart, 1, center.of[2]));
    return un_shore_floor(live->shore, node, live->tide.level) == live->shore->bed[node];
}

/// Without one of its own, an ocean has no end. The ground stops a body before a river's bed does.
static double bottom_under(const un_sheet *sheet, un_vec3 center) {
    const un_water *water = sheet->water;
    double depth = (double)water->def.buoyancy_depth;
    if (water->type == UNDINE_WATER_RIVER) {
        un_locality there = un_sheet_locality(sheet, center.of[0], center.of[2]);
        return there.level - (depth > 0 ? depth : un_max(there.depth, 0) + (double)water->def.depth);
    }
    depth = depth == 0 && water->type == UNDINE_WATER_LAKE ? (double)water->def.depth : depth;
    return depth > 0 ? (double)water->def.level - depth : -(double)INFINITY;
}

static bool can_float(const undine_surface *surface, const un_sheet *sheet, const undine_body_def *def,
                      un_vec3 center) {
    const un_water *water = sheet->water;
    bool is_pinned = def->water[0] != '\0';
    return water->def.buoyancy_enabled != 0 && (!is_pinned || strcmp(def->water, water->def.name) == 0) &&
           un_water_covers(water, center.of[0], center.of[2]) && center.of[1] >= bottom_under(sheet, center) &&
           reaches(&sheet->shore, center) &&
           (is_pinned || !un_sheet_yields(surface, sheet, center.of[0], center.of[2]));
}

/// As for a query's point, the higher claim wins.
static uint32_t claim_of(const un_sheet *sheet, un_vec3 center, double lowest) {
    return lowest > un_sheet_ceiling(sheet, center, center.of[1] - lowest) ? 0 : 1 + sheet->water->type;
}

static bool outranks(const un_sheet *offer, const un_sheet *best, un_vec3 center, double lowest) {
    const uint32_t claims[2] = {claim_of(offer, center, lowest), claim_of(best, center, lowest)};
    if (claims[0] != claims[1]) {
        return claims[0] > claims[1];
    }
    const double levels[2] = {level_under(offer, center), level_under(best, center)};
    return levels[0] != levels[1] ? levels[0] > levels[1] : un_water_wins_tie(offer->water, best->water);
}

typedef struct berthing {
    const undine_surface *surface;
    const undine_body_def *def;
    un_vec3 center;
    double lowest;
    const un_sheet *best;
} berthing;

static void try_water(void *context, uint32_t index) {
    berthing *work = context;
    const un_sheet *sheet = &work->surface->sheets[index];
    if (can_float(work->surface, sheet, work->def, work->center) &&
        (work->best == NULL || outranks(sheet, work->best, work->center, work->lowest))) {
        work->best = sheet;
    }
}

const un_sheet *un_berth_of(const undine_surface *surface, const undine_body_def *def, un_vec3 center, double lowest) {
    berthing work = {surface, def, center, lowest, NULL};
    un_waters_visit_place(surface->contents.waters, center.of[0], center.of[2], try_water, &work);
    return work.best;
}

static void sample(const void *sheet, un_simd widest, const un_points *points, const un_wanted *wanted,
                   un_answers *answers) {
    un_sheet_sample(sheet, widest, points, wanted, answers);
}

un_sampler un_sheet_sampler(const undine_surface *surface, const un_sheet *sheet, un_vec3 center) {
    return (un_sampler){sample, sheet, surface->machine->simd, (float)level_under(sheet, center)};
}
