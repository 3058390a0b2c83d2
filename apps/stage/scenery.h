// All that the stage draws besides the sky and the water: land, trees, props and bodies.
#pragma once

#include "stage/banks.h"
#include "stage/cover.h"
#include "stage/props.h"

typedef struct stage_scenery {
    stage_land land;
    stage_banks banks;
    stage_cover cover;
    stage_props props;
    un_gl_texture grain;
    /// It has no points if there is no scenery.
    extent bounds;
    extent land_bounds;
    /// Of the widest water.
    double water_level;
} stage_scenery;

/// Free it after a failure too.
undine_status stage_scenery_init(stage_scenery *scenery, stage_programs *programs, const undine_scene *scene,
                                 const undine_world *world, undine_error *error);
void stage_scenery_free(stage_scenery *scenery);

/// Moves the bodies to where the world has them.
void stage_scenery_place(stage_scenery *scenery);

typedef enum scenery_pass {
    SCENERY_SHADED,
    /// The depth that a camera sees.
    SCENERY_DEPTH,
    SCENERY_FROM_SUN,
    /// The depth of the ground alone.
    SCENERY_GROUND_DEPTH,
} scenery_pass;

/// Draws into the bound target, through the scenery block's matrix, which is relative to `eye`.
void stage_scenery_draw(const stage_scenery *scenery, stage_programs *programs, const double eye[3], scenery_pass pass);
