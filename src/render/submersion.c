#include "render/submersion.h"

#include <math.h>

#include <undine/query.h>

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

undine_water un_nearest_water(const undine_surface *surface, const un_view *view) {
    undine_water water = {0};
    undine_query query = query_at(view->eye, UNDINE_IGNORE_EXCLUSIONS);
    query.water = &water;
    undine_query_run(surface, &query, NULL);
    return water.id != 0 ? water : undine_water_at(surface, 0);
}

/// How far from the eye the corners of the near plane are.
static float lens_reach(const UndineView *view) {
    float farthest = 0;
    for (int corner = 0; corner < 4; corner++) {
        float place[3];
        for (int axis = 0; axis < 3; axis++) {
            const float weights[4] = {(float)(corner & 1), (float)(corner >> 1), 0, 1};
            place[axis] = 0;
            for (int i = 0; i < 4; i++) {
                place[axis] +=
                    weights[i] * (view->ray_starts[4 * i + axis] + view->near_depth * view->ray_ways[4 * i + axis]);
            }
        }
        farthest = fmaxf(farthest, un_length(place));
    }
    return farthest;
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
    float reach = lens_reach(&view->block);
    float highest = fminf(block->surface_at_eye[0] + reach, water->state.highest_crest - water->state.level);
    block->may_be_submerged = block->eye[1] < highest + reach + LENS_SLACK ? 1 : 0;
}
