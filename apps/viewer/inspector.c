// The selected thing's settings. All of it follows from their tables.
#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "support/settings.h"
#include "support/text.h"
#include "viewer/viewer.h"

/// In lines of text.
#define LABEL_WIDTH 10.6f
#define GAMMA 2.2f
#define OVERCAST 0.8

enum { TITLE_BYTES = 64 };

typedef struct field {
    viewer *app;
    const undine_setting *setting;
    const undine_settings *table;
    const void *def;
} field;

static void make_readable(const char *name, size_t length, char title[TITLE_BYTES]) {
    snprintf(title, TITLE_BYTES, "%.*s", (int)length, name);
    for (char *letter = title; *letter != '\0'; letter++) {
        *letter = (char)(*letter == '_' ? ' ' : (letter == title ? toupper(*letter) : *letter));
    }
}

/// Its group, or else the thing itself or its look.
static void section_of(const undine_thing *thing, const undine_setting *setting, int part, char title[TITLE_BYTES]) {
    const char *dot = strchr(setting->name, '.');
    const char *own = thing->tables[part] == undine_look_settings() ? "colour" : thing->noun;
    make_readable(dot != NULL ? setting->name : own, dot != NULL ? (size_t)(dot - setting->name) : strlen(own), title);
}

static bool is_section_switch(const undine_setting *setting) {
    const char *dot = strchr(setting->name, '.');
    return dot != NULL && strcmp(dot, ".enabled") == 0;
}

static void show_help(const undine_setting *setting) {
    static const char *const costs[] = {"", "\nA change makes a new spectrum.", "\nA change bakes the shores again."};
    char text[1024];
    snprintf(text, sizeof text, "%s\n\n%s%s", setting->help, setting->name, costs[setting->cost]);
    ui_tooltip(text);
}

static void edit_switch(const field *own) {
    bool is_on = strcmp(undine_settings_get_text(own->table, own->def, own->setting->name), "true") == 0;
    if (ui_switch("##value", &is_on)) {
        viewer_set(own->app, own->app->selection, own->setting->name, is_on ? "true" : "false");
    }
}

static void edit_text(const field *own) {
    char text[1024];
    snprintf(text, sizeof text, "%s", undine_settings_get_text(own->table, own->def, own->setting->name));
    ui_text_field("##value", "", text, own->setting->count < sizeof text ? own->setting->count : sizeof text);
    if (ui_was_edited()) {
        viewer_set(own->app, own->app->selection, own->setting->name, "");
        un_text_add_json(&own->app->edit_value, text);
    }
}

static bool edit_color(double values[3]) {
    float shown[3];
    for (int i = 0; i < 3; i++) {
        shown[i] = powf((float)values[i], 1 / GAMMA);
    }
    bool is_used = ui_color("##value", shown);
    for (int i = 0; i < 3; i++) {
        values[i] = (double)powf(shown[i], GAMMA);
    }
    return is_used;
}

static bool edit_numbers(const undine_setting *setting, double *values) {
    double span = setting->slider[1] - setting->slider[0];
    int decimals = setting->type == UNDINE_SETTING_INTEGER
                       ? 0
                       : (int)fmin(fmax(3 - floor(log10(span)), setting->count > 1 ? 1 : 0), 6);
    char format[48];
    snprintf(format, sizeof format, "%%.%df %s", decimals,
             setting->count > 1 || strchr(setting->unit, '%') != NULL ? "" : setting->unit);
    if (setting->count > 1 || setting->type == UNDINE_SETTING_INTEGER) {
        return ui_numbers("##value", values, (int)setting->count, (float)fmin(span / 400, setting->count > 1 ? 0.1 : 1),
                          format);
    }
    return ui_slider("##value", values, setting->slider, format,
                     setting->slider[0] > 0 && setting->slider[1] > 200 * setting->slider[0]);
}

