// All that the stage draws besides the sky and the water: land, trees, props and bodies.
#pragma once

#include "stage/banks.h"
#include "stage/cover.h"
#include "stage/life.h"
#include "stage/props.h"

typedef struct stage_scenery {
    const undine_world *world;
    stage_land land;
    stage_banks banks;
    stage_cover cover;
    stage_life life;
    stage_props props;
    stage_props bodies;
    un_gl_texture grain;
    /// It has no points if there is no scenery.
    extent bounds;
    extent land_bounds;
    /// Of the widest water.
    double water_level;
    uint64_t habitat_key;
} stage_scenery;

/// Refresh it before it is drawn, and free it after a failure too.
undine_status stage_scenery_init(stage_scenery *scenery, stage_programs *programs, const undine_scene *scene,
                                 const undine_world *world, undine_error *error);
void stage_scenery_free(stage_scenery *scenery, const un_gl *gl);

/// Takes in all that can change in a world.
undine_status stage_scenery_refresh(stage_scenery *scenery, stage_programs *programs, const undine_scene *scene,
                                    undine_error *error);

/// Chooses the detail for all of a frame's passes. `quad_angle` is the widest that a quad of land may look.
undine_status stage_scenery_choose(stage_scenery *scenery, stage_programs *programs, const double eye[3], double time,
                                   float quad_angle, undine_error *error);

/// Moves the bodies to where the world has them.
void stage_scenery_place(stage_scenery *scenery, const stage_programs *programs);

typedef enum scenery_pass {
    SCENERY_SHADED,
    /// The depth that a camera sees.
    SCENERY_DEPTH,
    SCENERY_FROM_SUN,
    /// The depth of the ground alone.
    SCENERY_GROUND_DEPTH,
} scenery_pass;

/// Draws into the bound target, through the scenery block's matrix, which is relative to `eye`.
void stage_scenery_draw(stage_scenery *scenery, stage_programs *programs, const double eye[3], scenery_pass pass);
