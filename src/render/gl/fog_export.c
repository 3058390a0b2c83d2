#include "render/gl/fog_export.h"

#include <string.h>

static const char precisions[] = "precision highp float; precision highp int; precision highp sampler2D;\n"
                                 "precision highp samplerCube; precision highp sampler2DArray;\n"
                                 "precision highp sampler2DShadow; precision highp sampler2DArrayShadow;\n";

undine_status un_fog_export_init(un_fog_export *fog, const un_device *device, undine_error *error) {
    const char *parts[2 + UN_MOST_SHADER_FILES] = {precisions};
    char defines[UN_DEFINES_SIZE];
    size_t count = 1 + un_device_fog_parts(device, defines, parts + 1);
    size_t size = 1;
    for (size_t i = 0; i < count; i++) {
        size += strlen(parts[i]);
    }
    fog->source = un_device_allocate(device, size);
    for (size_t i = 0, used = 0; fog->source != NULL && i < count; used += strlen(parts[i++])) {
        memcpy(fog->source + used, parts[i], strlen(parts[i]) + 1);
    }
    return fog->source != NULL ? UNDINE_OK : UN_FAIL_MEMORY(error);
}

void un_fog_export_free(un_fog_export *fog, const un_device *device) {
    un_device_release(device, fog->source);
}

static GLenum target_of(const un_device *device, GLuint unit) {
    bool layered = unit == UN_UNIT_CASCADES || unit == UN_UNIT_FOAM || unit == UN_UNIT_PICTURES ||
                   unit == UN_UNIT_DEPTHS || unit == UN_UNIT_WAKES || unit == UN_UNIT_SHORE ||
                   (unit == UN_UNIT_SHADOWS && device->def.shadow_layout == UNDINE_SHADOW_LAYOUT_ARRAY);
    if (unit == UN_UNIT_ENVIRONMENT) {
        return GL_TEXTURE_CUBE_MAP;
    }
    return layered ? GL_TEXTURE_2D_ARRAY : GL_TEXTURE_2D;
}

void un_fog_export_keep(un_fog_export *fog, const un_device *device) {
    const un_gl *gl = &device->gl;
    for (GLuint unit = 0; unit < UN_UNIT_COUNT; unit++) {
        GLenum target = target_of(device, unit);
        GLenum flat = target == GL_TEXTURE_2D ? GL_TEXTURE_BINDING_2D : GL_TEXTURE_BINDING_2D_ARRAY;
        gl->ActiveTexture(GL_TEXTURE0 + unit);
        gl->GetIntegerv(target == GL_TEXTURE_CUBE_MAP ? GL_TEXTURE_BINDING_CUBE_MAP : flat, &fog->textures[unit]);
        gl->GetIntegerv(GL_SAMPLER_BINDING, &fog->samplers[unit]);
    }
    fog->is_ready = true;
}

undine_status un_fog_export_bind(const un_fog_export *fog, const un_device *device, GLuint program, GLuint first_block,
                                 GLuint first_unit, undine_error *error) {
    const un_gl *gl = &device->gl;
    if (!fog->is_ready) {
        return UN_FAIL(error, UNDINE_INVALID,
                       "the renderer's last call must be a draw of a view with has_transparents");
    }
    if (gl->IsProgram(program) == GL_FALSE ||
        gl->GetUniformBlockIndex(program, "UndineWaterBlock") == GL_INVALID_INDEX) {
        return UN_FAIL(error, UNDINE_INVALID, "program %u is not linked, or does not call undine_fog or undine_wetness",
                       program);
    }
    for (GLuint block = 0; block < UN_BLOCK_COUNT; block++) {
        GLuint index = gl->GetUniformBlockIndex(program, un_device_blocks[block].name);
        if (index != GL_INVALID_INDEX) {
            gl->UniformBlockBinding(program, index, first_block + block);
            gl->BindBufferBase(GL_UNIFORM_BUFFER, first_block + block, device->blocks[block]);
        }
    }
    GLint active = 0;
    gl->GetIntegerv(GL_ACTIVE_TEXTURE, &active);
    gl->UseProgram(program);
    GLuint next = first_unit;
    for (const un_gl_sampler *sampler = un_device_samplers; sampler->name != NULL; sampler++) {
        GLint location = gl->GetUniformLocation(program, sampler->name);
        if (location >= 0) {
            gl->Uniform1i(location, (GLint)next);
            un_device_borrow(device, next++, target_of(device, sampler->unit), (GLuint)fog->textures[sampler->unit],
                             (GLuint)fog->samplers[sampler->unit]);
        }
    }
    gl->ActiveTexture((GLenum)active);
    return UNDINE_OK;
}
