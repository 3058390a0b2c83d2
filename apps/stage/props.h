// A world's props and bodies, as triangles.
#pragma once

#include <undine/scene.h>

#include "stage/extent.h"
#include "stage/programs.h"
#include "support/buffer.h"

typedef struct stage_props {
    const undine_world *world;
    stage_geometry geometry;
    /// Of the props' records.
    un_buffer list;
} stage_props;

/// Its props, or else its bodies. Free them after a failure too.
undine_status stage_props_init(stage_props *props, const stage_programs *programs, const undine_scene *scene,
                               const undine_world *world, bool of_bodies, undine_error *error);
void stage_props_free(stage_props *props, const un_gl *gl);

/// Moves the bodies to where the world has them, and grows `bounds` round everything.
void stage_props_place(stage_props *props, extent *bounds);

void stage_props_draw(const stage_props *props, stage_programs *programs, const double eye[3], bool depth_only);
