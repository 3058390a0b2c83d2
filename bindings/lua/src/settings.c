// Fills the library's definitions from tables that read as a scene file does, and reads them by name.
#include <string.h>

#include "binding.h"

enum { DEEPEST = 4 };

static const char *const type_names[] = {"float", "double", "integer", "choice", "color", "text", "path", "switch"};

/// The definition that has a setting, or else the first, whose error will suggest another name.
static const ul_def *owner_of(const ul_def *defs, const char *name) {
    const ul_def *owner = defs;
    while (owner->table != NULL && undine_settings_find(owner->table, name) == NULL) {
        owner++;
    }
    return owner->table != NULL ? owner : defs;
}

/// From the value on top.
static void set_one(lua_State *lua, const ul_def *def, const char *name) {
    undine_error error;
    if (lua_type(lua, -1) == LUA_TSTRING || lua_isboolean(lua, -1)) {
        const char *word = lua_toboolean(lua, -1) ? "true" : "false";
        const char *text = lua_isboolean(lua, -1) ? word : lua_tostring(lua, -1);
        ul_check(lua, undine_settings_set_text(def->table, def->def, name, text, &error), &error);
        return;
    }
    double numbers[UNDINE_MAX_SETTING_COUNT] = {lua_tonumber(lua, -1)};
    size_t count = lua_istable(lua, -1) ? (size_t)lua_rawlen(lua, -1) : 1;
    if (lua_istable(lua, -1) && count <= UNDINE_MAX_SETTING_COUNT) {
        ul_read_numbers(lua, -1, name, UL_DOUBLE, numbers, count);
    } else if (lua_type(lua, -1) != LUA_TNUMBER) {
        luaL_error(lua, "%s must be a number, a list of up to four, a string or a boolean", name);
    }
    ul_check(lua, undine_settings_set(def->table, def->def, name, numbers, (uint32_t)count, &error), &error);
}

/// Copies the table on top into the one at `flat`, under keys such as "wind.speed".
static void flatten(lua_State *lua, int flat, const char *prefix, const char *others, int depth) {
    luaL_checkstack(lua, 8, NULL);
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 2)) {
        if (lua_type(lua, -2) != LUA_TSTRING) {
            luaL_error(lua, "each setting needs a name, and one key is a %s", luaL_typename(lua, -2));
        }
        const char *name = lua_pushfstring(lua, "%s%s", prefix, lua_tostring(lua, -2));
        bool is_other = others != NULL && strstr(others, lua_pushfstring(lua, " %s ", name)) != NULL;
        lua_pop(lua, others != NULL);
        if (is_other) {
            continue;
        }
        if (lua_istable(lua, -2) && lua_rawlen(lua, -2) == 0 && depth < DEEPEST) {
            const char *group = lua_pushfstring(lua, "%s.", name);
            lua_pushvalue(lua, -3);
            flatten(lua, flat, group, NULL, depth + 1);
            lua_pop(lua, 2);
        } else {
            lua_pushvalue(lua, -2);
            lua_setfield(lua, flat, name);
        }
    }
}

void ul_apply(lua_State *lua, int index, const ul_def *defs, const char *others) {
    if (lua_isnoneornil(lua, index)) {
        return;
    }
    index = lua_absindex(lua, index);
    luaL_checktype(lua, index, LUA_TTABLE);
    lua_newtable(lua);
    int flat = lua_gettop(lua);
    lua_pushvalue(lua, index);
    flatten(lua, flat, "", others, 1);
    // In the library's order, since a table's own differs from run to run and one setting can overrule another.
    for (const ul_def *def = defs; def->table != NULL; def++) {
        for (uint32_t i = 0; i < def->table->count; i++) {
            const char *name = undine_settings_at(def->table, i)->name;
            if (lua_getfield(lua, flat, name) != LUA_TNIL) {
                set_one(lua, def, name);
                lua_pushnil(lua);
                lua_setfield(lua, flat, name);
            }
            lua_pop(lua, 1);
        }
    }
    // What is left is unknown, and the library has the words for that.
    lua_pushnil(lua);
    if (lua_next(lua, flat) != 0) {
        set_one(lua, defs, lua_tostring(lua, -2));
    }
    lua_settop(lua, flat - 1);
}

