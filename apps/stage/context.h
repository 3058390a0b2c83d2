// An OpenGL context with no window to be seen: through EGL, or WGL on Windows.
#pragma once

#include <undine/render.h>

typedef struct stage_context {
    void *window;
    void *display;
    void *context;
    undine_gl_loader load;
} stage_context;

/// Makes a context current on this thread: a GPU's if there is one, else a software rasteriser's. It is OpenGL 3.3, or
/// with EGL OpenGL ES 3.0 if the environment has UNDINE_GL=es or the driver has nothing else. Close it after a failure
/// too.
undine_status stage_context_open(stage_context *context, undine_error *error);

void stage_context_close(stage_context *context);
