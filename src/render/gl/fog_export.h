// Lends the renderer's shaders, blocks and textures to a host's own program.
#pragma once

#include "render/gl/device.h"

typedef struct un_fog_export {
    char *source;
    /// What each unit held when the last draw ended.
    bool is_ready;
    GLint textures[UN_UNIT_COUNT];
    GLint samplers[UN_UNIT_COUNT];
} un_fog_export;

undine_status un_fog_export_init(un_fog_export *fog, const un_device *device, undine_error *error);
void un_fog_export_free(un_fog_export *fog, const un_device *device);

/// Notes the textures that are bound.
void un_fog_export_keep(un_fog_export *fog, const un_device *device);

undine_status un_fog_export_bind(const un_fog_export *fog, const un_device *device, GLuint program, GLuint first_block,
                                 GLuint first_unit, undine_error *error);
