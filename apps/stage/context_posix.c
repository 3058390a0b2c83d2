#include "stage/context.h"

#include <dlfcn.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include "support/errors.h"

enum { MOST_DEVICES = 8 };

#define CALL(context, upper, name) ((PFNEGL##upper##PROC)(context)->load("egl" #name))

static bool make_current(stage_context *context, bool embedded) {
    // clang-format off
    static const EGLint desktop[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3,
                                     EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
    // clang-format on
    static const EGLint mobile[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
    if (!CALL(context, BINDAPI, BindAPI)(embedded ? EGL_OPENGL_ES_API : EGL_OPENGL_API)) {
        return false;
    }
    context->context = CALL(context, CREATECONTEXT, CreateContext)(context->display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT,
                                                                   embedded ? mobile : desktop);
    return context->context != EGL_NO_CONTEXT &&
           CALL(context, MAKECURRENT, MakeCurrent)(context->display, EGL_NO_SURFACE, EGL_NO_SURFACE, context->context);
}

static bool try_display(stage_context *context, EGLenum platform, void *device) {
    PFNEGLGETPLATFORMDISPLAYEXTPROC get_display = CALL(context, GETPLATFORMDISPLAYEXT, GetPlatformDisplayEXT);
    context->display = get_display != NULL ? get_display(platform, device, NULL) : EGL_NO_DISPLAY;
    if (context->display == EGL_NO_DISPLAY || !CALL(context, INITIALIZE, Initialize)(context->display, NULL, NULL)) {
        return false;
    }
    const char *choice = getenv("UNDINE_GL");
    bool wants_embedded = choice != NULL && strcmp(choice, "es") == 0;
    return (!wants_embedded && make_current(context, false)) || make_current(context, true);
}

/// A server's GPU is reached as a device. Mesa lists its software rasteriser among them, last.
static bool try_devices(stage_context *context) {
    PFNEGLQUERYDEVICESEXTPROC query = CALL(context, QUERYDEVICESEXT, QueryDevicesEXT);
    EGLDeviceEXT devices[MOST_DEVICES];
    EGLint count = 0;
    if (query == NULL || !query(MOST_DEVICES, devices, &count)) {
        return false;
    }
    for (EGLint i = 0; i < count; i++) {
        if (try_display(context, EGL_PLATFORM_DEVICE_EXT, devices[i])) {
            return true;
        }
    }
    return false;
}

undine_status stage_context_open(stage_context *context, undine_error *error) {
    *context = (stage_context){0};
    void *library = dlopen("libEGL.so.1", RTLD_NOW | RTLD_LOCAL);
    void *loader = library != NULL ? dlsym(library, "eglGetProcAddress") : NULL;
    memcpy(&context->load, &loader, sizeof loader);
    if (loader == NULL || !(try_devices(context) || try_display(context, EGL_PLATFORM_SURFACELESS_MESA, NULL))) {
        return UN_FAIL(error, UNDINE_SYSTEM,
                       "drawing needs EGL with OpenGL 3.3 or OpenGL ES 3.0, and %s. Without a GPU, Mesa will do: on "
                       "Debian or Ubuntu, install libegl1, libegl-mesa0 and libgl1-mesa-dri",
                       loader == NULL ? "libEGL.so.1 is missing" : "no driver offers that");
    }
    return UNDINE_OK;
}

void stage_context_close(stage_context *context) {
    // The display and the library stay: drivers keep threads and exit handlers that do not survive being unloaded.
    if (context->context != EGL_NO_CONTEXT) {
        CALL(context, MAKECURRENT, MakeCurrent)(context->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        CALL(context, DESTROYCONTEXT, DestroyContext)(context->display, context->context);
    }
    *context = (stage_context){0};
}
