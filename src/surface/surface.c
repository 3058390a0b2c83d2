#include "surface/surface.h"

#include "base/error.h"
#include "base/float_mode.h"

undine_status un_check_time(double time, undine_error *error) {
    if (!(time >= -UNDINE_MAX_TIME && time <= UNDINE_MAX_TIME)) {
        return UN_FAIL(error, UNDINE_INVALID, "the time is %g, and must be from %g to %g s", time, -UNDINE_MAX_TIME,
                       UNDINE_MAX_TIME);
    }
    return UNDINE_OK;
}

un_contents un_contents_retain(un_contents contents) {
    return (un_contents){un_waters_retain(contents.waters), un_ground_retain(contents.ground)};
}

void un_contents_release(un_contents contents, un_heap *heap) {
    un_waters_release(contents.waters, heap);
    un_ground_release(contents.ground, heap);
}

static void release_sheets(un_sheet *sheets, uint32_t count, un_heap *heap) {
    for (uint32_t i = 0; i < count; i++) {
        un_wave_fields_release(sheets[i].fields, heap);
    }
    un_release(heap, sheets);
}

void un_surface_clear(undine_surface *surface) {
    release_sheets(surface->sheets, surface->sheet_count, surface->heap);
    un_contents_release(surface->contents, surface->heap);
    un_release(surface->heap, surface->exclusions.list);
    un_wakes_free(&surface->wakes, surface->heap);
    surface->exclusions = (un_volumes){0};
    surface->contents = (un_contents){NULL, NULL};
    surface->sheets = NULL;
    surface->sheet_count = 0;
}

static un_wave_fields *take(un_wave_fields *fields) {
    fields->references++;
    fields->is_taken = true;
    return fields;
}

/// The fields that a water of the same sea has or had, or null.
static un_wave_fields *fields_of_same_sea(const undine_surface *surface, const un_sheet *sheets,
                                          const un_sheet *sheet) {
    uint64_t number = sheet->water->weather->number;
    for (const un_sheet *other = sheets; other < sheet; other++) {
        if (other->fields != NULL && other->water->weather->number == number) {
            return take(other->fields);
        }
    }
    for (uint32_t i = 0; i < surface->sheet_count; i++) {
        if (!surface->sheets[i].fields->is_taken && surface->sheets[i].fields->weather->number == number) {
            return take(surface->sheets[i].fields);
        }
    }
    return NULL;
}

/// Fields that no water wants any more save a change of weather the cost of fresh memory.
static un_wave_fields *spare_fields(const undine_surface *surface, const un_water *water) {
    for (const un_sheet *old = surface->sheets; old != NULL && old < surface->sheets + surface->sheet_count; old++) {
        if (!old->fields->is_taken && old->water->handle.id == water->handle.id &&
            old->water->def.model == water->def.model) {
            return take(old->fields);
        }
    }
    return un_wave_fields_create(surface->heap, surface->uses);
}

static bool adopt(undine_surface *surface, un_waters *waters) {
    un_sheet *sheets = un_allocate(surface->heap, waters->capacity * sizeof *sheets);
    if (sheets == NULL) {
        return false;
    }
    for (uint32_t i = 0; i < surface->sheet_count; i++) {
        surface->sheets[i].fields->is_taken = false;
    }
    for (uint32_t i = 0; i < waters->count; i++) {
        sheets[i].water = &waters->list[i];
        sheets[i].fields = fields_of_same_sea(surface, sheets, &sheets[i]);
    }
    for (un_sheet *sheet = sheets; sheet < sheets + waters->count; sheet++) {
        sheet->fields = sheet->fields != NULL ? sheet->fields : fields_of_same_sea(surface, sheets, sheet);
        sheet->fields = sheet->fields != NULL ? sheet->fields : spare_fields(surface, sheet->water);
        if (sheet->fields == NULL || !un_wave_fields_provide(sheet->fields, surface->heap, sheet->water->weather)) {
            release_sheets(sheets, waters->count, surface->heap);
            return false;
        }
    }
    release_sheets(surface->sheets, surface->sheet_count, surface->heap);
    surface->sheets = sheets;
    surface->sheet_count = waters->count;
    for (uint32_t i = 0; i < waters->count; i++) {
        un_wave_fields_adopt(sheets[i].fields, surface->heap, waters->list[i].weather);
    }
    return true;
}

/// For a sheet whose fields are at the surface's time.
static void start_layers(undine_surface *surface, un_sheet *sheet) {
    double time = surface->time;
    sheet->airs = un_weather_airs(sheet->water->weather, time);
    un_open_waves_init(&sheet->waves, sheet->water, sheet->fields, sheet->airs.height);
    sheet->shore =
        un_shore_at(sheet->water->shore, &(un_offshore){&sheet->water->def, sheet->water->weather, sheet->fields->model,
                                                        time, sheet->waves.level, sheet->waves.scale});
    sheet->wakes = (un_wake_layer){&surface->wakes, surface->contents.waters, sheet->water, time};
}

