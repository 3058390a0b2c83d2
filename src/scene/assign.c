#include "scene/assign.h"

#include <string.h>

#include "support/numbers.h"

un_thing un_scene_thing(undine_scene_def *def) {
    static const char *const others[] = {"undine",  "waters",   "props", "bodies",  "exclusions", "wakes",
                                         "pushers", "splashes", "lamps", "cameras", "$schema",    NULL};
    return (un_thing){{undine_scene_settings()}, {def}, others};
}

void un_thing_init(un_thing thing) {
    for (int part = 0; part < UNDINE_MAX_THING_PARTS && thing.tables[part] != NULL; part++) {
        undine_settings_init(thing.tables[part], thing.defs[part], thing.tables[part]->def_size);
    }
}

const undine_setting *un_thing_find(const un_thing *thing, const char *name, int *part) {
    for (*part = 0; *part < UNDINE_MAX_THING_PARTS; ++*part) {
        const undine_setting *setting = undine_settings_find(thing->tables[*part], name);
        if (setting != NULL) {
            return setting;
        }
    }
    return NULL;
}

uint32_t un_thing_numbers(const un_thing *thing, const char *name, double *values, uint32_t capacity) {
    int part = 0;
    bool found = un_thing_find(thing, name, &part) != NULL;
    return found ? undine_settings_get(thing->tables[part], thing->defs[part], name, values, capacity) : 0;
}

const char *un_thing_text(const un_thing *thing, const char *name) {
    int part = 0;
    bool found = un_thing_find(thing, name, &part) != NULL;
    return found ? undine_settings_get_text(thing->tables[part], thing->defs[part], name) : NULL;
}

void un_thing_set_text(const un_thing *thing, const char *name, const char *text) {
    int part = 0;
    if (un_thing_find(thing, name, &part) != NULL) {
        undine_settings_set_text(thing->tables[part], thing->defs[part], name, text, NULL);
    }
}

static const undine_setting *setting_at(const un_thing *thing, uint32_t index) {
    int part = 0;
    return un_thing_setting_at(thing, index, &part);
}

/// The first setting in the group of that name, or null.
static const undine_setting *first_of_group(const un_thing *thing, const char *name) {
    size_t length = strlen(name);
    const undine_setting *setting = setting_at(thing, 0);
    for (uint32_t i = 1;
         setting != NULL && !(strncmp(setting->name, name, length) == 0 && setting->name[length] == '.'); i++) {
        setting = setting_at(thing, i);
    }
    return setting;
}

bool un_thing_takes(const un_thing *thing, const char *key) {
    const char *const *other = thing->other_keys;
    while (*other != NULL && strcmp(*other, key) != 0) {
        other++;
    }
    return *other != NULL;
}

bool un_thing_knows(const un_thing *thing, const char *name) {
    int part = 0;
    return un_thing_find(thing, name, &part) != NULL || first_of_group(thing, name) != NULL ||
           un_thing_takes(thing, name);
}

undine_status un_thing_refuse_key(const un_thing *thing, const char *name, undine_error *error) {
    if (un_thing_takes(thing, name)) {
        return UN_FAIL(error, UNDINE_INVALID, "'%s' can be changed only in the scene's file", name);
    }
    if (thing->tables[0] == undine_ocean_settings() && undine_settings_find(undine_lake_settings(), name) != NULL) {
        return UN_FAIL(error, UNDINE_INVALID, "unknown key '%s': only a lake has it", name);
    }
    un_suggestion suggestion = {.typed = name};
    for (uint32_t i = 0; setting_at(thing, i) != NULL; i++) {
        un_suggestion_consider(&suggestion, setting_at(thing, i)->name);
    }
    for (const char *const *key = thing->other_keys; *key != NULL; key++) {
        un_suggestion_consider(&suggestion, *key);
    }
    return UN_FAIL(error, UNDINE_INVALID, "unknown key '%.80s'; the nearest known one is '%s'", name,
                   suggestion.nearest);
}

static undine_status assign_numbers(const undine_settings *table, void *def, const char *name, const un_json *value,
                                    undine_error *error) {
    double numbers[UNDINE_MAX_SETTING_COUNT + 1];
    uint32_t count = 0;
    const un_json *each = value->kind == UN_JSON_ARRAY ? value + 1 : value;
    for (; each < un_json_next(value) && count < UN_COUNT_OF(numbers); each = un_json_next(each)) {
        if (each->kind != UN_JSON_WORD || !un_number_parse(each->text, '.', &numbers[count++])) {
            return UN_FAIL(error, UNDINE_INVALID, "%s holds '%.*s', which is not a finite number%s", name,
                           un_span_shown(each->text), each->text.start,
                           undine_settings_find(table, name)->type == UNDINE_SETTING_COLOR ? " or \"#rrggbb\"" : "");
        }
    }
    return undine_settings_set(table, def, name, numbers, count, error);
}

