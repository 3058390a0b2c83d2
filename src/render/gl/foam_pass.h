// The foam that each camera remembers of each water, and the pass that advances it.
#pragma once

#include "render/frame.h"
#include "render/gl/memories.h"
#include "render/gl/wave_textures.h"

/// Advances the chosen water's foam to the frame's time, binds it, and notes in the frame where it lies.
/// It uses the wave textures for its own steps, so fill those afterwards.
undine_status un_foam_pass_run(un_memory **memories, const un_device *device, un_wave_textures *waves, un_frame *frame,
                               undine_water water, undine_error *error);
