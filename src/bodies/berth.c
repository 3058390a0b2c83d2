#include "bodies/berth.h"

#include <string.h>

/// In standard deviations: far past the highest crest in a million.
#define CEILING 9.0

double un_sheet_ceiling(const un_sheet *sheet) {
    return (double)sheet->waves.level + un_sheet_reach(sheet, CEILING);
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

static bool can_float(const un_sheet *sheet, const undine_body_def *def, un_vec3 center) {
    const un_water *water = sheet->water;
    double depth = (double)water->def.buoyancy_depth;
    depth = depth == 0 && water->type == UNDINE_WATER_LAKE ? (double)water->def.depth : depth;
    return water->def.buoyancy_enabled != 0 && (def->water[0] == '\0' || strcmp(def->water, water->def.name) == 0) &&
           (depth == 0 || center.of[1] >= (double)water->def.level - depth) &&
           un_water_covers(water, center.of[0], center.of[2]) && reaches(&sheet->shore, center);
}

/// As for a query's point, the higher claim wins.
static int claim_of(const un_sheet *sheet, double lowest) {
    return lowest > un_sheet_ceiling(sheet) ? 0 : 1 + (sheet->water->type == UNDINE_WATER_LAKE);
}

static bool outranks(const un_sheet *offer, const un_sheet *best, double lowest) {
    int claim = claim_of(offer, lowest);
    if (claim != claim_of(best, lowest)) {
        return claim > claim_of(best, lowest);
    }
    return offer->waves.level != best->waves.level ? offer->waves.level > best->waves.level
                                                   : un_water_precedes(offer->water, best->water);
}

const un_sheet *un_berth_of(const undine_surface *surface, const undine_body_def *def, un_vec3 center, double lowest) {
    const un_sheet *best = NULL;
    for (uint32_t i = 0; i < surface->sheet_count; i++) {
        const un_sheet *sheet = &surface->sheets[i];
        if (can_float(sheet, def, center) && (best == NULL || outranks(sheet, best, lowest))) {
            best = sheet;
        }
    }
    return best;
}

static void sample(const void *sheet, un_simd widest, const un_points *points, const un_wanted *wanted,
                   un_answers *answers) {
    un_sheet_sample(sheet, widest, points, wanted, answers);
}

un_sampler un_sheet_sampler(const undine_surface *surface, const un_sheet *sheet) {
    return (un_sampler){sample, sheet, surface->machine->simd, sheet->waves.level};
}
