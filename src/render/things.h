// A frame's lamps and exclusions, relative to the eye.
#pragma once

#include <undine/surface.h>

#include "render/view.h"

undine_status un_things_read(UndineThings *things, const un_view *view, const undine_surface *surface,
                             undine_error *error);

/// Whether an exclusion may cut a hole in a water's surface.
bool un_things_cut(const UndineThings *things, const UndineWater *water);
