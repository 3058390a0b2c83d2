#include "stage/stage.h"

#include <stdlib.h>
#include <string.h>

#include "stage/context.h"
#include "stage/film.h"
#include "stage/lamps.h"
#include "stage/lens.h"
#include "stage/looks.h"
#include "stage/particles.h"
#include "stage/shadows.h"
#include "stage/sky.h"

/// Past this many pixels, supersampling would take gigabytes.
#define MOST_SUPERSAMPLED_PIXELS (4096 * 2304)
/// The share of the picture's height that is drawn under it, where there is a bottom to see.
#define MARGIN 0.4f

struct stage {
    stage_def def;
    const undine_surface *surface;
    stage_context context;
    stage_programs programs;
    stage_sky sky;
    stage_scenery scenery;
    stage_lamps lamps;
    stage_particles particles;
    un_gl_texture shadows;
    stage_film film;
    undine_renderer *renderer;
    undine_view view;
    float exposure;
    bool sky_is_drawn;
    /// What the sky was made from.
    undine_scene_def lit_by;
    undine_pass_watcher *watcher;
    void *watcher_context;
};

static bool shows_color(const stage *set) {
    return set->def.output == UNDINE_OUTPUT_COLOR;
}

/// In a window, the lowest quality gives up what a single picture can afford.
static bool is_hasty(const stage *set) {
    return set->def.load != NULL && set->def.quality.tier == STAGE_LOW;
}

static void announce(const stage *set, const char *pass) {
    if (set->watcher != NULL) {
        set->watcher(set->watcher_context, pass);
    }
}

static undine_status fit_film(stage *set, undine_error *error) {
    const stage_def *def = &set->def;
    bool supersampled =
        shows_color(set) && def->quality.tier == STAGE_HIGH && def->width * def->height <= MOST_SUPERSAMPLED_PIXELS;
    film_def film = {
        .width = def->width,
        .height = def->height,
        .margin = set->scenery.bounds.has_points ? (int)(MARGIN * (float)def->height) : 0,
        .samples = supersampled && def->load == NULL ? 2 : 1,
        .for_data = !shows_color(set),
        .has_mirror = shows_color(set) && !is_hasty(set) && !isnan(stage_looks_mirror_level(set->surface)),
    };
    const film_def *old = &set->film.def;
    if (film.width == old->width && film.height == old->height && film.margin == old->margin &&
        film.has_mirror == old->has_mirror) {
        return UNDINE_OK;
    }
    stage_film_free(&set->film, &set->programs.gl);
    set->sky_is_drawn = false;
    set->view.scene_color = set->view.scene_depth = set->view.mirror_color = set->view.mirror_depth = 0;
    return stage_film_init(&set->film, &set->programs, film, error);
}

static void fit_shadows(stage *set) {
    int layers = STAGE_SHADOW_LAYERS + stage_lamps_layers(&set->lamps);
    if (set->scenery.bounds.has_points && shows_color(set) && set->shadows.layers < layers) {
        un_gl_texture_destroy(&set->programs.gl, &set->shadows);
        set->shadows = stage_shadows_create(&set->programs.gl, set->def.quality.tier, stage_lamps_layers(&set->lamps));
    }
}

static undine_status light_sky(stage *set, const undine_scene *scene, undine_error *error) {
    undine_scene_def def;
    undine_image photograph = {0};
    UN_TRY(undine_scene_get(scene, &def, sizeof def, error));
    set->view.rain = def.rain;
    set->view.snow = def.snow;
    if (memcmp((char *)&def, (char *)&set->lit_by, offsetof(undine_scene_def, rain)) == 0) {
        return UNDINE_OK;
    }
    UN_TRY(def.sky_kind == UNDINE_SKY_KIND_FILE ? undine_scene_load_sky(scene, &photograph, error) : UNDINE_OK);
    undine_status status = shows_color(set) ? stage_sky_make(&set->sky, &set->programs, &def, &photograph,
                                                             set->def.quality.tier, &set->view, error)
                                            : UNDINE_OK;
    undine_image_free(&photograph);
    set->sky_is_drawn = false;
    set->lit_by = status == UNDINE_OK ? def : (undine_scene_def){0};
    return status;
}

undine_status stage_refresh(stage *set, const undine_scene *scene, undine_error *error) {
    UN_TRY(stage_scenery_refresh(&set->scenery, &set->programs, scene, error));
    UN_TRY(light_sky(set, scene, error));
    if (shows_color(set)) {
        UN_TRY(stage_lamps_read(&set->lamps, &set->programs.gl, scene, set->view.sun_direction[1] < 0,
                                set->scenery.bounds.has_points, error));
        set->view.has_transparents = set->lamps.count > 0 || set->view.rain + set->view.snow > 0;
    }
    fit_shadows(set);
    UN_TRY(fit_film(set, error));
    UN_TRY(stage_looks_load(set->renderer, scene, set->surface, error));
    return set->view.has_transparents != 0 && set->particles.program == 0
               ? stage_particles_init(&set->particles, &set->programs, set->renderer, error)
               : UNDINE_OK;
}

