// Draws each wake patch into three layers of a texture: its waves, its foam, and its foam far and wide. Draws their
// spray.
#pragma once

#include "render/frame.h"
#include "render/gl/device.h"

typedef struct un_wake_pass {
    /// Two layers for each patch: its heights after the last two steps.
    un_gl_texture nodes;
    uint64_t revisions[UNDINE_MAX_DRAWN_WAKES];
    un_gl_texture pictures;
    GLuint vertex_array;
    GLuint churns;
} un_wake_pass;

/// Both are for the frame's water, whose constants are bound. The first leaves the pictures bound.
void un_wake_pass_run(un_wake_pass *pass, const un_device *device, un_frame *frame);
void un_wake_pass_draw_spray(const un_wake_pass *pass, const un_device *device, un_frame *frame);

void un_wake_pass_free(un_wake_pass *pass, const un_device *device);
