// JSON values into definitions, through their settings tables. Reading a file and undine_scene_set share this.
#pragma once

#include "scene/scene.h"
#include "support/json.h"
#include "support/settings.h"

/// One thing in a scene: the definitions that make it up, and the keys of its JSON object that are not settings.
typedef struct un_thing {
    const undine_settings *tables[UNDINE_MAX_THING_PARTS];
    void *defs[UNDINE_MAX_THING_PARTS];
    /// Ends with null.
    const char *const *other_keys;
} un_thing;

un_thing un_scene_thing(undine_scene_def *def);

/// Gives every part its defaults.
void un_thing_init(un_thing thing);

/// The thing's settings in turn, through all its parts, and the part that has each; null past the last.
static inline const undine_setting *un_thing_setting_at(const un_thing *thing, uint32_t index, int *part) {
    return un_parts_setting_at(thing->tables, index, part);
}

/// The setting of that name, and the part that has it; or null.
const undine_setting *un_thing_find(const un_thing *thing, const char *name, int *part);

/// As undine_settings_get, _get_text and _set_text, in whichever part has the setting. The last is for valid text.
uint32_t un_thing_numbers(const un_thing *thing, const char *name, double *values, uint32_t capacity);
const char *un_thing_text(const un_thing *thing, const char *name);
void un_thing_set_text(const un_thing *thing, const char *name, const char *text);

static inline bool un_setting_takes_text(const undine_setting *setting) {
    return setting->type == UNDINE_SETTING_TEXT || setting->type == UNDINE_SETTING_PATH ||
           setting->type == UNDINE_SETTING_CHOICE;
}

/// Whether a key that is no setting means anything to it.
bool un_thing_takes(const un_thing *thing, const char *key);

/// Fails, and suggests the nearest key that it has.
undine_status un_thing_refuse_key(const un_thing *thing, const char *name, undine_error *error);

/// Whether a name is a setting, a group of settings or one of the other keys.
bool un_thing_knows(const un_thing *thing, const char *name);

/// Sets a setting, or from an object a group of them. `line` receives the line of what failed.
undine_status un_thing_assign(const un_thing *thing, const char *name, const un_json *value, unsigned *line,
                              undine_error *error);

/// Sets all the settings in the thing's own object, passing over its other keys. Refuses settings that belong to
/// different values of one choice.
undine_status un_thing_assign_all(const un_thing *thing, const un_json *object, unsigned *line, undine_error *error);

/// A copy of a setting with its `selector`. A buoy's file selects in another table, where the schema cannot say so.
undine_setting un_setting_with_selection(const undine_setting *setting);