undine_status stage_check(const undine_scene *scene, const undine_world *world, undine_error *error) {
    undine_scene_def def;
    undine_image sky = {0};
    UN_TRY(undine_scene_get(scene, &def, sizeof def, error));
    UN_TRY(def.sky_kind == UNDINE_SKY_KIND_FILE ? undine_scene_load_sky(scene, &sky, error) : UNDINE_OK);
    undine_image_free(&sky);
    UN_TRY(stage_looks_check(scene, undine_world_surface(world), error));
    return stage_lamps_check(scene, error);
}

undine_status stage_resize(stage *set, int width, int height, undine_error *error) {
    if (width == set->def.width && height == set->def.height) {
        return UNDINE_OK;
    }
    set->def.width = width;
    set->def.height = height;
    return fit_film(set, error);
}

void stage_watch(stage *set, undine_pass_watcher *watcher, void *context) {
    set->watcher = watcher;
    set->watcher_context = context;
    undine_renderer_watch(set->renderer, watcher, context);
}

undine_renderer *stage_renderer(stage *set) {
    return set->renderer;
}

static undine_status set_up(stage *set, const undine_scene *scene, undine_world *world, undine_error *error) {
    UN_TRY(set->def.load == NULL ? stage_context_open(&set->context, error) : UNDINE_OK);
    undine_gl_loader load = set->def.load != NULL ? set->def.load : set->context.load;
    UN_TRY(stage_programs_init(&set->programs, load, error));
    undine_view_init(&set->view, sizeof set->view);
    set->view.output = set->def.output;
    UN_TRY(stage_scenery_init(&set->scenery, &set->programs, scene, world, error));
    undine_renderer_def renderer;
    undine_renderer_def_init(&renderer, sizeof renderer);
    // A picture must not depend on those before it, unless it is a window's.
    renderer.skips_hidden = set->def.load != NULL;
    UN_TRY(stage_quality_apply(&set->def.quality, &renderer, error));
    renderer.shadow_layout = UNDINE_SHADOW_LAYOUT_ARRAY;
    load = set->def.water_load != NULL ? set->def.water_load : load;
    set->renderer = undine_renderer_create(world, &renderer, load, error);
    return set->renderer != NULL ? stage_refresh(set, scene, error) : error->status;
}

stage *stage_create(const undine_scene *scene, undine_world *world, const stage_def *def, undine_error *error) {
    stage *set = calloc(1, sizeof *set);
    if (set == NULL) {
        (void)UN_FAIL_MEMORY(error);
        return NULL;
    }
    set->def = *def;
    set->surface = undine_world_surface(world);
    if (set_up(set, scene, world, error) != UNDINE_OK) {
        stage_destroy(set);
        return NULL;
    }
    return set;
}

void stage_destroy(stage *set) {
    if (set == NULL) {
        return;
    }
    const un_gl *gl = &set->programs.gl;
    undine_renderer_destroy(set->renderer);
    if (set->programs.framebuffer != 0) {
        stage_scenery_free(&set->scenery, gl);
        stage_sky_free(&set->sky, gl);
        stage_film_free(&set->film, gl);
        un_gl_texture_destroy(gl, &set->shadows);
        un_gl_texture_destroy(gl, &set->lamps.cookies);
        gl->DeleteProgram(set->particles.program);
        stage_programs_free(&set->programs);
    }
    stage_context_close(&set->context);
    free(set);
}

static void aim(stage *set, const undine_camera_def *camera) {
    const extent *bounds = &set->scenery.bounds;
    undine_view before = set->view;
    float clearance = lens_clearance(set->surface, camera->position[1]);
    clearance = bounds->has_points ? fminf(clearance, (float)(camera->position[1] - bounds->high[1])) : clearance;
    lens_aim(&set->view, camera, (float)set->def.width / (float)set->def.height, clearance);
    lens_add_margin(&set->view, (float)set->film.def.margin / (float)set->def.height);
    // The sky is far away and still, so it changes only when the camera turns.
    set->sky_is_drawn = set->sky_is_drawn && lens_looks_the_same_way(&before, &set->view);
    if (shows_color(set)) {
        set->exposure = stage_sky_exposure(&set->sky, &set->view, bounds->has_points) * exp2f(camera->exposure) *
                        lens_diving_gain(set->surface, camera->position);
    }
}

