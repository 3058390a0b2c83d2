#include "stage/particles.h"

#include <math.h>

enum { MOST_DROPS = 24000 };

undine_status stage_particles_init(stage_particles *particles, const stage_programs *programs,
                                   const undine_renderer *renderer, undine_error *error) {
    return stage_make_particle_program(programs, undine_renderer_fog_source(renderer), &particles->program, error);
}

undine_status stage_particles_prepare(stage_particles *particles, undine_renderer *renderer, const undine_view *view,
                                      double time, undine_error *error) {
    particles->heights.target = GL_TEXTURE_2D;
    return view->rain + view->snow > 0
               ? undine_renderer_draw_heights(renderer, time, (const double[2]){view->origin[0], view->origin[2]},
                                              (float)STAGE_RAIN_WIDTH, &particles->heights.name, error)
               : UNDINE_OK;
}

undine_status stage_particles_draw(const stage_particles *particles, stage_programs *programs,
                                   undine_renderer *renderer, const undine_view *view, double time,
                                   undine_error *error) {
    const un_gl *gl = &programs->gl;
    StageScenery *block = &programs->scenery;
    int drops = (int)(MOST_DROPS * view->rain);
    // All that falls repeats within the width of its box, in space and, at whole metres a second, in time.
    for (int axis = 0; axis < 3; axis++) {
        block->position[axis] = (float)remainder(view->origin[axis], STAGE_RAIN_WIDTH);
    }
    block->fall_time = (float)remainder(time, STAGE_RAIN_WIDTH);
    block->rain_drops = drops;
    stage_use(programs, STAGE_PROP);
    un_gl_texture_bind(gl, &particles->heights, STAGE_UNIT_HEIGHTS);
    UN_TRY(undine_renderer_bind_fog(renderer, particles->program, STAGE_BLOCK_COUNT, STAGE_UNIT_COUNT, error));
    gl->BindVertexArray(programs->no_vertices);
    // Where the renderer has no copy of the scene, undine_fog cannot hide what lies behind that.
    undine_renderer_def knobs;
    UN_TRY(undine_renderer_get(renderer, &knobs, sizeof knobs, error));
    (knobs.scene_copy == 0 ? gl->Enable : gl->Disable)(GL_DEPTH_TEST);
    gl->DepthMask(GL_FALSE);
    gl->Enable(GL_BLEND);
    gl->BlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    gl->DrawArrays(GL_TRIANGLES, 0, 6 * ((int)view->lamp_count + drops + (int)(MOST_DROPS * view->snow)));
    gl->Disable(GL_BLEND);
    gl->DepthMask(GL_TRUE);
    gl->Disable(GL_DEPTH_TEST);
    return UNDINE_OK;
}
