#include "stage/scenery.h"

#include <undine/fields.h>
#include <undine/shore_fields.h>

enum { GRAIN_TEXELS = 512 };

static void make_grain(stage_scenery *scenery, stage_programs *programs) {
    un_gl_texture shape = {.target = GL_TEXTURE_2D, .format = GL_RGBA16F, .mipmapped = true, .repeats = true};
    shape.width = shape.height = GRAIN_TEXELS;
    programs->gl.ActiveTexture(GL_TEXTURE0 + STAGE_UNIT_GRAIN);
    scenery->grain = un_gl_texture_create(&programs->gl, shape, NULL);
    stage_fill(programs, STAGE_GRAIN, &scenery->grain, 0);
    programs->gl.GenerateMipmap(GL_TEXTURE_2D);
}

/// Sand and wetness follow the widest water.
static void find_waterline(stage_scenery *scenery, StageScenery *block, const undine_surface *surface) {
    float widest = 0;
    undine_sea_state state;
    undine_outline outline;
    undine_shore_fields shore;
    scenery->water_level = scenery->bounds.low[1] - 1000;
    block->wet_height = block->draws_wet = 1;
    for (uint32_t i = 0; undine_water_at(surface, i).id != 0; i++) {
        undine_water_state(surface, undine_water_at(surface, i), &state, sizeof state, NULL);
        undine_water_outline(surface, undine_water_at(surface, i), &outline, sizeof outline, NULL);
        float area = outline.bounded != 0 ? outline.half_size[0] * outline.half_size[1] : INFINITY;
        if (area > widest && state.type != UNDINE_WATER_RIVER) {
            widest = area;
            undine_water_shore_fields(surface, undine_water_at(surface, i), &shore, sizeof shore, NULL);
            block->draws_wet = shore.level_count > 0 ? 0 : 1;
            scenery->water_level = (double)state.level;
            block->wet_height = (area > 1e3f ? 0.1f : 0.015f) + 0.8f * state.significant_height;
        }
    }
    block->stony = block->bank_cell > 0 && widest < INFINITY ? 1 : 0;
}

undine_status stage_scenery_init(stage_scenery *scenery, stage_programs *programs, const undine_scene *scene,
                                 const undine_world *world, undine_error *error) {
    const undine_surface *surface = undine_world_surface(world);
    undine_scene_def def;
    UN_TRY(undine_scene_get(scene, &def, sizeof def, error));
    programs->scenery.sand = def.terrain_sand;
    programs->scenery.trees = def.terrain_trees;
    programs->scenery.fog_falloff = def.fog_height > 1e-3f ? 1 / def.fog_height : 0;
    UN_TRY(stage_banks_init(&scenery->banks, programs, surface, error));
    UN_TRY(stage_land_init(&scenery->land, programs, surface, &scenery->land_bounds, error));
    stage_cover_init(&scenery->cover, &programs->gl);
    UN_TRY(stage_props_init(&scenery->props, programs, scene, world, error));
    stage_scenery_place(scenery);
    if (scenery->bounds.has_points) {
        make_grain(scenery, programs);
    }
    find_waterline(scenery, &programs->scenery, surface);
    return UNDINE_OK;
}

void stage_scenery_place(stage_scenery *scenery) {
    scenery->bounds = scenery->land_bounds;
    stage_props_place(&scenery->props, &scenery->bounds);
}

void stage_scenery_free(stage_scenery *scenery) {
    stage_land_free(&scenery->land);
    stage_props_free(&scenery->props);
}

void stage_scenery_draw(const stage_scenery *scenery, stage_programs *programs, const double eye[3],
                        scenery_pass pass) {
    const un_gl *gl = &programs->gl;
    GLboolean shaded = pass == SCENERY_SHADED ? GL_TRUE : GL_FALSE;
    programs->scenery.is_shadow = pass == SCENERY_FROM_SUN;
    programs->scenery.eye_height = (float)eye[1];
    programs->scenery.water_height = (float)(scenery->water_level - eye[1]);
    programs->scenery.near_trees = stage_cover_reach(programs->scenery.pixel_angle);
    stage_banks_bind(&scenery->banks, programs, eye);
    un_gl_texture_bind(gl, &scenery->grain, STAGE_UNIT_GRAIN);
    gl->Enable(GL_DEPTH_TEST);
    gl->DepthFunc(GL_LEQUAL);
    gl->ColorMask(shaded, shaded, shaded, shaded);
    stage_props_draw(&scenery->props, programs, eye, pass != SCENERY_SHADED);
    stage_land_draw(&scenery->land, programs, eye, pass != SCENERY_SHADED);
    if (pass != SCENERY_GROUND_DEPTH) {
        stage_cover_draw(&scenery->cover, &scenery->land, programs, eye);
    }
    gl->ColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    gl->Disable(GL_DEPTH_TEST);
}
