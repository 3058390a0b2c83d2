// The window of `undine view`, and its loop.
#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "stage/lens.h"
#include "undine/job.h"
#include "viewer/viewer.h"

/// In seconds: how long all must be quiet before a paused picture is drawn finely.
#define QUIET_SECONDS 1.5
/// A picture that takes longer than the first waits until the pointer has rested for the second.
#define SLOW_PICTURE 0.2
#define REST_SECONDS 0.35

static volatile sig_atomic_t is_interrupted;

static void interrupt(int number) {
    is_interrupted = number;
}

static void obey_control_key(viewer *app, int key) {
    bool has_shift = input_has_shift(&app->keys);
    if (key == GLFW_KEY_S) {
        viewer_save(app, has_shift);
    } else if (key == GLFW_KEY_Q) {
        viewer_close(app);
    } else if ((key == GLFW_KEY_Z || key == GLFW_KEY_Y) && app->held.kind == GRIP_NONE) {
        viewer_step_history(app, key == GLFW_KEY_Y || has_shift ? 1 : -1);
    }
}

static void obey_key(viewer *app, int key) {
    app->is_paused ^= key == GLFW_KEY_SPACE;
    app->shows_help ^= key == GLFW_KEY_H;
    app->shows_panels ^= key == GLFW_KEY_TAB;
    app->picture.times_passes ^= key == GLFW_KEY_P;
    app->is_stale = app->is_stale || key == GLFW_KEY_P;
    if (key >= GLFW_KEY_1 && key <= GLFW_KEY_9) {
        viewer_use_camera(app, (uint32_t)(key - GLFW_KEY_1));
    } else if (key == GLFW_KEY_B) {
        viewer_toggle_helm(app);
    } else if (key == GLFW_KEY_F) {
        viewer_look_at_selection(app);
    } else if (key == GLFW_KEY_DELETE && app->selection[0] != '\0' && app->held.kind == GRIP_NONE) {
        viewer_remove(app);
    } else if (key == GLFW_KEY_ESCAPE) {
        app->selection[0] = '\0';
    }
}

static void obey_click(viewer *app) {
    pick at = flight_pick(&app->eye, app->work.world, app->keys.pointer);
    if (input_has_control(&app->keys) && viewer_add_point(app, &at)) {
        return;
    }
    if (input_has_control(&app->keys) || app->click == TOOL_SELECT) {
        viewer_select_at(app, &at);
    } else if (input_has_shift(&app->keys) || app->click == TOOL_SPLASH) {
        viewer_splash(app, &at);
    } else {
        viewer_drop_crate(app, &at);
    }
}

static void set_title(const viewer *app, const char *name) {
    static char shown[256];
    char title[sizeof shown];
    snprintf(title, sizeof title, "%.200s%s - Undine", app->work.path.size > 0 ? app->work.path.data : name,
             session_is_unsaved(&app->work) ? "*" : "");
    if (strcmp(title, shown) != 0) {
        glfwSetWindowTitle(app->window, memcpy(shown, title, sizeof shown));
    }
}

