// Windows has no context without a window, so this one's is never shown.
#include "stage/context.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <stdbool.h>

#include "support/errors.h"

/// Of WGL_ARB_create_context.
enum { MAJOR_VERSION = 0x2091, MINOR_VERSION = 0x2092, PROFILE_MASK = 0x9126, CORE_PROFILE = 1 };
typedef HGLRC WINAPI context_maker(HDC device, HGLRC shared, const int *attributes);

/// The driver has all but the functions of OpenGL 1.1, for which some return a small number and not null.
static undine_gl_function load(const char *name) {
    PROC function = wglGetProcAddress(name);
    if ((uintptr_t)function + 1 <= 4) {
        function = GetProcAddress(GetModuleHandleW(L"opengl32.dll"), name);
    }
    return (undine_gl_function)function;
}

static bool choose_pixels(HDC device) {
    const PIXELFORMATDESCRIPTOR wanted = {
        .nSize = sizeof wanted, .nVersion = 1, .dwFlags = PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL, .cColorBits = 24};
    return SetPixelFormat(device, ChoosePixelFormat(device, &wanted), &wanted) != 0;
}

/// Only a context of the old kind can tell how to make one of the new.
static HGLRC make_core_context(HDC device) {
    static const int attributes[] = {MAJOR_VERSION, 3, MINOR_VERSION, 3, PROFILE_MASK, CORE_PROFILE, 0};
    HGLRC old = wglCreateContext(device);
    if (old == NULL) {
        return NULL;
    }
    context_maker *make = wglMakeCurrent(device, old) != 0 ? (context_maker *)load("wglCreateContextAttribsARB") : NULL;
    HGLRC made = make != NULL ? make(device, NULL, attributes) : NULL;
    wglMakeCurrent(NULL, NULL);
    wglDeleteContext(old);
    return made;
}

undine_status stage_context_open(stage_context *context, undine_error *error) {
    HWND window = CreateWindowExW(0, L"STATIC", L"Undine", WS_POPUP, 0, 0, 1, 1, NULL, NULL, NULL, NULL);
    HDC device = window != NULL ? GetDC(window) : NULL;
    *context = (stage_context){.window = window, .display = device, .load = load};
    context->context = device != NULL && choose_pixels(device) ? make_core_context(device) : NULL;
    if (context->context == NULL || wglMakeCurrent(device, context->context) == 0) {
        return UN_FAIL(error, UNDINE_SYSTEM,
                       "drawing needs OpenGL 3.3, and no driver offers that. Without a GPU, put Mesa's opengl32.dll "
                       "beside this program");
    }
    return UNDINE_OK;
}

void stage_context_close(stage_context *context) {
    if (context->context != NULL) {
        wglMakeCurrent(NULL, NULL);
        wglDeleteContext(context->context);
    }
    if (context->window != NULL) {
        ReleaseDC(context->window, context->display);
        DestroyWindow(context->window);
    }
    *context = (stage_context){0};
}
