#include "support/gl_functions.h"

#include <string.h>

#define UN_GL_ENTRY(upper, name) {"gl" #name, offsetof(un_gl, name)},

static const struct {
    const char *name;
    size_t offset;
} entries[] = {UN_EACH_GL_FUNCTION(UN_GL_ENTRY)};

static undine_status check_version(un_gl *gl, undine_error *error) {
    const char *version = (const char *)gl->GetString(GL_VERSION);
    if (version == NULL) {
        return UN_FAIL(error, UNDINE_SYSTEM, "no OpenGL context is current on this thread");
    }
    gl->embedded = strstr(version, "OpenGL ES") != NULL;
    if (strncmp(version + strcspn(version, "0123456789"), gl->embedded ? "3.0" : "3.3", 3) < 0) {
        return UN_FAIL(error, UNDINE_SYSTEM, "drawing needs OpenGL 3.3 or OpenGL ES 3.0, and this is %.100s", version);
    }
    return UNDINE_OK;
}

static bool is_software(const un_gl *gl) {
    static const char *const names[] = {"llvmpipe", "softpipe", "SwiftShader", "Software R", "Basic Render"};
    const char *name = (const char *)gl->GetString(GL_RENDERER);
    bool is_named = false;
    for (size_t i = 0; name != NULL && i < UN_COUNT_OF(names); i++) {
        is_named = is_named || strstr(name, names[i]) != NULL;
    }
    return is_named;
}

bool un_gl_has_extension(const un_gl *gl, const char *name) {
    GLint count = 0;
    gl->GetIntegerv(GL_NUM_EXTENSIONS, &count);
    for (GLint i = 0; i < count; i++) {
        const char *offered = (const char *)gl->GetStringi(GL_EXTENSIONS, (GLuint)i);
        if (offered != NULL && strcmp(offered, name) == 0) {
            return true;
        }
    }
    return false;
}

static void load_debug_groups(un_gl *gl, un_gl_function (*load)(const char *name)) {
    if (un_gl_has_extension(gl, "GL_KHR_debug")) {
        gl->PopDebugGroup = (PFNGLPOPDEBUGGROUPPROC)load(gl->embedded ? "glPopDebugGroupKHR" : "glPopDebugGroup");
    }
    if (gl->PopDebugGroup != NULL) {
        gl->PushDebugGroup = (PFNGLPUSHDEBUGGROUPPROC)load(gl->embedded ? "glPushDebugGroupKHR" : "glPushDebugGroup");
    }
}

undine_status un_gl_load(un_gl *gl, un_gl_function (*load)(const char *name), undine_error *error) {
    *gl = (un_gl){0};
    for (size_t i = 0; i < UN_COUNT_OF(entries); i++) {
        un_gl_function function = load(entries[i].name);
        if (function == NULL) {
            return UN_FAIL(error, UNDINE_SYSTEM, "drawing needs OpenGL 3.3 or OpenGL ES 3.0, and %s is missing",
                           entries[i].name);
        }
        memcpy((char *)gl + entries[i].offset, &function, sizeof function);
    }
    UN_TRY(check_version(gl, error));
    gl->is_software = is_software(gl);
    gl->has_conservative_queries = gl->embedded || un_gl_has_extension(gl, "GL_ARB_ES3_compatibility");
    load_debug_groups(gl, load);
    return UNDINE_OK;
}

static void APIENTRY keep_name(GLuint name) {
    (void)name;
}

static void APIENTRY keep_names(GLsizei count, const GLuint *names) {
    (void)count;
    (void)names;
}

void un_gl_abandon(un_gl *gl) {
    gl->DeleteProgram = gl->DeleteShader = keep_name;
    gl->DeleteBuffers = gl->DeleteFramebuffers = gl->DeleteQueries = keep_names;
    gl->DeleteSamplers = gl->DeleteTextures = gl->DeleteVertexArrays = keep_names;
}

undine_status un_gl_check(const un_gl *gl, const char *doing, undine_error *error) {
    GLenum code = gl->GetError();
    if (code == GL_NO_ERROR) {
        return UNDINE_OK;
    }
    return UN_FAIL(error, code == GL_OUT_OF_MEMORY ? UNDINE_OUT_OF_MEMORY : UNDINE_SYSTEM,
                   "OpenGL failed while %s, with error 0x%04X", doing, code);
}
