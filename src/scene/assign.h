// JSON values into definitions, through their settings tables. Reading a file and undine_scene_set share this.
#pragma once

#include "scene/json.h"
#include "scene/scene.h"

#define UN_MOST_PARTS 2

/// One thing in a scene: the definitions that make it up, and the keys of its JSON object that are not settings.
typedef struct un_thing {
    const undine_settings *tables[UN_MOST_PARTS];
    void *defs[UN_MOST_PARTS];
    /// Ends with null.
    const char *const *other_keys;
} un_thing;

un_thing un_scene_thing(undine_scene_def *def);
un_thing un_water_thing(un_scene_water *water);
un_thing un_camera_thing(undine_camera_def *camera);

/// The setting of that name, and the part that has it; or null.
const undine_setting *un_thing_find(const un_thing *thing, const char *name, int *part);

/// Whether a name is a setting, a group of settings or one of the other keys.
bool un_thing_knows(const un_thing *thing, const char *name);

/// Sets a setting, or from an object a group of them. `line` receives the line of what failed.
undine_status un_thing_assign(const un_thing *thing, const char *name, const un_json *value, unsigned *line,
                              undine_error *error);

/// Sets all the settings in the thing's own object, passing over its other keys.
undine_status un_thing_assign_all(const un_thing *thing, const un_json *object, unsigned *line, undine_error *error);
