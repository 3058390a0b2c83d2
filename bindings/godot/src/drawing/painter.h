// Turns one camera's frame data into Godot's own textures, viewports, materials and instances. They are kept from frame
// to frame, and freed when they have lain idle for a while.
#pragma once

#include "drawing/server.h"

enum { MOST_LAYERS = 16 };

typedef struct kept_texture {
    struct kept_texture *next;
    undine_texture_info info;
    uint64_t last_frame;
    uint64_t stamps[MOST_LAYERS];
    gd_value texture;
    /// Of one that is drawn. It is the viewport's.
    gd_value viewport;
    gd_value canvas;
} kept_texture;

typedef struct kept_draw {
    struct kept_draw *next;
    uint64_t key;
    uint64_t last_frame;
    gd_value material;
    gd_value multimesh;
    uint32_t copies;
    /// One of these two.
    gd_value instance;
    gd_value canvas_item;
    gd_value attributes;
    uint32_t attribute_rows;
} kept_draw;

typedef struct painter {
    undine_frame *frame;
    uint64_t frames;
    kept_texture *textures;
    kept_draw *draws;
    /// The rest is for the frame in hand. The RIDs are not its own.
    gd_value scenario;
    gd_value viewport;
    gd_value sky;
    UndineHost host;
    int draws_so_far;
} painter;

/// Its frame and those members are set.
undine_status painter_paint(painter *self, double time, const undine_view *view, const uint32_t size[2],
                            undine_error *error);

/// Ends a frame in which nothing is to be drawn.
void painter_rest(painter *self);
void painter_free(painter *self);

/// Finds or makes a texture, and for one that is read brings it up to date. Null if memory has run out.
kept_texture *painter_texture(painter *self, uint32_t texture, const undine_texture_info *info);

/// Frees those that no frame has used since one.
void painter_free_textures(painter *self, uint64_t since);

/// The layers of a texture that is drawn lie in rows of this many. shaders/read_passes.glsl has that too.
enum { CELLS_IN_ROW = 3 };
