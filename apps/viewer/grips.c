#include "viewer/grips.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

void grips_holder(const char *selection, char address[SESSION_ADDRESS_BYTES]) {
    const char *index = selection[0] != '\0' ? strchr(selection + 1, '/') + 1 : selection;
    snprintf(address, SESSION_ADDRESS_BYTES, "%.*s", (int)(index + strcspn(index, "/") - selection), selection);
}

bool grips_is_within(const char *address, const char *outer) {
    size_t length = strlen(outer);
    return strncmp(address, outer, length) == 0 && (address[length] == '\0' || address[length] == '/');
}

bool grips_entry(const viewer *app, const char *holder, const char *list, uint32_t index, grip *own,
                 undine_thing *entry) {
    snprintf(own->address, sizeof own->address, "%.50s/%.20s/%u", holder, list, (unsigned)index);
    return undine_scene_look_up(app->work.scene, own->address, entry, sizeof *entry, NULL) == UNDINE_OK;
}

/// At an offset from the grip's base.
static void add(un_buffer *grips, grip own, grip_kind kind, const char *key, const double offset[3]) {
    own.kind = kind;
    own.key = key;
    for (int axis = 0; axis < 3; axis++) {
        own.place[axis] = own.base[axis] + (offset != NULL ? offset[axis] : 0);
    }
    un_buffer_append(grips, &own, sizeof own);
}

/// From two numbers, at a level, or from three.
static void set_base(grip *own, const undine_thing *thing, const char *key, const double *level) {
    double values[UNDINE_MAX_SETTING_COUNT];
    thing_numbers(thing, key, values);
    memcpy(own->base, level != NULL ? (const double[3]){values[0], *level, values[1]} : values, sizeof own->base);
}

static void gather_river(const viewer *app, const char *holder, const undine_thing *river, un_buffer *grips) {
    grip own = {0};
    undine_thing point;
    for (uint32_t i = 0; grips_entry(app, holder, "points", i, &own, &point); i++) {
        grip beside[2];
        undine_thing other;
        set_base(&own, &point, "position", NULL);
        for (uint32_t side = 0; side < 2; side++) {
            set_base(&beside[side],
                     grips_entry(app, holder, "points", i + 2 * side - 1, &beside[side], &other) ? &other : &point,
                     "position", NULL);
        }
        double turn = atan2(beside[1].base[0] - beside[0].base[0], beside[1].base[2] - beside[0].base[2]);
        double half = thing_numbers(&point, "width", NULL) / 2;
        add(grips, own, GRIP_PLACE, "position", NULL);
        add(grips, own, GRIP_WIDTH, "width", (const double[3]){half * cos(turn), 0, -half * sin(turn)});
        add(grips, own, GRIP_WIDTH, "width", (const double[3]){-half * cos(turn), 0, half * sin(turn)});
        for (int axis = 0; axis < 3; axis++) {
            own.base[axis] = (own.base[axis] + beside[1].base[axis]) / 2;
        }
        if (i + 1 < thing_length(river, "points")) {
            add(grips, own, GRIP_BED, "bed_offset",
                (const double[3]){0, -thing_numbers(river, "depth", NULL) - thing_numbers(&point, "bed_offset", NULL),
                                  0});
        }
    }
}

/// A lake, a zone or a wake patch.
static void gather_area(grip own, const undine_thing *thing, double level, un_buffer *grips) {
    double size[UNDINE_MAX_SETTING_COUNT];
    double turn = thing_numbers(thing, "rotation", NULL) * RADIANS_PER_DEGREE;
    thing_numbers(thing, "size", size);
    set_base(&own, thing, "center", &level);
    add(grips, own, GRIP_CENTER, "center", NULL);
    if (strcmp(thing->noun, "zone") == 0 && thing_numbers(thing, "shape", NULL) == 0) {
        add(grips, own, GRIP_RADIUS, "radius", (const double[3]){thing_numbers(thing, "radius", NULL), 0, 0});
        return;
    }
    for (int corner = 0; corner < 4 && size[1] > 0; corner++) {
        double x = size[0] * (corner == 0 || corner == 3 ? -0.5 : 0.5);
        double z = size[1] * (corner < 2 ? -0.5 : 0.5);
        add(grips, own, GRIP_CORNER, "size",
            (const double[3]){x * cos(turn) + z * sin(turn), 0, z * cos(turn) - x * sin(turn)});
    }
}

static void gather_selection(const viewer *app, un_buffer *grips) {
    grip own = {0};
    grip inner = {0};
    undine_thing thing;
    undine_thing entry;
    grips_holder(app->selection, own.address);
    if (undine_scene_look_up(app->work.scene, own.address, &thing, sizeof thing, NULL) != UNDINE_OK) {
        return;
    }
    double level = thing_numbers(&thing, "level", NULL);
    if (undine_settings_find(thing.tables[0], "center") != NULL) {
        gather_area(own, &thing, level, grips);
    } else if (undine_settings_find(thing.tables[0], "position") != NULL) {
        set_base(&own, &thing, "position", NULL);
        add(grips, own, GRIP_PLACE, "position", NULL);
        level = own.base[1];
    }
    gather_river(app, own.address, &thing, grips);
    for (uint32_t i = 0; grips_entry(app, own.address, "zones", i, &inner, &entry); i++) {
        gather_area(inner, &entry, level, grips);
    }
    for (uint32_t i = 0; grips_entry(app, own.address, "route", i, &inner, &entry); i++) {
        set_base(&inner, &entry, "position", &level);
        add(grips, inner, GRIP_CENTER, "position", NULL);
    }
}

const grip *grips_gather(const viewer *app, un_buffer *storage, size_t *count) {
    gather_selection(app, storage);
    *count = storage->size / sizeof(grip);
    return (const grip *)(const void *)storage->data;
}
