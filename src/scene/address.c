#include "scene/address.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/sized.h"

_Static_assert(UN_LIST_COUNT < UNDINE_MAX_THING_LISTS, "");

un_thing un_target_thing(const undine_scene *scene, const un_target *target) {
    return target->item != NULL ? un_item_kinds[target->kind].thing(target->item)
                                : un_scene_thing((undine_scene_def *)&scene->def);
}

un_list *un_target_list(const undine_scene *scene, const un_target *target, int index, un_list_id *kind) {
    if (target->item == NULL) {
        *kind = (un_list_id)index;
        return index < UN_LIST_COUNT ? (un_list *)&scene->lists[index] : NULL;
    }
    un_thing thing = un_target_thing(scene, target);
    for (int child = 0; child < UN_MOST_CHILDREN; child++) {
        *kind = un_item_kinds[target->kind].children[child];
        if (*kind != 0 && un_thing_takes(&thing, un_item_kinds[*kind].key) && index-- == 0) {
            return &target->item->children[child];
        }
    }
    return NULL;
}

un_target un_target_inside(const un_target *holder, un_list_id kind, un_list *list, un_item *item) {
    un_target inside = {kind, list, item, "", ""};
    snprintf(inside.address, sizeof inside.address, "%.50s/%.20s/%u", holder->address, un_item_kinds[kind].key,
             (unsigned)item->place);
    return inside;
}

/// What follows a word and a mark at the start of a path, or null if it begins otherwise.
static const char *after(const char *path, const char *word, char mark) {
    size_t length = strlen(word);
    return strncmp(path, word, length) == 0 && path[length] == mark ? path + length + 1 : NULL;
}

/// Goes into the target's lists for as long as its setting begins with the key of one and an index.
static undine_status descend(const undine_scene *scene, un_target *target, char mark, undine_error *error) {
    un_list_id kind = 0;
    un_list *list = NULL;
    for (int i = 0; (list = un_target_list(scene, target, i, &kind)) != NULL; i++) {
        const char *digits = after(target->setting, un_item_kinds[kind].key, mark);
        size_t length = digits != NULL ? strspn(digits, "0123456789") : 0;
        if (length == 0 || (digits[length] != mark && digits[length] != '\0')) {
            continue;
        }
        for (un_item *item = list->items; item != NULL && item < list->items + list->count; item++) {
            if (item->place == strtoul(digits, NULL, 10)) {
                *target = un_target_inside(target, kind, list, item);
                target->setting = digits + length + (digits[length] == mark ? 1 : 0);
                return descend(scene, target, mark, error);
            }
        }
        return UN_FAIL(error, UNDINE_INVALID, "%s has %u entries, which count from 0, and none is %.*s",
                       un_item_kinds[kind].key, (unsigned)list->count, (int)(length < 20 ? length : 20), digits);
    }
    return UNDINE_OK;
}

static undine_status refuse_path(const undine_scene *scene, const char *path, undine_error *error) {
    static const un_list_id fewest_first[] = {UN_WATERS,     UN_CAMERAS, UN_BODIES, UN_WAKES,
                                              UN_EXCLUSIONS, UN_LAMPS,   UN_PROPS};
    char names[260] = "";
    for (size_t i = 0; i < UN_COUNT_OF(fewest_first); i++) {
        const un_list *list = &scene->lists[fewest_first[i]];
        for (uint32_t n = 0; n < list->count; n++) {
            un_list_word(names, sizeof names, un_item_name(fewest_first[i], &list->items[n]));
        }
    }
    undine_error unknown;
    un_thing thing = un_scene_thing((undine_scene_def *)&scene->def);
    un_thing_refuse_key(&thing, path, &unknown);
    return UN_FAIL(error, UNDINE_INVALID, "%.150s. Any other thing's setting begins with its name: %s", unknown.message,
                   names);
}

/// Things in different lists may share a name, so one that has the setting comes first.
static undine_status find_named(const undine_scene *scene, const char *path, un_target *target, undine_error *error) {
    const un_target root = *target;
    for (un_list_id kind = 0; kind < UN_LIST_COUNT; kind++) {
        un_list *list = (un_list *)&scene->lists[kind];
        for (un_item *item = list->items; item < list->items + list->count; item++) {
            const char *setting = after(path, un_item_name(kind, item), '.');
            un_thing thing = un_item_kinds[kind].thing(item);
            bool knows = setting != NULL && un_thing_knows(&thing, setting);
            if (knows || (setting != NULL && target->item == NULL)) {
                *target = un_target_inside(&root, kind, list, item);
                target->setting = setting;
            }
            if (knows) {
                return UNDINE_OK;
            }
        }
    }
    return target->item != NULL ? descend(scene, target, '.', error) : refuse_path(scene, path, error);
}

undine_status un_target_of_path(const undine_scene *scene, const char *path, un_target *target, undine_error *error) {
    if (scene == NULL || path == NULL) {
        return UN_FAIL(error, UNDINE_INVALID, "the scene or the path is null");
    }
    *target = (un_target){UN_KIND_COUNT, .setting = path + (path[0] == '/' ? 1 : 0)};
    if (path[0] == '/' || path[0] == '\0') {
        return descend(scene, target, '/', error);
    }
    un_thing own = un_target_thing(scene, target);
    return un_thing_knows(&own, path) ? UNDINE_OK : find_named(scene, path, target, error);
}

undine_status un_target_at(const undine_scene *scene, const char *address, un_target *target, undine_error *error) {
    UN_TRY(un_target_of_path(scene, address, target, error));
    return target->setting[0] == '\0'
               ? UNDINE_OK
               : UN_FAIL(error, UNDINE_INVALID, "'%.80s' is not the address of a thing, such as /waters/0", address);
}

undine_status undine_scene_look_up(const undine_scene *scene, const char *address, undine_thing *thing, size_t size,
                                   undine_error *error) {
    un_target target;
    UN_TRY(un_target_at(scene, address, &target, error));
    un_thing own = un_target_thing(scene, &target);
    const char *name = un_thing_text(&own, "name");
    undine_thing found = {.noun = "scene", .name = name != NULL ? name : ""};
    if (target.item != NULL) {
        found.unstated = target.item->unchanged;
        found.noun =
            target.kind == UN_WATERS ? un_water_type_name(&target.item->water) : un_item_kinds[target.kind].noun;
    }
    for (int part = 0; part < UNDINE_MAX_THING_PARTS; part++) {
        found.tables[part] = own.tables[part];
        found.defs[part] = own.defs[part];
    }
    un_list_id kind = 0;
    const un_list *list = NULL;
    for (int i = 0; (list = un_target_list(scene, &target, i, &kind)) != NULL; i++) {
        found.lists[i] = un_item_kinds[kind].key;
        found.lengths[i] = list->count;
    }
    return un_sized_write(thing, size, &found, sizeof found, error);
}
