// Shader programs from embedded files.
#pragma once

#include "support/embedded.h"
#include "support/gl_functions.h"
#include "support/recipe.h"

typedef struct un_gl_block {
    const char *name;
    /// Of the C struct that fills it, which is checked against the shader's.
    size_t size;
} un_gl_block;

typedef struct un_gl_sampler {
    const char *name;
    GLuint unit;
} un_gl_sampler;

/// What a family of programs shares. A block's place in its list is its binding point. Both lists end with a null name.
typedef struct un_gl_library {
    const un_embedded *files;
    const un_gl_block *blocks;
    const un_gl_sampler *samplers;
    /// Both may be null: lines that come before every file, and texts that stand in for files unless they are null.
    const char *defines;
    const un_embedded *replacements;
} un_gl_library;

undine_status un_gl_program_create(const un_gl *gl, const un_gl_library *library, const un_recipe *recipe,
                                   GLuint *program, undine_error *error);

/// Runs a program whose vertices are one triangle over the whole of a viewport of that size.
void un_gl_fill(const un_gl *gl, GLuint program, int width, int height);

/// Replaces a uniform buffer's contents, and binds it.
void un_gl_set_block(const un_gl *gl, GLuint binding, GLuint buffer, const void *data, size_t size);

/// Feeds a vec3 attribute from the bound array buffer.
void un_gl_attribute(const un_gl *gl, GLuint location, size_t stride, size_t offset);

/// A place in a bound buffer, as OpenGL takes it.
const void *un_gl_offset(size_t bytes);