/// One event, and the panels over the last picture.
static void run_interface(viewer *app, double seconds, bool is_shown) {
    const un_gl *gl = &app->picture.gl;
    bool is_free = app->asking == DIALOG_NONE;
    bool has_keys = is_free && !ui_wants_keys();
    ui_begin_frame(app->keys.pointer, app->keys.buttons, app->keys.wheel);
    uint32_t texture = stage_picture(app->picture.set);
    ui_draw_picture(texture, app->eye.window);
    bool is_gripped = app->shows_panels && is_free && viewer_draw_grips(app);
    if (is_free && app->keys.clicked && !is_gripped && !ui_wants_pointer()) {
        obey_click(app);
    }
    viewer_draw_panels(app);
    bool ends_typing =
        input_has_control(&app->keys) && (app->keys.pressed == GLFW_KEY_S || app->keys.pressed == GLFW_KEY_Q);
    if ((has_keys || (is_free && ends_typing)) && app->keys.pressed != 0) {
        (input_has_control(&app->keys) ? obey_control_key : obey_key)(app, app->keys.pressed);
    }
    bool flies = has_keys && app->helm[0] == '\0' && !input_has_control(&app->keys);
    app->is_stale = flight_fly(&app->eye, app->work.world, &app->keys, seconds, flies,
                               !ui_wants_pointer() && app->helm[0] == '\0') ||
                    app->is_stale;
    viewer_settle(app);
    // An edit may have taken the picture away.
    if (is_shown && texture == stage_picture(app->picture.set)) {
        gl->BindFramebuffer(GL_FRAMEBUFFER, 0);
        ui_end_frame(true);
        glfwSwapBuffers(app->window);
    } else {
        ui_end_frame(false);
    }
}

static undine_status draw_picture(viewer *app, double seconds, bool is_quiet, undine_error *error) {
    int pixels[2];
    int units[2];
    glfwGetFramebufferSize(app->window, &pixels[0], &pixels[1]);
    glfwGetWindowSize(app->window, &units[0], &units[1]);
    if (units[0] == 0 || units[1] == 0 || app->picture.set == NULL) {
        return UNDINE_OK;
    }
    app->is_stale = app->is_stale || (float)units[0] != app->eye.window[0] || (float)units[1] != app->eye.window[1];
    app->eye.window[0] = (float)units[0];
    app->eye.window[1] = (float)units[1];
    if (!app->is_paused) {
        screen_begin_pass(&app->picture, "simulation");
        viewer_advance(app, seconds);
    }
    if (!app->is_stale && (app->is_fine || !is_quiet)) {
        return UNDINE_OK;
    }
    app->is_fine = !app->is_stale;
    app->is_stale = false;
    app->eye.seen = lens_carry(&app->eye.camera, app->work.world);
    return screen_draw(&app->picture, &app->eye.camera, pixels, app->is_fine, error);
}

/// Where pictures are slow, the panels and the grips keep up with the hand, and the picture follows when that rests.
static bool is_hurried(const viewer *app, double quiet_seconds) {
    const bool *keys = app->keys.keys;
    bool flies = keys[GLFW_KEY_W] || keys[GLFW_KEY_A] || keys[GLFW_KEY_S] || keys[GLFW_KEY_D] ||
                 app->keys.buttons[GLFW_MOUSE_BUTTON_RIGHT];
    return app->picture.seconds > SLOW_PICTURE && stage_picture(app->picture.set) != 0 &&
           (app->asking != DIALOG_NONE || ui_wants_keys() || (quiet_seconds < REST_SECONDS && !flies));
}

/// Events come first: the picture waits until all have been seen to.
static undine_status run_loop(viewer *app, const char *name, undine_error *error) {
    double drawn_at = glfwGetTime();
    double touched_at = drawn_at;
    signal(SIGINT, interrupt);
    signal(SIGTERM, interrupt);
    while (!app->is_done && is_interrupted == 0) {
        double now = glfwGetTime();
        double seconds = now - drawn_at;
        drawn_at = now;
        UN_TRY(app->is_hurried
                   ? UNDINE_OK
                   : draw_picture(app, seconds, now > touched_at + QUIET_SECONDS && !app->keys.buttons[0], error));
        glfwWaitEventsTimeout(app->is_hurried || (app->is_paused && !app->is_stale) ? 0.05 : 1e-4);
        for (bool has_event = true; has_event && !app->is_done;) {
            has_event = input_advance(&app->keys, app->window);
            touched_at = has_event ? glfwGetTime() : touched_at;
            app->is_hurried = is_hurried(app, glfwGetTime() - touched_at);
            run_interface(app, has_event ? 0 : fmin(seconds, 0.5), !has_event);
        }
        if (glfwWindowShouldClose(app->window) != 0) {
            glfwSetWindowShouldClose(app->window, 0);
            viewer_close(app);
        }
        viewer_watch_file(app);
        set_title(app, name);
    }
    return UNDINE_OK;
}

