// Worlds and handles as userdata. A thing keeps its world alive, and both outlast what they stand for.
#include "binding.h"

static const char world_name[] = "undine.World";
static const char *const thing_names[UL_INTEGER] = {"undine.Water",  "undine.Hull", "undine.Body",
                                                    "undine.Ground", "undine.Wake", "undine.Exclusion"};

/// Pushes the world that a value is, or is in.
static undine_world **push_world_of(lua_State *lua, int index) {
    for (int type = 0; type < UL_INTEGER; type++) {
        if (luaL_testudata(lua, index, thing_names[type]) != NULL) {
            lua_getiuservalue(lua, index, 1);
            return luaL_checkudata(lua, -1, world_name);
        }
    }
    undine_world **world = luaL_checkudata(lua, index, world_name);
    lua_pushvalue(lua, index);
    return world;
}

static undine_world **world_of(lua_State *lua, int index) {
    undine_world **world = push_world_of(lua, index);
    lua_pop(lua, 1);
    return world;
}

static int close_world(lua_State *lua) {
    undine_world **world = luaL_checkudata(lua, 1, world_name);
    undine_world_destroy(*world);
    *world = NULL;
    return 0;
}

static int are_equal(lua_State *lua) {
    const char *name = lua_tostring(lua, lua_upvalueindex(1));
    const uint32_t *one = luaL_testudata(lua, 1, name);
    const uint32_t *other = luaL_testudata(lua, 2, name);
    lua_pushboolean(lua, one != NULL && other != NULL && *one == *other && world_of(lua, 1) == world_of(lua, 2));
    return 1;
}

void ul_define_world(lua_State *lua, const luaL_Reg *const methods[]) {
    luaL_newmetatable(lua, world_name);
    luaL_setfuncs(lua, (luaL_Reg[]){{"__gc", close_world}, {"__close", close_world}, {0}}, 0);
    lua_newtable(lua);
    luaL_setfuncs(lua, (luaL_Reg[]){{"close", close_world}, {0}}, 0);
    for (; *methods != NULL; methods++) {
        luaL_setfuncs(lua, *methods, 0);
    }
    lua_setfield(lua, -2, "__index");
    lua_pop(lua, 1);
}

void ul_define_thing(lua_State *lua, ul_type type, const luaL_Reg *methods) {
    luaL_newmetatable(lua, thing_names[type]);
    lua_pushstring(lua, thing_names[type]);
    lua_pushcclosure(lua, are_equal, 1);
    lua_setfield(lua, -2, "__eq");
    lua_newtable(lua);
    luaL_setfuncs(lua, methods, 0);
    lua_setfield(lua, -2, "__index");
    lua_pop(lua, 1);
}

undine_world **ul_push_world(lua_State *lua) {
    undine_world **world = lua_newuserdatauv(lua, sizeof(undine_world *), 0);
    *world = NULL;
    luaL_setmetatable(lua, world_name);
    return world;
}

undine_world *ul_world(lua_State *lua) {
    undine_world *world = *world_of(lua, 1);
    if (world == NULL) {
        luaL_error(lua, "the world is closed");
    }
    return world;
}

const undine_surface *ul_surface(lua_State *lua) {
    return undine_world_surface(ul_world(lua));
}

int ul_push_thing(lua_State *lua, ul_type type, uint32_t id) {
    if (id == 0) {
        lua_pushnil(lua);
        return 1;
    }
    *(uint32_t *)lua_newuserdatauv(lua, sizeof id, 1) = id;
    luaL_setmetatable(lua, thing_names[type]);
    push_world_of(lua, 1);
    lua_setiuservalue(lua, -2, 1);
    return 1;
}

uint32_t ul_id(lua_State *lua, int index, ul_type type) {
    const uint32_t *id = luaL_checkudata(lua, index, thing_names[type]);
    if (world_of(lua, index) != world_of(lua, 1)) {
        luaL_error(lua, "that %s is of another world", thing_names[type]);
    }
    return *id;
}

uint32_t ul_optional_id(lua_State *lua, int index, ul_type type) {
    return lua_isnoneornil(lua, index) ? 0 : ul_id(lua, index, type);
}

int ul_check(lua_State *lua, undine_status status, const undine_error *error) {
    if (status == UNDINE_OK) {
        return 0;
    }
    undine_error copy = *error;
    return luaL_error(lua, "%s", copy.message);
}

int ul_changed(lua_State *lua, undine_status status) {
    return ul_check(lua, status, undine_world_error(ul_world(lua)));
}
