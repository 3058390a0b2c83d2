// Numbers, lists and structs, to and from Lua's tables.
#include <string.h>

#include "binding.h"

static size_t width_of(ul_type type) {
    return type == UL_DOUBLE || type == UL_LONG ? 8 : 4;
}

static void push_value(lua_State *lua, ul_type type, const void *value) {
    if (type == UL_FLOAT || type == UL_DOUBLE) {
        lua_pushnumber(lua, type == UL_FLOAT ? (double)*(const float *)value : *(const double *)value);
    } else if (type == UL_FLAG) {
        lua_pushboolean(lua, *(const uint32_t *)value != 0);
    } else if (type == UL_INTEGER || type == UL_LONG) {
        lua_pushinteger(lua, type == UL_LONG ? *(const int64_t *)value : *(const uint32_t *)value);
    } else {
        ul_push_thing(lua, type, *(const uint32_t *)value);
    }
}

int ul_push_record(lua_State *lua, const ul_member *members, const void *record) {
    lua_newtable(lua);
    for (const ul_member *member = members; member->name != NULL; member++) {
        const char *first = (const char *)record + member->offset;
        if (member->count == 1) {
            push_value(lua, member->type, first);
        } else {
            lua_createtable(lua, member->count, 0);
            for (int i = 0; i < member->count; i++) {
                push_value(lua, member->type, first + (size_t)i * width_of(member->type));
                lua_rawseti(lua, -2, i + 1);
            }
        }
        lua_setfield(lua, -2, member->name);
    }
    return 1;
}

static void pop_value(lua_State *lua, const char *name, ul_type type, void *value) {
    double number = lua_tonumber(lua, -1);
    if (type < UL_INTEGER) {
        *(uint32_t *)value = ul_id(lua, lua_gettop(lua), type);
    } else if (lua_type(lua, -1) != LUA_TNUMBER) {
        luaL_error(lua, "%s has a %s where a number must be", name, luaL_typename(lua, -1));
    } else if (type == UL_DOUBLE) {
        *(double *)value = number;
    } else if (type == UL_FLOAT) {
        *(float *)value = (float)number;
    } else if (number >= 0 && number <= UINT32_MAX && number == (uint32_t)number) {
        *(uint32_t *)value = (uint32_t)number;
    } else {
        luaL_error(lua, "%s has %f where a whole number must be", name, number);
    }
    lua_pop(lua, 1);
}

void ul_read_numbers(lua_State *lua, int index, const char *name, ul_type type, void *numbers, size_t count) {
    if (!lua_istable(lua, index) || lua_rawlen(lua, index) != count) {
        luaL_error(lua, "%s must be a list of %I numbers", name, (lua_Integer)count);
    }
    for (size_t i = 0; i < count; i++) {
        lua_rawgeti(lua, index, (lua_Integer)i + 1);
        pop_value(lua, name, type, (char *)numbers + i * width_of(type));
    }
}

void *ul_push_numbers(lua_State *lua, int index, const char *name, ul_type type, size_t *count) {
    index = lua_absindex(lua, index);
    if (!lua_istable(lua, index) || lua_rawlen(lua, index) > INT32_MAX / 8) {
        luaL_error(lua, "%s must be a list of numbers", name);
    }
    *count = (size_t)lua_rawlen(lua, index);
    void *numbers = lua_newuserdatauv(lua, *count * width_of(type), 0);
    ul_read_numbers(lua, index, name, type, numbers, *count);
    return numbers;
}

void ul_read_record(lua_State *lua, int index, const ul_member *members, void *record) {
    luaL_checktype(lua, index, LUA_TTABLE);
    for (lua_pushnil(lua); lua_next(lua, index) != 0;) {
        luaL_argcheck(lua, lua_type(lua, -2) == LUA_TSTRING, index, "its fields must have names");
        const char *key = lua_tostring(lua, -2);
        const ul_member *member = members;
        while (member->name != NULL && strcmp(member->name, key) != 0) {
            member++;
        }
        if (member->name == NULL) {
            luaL_error(lua, "there is no field '%s'", key);
        } else if (member->count == 1) {
            pop_value(lua, key, member->type, (char *)record + member->offset);
        } else {
            ul_read_numbers(lua, -1, key, member->type, (char *)record + member->offset, (size_t)member->count);
            lua_pop(lua, 1);
        }
    }
}

int ul_push_field(lua_State *lua, int index, const char *key) {
    if (lua_isnil(lua, index)) {
        lua_pushnil(lua);
        return LUA_TNIL;
    }
    index = lua_absindex(lua, index);
    luaL_checktype(lua, index, LUA_TTABLE);
    lua_pushstring(lua, key);
    return lua_rawget(lua, index);
}
