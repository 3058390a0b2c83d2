// Calls to Godot's RenderingServer, and the shaders and meshes that all cameras share.
#pragma once

#include <undine/frame.h>

#include "engine/value.h"
#include "support/shader_types.h"

typedef struct UndineHost UndineHost;

#include "shaders/host.glsl"

/// It is null until server_open.
extern gd_value server;

#define SERVER(method, ...) GD_CALL(server, method, __VA_ARGS__)

void server_open(void);
void server_close(void);

/// Frees an RID, if the slot has one, and empties it. An RID is a plain number, which needs no gd_keep.
void server_free(gd_value *rid);

/// Null if Godot has no such program.
gd_value server_shader(const char *program);

/// One whose vertices have their numbers as x, and of which a draw takes copies. `vertices` receives how many it has.
gd_value server_mesh(const undine_draw *draw, int *vertices);

/// An Image. `texel` is an undine_texel.
gd_value server_image(uint32_t width, uint32_t height, bool mipmapped, uint32_t texel, gd_value bytes);

bool server_is_compatibility(void);