static void edit_value(const field *own) {
    const undine_setting *setting = own->setting;
    viewer *app = own->app;
    double values[UNDINE_MAX_SETTING_COUNT] = {0};
    char path[sizeof app->edit_path];
    undine_settings_get(own->table, own->def, setting->name, values, UNDINE_MAX_SETTING_COUNT);
    snprintf(path, sizeof path, "%s/%s", app->selection, setting->name);
    if (setting->type == UNDINE_SETTING_CHOICE) {
        int chosen = (int)values[0];
        if (ui_choice("##value", setting->choices, &chosen)) {
            viewer_set(app, app->selection, setting->name, setting->choices[chosen]);
        }
        return;
    }
    if (strcmp(path, app->edit_path) == 0) {
        memcpy(values, app->edit_numbers, sizeof values);
    }
    if (setting->type == UNDINE_SETTING_COLOR ? edit_color(values) : edit_numbers(setting, values)) {
        for (uint32_t i = 0; i < setting->count && !ui_wants_keys(); i++) {
            values[i] =
                fmin(fmax(setting->type == UNDINE_SETTING_INTEGER ? round(values[i]) : values[i], setting->range[0]),
                     setting->range[1]);
        }
        viewer_set_numbers(app, app->selection, setting->name, values, setting->count);
    }
}

/// An entry of a timeline shows faintly what it leaves as it was.
static void draw_field(const field *own, bool is_unstated) {
    const undine_setting *setting = own->setting;
    const char *dot = strchr(setting->name, '.');
    bool has_unit = setting->count > 1 && setting->unit[0] != '\0';
    char title[TITLE_BYTES];
    char label[2 * TITLE_BYTES];
    make_readable(dot != NULL ? dot + 1 : setting->name, TITLE_BYTES - 1, title);
    snprintf(label, sizeof label, has_unit ? "%s, %s" : "%s", title, setting->unit);
    ui_push_id(setting->name);
    ui_label(is_unstated ? COLOR_FAINT : 0, label);
    show_help(setting);
    ui_same_line(LABEL_WIDTH * ui_line());
    ui_set_width(-1);
    if (setting->type == UNDINE_SETTING_SWITCH) {
        edit_switch(own);
    } else if (setting->type == UNDINE_SETTING_TEXT || setting->type == UNDINE_SETTING_PATH) {
        edit_text(own);
    } else {
        edit_value(own);
    }
    show_help(setting);
    ui_pop_id();
}

/// A search also finds what another choice hides.
static bool is_shown(const field *own) {
    const char *search = own->app->search;
    char title[TITLE_BYTES];
    snprintf(title, sizeof title, "%s", search);
    for (char *letter = title; *letter != '\0'; letter++) {
        *letter = (char)(*letter == ' ' ? '.' : tolower((unsigned char)*letter));
    }
    return search[0] != '\0' ? strstr(own->setting->name, title) != NULL
                             : un_setting_counts(own->table, own->def, own->setting);
}

/// The next setting of a section that is shown, from `*index` on, which is left past it.
static bool next_field(viewer *app, const undine_thing *thing, const char *section, uint32_t *index, field *own) {
    int part = 0;
    const undine_setting *setting = NULL;
    while ((setting = thing_setting_at(thing, (*index)++, &part)) != NULL) {
        char title[TITLE_BYTES];
        *own = (field){app, setting, thing->tables[part], thing->defs[part]};
        section_of(thing, setting, part, title);
        if (strcmp(title, section) == 0 && is_shown(own)) {
            return true;
        }
    }
    return false;
}

static void draw_section(viewer *app, const undine_thing *thing, const char *section, bool starts_open) {
    field own;
    bool is_off = false;
    ui_push_id(section);
    bool is_open = ui_section(section, starts_open, app->search[0] != '\0');
    for (uint32_t i = 0; next_field(app, thing, section, &i, &own);) {
        if (is_section_switch(own.setting)) {
            ui_same_line(LABEL_WIDTH * ui_line());
            edit_switch(&own);
            show_help(own.setting);
            is_off = thing_numbers(thing, own.setting->name, NULL) == 0;
        }
    }
    ui_begin_disabled(is_off);
    for (uint32_t i = 0; is_open && next_field(app, thing, section, &i, &own);) {
        if (!is_section_switch(own.setting)) {
            draw_field(&own, i <= 32 && (thing->unstated >> (i - 1) & 1) != 0);
        }
    }
    ui_end_disabled();
    ui_pop_id();
}

static void draw_sections(viewer *app, const undine_thing *thing) {
    int part = 0;
    bool has_any = false;
    const undine_setting *setting = NULL;
    for (uint32_t i = 0; (setting = thing_setting_at(thing, i, &part)) != NULL; i++) {
        char section[TITLE_BYTES];
        field first;
        uint32_t past = 0;
        section_of(thing, setting, part, section);
        if (next_field(app, thing, section, &past, &first) && past == i + 1) {
            draw_section(app, thing, section,
                         strchr(setting->name, '.') == NULL
                             ? part == 0
                             : strcmp(section, "Sun") == 0 || strcmp(section, "Wind") == 0);
            has_any = true;
        }
    }
    if (!has_any) {
        ui_text(COLOR_FAINT, "None of its settings matches the search.");
    }
}

