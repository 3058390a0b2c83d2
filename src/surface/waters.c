#include "surface/waters.h"

#include <string.h>

#include "base/error.h"

undine_status un_water_check_type(const un_water *water, uint32_t type, undine_error *error) {
    static const char *const nouns[] = {[UNDINE_WATER_OCEAN] = "an ocean", [UNDINE_WATER_LAKE] = "a lake"};
    return water->type == type ? UNDINE_OK
                               : UN_FAIL(error, UNDINE_INVALID, "water '%s' is %s, and not %s", water->def.name,
                                         nouns[water->type], nouns[type]);
}

bool un_water_precedes(const un_water *water, const un_water *other) {
    return water->type != other->type ? water->type > other->type : strcmp(water->def.name, other->def.name) < 0;
}

static void append(un_waters *waters, const un_water *water) {
    if (water->weather != NULL) {
        waters->list[waters->count++] = *water;
        un_weather_retain(water->weather);
        un_tide_table_retain(water->tides);
        un_shore_retain(water->shore);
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
    }
    un_release(heap, waters);
}
