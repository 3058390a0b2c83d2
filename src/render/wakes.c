#include "render/wakes.h"

#include <math.h>

#include "base/hash.h"
#include "render/river.h"

/// Spray has fallen by then.
#define SPRAY_SECONDS 2.5
/// The streaks along a trail wander, and repeat after this long.
#define STREAK_SECONDS 64.0

static double apparent_size(const undine_wake_field *field, const un_view *view) {
    double half = field->cell * field->resolution / 2;
    double x = fmax(fabs(field->corner[0] + half - view->eye[0]) - half, 0);
    double z = fmax(fabs(field->corner[1] + half - view->eye[2]) - half, 0);
    return half / (half + hypot(x, z));
}

static void consider(un_frame_wakes *wakes, const undine_wake_field *field, const un_view *view) {
    uint32_t place = wakes->count;
    wakes->count += wakes->count < UNDINE_MAX_DRAWN_WAKES;
    for (; place > 0 && apparent_size(&wakes->fields[place - 1], view) < apparent_size(field, view); place--) {
        if (place < UNDINE_MAX_DRAWN_WAKES) {
            wakes->fields[place] = wakes->fields[place - 1];
        }
    }
    if (place < UNDINE_MAX_DRAWN_WAKES) {
        wakes->fields[place] = *field;
    }
}

void un_wakes_choose(un_frame_wakes *wakes, un_frame_water *water, const undine_surface *surface, undine_water handle,
                     const un_view *view, const undine_renderer_def *knobs) {
    undine_wake_field field;
    wakes->count = 0;
    for (uint32_t i = 0; undine_wake_field_at(surface, i, &field, sizeof field, NULL) == UNDINE_OK; i++) {
        if (un_waters_mingle(surface, handle, field.water) && (field.heights != NULL || field.churn_count > 0)) {
            consider(wakes, &field, view);
        }
    }
    wakes->texels = (int)knobs->wake_texels;
    for (uint32_t i = 0; i < wakes->count; i++) {
        wakes->texels =
            wakes->texels > (int)wakes->fields[i].resolution ? wakes->texels : (int)wakes->fields[i].resolution;
    }
    UndineWater *block = &water->block;
    block->wake_count = (int)wakes->count;
    for (uint32_t i = 0; i < wakes->count; i++) {
        const undine_wake_field *own = &wakes->fields[i];
        block->wakes[i] = (UndineWake){
            .corner = {(float)(own->corner[0] - own->cell / 2 - view->anchor[0]),
                       (float)(own->corner[1] - own->cell / 2 - view->anchor[1])},
            .per_width = (float)(1 / (own->cell * own->resolution)),
            .texel = (float)(own->cell * own->resolution / wakes->texels),
            .first_node = {(float)own->first_node[0], (float)own->first_node[1]},
            .resolution = own->heights != NULL ? (float)own->resolution : 0,
            .earlier_share = own->earlier_share,
        };
        block->wake_reach += own->peak;
    }
}

static bool is_on(const UndineWake *wake, const UndineWater *water, const un_mesh *mesh, bool is_river) {
    const float middle[2] = {wake->corner[0] + 0.5f / wake->per_width, wake->corner[1] + 0.5f / wake->per_width};
    float half_width = UNDINE_WIDER_STAINS * 0.5f / wake->per_width;
    bool overlaps = true;
    for (int i = 0; i < 2; i++) {
        float from_eye = middle[i] - water->eye[2 * i];
        overlaps = overlaps && from_eye + half_width > mesh->bounds.low[2 * i] &&
                   from_eye - half_width < mesh->bounds.high[2 * i];
    }
    return overlaps && (is_river || un_mesh_reaches(mesh, water, middle, half_width));
}

void un_wakes_cull(un_frame_wakes *wakes, UndineWater *water, const un_mesh *mesh, bool is_river) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < wakes->count; i++) {
        if (is_on(&water->wakes[i], water, mesh, is_river)) {
            wakes->fields[kept] = wakes->fields[i];
            water->wakes[kept++] = water->wakes[i];
        }
    }
    wakes->count = kept;
    water->wake_count = (int)kept;
}

static un_drawn_churn drawn_churn(const undine_churn *churn, const un_frame_water *water, const un_view *view) {
    double age = water->time - churn->time;
    const float *current = water->state.current;
    uint64_t random = un_hash_double(un_hash_double(un_hash_double(0, churn->place[0]), churn->place[1]), churn->time);
    return (un_drawn_churn){
        {(float)(churn->place[0] + age * (double)current[0] - view->anchor[0]),
         (float)(churn->place[1] + age * (double)current[1] - view->anchor[1]), (float)age},
        {churn->sweep[0], churn->sweep[1], churn->radius},
        {churn->fling[0], churn->fling[1], churn->fling[2]},
        {churn->scatter, churn->foam, churn->spray},
        {churn->seconds, (float)(random % 0x100000), (float)remainder(churn->time / STREAK_SECONDS, 1)},
    };
}

void un_wakes_list_churns(un_frame_wakes *wakes, uint32_t index, const un_frame_water *water, const un_view *view) {
    const undine_wake_field *field = &wakes->fields[index];
    wakes->churn_count = 0;
    for (int round = 0; round < 2; round++) {
        wakes->spraying_count = wakes->churn_count;
        for (uint32_t i = 0; i < field->churn_count && wakes->churn_count < UN_MOST_DRAWN_CHURNS; i++) {
            const undine_churn *churn = &field->churns[i];
            double age = water->time - churn->time;
            bool sprays = churn->spray > 0 && age < SPRAY_SECONDS;
            if (age >= 0 && age < (double)churn->seconds && sprays == (round == 0)) {
                wakes->churns[wakes->churn_count++] = drawn_churn(churn, water, view);
            }
        }
    }
}
