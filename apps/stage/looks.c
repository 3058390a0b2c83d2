#include "stage/looks.h"

#include <math.h>

#include "support/errors.h"

static undine_status hand_over(undine_renderer *renderer, undine_water water, const undine_look_assets *assets,
                               undine_error *error) {
    undine_shaders shaders;
    undine_shaders_init(&shaders, sizeof shaders);
    shaders.vertex = assets->vertex;
    shaders.surface = assets->surface;
    shaders.underwater = assets->underwater;
    UN_TRY(undine_renderer_set_shaders(renderer, water, &shaders, error));
    const undine_image *foam = &assets->foam;
    return undine_renderer_set_foam_texture(renderer, water, foam->pixels, foam->width, foam->height,
                                            foam->width * sizeof(float), error);
}

undine_status stage_looks_load(undine_renderer *renderer, const undine_scene *scene, const undine_surface *surface,
                               undine_error *error) {
    for (uint32_t i = 0; undine_water_at(surface, i).id != 0; i++) {
        const char *name = undine_water_name(surface, undine_water_at(surface, i));
        undine_look_assets assets;
        UN_TRY(undine_scene_load_look_assets(scene, name, &assets, sizeof assets, error));
        undine_status status = hand_over(renderer, undine_water_at(surface, i), &assets, error);
        undine_look_assets_free(&assets);
        UN_TRY(UN_AT(status, error, "water '%s'", name));
    }
    return UNDINE_OK;
}

undine_status stage_looks_check(const undine_scene *scene, const undine_surface *surface, undine_error *error) {
    for (uint32_t i = 0; undine_water_at(surface, i).id != 0; i++) {
        undine_look_assets assets;
        UN_TRY(undine_scene_load_look_assets(scene, undine_water_name(surface, undine_water_at(surface, i)), &assets,
                                             sizeof assets, error));
        undine_look_assets_free(&assets);
    }
    return UNDINE_OK;
}

void stage_looks_set_time(undine_renderer *renderer, const undine_surface *surface, double time) {
    for (uint32_t i = 0; undine_water_at(surface, i).id != 0; i++) {
        undine_renderer_set_uniform(renderer, undine_water_at(surface, i), "time", &(float){(float)time}, 1, NULL);
    }
}

float stage_looks_mirror_level(const undine_surface *surface) {
    undine_look_def look;
    undine_water_info state;
    for (uint32_t i = 0; undine_water_at(surface, i).id != 0; i++) {
        undine_water_get_look(surface, undine_water_at(surface, i), &look, sizeof look, NULL);
        undine_water_describe(surface, undine_water_at(surface, i), &state, sizeof state, NULL);
        if (look.reflection_enabled != 0 && look.reflection_planar != 0) {
            return state.level;
        }
    }
    return NAN;
}