void un_surface_extend(undine_surface *surface, const un_sheet *twin, un_ground *ground, bool changes_rivers) {
    un_ground *old = surface->contents.ground;
    surface->contents.ground = un_ground_retain(ground);
    un_ground_release(old, surface->heap);
    un_sheet *sheet = &surface->sheets[surface->sheet_count];
    sheet->water = &surface->contents.waters->list[surface->sheet_count];
    sheet->fields = take(twin->fields);
    start_layers(surface, sheet);
    uint32_t first_changed = changes_rivers ? 0 : surface->sheet_count;
    surface->sheet_count++;
    un_rivers_link(surface, first_changed);
    un_slab_measure(surface, first_changed);
}

undine_status un_surface_fill(undine_surface *surface, un_contents contents, double time, undine_error *error) {
    if (contents.waters != surface->contents.waters && !adopt(surface, contents.waters)) {
        return UN_FAIL_MEMORY(error);
    }
    un_contents old = surface->contents;
    surface->contents = un_contents_retain(contents);
    un_contents_release(old, surface->heap);
    uint64_t host_mode = un_float_mode_enter();
    uint32_t at_once = (surface->uses & UNDINE_USE_ON_DEMAND) != 0 ? 0 : surface->uses;
    surface->time = time;
    surface->is_blank = false;
    for (uint32_t i = 0; i < surface->sheet_count; i++) {
        un_sheet *sheet = &surface->sheets[i];
        un_wave_fields_set_time(sheet->fields, time);
        un_wave_fields_transform(sheet->fields, surface->machine, at_once);
        start_layers(surface, sheet);
    }
    un_rivers_link(surface, 0);
    un_slab_measure(surface, 0);
    un_float_mode_leave(host_mode);
    return UNDINE_OK;
}

undine_status undine_surface_transform(undine_surface *surface, undine_water water, uint32_t uses,
                                       undine_error *error) {
    const un_sheet *sheet = NULL;
    UN_TRY(un_surface_sheet(surface, water, &sheet, error));
    uint64_t host_mode = un_float_mode_enter();
    un_wave_fields_transform(sheet->fields, surface->machine, uses);
    un_float_mode_leave(host_mode);
    return UNDINE_OK;
}

void un_sheet_sample(const un_sheet *sheet, un_simd widest, const un_points *points, const un_wanted *wanted,
                     un_answers *answers) {
    answers->dry = 0;
    if (sheet->river.river != NULL) {
        un_river_layer_sample(&sheet->river, widest, points, wanted, answers);
    } else if (sheet->shore.shore != NULL) {
        un_shore_layer_sample(&sheet->shore, &sheet->waves, widest, points, wanted, answers);
    } else {
        un_open_waves_sample(&sheet->waves, widest, points, wanted, answers);
    }
    if (!wanted->without_wakes) {
        un_wakes_add(&sheet->wakes, points, wanted, answers);
    }
}

double un_sheet_reach(const un_sheet *sheet, double deviations) {
    if (sheet->river.river != NULL) {
        double most = un_wakes_reach(&sheet->wakes);
        for (int end = 0; end < 2; end++) {
            most = sheet->river.hosts[end] != NULL ? un_max(most, un_sheet_reach(sheet->river.hosts[end], deviations))
                                                   : most;
        }
        return most;
    }
    double ashore = (double)(sheet->shore.reach * sheet->waves.greatest_zone);
    return un_max(un_open_waves_reach(&sheet->waves, deviations), ashore) + un_wakes_reach(&sheet->wakes);
}

undine_status un_surface_sheet(const undine_surface *surface, undine_water water, const un_sheet **sheet,
                               undine_error *error) {
    if (surface == NULL) {
        return UN_FAIL(error, UNDINE_INVALID, "the surface is null");
    }
    const un_water *found = un_waters_find(surface->contents.waters, water);
    if (found == NULL) {
        return UN_FAIL(error, UNDINE_STALE_HANDLE,
                       "water %u is not in this surface: it was destroyed, or made after the surface was evaluated, "
                       "or in a batch that is still open",
                       (unsigned)water.id);
    }
    *sheet = &surface->sheets[found - surface->contents.waters->list];
    return UNDINE_OK;
}

double undine_surface_time(const undine_surface *surface) {
    return surface != NULL ? surface->time : 0;
}

undine_water undine_water_at(const undine_surface *surface, uint32_t index) {
    return surface != NULL && index < surface->sheet_count ? surface->sheets[index].water->handle : (undine_water){0};
}

undine_water undine_water_find(const undine_surface *surface, const char *name) {
    const un_water *found = surface != NULL && name != NULL ? un_waters_named(surface->contents.waters, name) : NULL;
    return found != NULL ? found->handle : (undine_water){0};
}

const char *undine_water_name(const undine_surface *surface, undine_water water) {
    const un_sheet *sheet = NULL;
    return un_surface_sheet(surface, water, &sheet, NULL) == UNDINE_OK ? sheet->water->def.name : NULL;
}
