#include "surface/surface.h"

#include <string.h>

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
    surface->exclusions = (un_volumes){0};
    surface->contents = (un_contents){NULL, NULL};
    surface->sheets = NULL;
    surface->sheet_count = 0;
}

/// A further reference to the fields that one of these sheets has for a model, or null.
static un_wave_fields *share_fields(const un_sheet *sheets, uint32_t count, const un_wave_model *model) {
    for (uint32_t i = 0; i < count; i++) {
        if (sheets[i].fields->model == model) {
            sheets[i].fields->references++;
            return sheets[i].fields;
        }
    }
    return NULL;
}

static bool adopt(undine_surface *surface, un_waters *waters) {
    un_sheet *sheets = un_allocate(surface->heap, waters->count * sizeof *sheets);
    if (sheets == NULL) {
        return false;
    }
    for (uint32_t i = 0; i < waters->count; i++) {
        un_wave_model *model = waters->list[i].model;
        un_wave_fields *fields = share_fields(surface->sheets, surface->sheet_count, model);
        fields = fields != NULL ? fields : share_fields(sheets, i, model);
        fields = fields != NULL ? fields : un_wave_fields_create(surface->heap, model, surface->uses);
        if (fields == NULL) {
            release_sheets(sheets, i, surface->heap);
            return false;
        }
        sheets[i] = (un_sheet){.water = &waters->list[i], .fields = fields};
    }
    release_sheets(surface->sheets, surface->sheet_count, surface->heap);
    surface->sheets = sheets;
    surface->sheet_count = waters->count;
    return true;
}

undine_status un_surface_fill(undine_surface *surface, un_contents contents, double time, undine_error *error) {
    if (contents.waters != surface->contents.waters && !adopt(surface, contents.waters)) {
        return UN_FAIL_MEMORY(error);
    }
    un_contents old = surface->contents;
    surface->contents = un_contents_retain(contents);
    un_contents_release(old, surface->heap);
    uint64_t host_mode = un_float_mode_enter();
    surface->time = time;
    for (uint32_t i = 0; i < surface->sheet_count; i++) {
        un_sheet *sheet = &surface->sheets[i];
        un_wave_fields_evaluate(sheet->fields, surface->machine, time);
        un_open_waves_init(&sheet->waves, &sheet->water->def, sheet->fields);
    }
    un_float_mode_leave(host_mode);
    return UNDINE_OK;
}

undine_status un_surface_sheet(const undine_surface *surface, undine_water water, const un_sheet **sheet,
                               undine_error *error) {
    if (surface == NULL) {
        return UN_FAIL(error, UNDINE_INVALID, "the surface is null");
    }
    const un_water *found = un_waters_find(surface->contents.waters, water);
    if (found == NULL) {
        return UN_FAIL(error, UNDINE_STALE_HANDLE,
                       "water %u is not in this surface: it was destroyed, or made after the surface was evaluated",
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
    for (uint32_t i = 0; surface != NULL && name != NULL && i < surface->sheet_count; i++) {
        if (strcmp(surface->sheets[i].water->def.name, name) == 0) {
            return surface->sheets[i].water->handle;
        }
    }
    return (undine_water){0};
}

const char *undine_water_name(const undine_surface *surface, undine_water water) {
    const un_sheet *sheet = NULL;
    return un_surface_sheet(surface, water, &sheet, NULL) == UNDINE_OK ? sheet->water->def.name : NULL;
}
