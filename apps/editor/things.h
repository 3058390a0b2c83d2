// Reading a scene's things, and making new ones that suit a place.
#pragma once

#include "editor/session.h"
#include "support/settings.h"

/// The first of a setting's numbers, and all of them if `values` is not null. 0 if the thing has no such setting.
double thing_numbers(const undine_thing *thing, const char *name, double values[UNDINE_MAX_SETTING_COUNT]);

/// The thing's settings in turn, and the part that has each; null past the last.
static inline const undine_setting *thing_setting_at(const undine_thing *thing, uint32_t index, int *part) {
    return un_parts_setting_at(thing->tables, index, part);
}

/// How long one of its lists is.
uint32_t thing_length(const undine_thing *thing, const char *list);

/// Appends a number, or a list of them, rounded to about what a hand can set.
void things_add_numbers(un_buffer *json, const double *values, uint32_t count);

/// `stem`, or that with a number after it if a thing has the name.
void things_find_name(const undine_scene *scene, const char *stem, char name[64]);

/// Where a new thing goes, and how large a view of it is, in metres.
typedef struct spot {
    double place[3];
    double span;
    /// Along x and z: the way that a river runs where the ground is level.
    double ahead[2];
} spot;

/// Appends the JSON of a new "ocean", "lake", "river", "body", "zone" or other noun of a scene's. A river runs down the
/// world's ground.
void things_add_new(un_buffer *json, const char *noun, const char *name, const undine_world *world, const spot *at);
