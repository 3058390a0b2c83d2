// What all of a renderer's passes share: OpenGL itself, the programs, and where blocks and textures are bound.
#pragma once

#include <undine/render.h>

#include "render/blocks.h"
#include "render/pattern.h"
#include "render/programs.h"
#include "support/gl_program.h"
#include "support/gl_texture.h"

enum { UN_BLOCK_WATER, UN_BLOCK_VIEW, UN_BLOCK_THINGS, UN_BLOCK_PASS, UN_BLOCK_COUNT };

enum {
    UN_UNIT_PLANES,
    UN_UNIT_CASCADES,
    UN_UNIT_FOAM,
    UN_UNIT_PATTERN,
    UN_UNIT_ENVIRONMENT,
    UN_UNIT_AMBIENT,
    UN_UNIT_PICTURES,
    UN_UNIT_DEPTHS,
    UN_UNIT_CAUSTICS,
    UN_UNIT_SHADOWS,
    UN_UNIT_COOKIE,
    UN_UNIT_LAMP_COOKIES,
    UN_UNIT_WAKES,
    UN_UNIT_SHORE,
    UN_UNIT_COUNT,
    // Like the planes, they are only needed while their pictures are made.
    UN_UNIT_WAKE_NODES = UN_UNIT_PLANES,
    UN_UNIT_PARTIAL = UN_UNIT_PLANES,
    UN_UNIT_MODES = UN_UNIT_PLANES,
    // A river has no shore.
    UN_UNIT_RIVER = UN_UNIT_SHORE,
    // Only a renderer that has no copy reads it.
    UN_UNIT_LIVE_DEPTH = UN_UNIT_DEPTHS,
    // The copy of the host's scene comes before all that uses these units.
    UN_UNIT_HOST_COLOR = UN_UNIT_PLANES,
    UN_UNIT_HOST_DEPTH,
    UN_UNIT_HOST_OCCLUSION,
};

/// A host can replace parts of these. The programs of a river or a shore are made when the first is drawn, so a sea
/// without one pays nothing for it.
enum {
    UN_FIRST_CUSTOM_PROGRAM = UN_PROGRAM_SURFACE,
    UN_CUSTOM_PROGRAM_COUNT = UN_PROGRAM_RIVER_SHAPE + 1 - UN_FIRST_CUSTOM_PROGRAM,
};

enum { UN_DEFINES_SIZE = 512 };

/// Both end with a null name.
extern const un_gl_block un_device_blocks[];
extern const un_gl_sampler un_device_samplers[];

typedef struct un_device {
    un_gl gl;
    undine_allocator allocator;
    undine_renderer_def def;
    /// Whether the surface is blended with a factor for each colour.
    bool has_two_sources;
    GLuint programs[UN_PROGRAM_COUNT];
    GLuint blocks[UN_BLOCK_COUNT];
    GLuint framebuffer;
    GLuint no_vertices;
    /// For the host's textures, whatever their own parameters are. The second shadow sampler is for reversed depth.
    GLuint plain_sampler;
    GLuint shadow_samplers[2];
    /// For the units that a frame may have nothing for. A driver compiles a shader again whenever a sampler changes its
    /// kind, so each is of the kind that it stands in for.
    un_gl_texture stand_ins[UN_UNIT_COUNT];
} un_device;

/// The device's `gl`, `allocator` and `def` are set. Free the device after a failure too.
undine_status un_device_init(un_device *device, undine_error *error);
/// Fails unless the context that it was made in is current, and whole.
undine_status un_device_check_context(const un_device *device, undine_error *error);

void un_device_free(un_device *device);

/// Make the programs that sum waves, or read a shore or a river, unless they are there.
undine_status un_device_provide_fft(un_device *device, undine_error *error);
undine_status un_device_provide_shores(un_device *device, undine_error *error);
undine_status un_device_provide_rivers(un_device *device, undine_error *error);

/// Zeroed memory from the world's allocator, or null.
void *un_device_allocate(const un_device *device, size_t bytes);
void un_device_release(const un_device *device, void *memory);

/// Delete the program after a failure too.
undine_status un_device_make_program(const un_device *device, int kind, const undine_shaders *custom, GLuint *program,
                                     undine_error *error);

/// Gives the texts that make up the fog for a host's shaders, and returns their number. The first is `defines`.
size_t un_device_fog_parts(const un_device *device, char defines[UN_DEFINES_SIZE],
                           const char *parts[1 + UN_MOST_SHADER_FILES]);

bool un_device_owns_sampler(const char *name);

un_gl_texture un_device_upload_pattern(const un_device *device, const un_pattern *pattern);

/// WebGL wants a buffer behind every block that a program declares, used or not.
void un_device_bind_blocks(const un_device *device);

void un_device_bind_stand_ins(const un_device *device);

/// Binds one of the host's textures, or for 0 any stand-in. A sampler of 0 leaves it its own parameters.
void un_device_borrow(const un_device *device, GLuint unit, GLenum target, GLuint texture, GLuint sampler);

void un_device_set_water(const un_device *device, const UndineWater *water);
void un_device_set_view(const un_device *device, const UndineView *view);
void un_device_set_things(const un_device *device, const UndineThings *things);
void un_device_set_pass(const un_device *device, const UndinePass *pass);

typedef struct un_layer {
    const un_gl_texture *texture;
    int index;
} un_layer;

/// Makes up to three layers of one size the target of a pass without vertices.
void un_device_aim(const un_device *device, const un_layer *layers, int count);

/// Runs a program over `count` layers of a texture at once, from `first` on. Binds the device's framebuffer.
void un_device_fill(const un_device *device, int program, const un_gl_texture *target, int first, int count);