static undine_status assign_text(const undine_settings *table, void *def, const char *name, const un_json *value,
                                 undine_error *error) {
    un_buffer text = {0};
    un_json_unescape(value, &text);
    undine_status status =
        text.failed ? UN_FAIL_MEMORY(error) : undine_settings_set_text(table, def, name, text.data, error);
    un_buffer_free(&text);
    return status;
}

static undine_status assign_setting(const un_thing *thing, int part, const undine_setting *setting,
                                    const un_json *value, undine_error *error) {
    bool is_switch = setting->type == UNDINE_SETTING_SWITCH && value->kind == UN_JSON_WORD && value->text.length > 1;
    if (value->kind == UN_JSON_STRING || is_switch) {
        return assign_text(thing->tables[part], thing->defs[part], setting->name, value, error);
    }
    if (un_setting_takes_text(setting)) {
        return UN_FAIL(error, UNDINE_INVALID, "%s must be text in double quotes", setting->name);
    }
    return assign_numbers(thing->tables[part], thing->defs[part], setting->name, value, error);
}

static bool is_repeated(const un_json *object, const un_json *key) {
    for (const un_json *earlier = object + 1; earlier < key; earlier = un_json_next(earlier + 1)) {
        if (earlier->text.length == key->text.length &&
            memcmp(earlier->text.start, key->text.start, key->text.length) == 0) {
            return true;
        }
    }
    return false;
}

static undine_status assign_members(const un_thing *thing, const char *group, const un_json *object, unsigned *line,
                                    undine_error *error) {
    undine_status status = UNDINE_OK;
    for (const un_json *key = object + 1; status == UNDINE_OK && key < un_json_next(object);
         key = un_json_next(key + 1)) {
        un_buffer name = {0};
        un_buffer_print(&name, "%s%s", group, group[0] != '\0' ? "." : "");
        un_json_unescape(key, &name);
        *line = key->line;
        if (name.failed) {
            status = UN_FAIL_MEMORY(error);
        } else if (is_repeated(object, key)) {
            status = UN_FAIL(error, UNDINE_INVALID, "'%s' is given twice", name.data);
        } else if (!un_thing_takes(thing, name.data)) {
            status = un_thing_assign(thing, name.data, key + 1, line, error);
        }
        un_buffer_free(&name);
    }
    return status;
}

undine_status un_thing_assign(const un_thing *thing, const char *name, const un_json *value, unsigned *line,
                              undine_error *error) {
    int part = 0;
    const undine_setting *setting = un_thing_find(thing, name, &part);
    if (setting != NULL) {
        return assign_setting(thing, part, setting, value, error);
    }
    const undine_setting *member = first_of_group(thing, name);
    if (member == NULL) {
        return un_thing_refuse_key(thing, name, error);
    }
    if (value->kind != UN_JSON_OBJECT) {
        return UN_FAIL(error, UNDINE_INVALID, "%s is a group of settings, such as %s, and must be an object in { }",
                       name, member->name);
    }
    return assign_members(thing, name, value, line, error);
}

undine_setting un_setting_with_selection(const undine_setting *setting) {
    undine_setting known = *setting;
    if (strcmp(setting->name, "spectrum.file") == 0) {
        known.selector = "source";
        known.selected = "measured";
    }
    return known;
}

static undine_status refuse_rivals(const un_thing *thing, const un_json *object, unsigned *line, undine_error *error) {
    for (uint32_t i = 0; setting_at(thing, i) != NULL; i++) {
        undine_setting one = un_setting_with_selection(setting_at(thing, i));
        for (uint32_t j = 0; one.selector != NULL && j < i && un_json_at(object, one.name) != NULL; j++) {
            undine_setting other = un_setting_with_selection(setting_at(thing, j));
            if (other.selector != NULL && strcmp(one.selector, other.selector) == 0 &&
                strcmp(one.selected, other.selected) != 0 && un_json_at(object, other.name) != NULL) {
                *line = un_json_at(object, one.name)->line;
                return UN_FAIL(error, UNDINE_INVALID, "both %s and %s are given, and only one can count", other.name,
                               one.name);
            }
        }
    }
    return UNDINE_OK;
}

undine_status un_thing_assign_all(const un_thing *thing, const un_json *object, unsigned *line, undine_error *error) {
    UN_TRY(assign_members(thing, "", object, line, error));
    // A choice that is stated outranks one that another key implies, in any order.
    for (uint32_t i = 0; setting_at(thing, i) != NULL; i++) {
        const char *selector = setting_at(thing, i)->selector;
        const un_json *stated = selector != NULL ? un_json_at(object, selector) : NULL;
        UN_TRY(stated != NULL ? un_thing_assign(thing, selector, stated, line, error) : UNDINE_OK);
    }
    return refuse_rivals(thing, object, line, error);
}
