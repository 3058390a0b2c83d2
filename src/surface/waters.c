#include "surface/waters.h"

#include <string.h>

#include "base/error.h"
#include "base/hash.h"
#include "base/sort.h"
#include "surface/river_flow.h"

bool un_water_covers(const un_water *water, double x, double z) {
    if (water->river != NULL) {
        un_flow flow;
        un_flow_read_at(&(un_flow_request){.river = water->river}, x, z, &flow);
        return flow.covered != 0;
    }
    return water->type == UNDINE_WATER_OCEAN || un_outline_holds(&water->outline, x, z);
}

un_bounds un_water_bounds(const un_water *water) {
    if (water->type == UNDINE_WATER_OCEAN) {
        return un_bounds_round((const double[2]){0, 0}, (double)INFINITY);
    }
    if (water->type == UNDINE_WATER_LAKE) {
        // The axis is a unit vector only to a float's precision.
        return un_outline_bounds(&water->outline, 1 + 1e-6);
    }
    un_bounds bounds = water->plan->course.cells.bounds;
    return water->river != NULL ? un_bounds_join(bounds, un_bounds_grow(water->river->bounds, (double)UN_SHEAR_LAYER))
                                : bounds;
}

undine_status un_water_check_type(const un_water *water, uint32_t type, undine_error *error) {
    static const char *const nouns[] = {
        [UNDINE_WATER_OCEAN] = "an ocean", [UNDINE_WATER_LAKE] = "a lake", [UNDINE_WATER_RIVER] = "a river"};
    return water->type == type ? UNDINE_OK
                               : UN_FAIL(error, UNDINE_INVALID, "water '%s' is %s, and not %s", water->def.name,
                                         nouns[water->type], nouns[type]);
}

/// Of where a water lies. An ocean's outline is zero.
static uint64_t layout_key(const un_water *water) {
    return water->plan != NULL ? water->plan->key
                               : un_outline_hash(un_hash_floats(0, &water->def.level, 1), &water->outline);
}

bool un_water_precedes(const un_water *water, const un_water *other) {
    if (water->type != other->type) {
        return water->type > other->type;
    }
    int by_name = strcmp(water->def.name, other->def.name);
    return by_name != 0 ? by_name < 0 : layout_key(water) < layout_key(other);
}

static bool river_precedes(const void *first, const void *second) {
    const un_water *one = *(un_water *const *)first;
    const un_water *two = *(un_water *const *)second;
    return un_water_precedes(one, two) || (!un_water_precedes(two, one) && one->handle.id < two->handle.id);
}

void un_water_retain(const un_water *water) {
    un_weather_retain(water->weather);
    un_tide_table_retain(water->tides);
    un_shore_retain(water->shore);
    un_plan_retain(water->plan);
    un_river_retain(water->river);
}

void un_water_release(const un_water *water, un_heap *heap) {
    un_weather_release(water->weather, heap);
    un_tide_table_release(water->tides, heap);
    un_shore_release(water->shore, heap);
    un_plan_release(water->plan, heap);
    un_river_release(water->river, heap);
}

void un_waters_append(un_waters *waters, const un_water *water) {
    un_table_put(&waters->handles, waters->count, water->handle.id);
    un_table_put(&waters->names, waters->count, un_hash_text(0, water->def.name));
    un_atlas_add(&waters->atlas, un_water_bounds(water));
    waters->list[waters->count++] = *water;
    un_water_retain(water);
}

void un_waters_overwrite(un_waters *waters, un_heap *heap, const un_water *water) {
    uint32_t index = un_table_first(&waters->handles, water->handle.id);
    un_table_drop(&waters->names, index);
    un_table_put(&waters->names, index, un_hash_text(0, water->def.name));
    un_water_retain(water);
    un_water_release(&waters->list[index], heap);
    waters->list[index] = *water;
}

un_waters *un_waters_create(un_heap *heap, uint32_t capacity) {
    un_waters *waters = un_allocate(heap, sizeof *waters + capacity * sizeof waters->list[0]);
    if (waters == NULL) {
        return NULL;
    }
    waters->references = 1;
    waters->capacity = capacity;
    if (!un_table_reserve(&waters->handles, heap, capacity) || !un_table_reserve(&waters->names, heap, capacity) ||
        !un_atlas_init(&waters->atlas, heap, capacity)) {
        un_waters_release(waters, heap);
        return NULL;
    }
    return waters;
}

