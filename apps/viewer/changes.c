// From what the user asks for to a changed scene. Changes wait for the frame's end, since the panels point into the old
// one.
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "viewer/viewer.h"

void viewer_notice(viewer *app, uint32_t color, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(app->notice, sizeof app->notice, format, arguments);
    va_end(arguments);
    fprintf(stderr, "undine: %s\n", app->notice);
    app->notice_color = color;
    app->notice_time = glfwGetTime();
}

bool viewer_check(viewer *app, undine_status status, const undine_error *error) {
    if (status != UNDINE_OK) {
        viewer_notice(app, COLOR_FAULT, "%s", error->message);
    }
    return status == UNDINE_OK;
}

undine_status viewer_follow(void *context, undine_error *error) {
    viewer *app = context;
    undine_world *world = app->work.world;
    if (world != app->picture.world) {
        baker_cancel(&app->oven);
        app->crate_count = 0;
        app->crate_hull.id = app->ripples.id = 0;
        if (world != NULL && app->picture.world != NULL) {
            undine_world_set_time(world, undine_world_time(app->picture.world));
        }
    }
    app->is_stale = app->may_need_bake = true;
    return screen_follow(&app->picture, app->work.scene, world, error);
}

void viewer_set(viewer *app, const char *address, const char *key, const char *value) {
    snprintf(app->edit_path, sizeof app->edit_path, "%s/%s", address, key);
    un_buffer_free(&app->edit_value);
    un_buffer_add(&app->edit_value, value);
}

void viewer_set_numbers(viewer *app, const char *address, const char *key, const double *values, uint32_t count) {
    viewer_set(app, address, key, "");
    things_add_numbers(&app->edit_value, values, count);
    memcpy(app->edit_numbers, values, count * sizeof *values);
}

void viewer_propose(viewer *app, undine_scene *next, const undine_error *error) {
    undine_scene_destroy(app->next);
    app->next = next;
    viewer_check(app, next != NULL ? UNDINE_OK : error->status, error);
}

void viewer_insert(viewer *app, const char *address, const un_buffer *json) {
    undine_error error;
    viewer_propose(app, undine_scene_insert(app->work.scene, address, json->failed ? NULL : json->data, &error),
                   &error);
    if (app->next != NULL) {
        snprintf(app->selection, sizeof app->selection, "%s", address);
    }
}

void viewer_add(viewer *app, const char *holder, const char *list, const char *noun) {
    const flight *eye = &app->eye;
    const double pixel[2] = {0.5 * (double)eye->window[0], 0.6 * (double)eye->window[1]};
    pick middle = flight_pick(eye, app->work.world, pixel);
    double way[3];
    flight_ray(eye, pixel, way);
    double turn = atan2(way[0], way[2]);
    spot at = {
        {middle.place[0], middle.place[1], middle.place[2]}, fmin(middle.distance, 600), {-cos(turn), sin(turn)}};
    char name[64] = "";
    if (holder[0] == '\0') {
        things_find_name(app->work.scene, strcmp(noun, "wake patch") == 0 ? "ripples" : noun, name);
    }
    undine_thing thing;
    char address[SESSION_ADDRESS_BYTES];
    un_buffer json = {0};
    undine_scene_look_up(app->work.scene, holder, &thing, sizeof thing, NULL);
    snprintf(address, sizeof address, "%.50s/%.20s/%u", holder, list, (unsigned)thing_length(&thing, list));
    things_add_new(&json, noun, name, app->work.world, &at);
    viewer_insert(app, address, &json);
    un_buffer_free(&json);
}

void viewer_remove(viewer *app) {
    undine_error error;
    viewer_propose(app, undine_scene_remove(app->work.scene, app->selection, &error), &error);
    for (int step = 0; step < 2 && app->next != NULL; step++) {
        *strrchr(app->selection, '/') = '\0';
    }
}

void viewer_step_history(viewer *app, int steps) {
    undine_error error;
    if (viewer_check(app, session_step(&app->work, steps, &error), &error)) {
        viewer_notice(app, 0, steps < 0 ? "undone" : "redone");
    }
}

static void apply_edit(viewer *app, bool is_held) {
    undine_error error;
    undine_scene *next = undine_scene_edit(app->work.scene, app->edit_path, app->edit_value.data, &error);
    if (is_held && (next == NULL || undine_scene_can_update(app->work.scene, next) == 0)) {
        undine_scene_destroy(next);
        return;
    }
    viewer_check(app, session_adopt(&app->work, next, app->gesture, &error), &error);
    app->edit_path[0] = '\0';
}

void viewer_commit(viewer *app) {
    if (app->edit_path[0] != '\0') {
        apply_edit(app, false);
    }
}

static void tend_bake(viewer *app, bool is_held) {
    undine_error error;
    if (app->oven.is_done && viewer_check(app, baker_finish(&app->oven, app->work.world, &error), &error)) {
        viewer_check(app, viewer_follow(app, &error), &error);
    }
    if (app->may_need_bake && app->oven.job == NULL && !is_held) {
        app->may_need_bake = false;
        viewer_check(app, baker_start(&app->oven, app->work.world, &error), &error);
    }
}

void viewer_settle(viewer *app) {
    undine_error error;
    undine_thing thing;
    bool is_held = ui_is_busy() || app->held.kind != GRIP_NONE;
    // What is being typed counts once it is whole.
    if (app->edit_path[0] != '\0' && !(is_held && (ui_wants_keys() || app->is_hurried))) {
        apply_edit(app, is_held);
    }
    if (app->next != NULL) {
        viewer_check(app, session_adopt(&app->work, app->next, 0, &error), &error);
        app->next = NULL;
    }
    app->gesture += is_held ? 0 : 1;
    if (undine_scene_look_up(app->work.scene, app->selection, &thing, sizeof thing, NULL) != UNDINE_OK) {
        app->selection[0] = '\0';
    }
    tend_bake(app, is_held);
}
