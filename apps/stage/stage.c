#include "stage/stage.h"

#include <stdlib.h>

#include <undine/surface.h>

#include "stage/context.h"
#include "stage/film.h"
#include "stage/lens.h"
#include "stage/sky.h"

/// Past this many pixels, supersampling would take gigabytes.
#define MOST_SUPERSAMPLED_PIXELS (4096 * 2304)

struct stage {
    stage_def def;
    const undine_world *world;
    stage_context context;
    stage_programs programs;
    stage_sky sky;
    stage_film film;
    undine_renderer *renderer;
    undine_view view;
    float exposure;
    bool sky_is_drawn;
};

static bool shows_color(const stage *set) {
    return set->def.output == UNDINE_OUTPUT_COLOR;
}

static undine_status set_up(stage *set, const undine_scene_def *scene, undine_image *photograph, undine_world *world,
                            undine_error *error) {
    const stage_def *def = &set->def;
    UN_TRY(stage_context_open(&set->context, error));
    UN_TRY(stage_programs_init(&set->programs, set->context.load, error));
    bool supersampled =
        shows_color(set) && def->quality == UNDINE_QUALITY_HIGH && def->width * def->height <= MOST_SUPERSAMPLED_PIXELS;
    UN_TRY(stage_film_init(&set->film, &set->programs, def->width, def->height, supersampled ? 2 : 1, !shows_color(set),
                           error));
    undine_view_init(&set->view, sizeof set->view);
    set->view.output = def->output;
    if (shows_color(set)) {
        UN_TRY(stage_sky_init(&set->sky, &set->programs, scene, photograph, def->quality, &set->view, error));
    }
    undine_renderer_def renderer;
    undine_renderer_def_init(&renderer, sizeof renderer);
    renderer.quality = def->quality;
    set->renderer = undine_renderer_create(world, &renderer, set->context.load, error);
    return set->renderer != NULL ? UNDINE_OK : error->status;
}

static undine_status set_up_from(stage *set, const undine_scene *scene, undine_world *world, undine_error *error) {
    undine_scene_def def;
    undine_image photograph = {0};
    UN_TRY(undine_scene_get(scene, &def, sizeof def, error));
    UN_TRY(def.sky_kind == UNDINE_SKY_KIND_FILE ? undine_scene_load_sky(scene, &photograph, error) : UNDINE_OK);
    undine_status status = set_up(set, &def, &photograph, world, error);
    undine_image_free(&photograph);
    return status;
}

stage *stage_create(const undine_scene *scene, undine_world *world, const stage_def *def, undine_error *error) {
    stage *set = calloc(1, sizeof *set);
    if (set == NULL) {
        (void)UN_FAIL_MEMORY(error);
        return NULL;
    }
    set->def = *def;
    set->world = world;
    if (set_up_from(set, scene, world, error) != UNDINE_OK) {
        stage_destroy(set);
        return NULL;
    }
    return set;
}

void stage_destroy(stage *set) {
    if (set != NULL) {
        undine_renderer_destroy(set->renderer);
        stage_context_close(&set->context);
        free(set);
    }
}

/// How far an eye is above the highest crest of any water.
static float clearance_above(const undine_world *world, double eye_height) {
    const undine_surface *surface = undine_world_surface(world);
    double clearance = 1000;
    undine_sea_state state;
    for (uint32_t i = 0;
         undine_water_state(surface, undine_water_at(surface, i), &state, sizeof state, NULL) == UNDINE_OK; i++) {
        clearance = fmin(clearance, eye_height - (double)state.highest_crest);
    }
    return (float)clearance;
}

static bool looks_the_same_way(const undine_view *one, const undine_view *other) {
    bool same = one->projection[5] == other->projection[5];
    for (int axis = 0; axis < 3; axis++) {
        same = same && one->back[axis] == other->back[axis] && one->up[axis] == other->up[axis];
    }
    return same;
}

undine_status stage_draw(stage *set, const undine_camera_def *camera, double time, undine_error *error) {
    undine_view before = set->view;
    float clearance = clearance_above(set->world, camera->position[1]);
    lens_aim(&set->view, camera, (float)set->def.width / (float)set->def.height, clearance);
    set->programs.block.may_be_submerged = clearance < 0 ? 1 : 0;
    if (shows_color(set)) {
        // The sky is far away and still, so it changes only when the camera turns.
        if (!set->sky_is_drawn || !looks_the_same_way(&before, &set->view)) {
            stage_sky_draw(&set->sky, &set->programs, &set->view, &set->film.sky);
        }
        set->sky_is_drawn = true;
        set->exposure = stage_sky_exposure(&set->sky, &set->view) * exp2f(camera->exposure);
    }
    stage_film_begin(&set->film, &set->programs);
    UN_TRY(undine_renderer_draw(set->renderer, time, &set->view, error));
    return un_gl_check(&set->programs.gl, "drawing", error);
}

undine_status stage_read_linear(stage *set, float *pixels, undine_error *error) {
    stage_film_read_linear(&set->film, &set->programs, pixels);
    size_t count = set->def.output == UNDINE_OUTPUT_POSITION ? (size_t)set->def.width * (size_t)set->def.height : 0;
    for (float *pixel = pixels; pixel < pixels + 4 * count; pixel += 4) {
        for (int axis = 0; axis < 3; axis++) {
            pixel[axis] = pixel[3] > 0 ? (float)(set->view.eye[axis] + (double)pixel[axis]) : NAN;
        }
    }
    return un_gl_check(&set->programs.gl, "reading the picture", error);
}

undine_status stage_read_display(stage *set, uint8_t *pixels, undine_error *error) {
    stage_film_read_display(&set->film, &set->programs, set->exposure, pixels);
    return un_gl_check(&set->programs.gl, "reading the picture", error);
}
