// From a path or an address to the thing that it means.
#pragma once

#include "scene/items.h"

enum { UN_ADDRESS_BYTES = 96 };

typedef struct un_target {
    /// UN_KIND_COUNT, with no list and no item, for the scene itself.
    un_list_id kind;
    un_list *list;
    un_item *item;
    char address[UN_ADDRESS_BYTES];
    /// What follows the thing in the path.
    const char *setting;
} un_target;

/// For a path as undine_scene_set takes it.
undine_status un_target_of_path(const undine_scene *scene, const char *path, un_target *target, undine_error *error);

/// For an address with nothing after it.
undine_status un_target_at(const undine_scene *scene, const char *address, un_target *target, undine_error *error);

un_thing un_target_thing(const undine_scene *scene, const un_target *target);

/// The kind of each list that a target may hold in turn, and that list. Null past the last.
un_list *un_target_list(const undine_scene *scene, const un_target *target, int index, un_list_id *kind);

/// The target for an item of such a list.
un_target un_target_inside(const un_target *holder, un_list_id kind, un_list *list, un_item *item);