static void switch_effects(viewer *app, bool is_on) {
    undine_error error;
    undine_thing thing;
    const undine_setting *setting = NULL;
    undine_scene *next = undine_scene_rewrite(app->work.scene, undine_scene_text(app->work.scene), &error);
    undine_scene_look_up(app->work.scene, app->selection, &thing, sizeof thing, NULL);
    for (uint32_t i = 0; (setting = undine_settings_at(undine_look_settings(), i)) != NULL; i++) {
        if (is_section_switch(setting) && (thing_numbers(&thing, setting->name, NULL) != 0) != is_on) {
            next = session_then_edit(next, app->selection, setting->name, is_on ? "true" : "false", &error);
        }
    }
    viewer_propose(app, next, &error);
}

/// The wind and the swell keep their ways, or a shore that faced them might fall in the lee. A sea's sky follows.
static void apply_preset(viewer *app, const undine_thing *water, const char *preset) {
    static const char *const kept[] = {"wind.direction", "swell.direction"};
    undine_error error;
    undine_thing scene;
    undine_scene *next = undine_scene_rewrite(app->work.scene, undine_scene_text(app->work.scene), &error);
    next = session_then_edit(next, app->selection, "preset", preset, &error);
    for (size_t i = 0; i < UN_COUNT_OF(kept); i++) {
        char value[32];
        snprintf(value, sizeof value, "%g", thing_numbers(water, kept[i], NULL));
        next = session_then_edit(next, app->selection, kept[i], value, &error);
    }
    undine_scene_look_up(app->work.scene, "", &scene, sizeof scene, NULL);
    bool is_storm = strcmp(preset, "storm") == 0;
    if (strcmp(water->noun, "ocean") == 0 && is_storm != (thing_numbers(&scene, "sky.clouds", NULL) > OVERCAST)) {
        next = session_then_edit(next, "", "sky.clouds", is_storm ? "0.95" : "0.3", &error);
    }
    viewer_propose(app, next, &error);
}

static void draw_water_buttons(viewer *app, const undine_thing *thing) {
    const char *(*preset_name)(uint32_t) =
        strcmp(thing->noun, "lake") == 0 ? undine_lake_preset_name : undine_ocean_preset_name;
    bool has_presets = strcmp(thing->noun, "river") != 0;
    for (int is_on = 1; is_on >= 0; is_on--) {
        if (ui_button(is_on != 0 ? "All on" : "All off")) {
            switch_effects(app, is_on != 0);
        }
        ui_tooltip("Switches every effect that is drawn.");
        if (is_on != 0 || has_presets) {
            ui_same_line(0);
        }
    }
    for (uint32_t i = 0; has_presets && preset_name(i) != NULL; i++) {
        char title[TITLE_BYTES];
        make_readable(preset_name(i), TITLE_BYTES - 1, title);
        if (ui_button(title)) {
            apply_preset(app, thing, preset_name(i));
        }
        ui_tooltip("Gives it this preset's wind speed, waves and look, and a sea clouds to match.");
        if (preset_name(i + 1) != NULL) {
            ui_same_line(0);
        }
    }
}

void viewer_draw_inspector(viewer *app) {
    undine_thing thing;
    if (undine_scene_look_up(app->work.scene, app->selection, &thing, sizeof thing, NULL) != UNDINE_OK) {
        return;
    }
    ui_set_width(app->selection[0] != '\0' ? -9.6f * ui_line() : -1);
    ui_text_field("##search", "Search the settings", app->search, sizeof app->search);
    if (app->selection[0] != '\0') {
        ui_same_line(0);
        if (ui_button("Look at")) {
            viewer_look_at_selection(app);
        }
        ui_same_line(0);
        if (ui_button("Remove")) {
            viewer_remove(app);
        }
    }
    if (thing.tables[2] == undine_look_settings()) {
        draw_water_buttons(app, &thing);
    }
    ui_begin_scroller(thing.noun, 0);
    ui_push_id(thing.noun);
    draw_sections(app, &thing);
    ui_pop_id();
    ui_end_scroller();
}
