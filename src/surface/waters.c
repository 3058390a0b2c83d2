#include "surface/waters.h"

#include <string.h>

#include "base/error.h"

undine_status un_water_check_type(const un_water *water, uint32_t type, undine_error *error) {
    static const char *const nouns[] = {
        [UNDINE_WATER_OCEAN] = "an ocean", [UNDINE_WATER_LAKE] = "a lake", [UNDINE_WATER_RIVER] = "a river"};
    return water->type == type ? UNDINE_OK
                               : UN_FAIL(error, UNDINE_INVALID, "water '%s' is %s, and not %s", water->def.name,
                                         nouns[water->type], nouns[type]);
}

bool un_water_precedes(const un_water *water, const un_water *other) {
    return water->type != other->type ? water->type > other->type : strcmp(water->def.name, other->def.name) < 0;
}

static bool river_precedes(const un_water *one, const un_water *two) {
    if (strcmp(one->def.name, two->def.name) != 0) {
        return un_water_precedes(one, two);
    }
    return one->plan->key != two->plan->key ? one->plan->key < two->plan->key : one->handle.id < two->handle.id;
}

void un_water_retain(const un_water *water) {
    un_weather_retain(water->weather);
    un_tide_table_retain(water->tides);
    un_shore_retain(water->shore);
    un_plan_retain(water->plan);
    un_river_retain(water->river);
}

static void append(un_waters *waters, const un_water *water) {
    if (water->weather != NULL) {
        waters->list[waters->count++] = *water;
        un_water_retain(water);
    }
}

un_waters *un_waters_with(un_heap *heap, const un_waters *old, const un_water *water) {
    uint32_t old_count = old != NULL ? old->count : 0;
    un_waters *waters = un_allocate(heap, sizeof *waters + (old_count + 1) * sizeof waters->list[0]);
    if (waters == NULL) {
        return NULL;
    }
    waters->references = 1;
    for (uint32_t i = 0; i < old_count; i++) {
        append(waters, old->list[i].handle.id == water->handle.id ? water : &old->list[i]);
    }
    if (un_waters_find(old, water->handle) == NULL) {
        append(waters, water);
    }
    return waters;
}

const un_water *un_waters_find(const un_waters *waters, undine_water handle) {
    for (uint32_t i = 0; waters != NULL && i < waters->count; i++) {
        if (waters->list[i].handle.id == handle.id) {
            return &waters->list[i];
        }
    }
    return NULL;
}

/// A river's current stills the waves round its gate. They are back where it has faded.
static void calm(un_water *host, const un_river *river, int end) {
    const un_station *gate = &river->course.stations[river->joins[end].gate];
    if (host->river != NULL || host->zones.count + host->zones.calms == UNDINE_MOST_ZONES) {
        return;
    }
    undine_zone_def *zone = &host->zones.list[host->zones.count + host->zones.calms++];
    undine_zone_def_init(zone, sizeof *zone);
    zone->center[0] = gate->center[0];
    zone->center[1] = gate->center[1];
    zone->radius = (float)(1.2 * gate->half_width + 1);
    zone->falloff = (float)un_blend_length(&river->plan->def, end);
    zone->wave_scale = 0;
}

static void join_families(un_waters *waters, uint32_t one, uint32_t other) {
    for (un_water *water = waters->list; water < waters->list + waters->count; water++) {
        water->family = un_water_family(water) == one || un_water_family(water) == other ? one : water->family;
    }
}

un_water *un_waters_next_river(un_waters *waters, const un_water *after) {
    un_water *next = NULL;
    for (un_water *water = waters->list; water < waters->list + waters->count; water++) {
        if (water->plan != NULL && (after == NULL || river_precedes(after, water)) &&
            (next == NULL || river_precedes(water, next))) {
            next = water;
        }
    }
    return next;
}

void un_waters_relate(un_waters *waters) {
    for (un_water *water = waters->list; water < waters->list + waters->count; water++) {
        water->is_joined = false;
        water->family = water->zones.calms = 0;
    }
    for (const un_water *water = NULL; (water = un_waters_next_river(waters, water)) != NULL;) {
        for (int end = 0; end < 2; end++) {
            un_water *host = (un_water *)un_waters_find(waters, water->river->joins[end].water);
            if (host != NULL) {
                host->is_joined = true;
                calm(host, water->river, end);
                join_families(waters, un_water_family(host), un_water_family(water));
            }
        }
    }
}

un_waters *un_waters_retain(un_waters *waters) {
    if (waters != NULL) {
        un_atomic_add(&waters->references, 1);
    }
    return waters;
}

void un_waters_release(un_waters *waters, un_heap *heap) {
    if (waters == NULL || un_atomic_add(&waters->references, -1) > 1) {
        return;
    }
    for (uint32_t i = 0; i < waters->count; i++) {
        un_weather_release(waters->list[i].weather, heap);
        un_tide_table_release(waters->list[i].tides, heap);
        un_shore_release(waters->list[i].shore, heap);
        un_plan_release(waters->list[i].plan, heap);
        un_river_release(waters->list[i].river, heap);
    }
    un_release(heap, waters);
}
