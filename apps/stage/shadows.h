// The sun's shadows in nested squares ahead of the camera, and the ground from above, which shades it from the sky.
#pragma once

#include "stage/scenery.h"

/// An array of depths, which compares when it is read.
un_gl_texture stage_shadows_create(const un_gl *gl, uint32_t quality, int lamp_layers);

/// Draws and binds the map, and describes it in the scenery block and in the view, whose origin is its eye.
void stage_shadows_draw(const un_gl_texture *map, stage_scenery *scenery, stage_programs *programs, undine_view *view);
