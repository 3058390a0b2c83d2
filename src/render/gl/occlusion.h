// Finds the waters that the host's scene hides, with occlusion queries on their bounds that are never waited for.
#pragma once

#include "render/frame.h"
#include "render/gl/host_state.h"
#include "render/gl/memories.h"

typedef struct un_occlusion {
    un_memory **memories;
    const un_device *device;
    const un_host_state *host;
} un_occlusion;

/// Takes in the last answer about the frame's water, if it has come, and then asks again. Once for each water in a
/// draw.
undine_status un_occlusion_probe(const un_occlusion *pass, const un_frame *frame, undine_error *error);

/// By the answers so far. A water that has none is seen.
bool un_occlusion_hides(const un_occlusion *pass, const un_frame *frame);