/// Up by a sixteenth at most. A list that grew by one each time would never fit the memory that the last has left.
static uint32_t round_capacity(uint32_t count) {
    uint32_t step = 1;
    while (32 * step <= count) {
        step *= 2;
    }
    return (count + step - 1) / step * step;
}

un_waters *un_waters_with(un_heap *heap, const un_waters *old, const un_water *water) {
    uint32_t old_count = old != NULL ? old->count : 0;
    bool is_new = water->weather != NULL && un_waters_find(old, water->handle) == NULL;
    // More lakes and rivers may follow, and are then appended in place.
    uint32_t spare = is_new && water->type != UNDINE_WATER_OCEAN ? old_count / 4 : 0;
    un_waters *waters = un_waters_create(heap, round_capacity(old_count + 1 + spare));
    for (uint32_t i = 0; waters != NULL && i < old_count; i++) {
        const un_water *kept = old->list[i].handle.id == water->handle.id ? water : &old->list[i];
        if (kept->weather != NULL) {
            un_waters_append(waters, kept);
        }
    }
    if (waters != NULL && is_new) {
        un_waters_append(waters, water);
    }
    return waters;
}

const un_water *un_waters_find(const un_waters *waters, undine_water handle) {
    uint32_t index = waters != NULL ? un_table_first(&waters->handles, handle.id) : UN_NO_ENTRY;
    return index != UN_NO_ENTRY ? &waters->list[index] : NULL;
}

/// Several can be without a name, and then it is the first.
const un_water *un_waters_named(const un_waters *waters, const char *name) {
    uint32_t first = UN_NO_ENTRY;
    for (uint32_t i = waters != NULL ? un_table_first(&waters->names, un_hash_text(0, name)) : UN_NO_ENTRY;
         i != UN_NO_ENTRY; i = un_table_next(&waters->names, i)) {
        first = i < first && strcmp(waters->list[i].def.name, name) == 0 ? i : first;
    }
    return first != UN_NO_ENTRY ? &waters->list[first] : NULL;
}

/// A river's current stills the waves round its gate. They are back where it has faded.
static void calm(un_water *host, const un_river *river, int end) {
    const un_station *gate = &river->course.stations[river->joins[end].gate];
    if (host->river != NULL || host->zones.count + host->zones.calms == UNDINE_MAX_ZONES) {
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

/// While families are joined, each water names one that is nearer to the head of its own.
static un_water *head_of_family(un_waters *waters, un_water *water) {
    while (un_water_family(water) != water->handle.id) {
        un_water *next = (un_water *)un_waters_find(waters, (undine_water){water->family});
        water->family = next->family;
        water = next;
    }
    return water;
}

static void join_families(un_waters *waters, un_water *host, un_water *river) {
    un_water *head = head_of_family(waters, host);
    head_of_family(waters, river)->family = head->handle.id;
    head->family = head->handle.id;
}

void un_waters_sort_rivers(un_water **rivers, uint32_t count) {
    un_sort(rivers, count, sizeof(un_water *), river_precedes);
}

void un_waters_relate(un_waters *waters, un_water **scratch) {
    uint32_t count = 0;
    un_atlas_clear(&waters->atlas);
    for (un_water *water = waters->list; water < waters->list + waters->count; water++) {
        un_atlas_add(&waters->atlas, un_water_bounds(water));
        water->is_joined = false;
        water->family = water->zones.calms = 0;
        scratch[count] = water;
        count += water->river != NULL && un_river_joins_any(water->river) ? 1 : 0;
    }
    un_waters_sort_rivers(scratch, count);
    for (uint32_t i = 0; i < 2 * count; i++) {
        un_water *water = scratch[i / 2];
        un_water *host = (un_water *)un_waters_find(waters, water->river->joins[i % 2].water);
        if (host != NULL) {
            host->is_joined = true;
            calm(host, water->river, (int)(i % 2));
            join_families(waters, host, water);
        }
    }
    for (un_water *water = waters->list; water < waters->list + waters->count; water++) {
        water->family = head_of_family(waters, water)->family;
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
        un_water_release(&waters->list[i], heap);
    }
    un_table_free(&waters->handles, heap);
    un_table_free(&waters->names, heap);
    un_atlas_free(&waters->atlas, heap);
    un_release(heap, waters);
}
