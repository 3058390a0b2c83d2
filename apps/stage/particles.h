// What the stage draws after the water, through the renderer's fog: the lamps' bulbs, and falling rain and snow.
#pragma once

#include "stage/programs.h"

typedef struct stage_particles {
    /// 0 if there are none.
    GLuint program;
    /// The renderer's map of the water's height, at which what falls stops.
    un_gl_texture heights;
} stage_particles;

undine_status stage_particles_init(stage_particles *particles, const stage_programs *programs,
                                   const undine_renderer *renderer, undine_error *error);

/// Comes before the water is drawn.
undine_status stage_particles_prepare(stage_particles *particles, undine_renderer *renderer, const undine_view *view,
                                      double time, undine_error *error);

/// Comes after it.
undine_status stage_particles_draw(const stage_particles *particles, stage_programs *programs,
                                   undine_renderer *renderer, const undine_view *view, double time,
                                   undine_error *error);
