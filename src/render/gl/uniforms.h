// The values of a host's own uniforms. They are kept, so that new shaders start with them.
#pragma once

#include "render/gl/device.h"

typedef struct un_uniform un_uniform;

undine_status un_uniforms_set(un_uniform **uniforms, const un_device *device, GLuint program, const char *name,
                              const float *values, uint32_t count, undine_error *error);

/// Gives a new program each of the values that fits it.
void un_uniforms_restore(const un_uniform *uniforms, const un_device *device, GLuint program);

void un_uniforms_free(un_uniform *uniforms, const un_device *device);
