// What lies over the picture: menus, the bar of time, help, costs and messages.
#include <math.h>
#include <stdio.h>

#include "viewer/viewer.h"

/// In lines of text.
#define SIDEBAR_WIDTH 24.0f
#define MENU_HEIGHT 1.45f
#define NOTICE_SECONDS 6

static const char *const help[][2] = {
    {"Right button", "look around"},
    {"W A S D Q E", "fly; Shift is faster, and the wheel sets the speed"},
    {"1 to 9", "the scene's cameras"},
    {"Space", "pause"},
    {"B", "take the helm of a boat (W S A D), or let it go"},
    {"Click", "drop a crate; with Shift, make a splash"},
    {"Ctrl + click", "select a water or a body; with a river selected, add a point"},
    {"F", "look at what is selected, and drag its dots"},
    {"Delete", "remove it"},
    {"Ctrl + Z, Ctrl + Y", "undo and redo"},
    {"Ctrl + S", "save"},
    {"Ctrl + Q", "close"},
    {"Tab, P, H", "the panels, the cost of each pass, and this help"},
};

static void draw_file_menu(viewer *app) {
    if (ui_menu_item("Save", "Ctrl+S", false, true)) {
        viewer_save(app, false);
    }
    if (ui_menu_item("Save as", "Ctrl+Shift+S", false, true)) {
        viewer_save(app, true);
    }
    if (ui_menu_item("Close", "Ctrl+Q", false, true)) {
        viewer_close(app);
    }
}

static void draw_edit_menu(viewer *app) {
    for (int steps = -1; steps <= 1; steps += 2) {
        if (ui_menu_item(steps < 0 ? "Undo" : "Redo", steps < 0 ? "Ctrl+Z" : "Ctrl+Y", false,
                         session_can_step(&app->work, steps))) {
            viewer_step_history(app, steps);
        }
    }
    if (ui_menu_item("Remove", "Delete", false, app->selection[0] != '\0')) {
        viewer_remove(app);
    }
}

static void draw_camera_menu(viewer *app) {
    undine_camera_def camera;
    for (uint32_t i = 0; undine_scene_camera_at(app->work.scene, i, &camera, sizeof camera, NULL) == UNDINE_OK; i++) {
        const char key[2] = {(char)(i < 9 ? '1' + i : 0), 0};
        if (ui_menu_item(camera.name, key, false, true)) {
            viewer_use_camera(app, i);
        }
    }
}

static void offer_switch(viewer *app, const char *label, const char *keys, bool *is_on) {
    if (ui_menu_item(label, keys, *is_on, true)) {
        *is_on = !*is_on;
        app->is_stale = true;
    }
}

static void draw_view_menu(viewer *app) {
    for (uint32_t i = 0; undine_renderer_preset_name(i) != NULL; i++) {
        undine_error error;
        char label[32];
        snprintf(label, sizeof label, "Quality: %s", undine_renderer_preset_name(i));
        if (ui_menu_item(label, NULL, app->picture.quality.tier == i, true)) {
            app->picture.quality.tier = i;
            screen_clear(&app->picture);
            viewer_check(app, viewer_follow(app, &error), &error);
        }
    }
    offer_switch(app, "Full resolution, however slow", NULL, &app->picture.keeps_scale);
    ui_separator();
    offer_switch(app, "Panels", "Tab", &app->shows_panels);
    offer_switch(app, "Cost of each pass", "P", &app->picture.times_passes);
    offer_switch(app, "Help", "H", &app->shows_help);
}

static void draw_menus(viewer *app) {
    static const struct {
        const char *label;
        void (*draw)(viewer *app);
    } menus[] = {{"File", draw_file_menu},
                 {"Edit", draw_edit_menu},
                 {"Add", viewer_draw_add_menu},
                 {"Cameras", draw_camera_menu},
                 {"View", draw_view_menu}};
    if (!ui_begin_menu_bar()) {
        return;
    }
    for (size_t i = 0; i < UN_COUNT_OF(menus); i++) {
        if (ui_begin_menu(menus[i].label)) {
            menus[i].draw(app);
            ui_end_menu();
        }
    }
    char speed[96];
    snprintf(speed, sizeof speed, "   H for help      %d × %d in %.0f ms", app->picture.size[0], app->picture.size[1],
             1000 * app->picture.seconds);
    ui_text(COLOR_FAINT, speed);
    ui_end_menu_bar();
}

