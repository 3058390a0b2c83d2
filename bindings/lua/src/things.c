// Worlds and handles as userdata. A thing keeps its world alive, and both outlast what they stand for.
#include "binding.h"

enum { SEA_KILOBYTES = 8192 };

static const char world_name[] = "undine.World";
static const char *const thing_names[UL_INTEGER] = {"undine.Water",  "undine.Hull", "undine.Body",
                                                    "undine.Ground", "undine.Wake", "undine.Exclusion"};

/// Pushes the world that a value is, or is in.
static ul_holder *push_world_of(lua_State *lua, int index) {
    for (int type = 0; type < UL_INTEGER; type++) {
        if (luaL_testudata(lua, index, thing_names[type]) != NULL) {
            lua_getiuservalue(lua, index, 1);
            return luaL_checkudata(lua, -1, world_name);
        }
    }
    ul_holder *holder = luaL_checkudata(lua, index, world_name);
    lua_pushvalue(lua, index);
    return holder;
}

static ul_holder *world_of(lua_State *lua, int index) {
    ul_holder *holder = push_world_of(lua, index);
    lua_pop(lua, 1);
    return holder;
}

static int close_world(lua_State *lua) {
    ul_holder *holder = luaL_checkudata(lua, 1, world_name);
    undine_world_destroy(holder->world);
    undine_scene_destroy(holder->scene);
    *holder = (ul_holder){0};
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

ul_holder *ul_push_world(lua_State *lua) {
    // The collector cannot see a world's memory, so it is told of about as much as a sea takes.
    if (lua_gc(lua, LUA_GCISRUNNING) == 1) {
        lua_gc(lua, LUA_GCSTEP, SEA_KILOBYTES);
    }
    ul_holder *holder = lua_newuserdatauv(lua, sizeof *holder, 0);
    *holder = (ul_holder){0};
    luaL_setmetatable(lua, world_name);
    return holder;
}

const undine_scene *ul_scene(lua_State *lua) {
    return world_of(lua, 1)->scene;
}

undine_world *ul_world(lua_State *lua) {
    undine_world *world = world_of(lua, 1)->world;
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
