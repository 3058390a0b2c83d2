// What the npm package needs of C besides the library itself.
#include <undine/render.h>
#include <undine/undine.h>

#include "generated/layouts.h"

// Emscripten's own.
void *emscripten_webgl_get_proc_address(const char *name);

undine_gl_loader undine_web_loader(void);

static undine_gl_function find_function(const char *name) {
    union {
        void *address;
        undine_gl_function function;
    } found = {emscripten_webgl_get_proc_address(name)};
    return found.function;
}

undine_gl_loader undine_web_loader(void) {
    return find_function;
}
