#include "editor/things.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include <undine/query.h>

#include "support/numbers.h"

double thing_numbers(const undine_thing *thing, const char *name, double values[UNDINE_MAX_SETTING_COUNT]) {
    double own[UNDINE_MAX_SETTING_COUNT] = {0};
    for (int part = 0; part < UNDINE_MAX_THING_PARTS && thing->tables[part] != NULL; part++) {
        undine_settings_get(thing->tables[part], thing->defs[part], name, own, UNDINE_MAX_SETTING_COUNT);
    }
    if (values != NULL) {
        memcpy(values, own, sizeof own);
    }
    return own[0];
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
    double rounded[UNDINE_MAX_SETTING_COUNT];
    for (uint32_t i = 0; i < count; i++) {
        rounded[i] = round(100 * values[i]) / 100;
    }
    un_buffer_print(json, "%s \"%s\": ", json->size > 0 && json->data[json->size - 1] == '{' ? "" : ",", key);
    things_add_numbers(json, rounded, count);
}

/// The higher of the ground and any water, or `otherwise`.
static double top_at(const undine_world *world, double x, double z, double otherwise) {
    undine_sample there = {.ground = NAN, .height = NAN};
    undine_surface_sample(undine_world_surface(world), (undine_water){0}, (const double[3]){x, 1e6, z}, &there,
                          sizeof there, NULL);
    double top = fmax((double)there.ground - 0.4, (double)there.height);
    return isnan(top) ? otherwise : top;
}

/// The lowest ground within a radius. Turns `way` downhill: a little, or if it is short, freely.
static double lowest_round(const undine_world *world, const double place[3], double radius, double way[2]) {
    double lowest = top_at(world, place[0], place[2], place[1]);
    const double ahead[2] = {way[0], way[1]};
    double best = HUGE_VAL;
    for (int i = 0; i < 16; i++) {
        const double own[2] = {cos(atan(1) * i / 2), sin(atan(1) * i / 2)};
        double top = top_at(world, place[0] + radius * own[0], place[2] + radius * own[1], place[1]);
        double turning = 1 - own[0] * ahead[0] - own[1] * ahead[1];
        lowest = fmin(lowest, top);
        if (top + 0.1 * radius * turning < best && (turning < 0.35 || hypot(ahead[0], ahead[1]) < 0.5)) {
            best = top + 0.1 * radius * turning;
            memcpy(way, own, sizeof own);
        }
    }
    return lowest;
}

/// It finds its way downhill in gentle bends, and lies under the ground on both sides.
static void add_points(un_buffer *json, const undine_world *world, const spot *at) {
    enum { POINTS = 7 };
    double width = round(fmin(fmax(at->span / 20, 3), 12));
    double stride = 1.6 * width;
    double place[3] = {at->place[0], at->place[1], at->place[2]};
    double way[2] = {0.01 * at->ahead[0], 0.01 * at->ahead[1]};
    add_key(json, "depth", &(double){0.12 * width + 0.3}, 1);
    add_key(json, "discharge", &(double){0.08 * width * width}, 1);
    un_buffer_add(json, ",\n      \"points\": [");
    for (int i = 0; i < POINTS; i++) {
        place[1] = fmin(place[1] - (i > 0 ? 0.01 : 0), lowest_round(world, place, stride, way));
        un_buffer_add(json, i > 0 ? ",\n        {" : "\n        {");
        add_key(json, "position", place, 3);
        add_key(json, "width", &width, 1);
        un_buffer_add(json, " }");
        place[0] += stride * way[0];
        place[2] += stride * way[1];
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