static void draw_time(viewer *app, float width) {
    static const char *const tools[] = {"A click drops a crate", "A click makes a splash", "A click selects", NULL};
    ui_begin_panel("time", (const float[2]){0, app->eye.window[1]}, (const float[2]){0, 1}, (const float[2]){width, 0});
    app->is_paused ^= ui_button(app->is_paused ? " Play ###pause" : "Pause###pause");
    ui_same_line(0);
    if (ui_button("Restart")) {
        viewer_restart(app);
    }
    double time = undine_world_time(app->work.world);
    ui_same_line(0);
    ui_set_width(-13 * ui_line());
    if (ui_slider("##time", &time, (const double[2]){0, 300 * fmax(ceil(time / 300), 1)}, "%.1f s", false)) {
        viewer_set_time(app, time);
    }
    ui_tooltip("The waves jump to any time. Bodies go on from where they are.");
    int chosen = (int)app->click;
    ui_same_line(0);
    ui_set_width(-1);
    app->click = ui_choice("##tool", tools, &chosen) ? (tool)chosen : app->click;
    ui_end_panel();
}

static void draw_table_row(const char *left, const char *right, float lines) {
    ui_text(COLOR_FAINT, left);
    ui_same_line(lines * ui_line());
    ui_text(0, right);
}

static void draw_costs(const viewer *app, float right) {
    char cost[32];
    double sum = 0;
    ui_begin_panel("costs", (const float[2]){right - 8, 2 * ui_line()}, (const float[2]){1, 0},
                   (const float[2]){12.5f * ui_line(), 0});
    for (const pass_cost *pass = app->picture.passes; pass->name != NULL; pass++) {
        snprintf(cost, sizeof cost, "%.1f ms", 1000 * pass->shown);
        draw_table_row(pass->name, cost, 6.5f);
        sum += pass->shown;
    }
    snprintf(cost, sizeof cost, "%.1f ms", 1000 * sum);
    ui_separator();
    draw_table_row("all", cost, 6.5f);
    ui_end_panel();
}

static void draw_help(void) {
    ui_begin_panel("help", (const float[2]){8, 2 * ui_line()}, (const float[2]){0, 0},
                   (const float[2]){35 * ui_line(), 0});
    for (size_t i = 0; i < UN_COUNT_OF(help); i++) {
        draw_table_row(help[i][0], help[i][1], 8.5f);
    }
    ui_end_panel();
}

static void draw_messages(const viewer *app, float width) {
    bool has_notice =
        app->notice[0] != '\0' && glfwGetTime() < app->notice_time + NOTICE_SECONDS && app->broken.status == UNDINE_OK;
    bool has_warnings = app->shows_panels && app->work.warnings.size > 0;
    if (!has_notice && !has_warnings && app->broken.status == UNDINE_OK) {
        return;
    }
    ui_begin_panel("messages", (const float[2]){0, app->eye.window[1] - (app->shows_panels ? 2.6f * ui_line() : 0)},
                   (const float[2]){0, 1}, (const float[2]){width, 0});
    if (has_warnings) {
        ui_text(COLOR_WARNING, app->work.warnings.data);
    }
    if (app->broken.status != UNDINE_OK) {
        ui_text(COLOR_FAULT, app->broken.message);
        ui_text(0, "The last good scene stays until the file is mended.");
    } else if (has_notice) {
        ui_text(app->notice_color, app->notice);
    }
    ui_end_panel();
}

void viewer_draw_panels(viewer *app) {
    const float *window = app->eye.window;
    float side = app->shows_panels ? fminf(SIDEBAR_WIDTH * ui_line(), 0.6f * window[0]) : 0;
    float top = MENU_HEIGHT * ui_line();
    ui_begin_disabled(app->asking != DIALOG_NONE);
    if (app->shows_panels) {
        draw_menus(app);
        draw_time(app, window[0] - side);
        ui_begin_panel("sidebar", (const float[2]){window[0], top}, (const float[2]){1, 0},
                       (const float[2]){side, window[1] - top});
        ui_begin_scroller("outline", 0.3f * window[1]);
        viewer_draw_outline(app);
        ui_end_scroller();
        ui_separator();
        viewer_draw_inspector(app);
        ui_end_panel();
    }
    ui_end_disabled();
    if (app->picture.times_passes) {
        draw_costs(app, window[0] - side);
    }
    if (app->shows_help && app->asking == DIALOG_NONE) {
        draw_help();
    }
    draw_messages(app, window[0] - side);
    if (app->asking != DIALOG_NONE) {
        viewer_draw_dialog(app);
    }
}
