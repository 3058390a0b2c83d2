// One water's part of the frame data.
#pragma once

#include <undine/fields.h>
#include <undine/shore_fields.h>

#include "render/view.h"

/// Of all Gerstner waves together, as a cascade has them.
typedef struct un_gerstner_variances {
    float slope_variance;
    float stretch_variance;
    float shift_variance;
} un_gerstner_variances;

typedef struct un_frame_water {
    /// Where it was read, and for what: UNDINE_USE_DRAWING or UNDINE_USE_BREAKING. The cascades' planes come on demand.
    undine_surface *surface;
    undine_water handle;
    uint32_t use;
    double time;
    undine_look_def look;
    undine_outline outline;
    undine_water_info state;
    undine_cascade cascades[UNDINE_CASCADE_COUNT];
    undine_layers layers;
    un_gerstner_variances gerstner;
    /// How far above its focus the view is, or would be if it had perspective.
    float height;
    /// All but the mesh's members and the foam's levels.
    UndineWater block;
} un_frame_water;

undine_status un_frame_water_read(un_frame_water *water, undine_surface *surface, uint32_t use, undine_water handle,
                                  const un_view *view, undine_error *error);

/// False if its look says so, or there is no such water.
bool un_water_is_visible(const undine_surface *surface, undine_water handle);
