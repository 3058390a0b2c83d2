// What differs between the things in a scene's lists. Reading, setting and writing are the same for all.
#pragma once

#include "scene/assign.h"

typedef struct un_item_kind {
    const char *key;
    const char *noun;
    un_thing (*thing)(un_item *item);
    /// Sets the defaults, from the keys of an item's object that are not settings. `line` receives the line of a fault.
    undine_status (*start)(un_item *item, const un_json *object, unsigned *line, undine_error *error);
    /// Both draw what follows from its settings together, and check that: after its object has been read, and after
    /// that or a change of one setting. All three may be null.
    undine_status (*finish)(un_thing *thing, const un_json *object, undine_error *error);
    undine_status (*settle)(un_thing *thing, const char *setting, undine_error *error);
    /// The lists that it holds, or 0.
    un_list_id children[UN_MOST_CHILDREN];
    /// The most in its list, or 0 for UN_MOST_ITEMS.
    uint32_t most;
    /// Such items are kept in the order of their `time`, and change only the settings that they name.
    bool is_timeline;
} un_item_kind;

extern const un_item_kind un_item_kinds[UN_KIND_COUNT];

/// Whether one of an item's lists has entries, and a meaning. An item keeps them while its kind gives them none.
bool un_child_counts(un_list_id list, un_item *item, int child);

const char *un_item_name(un_list_id list, un_item *item);

/// Null if there is none of that name.
un_item *un_scene_find(const undine_scene *scene, un_list_id list, const char *name);

/// Checks a name that is about to join a list.
undine_status un_scene_check_name(const undine_scene *scene, un_list_id list, const char *name, undine_error *error);

/// The name of its shape, or null for a thing that has no mesh or size in three dimensions.
const char *un_thing_shape(const un_thing *thing);

const char *un_water_type_name(const un_scene_water *water);

uint32_t un_water_source(const un_scene_water *water);

/// Replaces a water's waves and look.
undine_status un_water_apply_preset(un_scene_water *water, const char *name, undine_error *error);
