// Where the camera is, as the water sees it.
#pragma once

#include "render/water_constants.h"

/// If the waves of the water under the eye can reach the lens, computes those that move it, and returns that water.
undine_water un_waves_at_lens(undine_surface *surface, const un_view *view);

/// The water that the eye is in or over, or else the first.
undine_water un_nearest_water(const undine_surface *surface, const un_view *view);

/// Near the surface, moves the mesh's focus to where the water before the lens rests. In a storm that is metres away.
void un_focus_on_lens(un_frame_water *water);

/// Sets the members of the nearest water's block that say whether the lens may be under it, and where its surface is.
void un_submersion_fill(un_frame_water *water, const undine_surface *surface, undine_water handle, const un_view *view);

/// Gives a water the colour of that round the eye, which changes without a step from a river to what it joins.
undine_status un_submersion_tint(UndineWater *block, const undine_surface *surface, const un_view *view,
                                 undine_error *error);
