#include "editor/things.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include <undine/query.h>

#include "support/numbers.h"

double thing_numbers(const undine_thing *thing, const char *name, double values[UNDINE_SETTING_MAX_COUNT]) {
    double own[UNDINE_SETTING_MAX_COUNT] = {0};
    for (int part = 0; part < UNDINE_MAX_THING_PARTS && thing->tables[part] != NULL; part++) {
        undine_settings_get(thing->tables[part], thing->defs[part], name, own, UNDINE_SETTING_MAX_COUNT);
    }
    if (values != NULL) {
        memcpy(values, own, sizeof own);
    }
    return own[0];
}

const undine_setting *thing_setting_at(const undine_thing *thing, uint32_t index, int *part) {
    for (*part = 0; *part < UNDINE_MAX_THING_PARTS && thing->tables[*part] != NULL; ++*part) {
        if (index < thing->tables[*part]->count) {
            return undine_settings_at(thing->tables[*part], index);
        }
        index -= thing->tables[*part]->count;
    }
    return NULL;
}

uint32_t thing_length(const undine_thing *thing, const char *list) {
    for (int i = 0; thing->lists[i] != NULL; i++) {
        if (strcmp(thing->lists[i], list) == 0) {
            return thing->lengths[i];
        }
    }
    return 0;
}

void things_add_numbers(un_buffer *json, const double *values, uint32_t count) {
    un_buffer_add(json, count > 1 ? "[" : "");
    for (uint32_t i = 0; i < count; i++) {
        double steps =
            fabs(values[i]) < 1 && values[i] != 0 ? pow(10, fmin(3 - floor(log10(fabs(values[i]))), 12)) : 1000;
        un_buffer_add(json, i > 0 ? ", " : "");
        un_number_add_double(json, round(values[i] * steps) / steps + 0.0);
    }
    un_buffer_add(json, count > 1 ? "]" : "");
}

void things_find_name(const undine_scene *scene, const char *stem, char name[64]) {
    char address[SESSION_ADDRESS_BYTES];
    snprintf(name, 64, "%.50s", stem);
    for (int number = 2; session_find(scene, NULL, name, address); number++) {
        snprintf(name, 64, "%.50s%d", stem, number);
    }
}

static void add_key(un_buffer *json, const char *key, const double *values, uint32_t count) {
    double rounded[UNDINE_SETTING_MAX_COUNT];
    for (uint32_t i = 0; i < count; i++) {
        rounded[i] = round(100 * values[i]) / 100;
    }
    un_buffer_print(json, "%s \"%s\": ", json->size > 0 && json->data[json->size - 1] == '{' ? "" : ",", key);
    things_add_numbers(json, rounded, count);
}

/// The higher of the ground and any water, or `otherwise`.
static double top_at(const undine_world *world, double x, double z, double otherwise) {
    undine_sample there = {.ground = NAN, .height = NAN};
    undine_sample_at(undine_world_surface(world), (undine_water){0}, (const double[3]){x, 1e6, z}, &there, sizeof there,
                     NULL);
    double top = fmax((double)there.ground - 0.4, (double)there.height);
    return isnan(top) ? otherwise : top;
}

static void add_points(un_buffer *json, const undine_world *world, const spot *at) {
    enum { POINTS = 4 };
    double reach = fmax(at->span / 3, 12);
    double heights[2];
    for (int end = 0; end < 2; end++) {
        double run = end == 0 ? -reach : reach;
        heights[end] = top_at(world, at->place[0] + run * at->ahead[0], at->place[2] + run * at->ahead[1], 0);
    }
    double level = HUGE_VAL;
    un_buffer_add(json, ",\n      \"points\": [");
    for (int i = 0; i < POINTS; i++) {
        double run = (heights[1] > heights[0] + 0.2 ? -reach : reach) * (2.0 * i / (POINTS - 1) - 1);
        double place[3] = {at->place[0] + run * at->ahead[0], 0, at->place[2] + run * at->ahead[1]};
        place[1] = level = fmin(level - reach / 1000, top_at(world, place[0], place[2], at->place[1]));
        un_buffer_add(json, i > 0 ? ",\n        {" : "\n        {");
        add_key(json, "position", place, 3);
        add_key(json, "width", &(double){round(fmax(reach / 5, 4))}, 1);
        un_buffer_add(json, " }");
    }
    un_buffer_add(json, "\n      ]");
}

void things_add_new(un_buffer *json, const char *noun, const char *name, const undine_world *world, const spot *at) {
    const double center[2] = {at->place[0], at->place[2]};
    double size = round(fmax(at->span / 3, 4));
    un_buffer_add(json, name[0] != '\0' ? "{ \"name\": " : "{");
    if (name[0] != '\0') {
        un_text_add_json(json, name);
    }
    if (strcmp(noun, "ocean") == 0 || strcmp(noun, "lake") == 0 || strcmp(noun, "river") == 0) {
        un_buffer_print(json, ", \"type\": \"%s\"", noun);
    }
    if (strcmp(noun, "river") == 0) {
        add_points(json, world, at);
    } else if (strcmp(noun, "lake") == 0) {
        add_key(json, "level", &(double){at->place[1] + 0.5}, 1);
        add_key(json, "center", center, 2);
        add_key(json, "size", (const double[2]){size, size}, 2);
    } else if (strcmp(noun, "zone") == 0 || strcmp(noun, "wake patch") == 0) {
        add_key(json, "center", center, 2);
        add_key(json, noun[0] == 'z' ? "radius" : "size", &(double){noun[0] == 'z' ? size / 2 : 4 * size}, 1);
    } else if (strcmp(noun, "body") == 0 || strcmp(noun, "lamp") == 0) {
        add_key(json, "position", (const double[3]){at->place[0], at->place[1] + 1, at->place[2]}, 3);
        un_buffer_add(json, noun[0] == 'b' ? ", \"material\": \"wood\", \"color\": [0.42, 0.3, 0.17]" : "");
    } else if (strcmp(noun, "point") == 0 || strcmp(noun, "waypoint") == 0) {
        add_key(json, "position", noun[0] == 'p' ? at->place : center, noun[0] == 'p' ? 3 : 2);
    } else if (strcmp(noun, "change") == 0 || strcmp(noun, "tide") == 0 || strcmp(noun, "order") == 0) {
        add_key(json, "time", &(double){round(undine_world_time(world))}, 1);
    }
    un_buffer_add(json, " }");
}