/// The sky and the scenery through a view. `lowest` is from the origin.
static void draw_plate(stage *set, const film_plate *plate, const undine_view *view, float lowest) {
    stage_programs *programs = &set->programs;
    stage_sky_aim(programs, view);
    if (shows_color(set) && !set->sky_is_drawn) {
        announce(set, "sky");
        stage_sky_draw(&set->sky, programs, &plate->sky);
    }
    announce(set, plate == &set->film.scene ? "scenery" : "mirror");
    programs->block.shows_sun = plate == &set->film.scene ? 1 : 0;
    stage_film_begin(plate, programs);
    lens_matrix(view, programs->scenery.view_projection);
    programs->scenery.viewer[1] = (float)view->eye[1];
    programs->scenery.lowest_shown = lowest;
    un_gl_texture_bind(&programs->gl, &set->sky.environment, STAGE_UNIT_ENVIRONMENT);
    stage_scenery_draw(&set->scenery, programs, view->origin, shows_color(set) ? SCENERY_SHADED : SCENERY_DEPTH);
}

static void draw_mirror(stage *set) {
    undine_view *view = &set->view;
    view->mirror_level = (float)((double)stage_looks_mirror_level(set->surface) - view->origin[1]);
    view->mirror_color = set->film.mirror.color.name;
    view->mirror_depth = set->film.mirror.depth.name;
    undine_view mirrored = *view;
    undine_view_mirror(&mirrored, view->mirror_level);
    draw_plate(set, &set->film.mirror, &mirrored, view->mirror_level);
}

static undine_status draw_water(stage *set, double time, undine_error *error) {
    const un_gl *gl = &set->programs.gl;
    const film_def *film = &set->film.def;
    if (set->scenery.bounds.has_points) {
        set->view.scene_color = shows_color(set) ? set->film.scene.color.name : 0;
        set->view.scene_depth = set->film.scene.depth.name;
    }
    stage_looks_set_time(set->renderer, set->surface, time);
    bool has_particles = set->view.has_transparents != 0;
    UN_TRY(has_particles ? stage_particles_prepare(&set->particles, set->renderer, &set->view, time, error)
                         : UNDINE_OK);
    gl->Enable(GL_SCISSOR_TEST);
    gl->Scissor(0, film->samples * film->margin, film->samples * film->width, film->samples * film->height);
    undine_status status = undine_renderer_draw(set->renderer, time, &set->view, error);
    if (status == UNDINE_OK && has_particles) {
        announce(set, "particles");
        status = stage_particles_draw(&set->particles, &set->programs, set->renderer, &set->view, time, error);
    }
    gl->Disable(GL_SCISSOR_TEST);
    return status;
}

undine_status stage_draw(stage *set, const undine_camera_def *camera, double time, undine_error *error) {
    static const float quad_pixels[] = {[STAGE_LOW] = 12, [STAGE_MEDIUM] = 7, [STAGE_HIGH] = 4};
    undine_camera_def carried = lens_carry(camera, set->scenery.world);
    camera = &carried;
    stage_scenery_place(&set->scenery, &set->programs);
    aim(set, camera);
    float pixel_angle = camera->fov * STAGE_RADIANS_PER_DEGREE / (float)set->def.height;
    announce(set, "shadows");
    set->programs.scenery.pixel_angle = pixel_angle / (float)set->film.def.samples;
    UN_TRY(stage_scenery_choose(&set->scenery, &set->programs, camera->position, time,
                                quad_pixels[set->def.quality.tier] * pixel_angle, error));
    if (set->shadows.name != 0) {
        stage_shadows_draw(&set->shadows, &set->scenery, &set->programs, &set->view);
    }
    stage_lamps_aim(&set->lamps, &set->shadows, &set->scenery, &set->programs, &set->view);
    if (set->film.def.has_mirror) {
        draw_mirror(set);
    }
    draw_plate(set, &set->film.scene, &set->view, -INFINITY);
    set->sky_is_drawn = true;
    UN_TRY(draw_water(set, time, error));
    return un_gl_check(&set->programs.gl, "drawing", error);
}

undine_status stage_read_linear(stage *set, float *pixels, undine_error *error) {
    stage_film_read_linear(&set->film, &set->programs, pixels);
    size_t count = set->def.output == UNDINE_OUTPUT_POSITION ? (size_t)set->def.width * (size_t)set->def.height : 0;
    for (float *pixel = pixels; pixel < pixels + 4 * count; pixel += 4) {
        for (int axis = 0; axis < 3; axis++) {
            pixel[axis] = pixel[3] > 0 ? (float)(set->view.origin[axis] + (double)pixel[axis]) : NAN;
        }
    }
    return un_gl_check(&set->programs.gl, "reading the picture", error);
}

void stage_develop(stage *set) {
    announce(set, "tone");
    stage_film_develop(&set->film, &set->programs, set->exposure);
    set->film.is_developed = true;
}

uint32_t stage_picture(const stage *set) {
    return set != NULL && set->film.is_developed ? set->film.display.name : 0;
}

undine_status stage_read_display(stage *set, uint8_t *pixels, undine_error *error) {
    stage_develop(set);
    set->programs.gl.ReadPixels(0, 0, set->def.width, set->def.height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    return un_gl_check(&set->programs.gl, "reading the picture", error);
}
