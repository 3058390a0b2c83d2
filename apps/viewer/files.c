// Saving, closing and reloading, and the questions that keep them from losing anything.
#include <stdio.h>

#include "support/files.h"
#include "viewer/viewer.h"

#define SECONDS_BETWEEN_LOOKS 0.4

enum { MOST_MEGABYTES = 16 };

static void ask(viewer *app, dialog question) {
    app->asking = question;
    app->has_just_asked = true;
    app->closes_after_saving = app->closes_after_saving && question != DIALOG_NONE;
}

static void write_file(viewer *app, bool may_replace) {
    undine_error error;
    if (!may_replace && session_would_replace(&app->work, app->save_path)) {
        ask(app, DIALOG_REPLACE);
    } else if (viewer_check(app, session_save(&app->work, app->save_path, &error), &error)) {
        viewer_notice(app, 0, "saved %.300s", app->save_path);
        app->broken.status = UNDINE_OK;
        app->is_done = app->closes_after_saving;
        ask(app, DIALOG_NONE);
    } else {
        ask(app, DIALOG_SAVE_AS);
    }
}

void viewer_save(viewer *app, bool asks_for_path) {
    viewer_commit(app);
    if (app->work.path.size > 0) {
        snprintf(app->save_path, sizeof app->save_path, "%s", app->work.path.data);
    }
    if (asks_for_path || app->work.path.size == 0) {
        ask(app, DIALOG_SAVE_AS);
    } else {
        write_file(app, false);
    }
}

void viewer_close(viewer *app) {
    viewer_commit(app);
    app->is_done = !session_is_unsaved(&app->work);
    if (!app->is_done) {
        ask(app, DIALOG_CLOSE);
        viewer_notice(app, 0, "there are unsaved edits");
    }
}

void viewer_rescue(viewer *app) {
    char stem[sizeof app->save_path];
    snprintf(stem, sizeof stem, "%s", app->work.path.size > 0 ? app->work.path.data : app->save_path);
    for (int number = 1; number == 1 || un_file_exists(app->save_path); number++) {
        snprintf(app->save_path, sizeof app->save_path, "%.900s.rescued%d.json", stem, number);
    }
    write_file(app, false);
}

static void reload(viewer *app) {
    if (viewer_check(app, session_reload(&app->work, &app->watched, &app->broken), &app->broken)) {
        app->broken.status = UNDINE_OK;
        viewer_notice(app, 0, "reloaded %.300s", app->work.path.data);
    }
    ask(app, DIALOG_NONE);
}

/// An editor may empty or remove the file for a moment as it saves.
void viewer_watch_file(viewer *app) {
    if (app->work.path.size == 0 || app->asking != DIALOG_NONE ||
        glfwGetTime() < app->watched_at + SECONDS_BETWEEN_LOOKS) {
        return;
    }
    un_buffer bytes = {0};
    app->watched_at = glfwGetTime();
    if (un_file_read(app->work.path.data, MOST_MEGABYTES, &bytes, NULL) != UNDINE_OK || bytes.size == 0 ||
        un_buffers_are_equal(&bytes, &app->watched)) {
        un_buffer_free(&bytes);
        return;
    }
    un_buffer_free(&app->watched);
    app->watched = bytes;
    if (un_buffers_are_equal(&bytes, &app->work.on_disk)) {
        app->broken.status = UNDINE_OK;
    } else if (session_is_unsaved(&app->work)) {
        ask(app, DIALOG_RELOAD);
        viewer_notice(app, 0, "%.300s has changed on disk", app->work.path.data);
    } else {
        reload(app);
    }
}

/// Shows a question and its answers, of which the last is to do nothing. Returns the one chosen, from 1, or 0.
static int choose(const viewer *app, const char *question, const char *const *answers, int count) {
    int chosen = app->keys.pressed == GLFW_KEY_ESCAPE ? count : 0;
    if (question != NULL) {
        ui_text(0, question);
        chosen = app->keys.pressed == GLFW_KEY_ENTER ? 1 : chosen;
    }
    for (int i = 0; i < count; i++) {
        chosen = ui_button(answers[i]) ? i + 1 : chosen;
        ui_same_line(0);
    }
    return chosen;
}

static int ask_for_path(viewer *app, bool is_new) {
    ui_text(0, "Save the scene as");
    if (is_new) {
        ui_focus_next();
    }
    ui_set_width(-1);
    bool is_entered = ui_text_field("##path", "", app->save_path, sizeof app->save_path);
    int chosen = choose(app, NULL, (const char *[]){"Save", "Cancel"}, 2);
    return is_entered ? 1 : chosen;
}

static void ask_about_closing(viewer *app) {
    int chosen = choose(app, "Save your edits before closing?", (const char *[]){"Save", "Discard them", "Cancel"}, 3);
    if (chosen == 1) {
        app->closes_after_saving = true;
        viewer_save(app, false);
    } else if (chosen > 0) {
        app->is_done = chosen == 2;
        ask(app, DIALOG_NONE);
    }
}

void viewer_draw_dialog(viewer *app) {
    dialog question = app->asking;
    bool is_new = app->has_just_asked;
    int chosen = 0;
    app->has_just_asked = false;
    ui_begin_panel("dialog", (const float[2]){app->eye.window[0] / 2, app->eye.window[1] / 2},
                   (const float[2]){0.5f, 0.5f}, (const float[2]){26 * ui_line(), 0});
    if (question == DIALOG_SAVE_AS) {
        chosen = ask_for_path(app, is_new);
    } else if (question == DIALOG_REPLACE) {
        ui_text(COLOR_WARNING, app->save_path);
        chosen = choose(app, "This file holds something that has not been loaded here. Replace it?",
                        (const char *[]){"Replace", "Cancel"}, 2);
    } else if (question == DIALOG_RELOAD) {
        chosen = choose(
            app, "The file has changed on disk, and you have unsaved edits. Undo brings them back after a reload.",
            (const char *[]){"Reload", "Keep my edits"}, 2);
    } else {
        ask_about_closing(app);
    }
    ui_end_panel();
    if (chosen == 2) {
        ask(app, DIALOG_NONE);
    } else if (chosen == 1 && question == DIALOG_RELOAD) {
        reload(app);
    } else if (chosen == 1) {
        write_file(app, question == DIALOG_REPLACE);
    }
}
