// The stage's sky and sun: as light for the water, and as the backdrop of a picture.
#pragma once

#include <undine/scene.h>

#include "stage/programs.h"
#include "stage/vector.h"

enum { SKY_METER_TEXELS = 8 };

typedef struct stage_sky {
    /// The clear atmosphere's table, or the photograph.
    un_gl_texture source;
    un_gl_texture cloud_noise;
    un_gl_texture environment;
    /// The environment's faces at a few texels, for choosing an exposure.
    float meter[6][SKY_METER_TEXELS * SKY_METER_TEXELS][4];
} stage_sky;

/// Makes the scene's sky in the place of any other, and sets the light in `view` and in the programs' block.
/// `photograph` is the scene's sky file, if it has one, and loses its sun.
undine_status stage_sky_make(stage_sky *sky, stage_programs *programs, const undine_scene_def *def,
                             undine_image *photograph, uint32_t quality, undine_view *view, undine_error *error);
void stage_sky_free(stage_sky *sky, const un_gl *gl);

/// Turns the programs' block to what a view sees.
void stage_sky_aim(stage_programs *programs, const undine_view *view);

/// Draws the sky that the block is turned to into a texture. Its alpha is how much of the sun would get through.
void stage_sky_draw(const stage_sky *sky, stage_programs *programs, const un_gl_texture *target);

/// The factor that a photographer would expose this view by. Sunlit land is far brighter than the sea.
float stage_sky_exposure(const stage_sky *sky, const undine_view *view, bool has_land);
