#include "stage/scenery.h"

#include <undine/fields.h>
#include <undine/river.h>
#include <undine/shore_fields.h>

enum { GRAIN_TEXELS = 512 };

#define TALLEST_TREE 27.0

static void make_grain(stage_scenery *scenery, stage_programs *programs) {
    un_gl_texture shape = {.target = GL_TEXTURE_2D, .format = GL_RGBA16F, .mipmapped = true, .repeats = true};
    shape.width = shape.height = GRAIN_TEXELS;
    programs->gl.ActiveTexture(GL_TEXTURE0 + STAGE_UNIT_GRAIN);
    scenery->grain = un_gl_texture_create(&programs->gl, shape, NULL);
    stage_fill(programs, STAGE_GRAIN, &scenery->grain, 0);
    programs->gl.GenerateMipmap(GL_TEXTURE_2D);
}

static bool is_ocean(const undine_surface *surface, undine_water water) {
    undine_water_info state;
    return undine_water_describe(surface, water, &state, sizeof state, NULL) == UNDINE_OK &&
           state.type == UNDINE_WATER_OCEAN;
}

/// Sand and wetness follow the widest water, which it returns.
static undine_water find_waterline(stage_scenery *scenery, StageScenery *block, const undine_surface *surface) {
    undine_water found = {0};
    float widest = 0;
    undine_water_info state;
    undine_outline outline;
    undine_shore_fields shore;
    scenery->water_level = scenery->bounds.low[1] - 1000;
    block->wet_height = block->draws_wet = 1;
    for (uint32_t i = 0; undine_water_at(surface, i).id != 0; i++) {
        undine_water_describe(surface, undine_water_at(surface, i), &state, sizeof state, NULL);
        undine_water_outline(surface, undine_water_at(surface, i), &outline, sizeof outline, NULL);
        float area = outline.bounded != 0 ? outline.half_size[0] * outline.half_size[1] : INFINITY;
        if (area > widest && state.type != UNDINE_WATER_RIVER) {
            widest = area;
            found = undine_water_at(surface, i);
            undine_water_shore_fields(surface, undine_water_at(surface, i), &shore, sizeof shore, NULL);
            block->draws_wet = shore.level_count > 0 ? 0 : 1;
            scenery->water_level = (double)state.level;
            block->wet_height = (area > 1e3f ? 0.1f : 0.015f) + 0.8f * state.significant_height;
        }
    }
    return found;
}

undine_status stage_scenery_init(stage_scenery *scenery, stage_programs *programs, const undine_scene *scene,
                                 const undine_world *world, undine_error *error) {
    scenery->world = world;
    UN_TRY(stage_land_init(&scenery->land, programs, undine_world_surface(world), &scenery->land_bounds, error));
    stage_cover_init(&scenery->cover, &programs->gl);
    return stage_props_init(&scenery->props, programs, scene, world, false, error);
}

/// FNV-1a.
static uint64_t mixed(uint64_t key, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        key = (key ^ ((const unsigned char *)bytes)[i]) * 0x100000001B3u;
    }
    return key;
}

/// Of all that the banks and the plants follow from.
static uint64_t key_of_habitat(const stage_scenery *scenery, const undine_scene_def *def) {
    const undine_surface *surface = undine_world_surface(scenery->world);
    size_t first = offsetof(undine_scene_def, terrain_sand);
    uint64_t key = (uint64_t)(2 * llround(4 * scenery->water_level) + undine_world_needs_bake(scenery->world));
    key = mixed(key, (const char *)def + first, offsetof(undine_scene_def, bake) - first);
    for (uint32_t i = 0; undine_water_at(surface, i).id != 0; i++) {
        undine_river_info river = {0};
        undine_outline outline = {0};
        undine_river_describe(surface, undine_water_at(surface, i), &river, sizeof river, NULL);
        undine_water_outline(surface, undine_water_at(surface, i), &outline, sizeof outline, NULL);
        key = mixed(mixed(key, &river.stamp, sizeof river.stamp), &outline, sizeof outline);
    }
    return key;
}

