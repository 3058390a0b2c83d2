#include "render/submersion.h"

#include <math.h>

#include <undine/query.h>
#include <undine/render.h>

#include "base/error.h"
#include "render/river.h"

/// In metres, for the ripples within a lens and for a mesh that is coarser than the waves.
#define LENS_SLACK 0.15f

static undine_query query_at(const double eye[3], uint32_t ignore) {
    undine_query query;
    undine_query_init(&query, sizeof query);
    query.count = 1;
    query.x = &eye[0];
    query.y = &eye[1];
    query.z = &eye[2];
    query.ignore = ignore;
    return query;
}

static undine_water water_at_eye(const undine_surface *surface, const un_view *view) {
    undine_water water = {0};
    undine_query query = query_at(view->eye, UNDINE_IGNORE_EXCLUSIONS);
    query.water = &water;
    undine_query_run(surface, &query, NULL);
    return water;
}

undine_water un_nearest_water(const undine_surface *surface, const un_view *view) {
    undine_water water = water_at_eye(surface, view);
    un_frame_river river;
    if (un_river_open(&river, surface, water)) {
        return un_river_owner(&river, (const double[2]){view->eye[0], view->eye[2]}, &(undine_water){0});
    }
    return water.id != 0 ? water : undine_water_at(surface, 0);
}

undine_status un_submersion_tint(UndineWater *block, const undine_surface *surface, const un_view *view,
                                 undine_error *error) {
    const double place[2] = {view->eye[0], view->eye[2]};
    undine_water waters[2] = {water_at_eye(surface, view), {0}};
    un_frame_river river;
    if (un_river_open(&river, surface, waters[0])) {
        un_river_owner(&river, place, &waters[1]);
    }
    for (int i = 0; i < 2 && waters[i].id != 0; i++) {
        undine_look_def look;
        float own[2][3];
        UN_TRY(undine_water_get_look(surface, waters[i], &look, sizeof look, error));
        UN_TRY(undine_look_coefficients(&look, own[0], own[1], error));
        float share = i == 0 ? 1 : 1 - un_river_presence(&river, place);
        for (int channel = 0; channel < 3; channel++) {
            block->absorption[channel] += (own[0][channel] - block->absorption[channel]) * share;
            block->scattering[channel] += (own[1][channel] - block->scattering[channel]) * share;
        }
    }
    return UNDINE_OK;
}

static float group_weight(const undine_cascade *cascade, const float rest[2]) {
    float sum = 0;
    for (int g = 0; g < UNDINE_GROUP_WAVE_COUNT; g++) {
        const float *rate = cascade->group_turns_per_metre[g];
        float turns = remainderf(cascade->group_turns[g] + rate[0] * rest[0] + rate[1] * rest[1], 1);
        sum += turns * (8 - 16 * fabsf(turns));
    }
    return cascade->gain * (1 + UNDINE_GROUP_DEPTH * sum);
}

/// How far a cascade carries the water that rests at a place, along an axis.
static float shift_of(const undine_cascade *cascade, const float rest[2], int axis) {
    const int16_t *plane = cascade->planes[UNDINE_PLANE_SHIFT];
    if (plane == NULL || cascade->displaces == 0) {
        return 0;
    }
    float column = (cascade->origin_in_tile[0] + rest[0] * cascade->tiles_per_metre) * UNDINE_TILE_TEXELS;
    float row = (cascade->origin_in_tile[1] + rest[1] * cascade->tiles_per_metre) * UNDINE_TILE_TEXELS;
    float sum = 0;
    for (int corner = 0; corner < 4; corner++) {
        float x = floorf(column) + (float)(corner & 1);
        float z = floorf(row) + (float)(corner >> 1);
        long texel =
            (lrintf(z) & (UNDINE_TILE_TEXELS - 1)) * (long)cascade->row_texels + (lrintf(x) & (UNDINE_TILE_TEXELS - 1));
        sum += (1 - fabsf(column - x)) * (1 - fabsf(row - z)) * (float)plane[2 * texel + axis];
    }
    return sum * cascade->steps[UNDINE_PLANE_SHIFT][axis] * cascade->choppiness * group_weight(cascade, rest);
}

void un_focus_on_lens(un_frame_water *water) {
    enum { TURNS = 6, LONG_CASCADES = 3 };
    UndineWater *block = &water->block;
    float nearness = fminf(2 - water->height / (3 * block->deviation + LENS_SLACK), 1);
    const float eye[2] = {block->focus[0], block->focus[1]};
    for (int turn = 0; turn < TURNS && nearness > 0; turn++) {
        const float rest[2] = {block->focus[0], block->focus[1]};
        for (int axis = 0; axis < 2; axis++) {
            block->focus[axis] = eye[axis];
            for (int c = 0; c < LONG_CASCADES; c++) {
                block->focus[axis] -= nearness * shift_of(&water->cascades[c], rest, axis);
            }
        }
    }
}

undine_water un_waves_at_lens(undine_surface *surface, const un_view *view) {
    undine_water water = water_at_eye(surface, view);
    un_frame_river river;
    if (un_river_open(&river, surface, water)) {
        // A river's own waves move nothing, but those of the water that it joins run up it.
        un_river_owner(&river, (const double[2]){view->eye[0], view->eye[2]}, &water);
    }
    undine_water_info state;
    if (!un_water_is_visible(surface, water) ||
        undine_water_describe(surface, water, &state, sizeof state, NULL) != UNDINE_OK ||
        fabs(view->eye[1] - (double)state.level) >
            (double)(state.highest_crest - state.level + 2 * (un_lens_reach(&view->block) + LENS_SLACK))) {
        return (undine_water){0};
    }
    undine_surface_transform(surface, water, UNDINE_USE_QUERIES, NULL);
    return water;
}

void un_submersion_fill(un_frame_water *water, const undine_surface *surface, undine_water handle,
                        const un_view *view) {
    UndineWater *block = &water->block;
    float height = NAN;
    float normal[3];
    undine_query query = query_at(view->eye, UNDINE_IGNORE_EXCLUSIONS);
    query.only = handle;
    query.height = &height;
    query.normal = normal;
    undine_query_run(surface, &query, NULL);
    if (isnan(height)) {
        return;
    }
    block->surface_at_eye[0] = height - water->state.level;
    block->surface_at_eye[1] = -normal[0] / normal[1];
    block->surface_at_eye[2] = -normal[2] / normal[1];
    float reach = un_lens_reach(&view->block);
    float highest = fminf(block->surface_at_eye[0] + reach, water->state.highest_crest - water->state.level);
    block->may_be_submerged = block->eye[1] < highest + reach + LENS_SLACK ? 1 : 0;
}
