// The list of what a scene holds, with a line on how each water is.
#include <stdio.h>
#include <string.h>

#include <undine/river.h>

#include "viewer/grips.h"

static void describe_water(const viewer *app, const char *name, char *text, size_t capacity) {
    const undine_surface *surface = undine_world_surface(app->work.world);
    undine_water water = undine_water_find(surface, name);
    undine_river_info river;
    undine_water_info sea = {0};
    undine_shore_info shore = {0};
    if (undine_river_describe(surface, water, &river, sizeof river, NULL) == UNDINE_OK) {
        const char *mouth = undine_water_name(surface, river.joins[1]);
        snprintf(text, capacity, "%.0f m long, %.3g m³/s, %u fall%s, %s%.20s", (double)river.length,
                 (double)river.discharges[1], (unsigned)river.fall_count, river.fall_count == 1 ? "" : "s",
                 mouth != NULL ? "into " : "joins nothing", mouth != NULL ? mouth : "");
        return;
    }
    undine_water_describe(surface, water, &sea, sizeof sea, NULL);
    undine_shore_describe(surface, water, &shore, sizeof shore, NULL);
    char baking[32];
    snprintf(baking, sizeof baking, "baking, %d%%", (int)app->oven.percent);
    snprintf(text, capacity, "waves of %.2g m at %.2g s, %s", (double)sea.significant_height, (double)sea.peak_period,
             app->oven.job != NULL ? baking : (shore.is_baked != 0 ? "shore baked" : "no shore"));
}

static void draw_lists(viewer *app, const char *holder, const undine_thing *thing);

static void draw_row(viewer *app, const char *address, uint32_t index) {
    undine_thing thing;
    char label[160];
    if (undine_scene_look_up(app->work.scene, address, &thing, sizeof thing, NULL) != UNDINE_OK) {
        return;
    }
    bool is_water = thing.tables[2] == undine_look_settings();
    snprintf(label, sizeof label, thing.name[0] != '\0' ? "%s" : "%s %u",
             thing.name[0] != '\0' ? thing.name : thing.noun, (unsigned)index + 1);
    ui_push_id(address);
    if (ui_selectable(label, strcmp(app->selection, address) == 0)) {
        snprintf(app->selection, sizeof app->selection, "%s", address);
    }
    if (is_water) {
        describe_water(app, thing.name, label, sizeof label);
        ui_note(label);
    }
    if (grips_is_within(app->selection, address)) {
        draw_lists(app, address, &thing);
    }
    ui_pop_id();
}

static void draw_lists(viewer *app, const char *holder, const undine_thing *thing) {
    for (int i = 0; thing->lists[i] != NULL; i++) {
        const char *list = thing->lists[i];
        char label[96];
        char address[SESSION_ADDRESS_BYTES];
        snprintf(label, sizeof label, "%s (%u)###%s", list, (unsigned)thing->lengths[i], list);
        if (thing->lengths[i] == 0 ||
            !ui_begin_branch(label, strcmp(list, "waters") == 0 || strcmp(list, "zones") == 0)) {
            continue;
        }
        for (uint32_t n = 0; n < thing->lengths[i]; n++) {
            snprintf(address, sizeof address, "%.50s/%.20s/%u", holder, list, (unsigned)n);
            draw_row(app, address, n);
        }
        ui_end_branch();
    }
}

void viewer_draw_outline(viewer *app) {
    undine_thing scene;
    undine_scene_look_up(app->work.scene, "", &scene, sizeof scene, NULL);
    if (ui_selectable("Sun, sky and terrain", app->selection[0] == '\0')) {
        app->selection[0] = '\0';
    }
    draw_lists(app, "", &scene);
}

/// To the selected water or body, or else to the first water.
static void offer_entries(viewer *app) {
    // A list, its noun, and what the menu calls that.
    static const char *const entries[][3] = {{"zones", "zone", "zone"},
                                             {"weather", "change", "change of weather"},
                                             {"tides", "tide", "high or low tide"},
                                             {"gerstner.waves", "wave", "Gerstner wave"},
                                             {"route", "waypoint", "waypoint"},
                                             {"orders", "order", "order"}};
    char holder[SESSION_ADDRESS_BYTES];
    undine_thing thing;
    grips_holder(app->selection[0] != '\0' ? app->selection : "/waters/0", holder);
    if (undine_scene_look_up(app->work.scene, holder, &thing, sizeof thing, NULL) != UNDINE_OK) {
        return;
    }
    for (size_t i = 0; i < UN_COUNT_OF(entries) * UNDINE_MAX_THING_LISTS; i++) {
        const char *const *entry = entries[i / UNDINE_MAX_THING_LISTS];
        const char *list = thing.lists[i % UNDINE_MAX_THING_LISTS];
        char label[160];
        snprintf(label, sizeof label, "%s to '%s'", entry[2], thing.name);
        if (list != NULL && strcmp(list, entry[0]) == 0 && ui_menu_item(label, NULL, false, true)) {
            viewer_add(app, holder, list, entry[1]);
        }
    }
}

static void add_camera(viewer *app) {
    const undine_camera_def *seen = &app->eye.seen;
    char name[64];
    char address[SESSION_ADDRESS_BYTES];
    undine_thing scene;
    un_buffer json = {0};
    things_find_name(app->work.scene, "view", name);
    undine_scene_look_up(app->work.scene, "", &scene, sizeof scene, NULL);
    snprintf(address, sizeof address, "/cameras/%u", (unsigned)thing_length(&scene, "cameras"));
    un_buffer_print(&json, "{ \"name\": \"%s\", \"position\": ", name);
    things_add_numbers(&json, seen->position, 3);
    un_buffer_add(&json, ", \"target\": ");
    things_add_numbers(&json, seen->target, 3);
    un_buffer_add(&json, ", \"fov\": ");
    things_add_numbers(&json, &(double){(double)seen->fov}, 1);
    un_buffer_add(&json, " }");
    viewer_insert(app, address, &json);
    un_buffer_free(&json);
}

void viewer_draw_add_menu(viewer *app) {
    static const char *const kinds[][2] = {{"waters", "ocean"}, {"waters", "lake"},      {"waters", "river"},
                                           {"bodies", "body"},  {"wakes", "wake patch"}, {"lamps", "lamp"}};
    for (size_t i = 0; i < UN_COUNT_OF(kinds); i++) {
        if (ui_menu_item(kinds[i][1], NULL, false, true)) {
            viewer_add(app, "", kinds[i][0], kinds[i][1]);
        }
    }
    if (ui_menu_item("this view as a camera", NULL, false, true)) {
        add_camera(app);
    }
    ui_separator();
    offer_entries(app);
}