void ul_read_def(lua_State *lua, int index, const undine_settings *table, void *def, const char *others) {
    undine_settings_init(table, def, table->def_size);
    ul_apply(lua, index, (ul_def[]){{table, def}, {0}}, others);
}

/// One thing's settings in the place of a list would otherwise be taken for an empty one.
static bool is_list(lua_State *lua, int index) {
    if (!lua_istable(lua, index)) {
        return false;
    }
    lua_Unsigned keys = 0;
    for (lua_pushnil(lua); lua_next(lua, index) != 0; lua_pop(lua, 1)) {
        keys++;
    }
    return keys == lua_rawlen(lua, index);
}

void *ul_push_defs(lua_State *lua, int index, const undine_settings *table, uint32_t *count, const char *others) {
    index = lua_absindex(lua, index);
    if (!is_list(lua, index) || lua_rawlen(lua, index) > INT32_MAX / table->def_size) {
        luaL_error(lua, "each %s must be a table in a list", table->name);
    }
    *count = (uint32_t)lua_rawlen(lua, index);
    char *defs = lua_newuserdatauv(lua, (size_t)*count * table->def_size, 0);
    for (uint32_t i = 0; i < *count; i++) {
        if (lua_rawgeti(lua, index, i + 1) != LUA_TTABLE) {
            luaL_error(lua, "each %s must be a table in a list", table->name);
        }
        ul_read_def(lua, -1, table, defs + (size_t)i * table->def_size, others);
        lua_pop(lua, 1);
    }
    return defs;
}

static void push_list(lua_State *lua, const double *numbers, uint32_t count) {
    lua_newtable(lua);
    for (uint32_t i = 0; i < count; i++) {
        lua_pushnumber(lua, numbers[i]);
        lua_rawseti(lua, -2, i + 1);
    }
}

int ul_push_setting(lua_State *lua, const ul_def *defs, const char *name) {
    const ul_def *def = owner_of(defs, name);
    const undine_setting *setting = undine_settings_find(def->table, name);
    if (setting == NULL) {
        return luaL_error(lua, "there is no setting '%s'", name);
    }
    const char *text = undine_settings_get_text(def->table, def->def, name);
    double numbers[UNDINE_MAX_SETTING_COUNT] = {0};
    uint32_t count = undine_settings_get(def->table, def->def, name, numbers, UNDINE_MAX_SETTING_COUNT);
    if (setting->type == UNDINE_SETTING_SWITCH) {
        lua_pushboolean(lua, numbers[0] != 0);
    } else if (text != NULL) {
        lua_pushstring(lua, text);
    } else if (count == 1) {
        lua_pushnumber(lua, numbers[0]);
    } else {
        push_list(lua, numbers, count);
    }
    return 1;
}

static void push_description(lua_State *lua, const ul_def *defaults, const undine_setting *setting) {
    const char *const texts[][2] = {
        {"name", setting->name}, {"type", type_names[setting->type]}, {"unit", setting->unit}, {"help", setting->help}};
    lua_newtable(lua);
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        lua_pushstring(lua, texts[i][1]);
        lua_setfield(lua, -2, texts[i][0]);
    }
    ul_push_setting(lua, defaults, setting->name);
    lua_setfield(lua, -2, "default");
    push_list(lua, setting->range, 2);
    lua_setfield(lua, -2, "range");
    push_list(lua, setting->slider, 2);
    lua_setfield(lua, -2, "slider");
    lua_newtable(lua);
    for (int i = 0; setting->choices != NULL && setting->choices[i] != NULL; i++) {
        lua_pushstring(lua, setting->choices[i]);
        lua_rawseti(lua, -2, i + 1);
    }
    lua_setfield(lua, -2, "choices");
}

int ul_list_settings(lua_State *lua) {
    const char *kind = luaL_checkstring(lua, 1);
    for (int i = 0; ul_tables[i] != NULL; i++) {
        const undine_settings *table = ul_tables[i]();
        if (strcmp(table->name, kind) == 0) {
            void *def = lua_newuserdatauv(lua, table->def_size, 0);
            undine_settings_init(table, def, table->def_size);
            lua_newtable(lua);
            for (uint32_t index = 0; index < table->count; index++) {
                push_description(lua, (ul_def[]){{table, def}, {0}}, undine_settings_at(table, index));
                lua_rawseti(lua, -2, index + 1);
            }
            return 1;
        }
    }
    return luaL_error(lua, "there are no settings of '%s'", kind);
}
