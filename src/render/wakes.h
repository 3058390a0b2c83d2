// The wake patches of the water that is being drawn.
#pragma once

#include <undine/wake.h>

#include "render/mesh.h"

enum { UN_MOST_DRAWN_CHURNS = 4096 };

/// One mark of churned water, as shaders/churn.glsl takes it. Its place has drifted, and is from the anchor.
typedef struct un_drawn_churn {
    float place_and_age[3];
    float sweep_and_radius[3];
    float fling[3];
    float scatter_foam_and_spray[3];
    float seconds_seed_and_phase[3];
} un_drawn_churn;

typedef struct un_frame_wakes {
    uint32_t count;
    undine_wake_field fields[UNDINE_MAX_DRAWN_WAKES];
    /// Along each side of the pictures that they are drawn from.
    int texels;
    /// Of one patch at a time. Those that still throw spray come first.
    un_drawn_churn churns[UN_MOST_DRAWN_CHURNS];
    uint32_t churn_count;
    uint32_t spraying_count;
} un_frame_wakes;

/// Chooses the patches that are not calm and look largest, and notes them in the water's block.
void un_wakes_choose(un_frame_wakes *wakes, un_frame_water *water, const undine_surface *surface, undine_water handle,
                     const un_view *view, const undine_renderer_def *knobs);

static inline int un_wakes_most_nodes(const un_frame_wakes *wakes) {
    uint32_t most = 0;
    for (uint32_t i = 0; i < wakes->count; i++) {
        most = wakes->fields[i].resolution > most ? wakes->fields[i].resolution : most;
    }
    return (int)most;
}

/// Drops those that lie off the water's mesh, and so out of the picture.
void un_wakes_cull(un_frame_wakes *wakes, UndineWater *water, const un_mesh *mesh, bool is_river);

/// Fills in the marks of one of those.
void un_wakes_list_churns(un_frame_wakes *wakes, uint32_t index, const un_frame_water *water, const un_view *view);
