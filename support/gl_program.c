#include "support/gl_program.h"

static const char desktop_preamble[] = "#version 330 core\n";
static const char embedded_preamble[] = "#version 300 es\n";
static const char embedded_precisions[] = "precision highp float;\n"
                                          "precision highp int;\n"
                                          "precision highp sampler2D;\n"
                                          "precision highp sampler3D;\n"
                                          "precision highp samplerCube;\n"
                                          "precision highp sampler2DArray;\n"
                                          "precision highp isampler2DArray;\n"
                                          "precision highp usampler2DArray;\n"
                                          "precision highp sampler2DShadow;\n"
                                          "precision highp sampler2DArrayShadow;\n";
/// Every folder of shaders is three deep, and embeds this too.
static const char *const filling_triangle[] = {"../../../support/filling.vert.glsl", NULL};

static undine_status attach_stage(const un_gl *gl, GLuint program, GLenum kind, const un_gl_library *library,
                                  const char *const *names, undine_error *error) {
    // The defines may name extensions, which come before any statement.
    const char *sources[3 + 2 * UN_MOST_SHADER_FILES] = {gl->embedded ? embedded_preamble : desktop_preamble,
                                                         library->defines != NULL ? library->defines : "",
                                                         gl->embedded ? embedded_precisions : ""};
    GLsizei count = 3;
    const char *replaced = NULL;
    const char *last = "";
    for (int i = 0; i < UN_MOST_SHADER_FILES && names[i] != NULL; i++) {
        const char *text = library->replacements != NULL ? un_embedded_find(library->replacements, names[i]) : NULL;
        replaced = text != NULL ? (replaced == NULL ? names[i] : "one of the custom shaders") : replaced;
        last = names[i];
        sources[count++] = "\n#line 1\n";
        sources[count++] = text != NULL ? text : un_embedded_find(library->files, last);
    }
    GLuint shader = gl->CreateShader(kind);
    gl->ShaderSource(shader, count, sources, NULL);
    gl->CompileShader(shader);
    GLint compiled = 0;
    char log[400] = "";
    gl->GetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    gl->GetShaderInfoLog(shader, sizeof log, NULL, log);
    gl->AttachShader(program, shader);
    gl->DeleteShader(shader);
    return compiled != 0
               ? UNDINE_OK
               : UN_FAIL(error, UNDINE_SYSTEM, "%s does not compile: %s", replaced != NULL ? replaced : last, log);
}

static undine_status bind_names(const un_gl *gl, GLuint program, const un_gl_library *library, undine_error *error) {
    for (GLuint binding = 0; library->blocks[binding].name != NULL; binding++) {
        const un_gl_block *block = &library->blocks[binding];
        GLuint index = gl->GetUniformBlockIndex(program, block->name);
        if (index == GL_INVALID_INDEX) {
            continue;
        }
        GLint size = 0;
        gl->GetActiveUniformBlockiv(program, index, GL_UNIFORM_BLOCK_DATA_SIZE, &size);
        if ((size_t)size != block->size) {
            return UN_FAIL(error, UNDINE_SYSTEM, "the block %s has %d bytes in the shader and %d in C", block->name,
                           size, (int)block->size);
        }
        gl->UniformBlockBinding(program, index, binding);
    }
    gl->UseProgram(program);
    for (const un_gl_sampler *sampler = library->samplers; sampler->name != NULL; sampler++) {
        gl->Uniform1i(gl->GetUniformLocation(program, sampler->name), (GLint)sampler->unit);
    }
    return UNDINE_OK;
}

undine_status un_gl_program_create(const un_gl *gl, const un_gl_library *library, const un_recipe *recipe,
                                   GLuint *program, undine_error *error) {
    *program = gl->CreateProgram();
    UN_TRY(attach_stage(gl, *program, GL_VERTEX_SHADER, library,
                        recipe->vertex[0] != NULL ? recipe->vertex : filling_triangle, error));
    UN_TRY(attach_stage(gl, *program, GL_FRAGMENT_SHADER, library, recipe->fragment, error));
    gl->LinkProgram(*program);
    GLint linked = 0;
    gl->GetProgramiv(*program, GL_LINK_STATUS, &linked);
    if (linked == 0) {
        char log[400] = "";
        gl->GetProgramInfoLog(*program, sizeof log, NULL, log);
        return UN_FAIL(error, UNDINE_SYSTEM, "a shader program does not link: %s", log);
    }
    return bind_names(gl, *program, library, error);
}

void un_gl_fill(const un_gl *gl, GLuint program, int width, int height) {
    gl->UseProgram(program);
    gl->Viewport(0, 0, width, height);
    gl->DrawArrays(GL_TRIANGLES, 0, 3);
}

void un_gl_set_block(const un_gl *gl, GLuint binding, GLuint buffer, const void *data, size_t size) {
    gl->BindBufferBase(GL_UNIFORM_BUFFER, binding, buffer);
    gl->BufferData(GL_UNIFORM_BUFFER, (GLsizeiptr)size, data, GL_STREAM_DRAW);
}

void un_gl_attribute(const un_gl *gl, GLuint location, size_t stride, size_t offset) {
    gl->EnableVertexAttribArray(location);
    gl->VertexAttribPointer(location, 3, GL_FLOAT, GL_FALSE, (GLsizei)stride, un_gl_offset(offset));
}

const void *un_gl_offset(size_t bytes) {
    return (const void *)bytes; // NOLINT(performance-no-int-to-ptr)
}
