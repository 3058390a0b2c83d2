// Wake patches, and what stirs them.
#include "binding.h"

static undine_wake self(lua_State *lua) {
    return (undine_wake){ul_id(lua, 1, UL_WAKE)};
}

static int add_wake(lua_State *lua) {
    undine_wake_def def;
    ul_read_def(lua, 2, undine_wake_settings(), &def, NULL);
    undine_wake wake = {0};
    ul_changed(lua, undine_wake_create(ul_world(lua), &def, &wake));
    return ul_push_thing(lua, UL_WAKE, wake.id);
}

static int add_splash(lua_State *lua) {
    undine_splash_def def;
    ul_read_def(lua, 2, undine_splash_settings(), &def, NULL);
    return ul_changed(lua, undine_world_add_splash(ul_world(lua), &def));
}

static int add_pusher(lua_State *lua) {
    undine_pusher_def def;
    ul_read_def(lua, 2, undine_pusher_settings(), &def, NULL);
    return ul_changed(lua, undine_world_add_pusher(ul_world(lua), &def));
}

static int set(lua_State *lua) {
    undine_wake_def def;
    undine_error error;
    ul_check(lua, undine_wake_get(ul_world(lua), self(lua), &def, sizeof def, &error), &error);
    ul_apply(lua, 2, (ul_def[]){{undine_wake_settings(), &def}, {0}}, NULL);
    return ul_changed(lua, undine_wake_set(ul_world(lua), self(lua), &def));
}

static int follow(lua_State *lua) {
    return ul_changed(lua,
                      undine_wake_follow(ul_world(lua), self(lua), (undine_body){ul_optional_id(lua, 2, UL_BODY)}));
}

static int destroy(lua_State *lua) {
    return ul_changed(lua, undine_wake_destroy(ul_world(lua), self(lua)));
}

const luaL_Reg ul_wake_makers[] = {{"add_wake", add_wake}, {"add_splash", add_splash}, {"add_pusher", add_pusher}, {0}};
const luaL_Reg ul_wake_methods[] = {{"set", set}, {"follow", follow}, {"destroy", destroy}, {0}};
