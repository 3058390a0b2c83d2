// Draws the plants and animals of a tropical scene. They are no part of the world.
#pragma once

#include "stage/habitat.h"

typedef struct stage_life {
    stage_geometry geometry;
    /// Where each mesh begins among the indices, with the end of the last after them.
    uint32_t firsts[FORM_COUNT * FORM_DETAILS + 1];
    double origin[2];
    /// Of organisms: all; those that are large enough to see in this frame, by mesh; and those of a mesh in one pass.
    un_buffer all;
    un_buffer chosen[FORM_COUNT * FORM_DETAILS];
    un_buffer seen;
} stage_life;

/// In the place of what was there. A temperate habitat gets nothing.
undine_status stage_life_plant(stage_life *life, const un_gl *gl, const stage_habitat *habitat, undine_error *error);
void stage_life_free(stage_life *life, const un_gl *gl);

undine_status stage_life_choose(stage_life *life, const double eye[3], double time, float pixel_angle,
                                undine_error *error);

void stage_life_draw(stage_life *life, stage_programs *programs, bool depth_only);