static undine_status open_window(viewer *app, const options *given, undine_error *error) {
    int size[2];
    const char *cause = "";
    UN_TRY(options_read_size(given->values[OPTION_SIZE], &size[0], &size[1], error));
    if (glfwInit() != 0) {
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
        app->window = glfwCreateWindow(size[0], size[1], "Undine", NULL, NULL);
    }
    if (app->window == NULL) {
        glfwGetError(&cause);
        return UN_FAIL(error, UNDINE_SYSTEM,
                       "cannot open a window with OpenGL 3.3: %.200s. `undine render` needs no display",
                       cause != NULL ? cause : "");
    }
    glfwMakeContextCurrent(app->window);
    glfwSwapInterval(1);
    input_attach(&app->keys, app->window);
    ui_open(app->window);
    app->eye.window[0] = (float)size[0];
    app->eye.window[1] = (float)size[1];
    UN_TRY(screen_open(&app->picture, given, error));
    ui_begin_frame(app->keys.pointer, app->keys.buttons, 0);
    ui_draw_label((const float[2]){24, 24}, "Making the scene and its shaders...");
    app->picture.gl.ClearBufferfv(GL_COLOR, 0, (const float[4]){0.03f, 0.1f, 0.14f, 1});
    ui_end_frame(true);
    glfwSwapBuffers(app->window);
    return UNDINE_OK;
}

/// Bad input is refused before a window opens.
static undine_status start(viewer *app, const options *given, undine_error *error) {
    times when;
    UN_TRY(times_parse(given->values[OPTION_TIME], &when, error));
    UN_TRY(job_world_def(given, &app->work.world_def, error));
    undine_scene *scenes[2] = {session_load(&app->work, given->scene, error), NULL};
    undine_status status = scenes[0] != NULL ? job_edit_settings(scenes[0], given, &scenes[1], error) : error->status;
    status = status == UNDINE_OK
                 ? job_find_camera(scenes[scenes[1] != NULL], given->values[OPTION_CAMERA], &app->eye.camera, error)
                 : status;
    status = status == UNDINE_OK ? open_window(app, given, error) : status;
    if (status != UNDINE_OK) {
        undine_scene_destroy(scenes[0]);
        undine_scene_destroy(scenes[1]);
        return status;
    }
    UN_TRY(session_open(&app->work, given->scene, scenes[0], scenes[1], error));
    snprintf(app->save_path, sizeof app->save_path, "%.900s.json", given->scene);
    app->eye.speed = flight_speed_for(&app->eye.camera);
    viewer_set_time(app, when.start);
    return UNDINE_OK;
}

static undine_status run(const options *given, undine_error *error) {
    viewer *app = calloc(1, sizeof *app);
    if (app == NULL) {
        return UN_FAIL_MEMORY(error);
    }
    app->work.follow = viewer_follow;
    app->work.context = app;
    app->shows_panels = true;
    app->gesture = 1;
    undine_status status = start(app, given, error);
    status = status == UNDINE_OK ? run_loop(app, given->scene, error) : status;
    if (!app->is_done && app->work.scene != NULL && session_is_unsaved(&app->work)) {
        viewer_rescue(app);
    }
    baker_cancel(&app->oven);
    screen_clear(&app->picture);
    session_close(&app->work);
    un_buffer_free(&app->edit_value);
    un_buffer_free(&app->watched);
    if (app->window != NULL) {
        ui_close();
    }
    glfwTerminate();
    free(app);
    return status;
}

int main(int count, char **words) {
    command own = view_command;
    undine_error error = {0};
    own.run = run;
    return options_finish(options_run(&own, words + 1, count - 1, &error), &error);
}
