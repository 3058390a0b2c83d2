// The depth and the distance to the shore, for points that have been routed.
#include "surface/route.h"

typedef struct sounding {
    const un_route *route;
    const un_points *points;
    un_routed *result;
    uint64_t dry;
} sounding;

static void set_depth(un_routed *result, int i, float floor) {
    result->depth[i] = result->answers.height[i] - (isnan(result->ground[i]) ? floor : result->ground[i]);
}

static float lowest_floor(const un_sheet *sheet) {
    return sheet->water->def.level - sheet->water->def.depth;
}

static void sound_shore(const sounding *work, const un_sheet *sheet, uint64_t places, un_soundings *soundings) {
    un_points part;
    un_shore_layer_sound(&sheet->shore, work->route->simd, un_points_choose(work->points, places, &part), soundings);
}

/// For places outside their shores' charts. Sounds those that have the same water as the first, and returns the others.
static uint64_t sound_offshore(const sounding *work, uint64_t places) {
    un_routed *result = work->result;
    const un_sheet *sheet = result->sheets[un_take_bit(&(uint64_t){places})];
    uint64_t own = 0;
    for (uint64_t left = places; left != 0;) {
        int i = un_take_bit(&left);
        own |= (uint64_t)(result->sheets[i] == sheet) << i;
    }
    un_soundings soundings;
    sound_shore(work, sheet, own, &soundings);
    places &= ~own;
    for (int n = 0; own != 0; n++) {
        int i = un_take_bit(&own);
        result->shore_distance[i] = soundings.distance[n];
        set_depth(result, i, un_most(soundings.floor[n], lowest_floor(sheet)));
    }
    return places;
}

/// A dry point has the distance to the nearest shore of any water.
static void sound_ashore(const sounding *work, const un_sheet *sheet, uint64_t places) {
    uint64_t covered = 0;
    for (uint64_t left = sheet->shore.shore != NULL ? places & work->dry : 0; left != 0;) {
        int i = un_take_bit(&left);
        covered |= (uint64_t)un_water_covers(sheet->water, un_points_coordinate(work->points, 0, i),
                                             un_points_coordinate(work->points, 1, i))
                   << i;
    }
    if (covered == 0) {
        return;
    }
    un_soundings soundings;
    sound_shore(work, sheet, covered, &soundings);
    for (int n = 0; covered != 0; n++) {
        float *distance = &work->result->shore_distance[un_take_bit(&covered)];
        *distance = un_most(*distance, soundings.distance[n]);
    }
}

static void sound_dealt(void *context, uint32_t index, uint64_t places) {
    const sounding *work = context;
    sound_ashore(work, &work->route->all->sheets[index], places);
}

/// From what its water has answered. Returns false if that is not enough.
static bool sound_afloat(un_routed *result, int i) {
    const un_sheet *sheet = result->sheets[i];
    const un_answers *answers = &result->answers;
    if (sheet->shore.shore == NULL) {
        set_depth(result, i, sheet->river.river != NULL ? answers->bed[i] : lowest_floor(sheet));
    } else if (isnan(answers->shore_distance[i])) {
        return false;
    } else {
        set_depth(result, i, un_most(answers->bed[i], lowest_floor(sheet)));
        result->shore_distance[i] = answers->shore_distance[i];
    }
    return true;
}

void un_route_sound(const un_route *route, const un_points *points, un_routed *result) {
    sounding work = {route, points, result, 0};
    uint64_t offshore = 0;
    for (int i = 0; i < points->count; i++) {
        result->depth[i] = result->shore_distance[i] = NAN;
        if (result->waters[i].id == 0) {
            work.dry |= (uint64_t)1 << i;
        } else if (!sound_afloat(result, i)) {
            offshore |= (uint64_t)1 << i;
        }
    }
    while (offshore != 0) {
        offshore = sound_offshore(&work, offshore);
    }
    if (work.dry != 0 && route->all != NULL) {
        un_atlas_deal(&route->all->contents.waters->atlas, un_points_places(points, route->simd), sound_dealt, &work);
    } else if (route->only != NULL) {
        sound_ashore(&work, route->only, work.dry);
    }
}
