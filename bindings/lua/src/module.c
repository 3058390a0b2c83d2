// The module's own functions, and what is done to a whole world.
#include <inttypes.h>
#include <stdio.h>

#include "binding.h"

static const char clock_name[] = "undine.Clock";

#ifdef _WIN32
__declspec(dllexport)
#else
UNDINE_API
#endif
    int luaopen_undine(lua_State *lua);

static int new_world(lua_State *lua) {
    undine_world_def def;
    ul_read_def(lua, 1, undine_world_settings(), &def, NULL);
    ul_holder *holder = ul_push_world(lua);
    undine_error error;
    holder->world = undine_world_create(&def, &error);
    return holder->world != NULL ? 1 : ul_check(lua, error.status, &error);
}

static int open_scene(lua_State *lua, bool is_text) {
    size_t size = 0;
    const char *source = luaL_checklstring(lua, 1, &size);
    const char *path = luaL_optstring(lua, 2, "scene.json");
    ul_holder *holder = ul_push_world(lua);
    undine_error error;
    holder->scene = is_text ? undine_scene_parse(source, size, path, &error) : undine_scene_load(source, &error);
    holder->world = holder->scene != NULL ? undine_scene_create_world(holder->scene, NULL, &error) : NULL;
    return holder->world != NULL ? 1 : ul_check(lua, error.status, &error);
}

static int load_scene(lua_State *lua) {
    return open_scene(lua, false);
}

static int parse_scene(lua_State *lua) {
    return open_scene(lua, true);
}

static int world_time(lua_State *lua) {
    lua_pushnumber(lua, undine_world_time(ul_world(lua)));
    return 1;
}

static int set_time(lua_State *lua) {
    return ul_changed(lua, undine_world_set_time(ul_world(lua), luaL_checknumber(lua, 2)));
}

static int step(lua_State *lua) {
    double seconds = luaL_checknumber(lua, 2);
    undine_body helmed = {ul_optional_id(lua, 3, UL_BODY)};
    if (ul_scene(lua) != NULL) {
        undine_error error;
        ul_check(lua, undine_scene_steer(ul_scene(lua), ul_world(lua), helmed, &error), &error);
    }
    return ul_changed(lua, undine_world_step(ul_world(lua), seconds));
}

static int scene_setting(lua_State *lua) {
    undine_scene_def def;
    luaL_argcheck(lua, undine_scene_get(ul_scene(lua), &def, sizeof def, NULL) == UNDINE_OK, 1, "it has no scene");
    return ul_push_setting(lua, (ul_def[]){{undine_scene_settings(), &def}, {0}}, luaL_checkstring(lua, 2));
}

static int hash(lua_State *lua) {
    char digits[17];
    snprintf(digits, sizeof digits, "%016" PRIx64, undine_world_hash(ul_world(lua)));
    lua_pushstring(lua, digits);
    return 1;
}

static undine_status write_world(lua_State *lua, bool is_bake, void *buffer, size_t *size, undine_error *error) {
    uint32_t flags = lua_toboolean(lua, 2) ? UNDINE_SAVE_CALM_WAKES : 0;
    return is_bake ? undine_world_save_bake(ul_world(lua), buffer, *size, size, error)
                   : undine_world_save(ul_world(lua), flags, buffer, *size, size, error);
}

static int push_saved(lua_State *lua, bool is_bake) {
    lua_settop(lua, 2);
    undine_error error;
    size_t size = 0;
    ul_check(lua, write_world(lua, is_bake, NULL, &size, &error), &error);
    char *buffer = lua_newuserdatauv(lua, size, 0);
    ul_check(lua, write_world(lua, is_bake, buffer, &size, &error), &error);
    lua_pushlstring(lua, buffer, size);
    return 1;
}

static int save(lua_State *lua) {
    return push_saved(lua, false);
}

static int save_bake(lua_State *lua) {
    return push_saved(lua, true);
}

static int restore(lua_State *lua) {
    size_t size = 0;
    const char *snapshot = luaL_checklstring(lua, 2, &size);
    return ul_changed(lua, undine_world_restore(ul_world(lua), snapshot, size));
}

static int bake(lua_State *lua) {
    size_t size = 0;
    const char *saved = luaL_optlstring(lua, 2, NULL, &size);
    undine_world *world = ul_world(lua);
    undine_error error;
    undine_bake *job = undine_bake_create(world, &error);
    bool is_done = job != NULL && (saved == NULL || undine_bake_offer(job, saved, size, &error) == UNDINE_OK) &&
                   undine_bake_run(job, NULL, NULL, &error) == UNDINE_OK;
    undine_status status = is_done ? undine_bake_commit(world, job) : error.status;
    undine_bake_destroy(job);
    return ul_check(lua, status, is_done ? undine_world_error(world) : &error);
}

static int new_clock(lua_State *lua) {
    undine_clock_init(lua_newuserdatauv(lua, sizeof(undine_clock), 0), sizeof(undine_clock));
    luaL_setmetatable(lua, clock_name);
    return 1;
}

static int report_to_clock(lua_State *lua) {
    undine_clock *clock = luaL_checkudata(lua, 1, clock_name);
    undine_error error;
    undine_status status = undine_clock_report(clock, luaL_checknumber(lua, 2), luaL_checknumber(lua, 3),
                                               luaL_checknumber(lua, 4), &error);
    return ul_check(lua, status, &error);
}

static int read_clock(lua_State *lua) {
    lua_pushnumber(lua, undine_clock_read(luaL_checkudata(lua, 1, clock_name), luaL_checknumber(lua, 2)));
    return 1;
}

static void define_types(lua_State *lua) {
    static const luaL_Reg world_methods[] = {{"time", world_time},
                                             {"set_time", set_time},
                                             {"step", step},
                                             {"hash", hash},
                                             {"save", save},
                                             {"restore", restore},
                                             {"bake", bake},
                                             {"save_bake", save_bake},
                                             {"scene_setting", scene_setting},
                                             {0}};
    ul_define_world(lua, (const luaL_Reg *[]){world_methods, ul_query_methods, ul_water_makers, ul_ground_makers,
                                              ul_body_makers, ul_wake_makers, NULL});
    const luaL_Reg *methods[UL_INTEGER] = {ul_water_methods,  ul_hull_methods, ul_body_methods,
                                           ul_ground_methods, ul_wake_methods, ul_exclusion_methods};
    for (ul_type type = 0; type < UL_INTEGER; type++) {
        ul_define_thing(lua, type, methods[type]);
    }
    static const luaL_Reg clock_methods[] = {{"report", report_to_clock}, {"read", read_clock}, {0}};
    luaL_newmetatable(lua, clock_name);
    luaL_newlib(lua, clock_methods);
    lua_setfield(lua, -2, "__index");
}

int luaopen_undine(lua_State *lua) {
    static const luaL_Reg functions[] = {{"world", new_world},           {"load_scene", load_scene},
                                         {"parse_scene", parse_scene},   {"clock", new_clock},
                                         {"settings", ul_list_settings}, {0}};
    define_types(lua);
    luaL_newlib(lua, functions);
    lua_pushstring(lua, undine_version());
    lua_setfield(lua, -2, "version");
    lua_pushinteger(lua, undine_simulation_version());
    lua_setfield(lua, -2, "simulation_version");
    return 1;
}
