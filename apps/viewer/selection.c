// Selects things in the view, frames them, and adds points to the selected river.
#include <math.h>
#include <stdio.h>
#include <string.h>

#include <undine/river.h>

#include "viewer/grips.h"

void viewer_look_at_selection(viewer *app) {
    un_buffer grips = {0};
    size_t count = 0;
    const grip *list = grips_gather(app, &grips, &count);
    double box[2][3] = {{HUGE_VAL, HUGE_VAL, HUGE_VAL}, {-HUGE_VAL, -HUGE_VAL, -HUGE_VAL}};
    for (size_t i = 0; i < 3 * count; i++) {
        const grip *own = &list[i / 3];
        if (grips_is_within(own->address, app->selection)) {
            box[0][i % 3] = fmin(box[0][i % 3], own->place[i % 3]);
            box[1][i % 3] = fmax(box[1][i % 3], own->place[i % 3]);
        }
    }
    if (box[0][0] <= box[1][0]) {
        flight_frame(
            &app->eye,
            (const double[3]){(box[0][0] + box[1][0]) / 2, (box[0][1] + box[1][1]) / 2, (box[0][2] + box[1][2]) / 2},
            fmax(hypot(box[1][0] - box[0][0], box[1][2] - box[0][2]) / 2, 12));
        app->is_stale = true;
    }
    un_buffer_free(&grips);
}

void viewer_select_at(viewer *app, const pick *at) {
    const undine_world *world = app->work.world;
    float nearest = 2 * GRIP_REACH;
    const char *water = undine_water_name(undine_world_surface(world), at->water);
    char address[SESSION_ADDRESS_BYTES];
    snprintf(app->selection, sizeof app->selection, "%s",
             water != NULL && session_find(app->work.scene, "waters", water, address) ? address : "");
    undine_body body;
    for (uint32_t i = 0; (body = undine_body_at(world, i)).id != 0; i++) {
        undine_motion motion;
        undine_body_def def;
        float pixel[2];
        undine_body_motion(world, body, &motion, NULL);
        undine_body_get(world, body, &def, sizeof def, NULL);
        bool is_seen = flight_project(&app->eye, motion.position, pixel);
        float distance = input_distance_to(&app->keys, pixel);
        if (is_seen && distance < nearest && session_find(app->work.scene, "bodies", def.name, address)) {
            nearest = distance;
            memcpy(app->selection, address, sizeof address);
        }
    }
}

/// It gets the level and the width that the river has beside it, or past an end the ground's level.
bool viewer_add_point(viewer *app, const pick *at) {
    const undine_surface *surface = undine_world_surface(app->work.world);
    char holder[SESSION_ADDRESS_BYTES];
    undine_thing river;
    undine_river_info state;
    undine_river_section section;
    double found[2];
    grips_holder(app->selection, holder);
    undine_scene_look_up(app->work.scene, holder, &river, sizeof river, NULL);
    undine_water water = undine_water_find(surface, strcmp(river.noun, "river") == 0 ? river.name : NULL);
    if (undine_river_describe(surface, water, &state, sizeof state, NULL) != UNDINE_OK) {
        return false;
    }
    undine_river_locate(surface, water, (const double[2]){at->place[0], at->place[2]}, &found[0], &found[1], NULL);
    undine_river_section_at(surface, water, (uint32_t)found[0], &section, sizeof section, NULL, NULL);
    uint32_t index =
        found[0] <= state.gates[0] ? 0 : (found[0] >= state.gates[1] ? state.point_count : section.point + 1);
    double level =
        index % state.point_count != 0 ? (double)section.level : at->place[1] - (at->water.id != 0 ? 0 : 0.4);
    un_buffer json = {0};
    un_buffer_add(&json, "{ \"position\": ");
    things_add_numbers(
        &json,
        (const double[3]){round(10 * at->place[0]) / 10, round(100 * level) / 100, round(10 * at->place[2]) / 10}, 3);
    un_buffer_add(&json, ", \"width\": ");
    things_add_numbers(&json, &(double){ceil(10 * (double)section.width) / 10}, 1);
    un_buffer_add(&json, " }");
    grip made;
    grips_entry(app, holder, "points", thing_numbers(&river, "reverse", NULL) != 0 ? state.point_count - index : index,
                &made, &river);
    viewer_insert(app, made.address, &json);
    un_buffer_free(&json);
    return true;
}
