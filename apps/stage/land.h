// A world's first terrain, as patches that are finer near the eye.
#pragma once

#include <undine/ground.h>

#include "stage/extent.h"
#include "stage/programs.h"
#include "support/buffer.h"

typedef struct stage_land {
    undine_terrain_def def;
    /// As rivers have carved them. Null if there is no terrain.
    float *samples;
    /// The RMS of how far a cell's fourth corner lies off the plane of the other three.
    double twist;
    un_gl_texture heights;
    /// As shaders/relief.frag.glsl fills it.
    un_gl_texture relief;
    /// Of the carving in each square of samples, as it was read.
    uint64_t *stamps;
    stage_geometry grid;
    un_buffer patches;
    /// Those that one pass can see.
    un_buffer seen;
} stage_land;

/// Also grows `bounds` round the land. Free it after a failure too.
undine_status stage_land_init(stage_land *land, stage_programs *programs, const undine_surface *surface, extent *bounds,
                              undine_error *error);
void stage_land_free(stage_land *land, const un_gl *gl);

/// Reads what rivers have carved since.
void stage_land_refresh(stage_land *land, stage_programs *programs, const undine_surface *surface);

/// That of the nearest sample.
float stage_land_height(const stage_land *land, double x, double z);

/// Chooses the patches for all of a frame's passes. `quad_angle` is the widest that a quad may look from the eye.
undine_status stage_land_choose(stage_land *land, const double eye[3], float quad_angle, undine_error *error);

void stage_land_draw(stage_land *land, stage_programs *programs, const double eye[3], bool depth_only);

/// Makes a program current that draws something on the land.
void stage_land_begin(const stage_land *land, stage_programs *programs, const double eye[3], int program);
