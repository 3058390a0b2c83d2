// What a host has replaced, for one water or for all: shaders, their uniforms and the foam's pattern.
#pragma once

#include <undine/surface.h>

#include "render/gl/device.h"
#include "render/gl/uniforms.h"
#include "render/pattern.h"

typedef struct un_style {
    struct un_style *next;
    /// None for the style of all waters.
    undine_water water;
    /// Each is 0 unless it is replaced.
    GLuint programs[UN_CUSTOM_PROGRAM_COUNT];
    un_gl_texture pattern;
    un_uniform *uniforms;
} un_style;

undine_status un_styles_set_shaders(un_style **styles, const un_device *device, undine_water water,
                                    const undine_shaders *shaders, undine_error *error);

undine_status un_styles_set_uniform(un_style **styles, const un_device *device, undine_water water, const char *name,
                                    const float *values, uint32_t count, undine_error *error);

/// `picture` has null pixels for the built-in pattern.
undine_status un_styles_set_pattern(un_style **styles, const un_device *device, undine_water water,
                                    const un_pattern *built_in, const un_picture *picture, undine_error *error);

/// The programs and the pattern that a water is drawn with.
un_style un_styles_for(const un_style *styles, const un_device *device, const un_gl_texture *built_in,
                       undine_water water);

/// Frees the styles of waters that a surface lacks: all styles, if it is null.
void un_styles_prune(un_style **styles, const un_device *device, const undine_surface *surface);
