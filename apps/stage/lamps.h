// A scene's lamps, for the scenery and for the renderer.
#pragma once

#include "stage/scenery.h"

typedef struct stage_lamps {
    uint32_t count;
    /// In the world, until they are aimed.
    double positions[UNDINE_MAX_LAMPS][3];
    undine_lamp list[UNDINE_MAX_LAMPS];
    /// How many tiles of the shadow map they take.
    int shadow_tiles;
    un_gl_texture cookies;
} stage_lamps;

/// Takes those that are lit, in the place of any others. `casts_shadows` is false if there is nothing to cast them.
undine_status stage_lamps_read(stage_lamps *lamps, const un_gl *gl, const undine_scene *scene, bool is_night,
                               bool casts_shadows, undine_error *error);

/// The layers that their shadows add to the map.
int stage_lamps_layers(const stage_lamps *lamps);

/// Draws their shadows, and describes them in the programs' block and in the view, whose origin is its eye.
void stage_lamps_aim(stage_lamps *lamps, const un_gl_texture *shadows, stage_scenery *scenery, stage_programs *programs,
                     undine_view *view);

/// Whether a scene's lamps can be lit, and their cookies read. It needs no OpenGL.
undine_status stage_lamps_check(const undine_scene *scene, undine_error *error);
