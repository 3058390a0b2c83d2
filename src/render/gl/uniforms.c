#include "render/gl/uniforms.h"

#include <math.h>
#include <string.h>

enum { NAME_BYTES = 64, MOST_VALUES = 256 };

struct un_uniform {
    un_uniform *next;
    char name[NAME_BYTES];
    uint32_t count;
    float values[MOST_VALUES];
};

/// A uniform as a program declares it.
typedef struct declaration {
    GLenum type;
    GLint elements;
} declaration;

static bool find_declaration(const un_gl *gl, GLuint program, const char *name, declaration *found) {
    GLint count = 0;
    gl->GetProgramiv(program, GL_ACTIVE_UNIFORMS, &count);
    for (GLuint i = 0; i < (GLuint)count; i++) {
        char known[NAME_BYTES + sizeof "[0]"] = "";
        gl->GetActiveUniform(program, i, sizeof known, NULL, &found->elements, &found->type, known);
        if (strncmp(known, name, strlen(name)) == 0 &&
            (known[strlen(name)] == '\0' || strcmp(known + strlen(name), "[0]") == 0)) {
            return gl->GetUniformLocation(program, name) >= 0 && !un_device_owns_sampler(name);
        }
    }
    return false;
}

static bool is_sampler(GLenum type) {
    return type == GL_SAMPLER_2D || type == GL_SAMPLER_3D || type == GL_SAMPLER_CUBE || type == GL_SAMPLER_2D_ARRAY ||
           type == GL_SAMPLER_2D_SHADOW || type == GL_SAMPLER_2D_ARRAY_SHADOW;
}

/// The floats in one element, or 0 for a type that cannot be set.
static uint32_t width_of(GLenum type) {
    if (type == GL_FLOAT || type == GL_INT || type == GL_BOOL || is_sampler(type)) {
        return 1;
    }
    if (type >= GL_FLOAT_VEC2 && type <= GL_FLOAT_VEC4) {
        return 2 + type - GL_FLOAT_VEC2;
    }
    return type == GL_FLOAT_MAT4 ? 16 : 0;
}

static void upload(const un_gl *gl, GLint location, GLenum type, const un_uniform *uniform) {
    GLsizei elements = (GLsizei)(uniform->count / width_of(type));
    if (type == GL_FLOAT_MAT4) {
        gl->UniformMatrix4fv(location, elements, GL_FALSE, uniform->values);
    } else if (type == GL_INT || is_sampler(type)) {
        GLint whole[MOST_VALUES];
        for (uint32_t i = 0; i < uniform->count; i++) {
            whole[i] = (GLint)fminf(fmaxf(uniform->values[i], -2e9f), 2e9f);
        }
        gl->Uniform1iv(location, elements, whole);
    } else {
        const PFNGLUNIFORM1FVPROC by_width[] = {gl->Uniform1fv, gl->Uniform2fv, gl->Uniform3fv, gl->Uniform4fv};
        by_width[width_of(type) - 1](location, elements, uniform->values);
    }
}

static undine_status apply(const un_gl *gl, GLuint program, const un_uniform *uniform, undine_error *error) {
    declaration declared;
    if (!find_declaration(gl, program, uniform->name, &declared) || width_of(declared.type) == 0) {
        return UN_FAIL(error, UNDINE_INVALID, "the shaders use no uniform '%s' of a type that can be set",
                       uniform->name);
    }
    uint32_t width = width_of(declared.type);
    // A compiler may shorten an array whose end is not used.
    if (uniform->count % width != 0 || (declared.elements == 1 && uniform->count != width)) {
        return UN_FAIL(error, UNDINE_INVALID, "the uniform '%s' takes %u floats%s, and was given %u", uniform->name,
                       (unsigned)width, declared.elements > 1 ? " for each element" : "", (unsigned)uniform->count);
    }
    GLint units = 0;
    gl->GetIntegerv(GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS, &units);
    for (uint32_t i = 0; is_sampler(declared.type) && i < uniform->count; i++) {
        if (!(uniform->values[i] >= UNDINE_FIRST_FREE_UNIT && uniform->values[i] < (float)units)) {
            return UN_FAIL(error, UNDINE_INVALID, "the sampler '%s' has unit %g, and needs one from %d to %d",
                           uniform->name, (double)uniform->values[i], UNDINE_FIRST_FREE_UNIT, units - 1);
        }
    }
    gl->UseProgram(program);
    upload(gl, gl->GetUniformLocation(program, uniform->name), declared.type, uniform);
    return UNDINE_OK;
}

undine_status un_uniforms_set(un_uniform **uniforms, const un_device *device, GLuint program, const char *name,
                              const float *values, uint32_t count, undine_error *error) {
    if (name == NULL || strlen(name) >= NAME_BYTES || values == NULL || count == 0 || count > MOST_VALUES) {
        return UN_FAIL(error, UNDINE_INVALID, "a uniform needs a name of under %d bytes, and 1 to %d floats",
                       NAME_BYTES, MOST_VALUES);
    }
    un_uniform given = {.count = count};
    memcpy(given.name, name, strlen(name) + 1);
    memcpy(given.values, values, count * sizeof *values);
    while (*uniforms != NULL && strcmp((*uniforms)->name, name) != 0) {
        uniforms = &(*uniforms)->next;
    }
    un_uniform *kept = *uniforms != NULL ? *uniforms : un_device_allocate(device, sizeof *kept);
    undine_status status = kept != NULL ? apply(&device->gl, program, &given, error) : UN_FAIL_MEMORY(error);
    if (status == UNDINE_OK) {
        given.next = kept->next;
        *kept = given;
        *uniforms = kept;
    } else if (*uniforms == NULL) {
        un_device_release(device, kept);
    }
    return status;
}

void un_uniforms_restore(const un_uniform *uniforms, const un_device *device, GLuint program) {
    for (const un_uniform *uniform = uniforms; uniform != NULL; uniform = uniform->next) {
        apply(&device->gl, program, uniform, NULL);
    }
}

void un_uniforms_free(un_uniform *uniforms, const un_device *device) {
    while (uniforms != NULL) {
        un_uniform *next = uniforms->next;
        un_device_release(device, uniforms);
        uniforms = next;
    }
}
