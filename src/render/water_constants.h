// One water's part of the frame data.
#pragma once

#include <undine/fields.h>

#include "render/view.h"

typedef struct un_frame_water {
    double time;
    undine_look_def look;
    undine_outline outline;
    undine_sea_state state;
    undine_cascade cascades[UNDINE_CASCADE_COUNT];
    /// How far above its focus the view is, or would be if it had perspective.
    float height;
    /// All but the mesh's members and the foam's levels.
    UndineWater block;
} un_frame_water;

undine_status un_frame_water_read(un_frame_water *water, const undine_surface *surface, undine_water handle,
                                  const un_view *view, undine_error *error);
