// What all of a renderer's passes share: OpenGL itself, the programs, and where blocks and textures are bound.
#pragma once

#include <undine/render.h>

#include "render/blocks.h"
#include "support/gl_program.h"
#include "support/gl_texture.h"

enum { UN_BLOCK_WATER, UN_BLOCK_VIEW, UN_BLOCK_PASS, UN_BLOCK_COUNT };

enum {
    UN_UNIT_PLANES,
    UN_UNIT_CASCADES,
    UN_UNIT_FOAM,
    UN_UNIT_PATTERN,
    UN_UNIT_ENVIRONMENT,
    UN_UNIT_AMBIENT,
    UN_UNIT_COUNT
};

enum {
    UN_PROGRAM_PACK,
    UN_PROGRAM_PATTERN,
    UN_PROGRAM_AMBIENT,
    UN_PROGRAM_FOAM_STEP,
    UN_PROGRAM_SURFACE,
    UN_PROGRAM_COUNT
};

typedef struct un_device {
    un_gl gl;
    undine_allocator allocator;
    GLuint programs[UN_PROGRAM_COUNT];
    GLuint blocks[UN_BLOCK_COUNT];
    GLuint framebuffer;
    GLuint no_vertices;
} un_device;

/// `device->gl` is loaded. Free the device after a failure too.
undine_status un_device_init(un_device *device, undine_error *error);
void un_device_free(un_device *device);

void un_device_set_water(const un_device *device, const UndineWater *water);
void un_device_set_view(const un_device *device, const UndineView *view);
void un_device_set_pass(const un_device *device, const UndinePass *pass);

/// Runs a program over `count` layers of a texture at once, from `first` on. Binds the device's framebuffer.
void un_device_fill(const un_device *device, int program, const un_gl_texture *target, int first, int count);
