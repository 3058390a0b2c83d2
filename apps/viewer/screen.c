#include "viewer/screen.h"

#include <math.h>
#include <string.h>

#include <GLFW/glfw3.h>

/// In seconds: what a moving picture may take on a GPU and without one.
#define FRAME_BUDGET 0.022
#define SOFTWARE_BUDGET 0.15
/// A still may have this many times the pixels.
#define STILL_PIXELS 6.25
#define LEAST_SCALE 0.25
#define SCALE_STEP 1.25

undine_status screen_open(screen *picture, const options *given, undine_error *error) {
    UN_TRY(un_gl_load(&picture->gl, glfwGetProcAddress, error));
    picture->scale = picture->gl.is_software ? LEAST_SCALE * SCALE_STEP * SCALE_STEP : 1;
    return options_read_quality(given, picture->gl.is_software ? "low" : "high", &picture->quality, error);
}

void screen_clear(screen *picture) {
    stage_destroy(picture->set);
    picture->set = NULL;
}

void screen_begin_pass(void *picture, const char *name) {
    screen *own = picture;
    if (!own->times_passes) {
        own->running = NULL;
        return;
    }
    own->gl.Finish();
    double now = glfwGetTime();
    if (own->running != NULL) {
        own->running->running += now - own->since;
    }
    pass_cost *pass = own->passes;
    while (name != NULL && pass->name != NULL && strcmp(pass->name, name) != 0 &&
           pass + 2 < own->passes + SCREEN_MOST_PASSES) {
        pass++;
    }
    pass->name = name != NULL ? name : pass->name;
    own->running = name != NULL ? pass : NULL;
    own->since = now;
}

undine_status screen_follow(screen *picture, const undine_scene *scene, undine_world *world, undine_error *error) {
    if (world != picture->world) {
        screen_clear(picture);
    }
    picture->world = world;
    if (world == NULL || picture->set != NULL) {
        return world != NULL ? stage_refresh(picture->set, scene, error) : UNDINE_OK;
    }
    picture->set = stage_create(
        scene, world, &(stage_def){64, 64, picture->quality, UNDINE_OUTPUT_COLOR, glfwGetProcAddress, NULL}, error);
    if (picture->set == NULL) {
        return error->status;
    }
    stage_watch(picture->set, screen_begin_pass, picture);
    return UNDINE_OK;
}

/// One slow frame may only have compiled a shader or replayed foam, so it takes a few to move the scale.
static void govern(screen *picture, double seconds) {
    double budget = picture->gl.is_software ? SOFTWARE_BUDGET : FRAME_BUDGET;
    int way = (seconds > budget) - (seconds * SCALE_STEP * SCALE_STEP < 0.9 * budget);
    picture->slow_frames = way * picture->slow_frames > 0 ? picture->slow_frames + way : way;
    picture->seconds = 0.5 * picture->seconds + 0.5 * fmin(seconds, 2 * picture->seconds + 1);
    if (picture->slow_frames >= 3 || picture->slow_frames <= -12) {
        picture->scale =
            fmin(fmax(picture->scale * pow(SCALE_STEP, -way), LEAST_SCALE), picture->gl.is_software ? 1 : 2);
        picture->slow_frames = 0;
    }
}

undine_status screen_draw(screen *picture, const undine_camera_def *camera, const int window[2], bool is_still,
                          undine_error *error) {
    double scale = picture->keeps_scale ? 1 : picture->scale;
    scale = is_still ? fmax(fmin(scale * sqrt(STILL_PIXELS), 1), scale) : scale;
    for (int axis = 0; axis < 2; axis++) {
        picture->size[axis] = (int)fmax(round(scale * window[axis]), 1);
    }
    double start = glfwGetTime();
    UN_TRY(stage_resize(picture->set, picture->size[0], picture->size[1], error));
    UN_TRY(stage_draw(picture->set, camera, undine_world_time(picture->world), error));
    stage_develop(picture->set);
    screen_begin_pass(picture, NULL);
    picture->gl.Finish();
    for (pass_cost *pass = picture->passes; pass->name != NULL; pass++) {
        pass->shown = is_still ? pass->running : 0.6 * pass->shown + 0.4 * pass->running;
        pass->running = 0;
    }
    if (!is_still) {
        govern(picture, glfwGetTime() - start);
    }
    return UNDINE_OK;
}