undine_status stage_scenery_refresh(stage_scenery *scenery, stage_programs *programs, const undine_scene *scene,
                                    undine_error *error) {
    const undine_surface *surface = undine_world_surface(scenery->world);
    StageScenery *block = &programs->scenery;
    undine_scene_def def;
    UN_TRY(undine_scene_get(scene, &def, sizeof def, error));
    block->sand = def.terrain_sand;
    block->trees = def.terrain_trees;
    block->tropical = def.terrain_climate == UNDINE_TERRAIN_CLIMATE_TROPICAL ? 1 : 0;
    block->fog_falloff = def.fog_height > 1e-3f ? 1 / def.fog_height : 0;
    stage_land_refresh(&scenery->land, programs, surface);
    stage_props_free(&scenery->bodies, &programs->gl);
    UN_TRY(stage_props_init(&scenery->bodies, programs, scene, scenery->world, true, error));
    stage_scenery_place(scenery, programs);
    if (scenery->bounds.has_points && scenery->grain.name == 0) {
        make_grain(scenery, programs);
    }
    undine_water widest = find_waterline(scenery, block, surface);
    uint64_t key = key_of_habitat(scenery, &def);
    if (key == scenery->habitat_key) {
        return UNDINE_OK;
    }
    scenery->habitat_key = key;
    UN_TRY(stage_banks_map(&scenery->banks, programs, surface, widest, error));
    block->stony = block->bank_cell > 0 && !is_ocean(surface, widest) ? 1 : 0;
    return stage_life_plant(&scenery->life, &programs->gl,
                            &(stage_habitat){&scenery->land, &scenery->banks, &def, (float)scenery->water_level},
                            error);
}

void stage_scenery_place(stage_scenery *scenery, const stage_programs *programs) {
    scenery->bounds = scenery->land_bounds;
    scenery->bounds.high[1] += programs->scenery.trees > 0 ? TALLEST_TREE : 0;
    stage_props_place(&scenery->props, &scenery->bounds);
    stage_props_place(&scenery->bodies, &scenery->bounds);
}

void stage_scenery_free(stage_scenery *scenery, const un_gl *gl) {
    stage_land_free(&scenery->land, gl);
    stage_banks_free(&scenery->banks, gl);
    stage_cover_free(&scenery->cover, gl);
    stage_life_free(&scenery->life, gl);
    stage_props_free(&scenery->props, gl);
    stage_props_free(&scenery->bodies, gl);
    un_gl_texture_destroy(gl, &scenery->grain);
}

undine_status stage_scenery_choose(stage_scenery *scenery, stage_programs *programs, const double eye[3], double time,
                                   float quad_angle, undine_error *error) {
    programs->scenery.sway_time = (float)remainder(time, STAGE_SWAY_PERIOD);
    UN_TRY(stage_land_choose(&scenery->land, eye, quad_angle, error));
    return stage_life_choose(&scenery->life, eye, time, programs->scenery.pixel_angle, error);
}

void stage_scenery_draw(stage_scenery *scenery, stage_programs *programs, const double eye[3], scenery_pass pass) {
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
    stage_props_draw(&scenery->bodies, programs, eye, pass != SCENERY_SHADED);
    if (pass != SCENERY_GROUND_DEPTH) {
        stage_life_draw(&scenery->life, programs, pass != SCENERY_SHADED);
    }
    stage_land_draw(&scenery->land, programs, eye, pass != SCENERY_SHADED);
    if (pass != SCENERY_GROUND_DEPTH) {
        stage_cover_draw(&scenery->cover, &scenery->land, programs, eye,
                         stage_banks_are_near(&scenery->banks, eye, (double)programs->scenery.near_trees));
    }
    gl->ColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    gl->Disable(GL_DEPTH_TEST);
}
