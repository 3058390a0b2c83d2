// Oceans, lakes and rivers, and their weather.
#include "binding.h"

/// All the settings of a water of any type.
typedef struct water_defs {
    uint32_t type;
    union {
        undine_ocean_def ocean;
        undine_lake_def lake;
        undine_river_def river;
    } own;
    undine_look_def look;
} water_defs;

static const char *const type_names[] = {"ocean", "lake", "river"};
static const undine_settings *(*const type_tables[])(void) = {undine_ocean_settings, undine_lake_settings,
                                                              undine_river_settings};

#define TABLES_OF(defs)                                                                                                \
    (ul_def[]) {                                                                                                       \
        {type_tables[(defs)->type](), &(defs)->own}, {undine_look_settings(), &(defs)->look}, {0},                     \
    }

static undine_water self(lua_State *lua) {
    return (undine_water){ul_id(lua, 1, UL_WATER)};
}

static void dress(lua_State *lua, int index, water_defs *defs) {
    bool has_presets = defs->type != UNDINE_WATER_RIVER;
    if (has_presets && ul_push_field(lua, index, "preset") != LUA_TNIL) {
        const char *preset = luaL_tolstring(lua, -1, NULL);
        undine_error error;
        undine_status status = defs->type == UNDINE_WATER_LAKE
                                   ? undine_lake_def_preset(&defs->own.lake, preset, &error)
                                   : undine_ocean_def_preset(&defs->own.ocean, preset, &error);
        ul_check(lua, status, &error);
        ul_check(lua, undine_look_def_preset(&defs->look, preset, &error), &error);
    }
    ul_apply(lua, index, TABLES_OF(defs), has_presets ? " preset " : NULL);
}

static water_defs new_defs(lua_State *lua, int index, uint32_t type) {
    lua_settop(lua, index);
    water_defs defs = {.type = type};
    undine_settings_init(type_tables[type](), &defs.own, type_tables[type]()->def_size);
    undine_look_def_init(&defs.look, sizeof defs.look);
    if (type != UNDINE_WATER_OCEAN) {
        undine_look_def_preset(&defs.look, type_names[type], NULL);
    }
    dress(lua, index, &defs);
    return defs;
}

static int push_dressed(lua_State *lua, undine_water water, const water_defs *defs) {
    ul_changed(lua, undine_water_set_look(ul_world(lua), water, &defs->look));
    return ul_push_thing(lua, UL_WATER, water.id);
}

static int add_ocean(lua_State *lua) {
    water_defs defs = new_defs(lua, 2, UNDINE_WATER_OCEAN);
    undine_water water = {0};
    ul_changed(lua, undine_ocean_create(ul_world(lua), &defs.own.ocean, &water));
    return push_dressed(lua, water, &defs);
}

static int add_lake(lua_State *lua) {
    water_defs defs = new_defs(lua, 2, UNDINE_WATER_LAKE);
    undine_water water = {0};
    ul_changed(lua, undine_lake_create(ul_world(lua), &defs.own.lake, &water));
    return push_dressed(lua, water, &defs);
}

static int add_river(lua_State *lua) {
    water_defs defs = new_defs(lua, 3, UNDINE_WATER_RIVER);
    uint32_t count = 0;
    const undine_river_point_def *points = ul_push_defs(lua, 2, undine_river_point_settings(), &count, NULL);
    undine_water water = {0};
    ul_changed(lua, undine_river_create(ul_world(lua), &defs.own.river, points, count, sizeof *points, &water));
    return push_dressed(lua, water, &defs);
}

static int find_water(lua_State *lua) {
    const char *name = luaL_checkstring(lua, 2);
    return ul_push_thing(lua, UL_WATER, undine_water_find(ul_surface(lua), name).id);
}

static int list_waters(lua_State *lua) {
    lua_newtable(lua);
    for (uint32_t i = 0, id = 0; (id = undine_water_at(ul_surface(lua), i).id) != 0; i++) {
        ul_push_thing(lua, UL_WATER, id);
        lua_rawseti(lua, -2, i + 1);
    }
    return 1;
}

static undine_water_info info_of(lua_State *lua) {
    undine_water_info info;
    undine_error error;
    ul_check(lua, undine_water_describe(ul_surface(lua), self(lua), &info, sizeof info, &error), &error);
    return info;
}

static water_defs present_defs(lua_State *lua) {
    water_defs defs = {.type = info_of(lua).type};
    const undine_surface *surface = ul_surface(lua);
    undine_water_get_look(surface, self(lua), &defs.look, sizeof defs.look, NULL);
    if (defs.type == UNDINE_WATER_OCEAN) {
        undine_ocean_get(surface, self(lua), &defs.own.ocean, sizeof defs.own.ocean, NULL);
    } else if (defs.type == UNDINE_WATER_LAKE) {
        undine_lake_get(surface, self(lua), &defs.own.lake, sizeof defs.own.lake, NULL);
    } else {
        undine_river_get(surface, self(lua), &defs.own.river, sizeof defs.own.river, NULL);
    }
    return defs;
}

static int get(lua_State *lua) {
    water_defs defs = present_defs(lua);
    return ul_push_setting(lua, TABLES_OF(&defs), luaL_checkstring(lua, 2));
}

static int set(lua_State *lua) {
    luaL_checktype(lua, 2, LUA_TTABLE);
    water_defs defs = present_defs(lua);
    dress(lua, 2, &defs);
    if (defs.type == UNDINE_WATER_OCEAN) {
        ul_changed(lua, undine_ocean_set(ul_world(lua), self(lua), &defs.own.ocean));
    } else if (defs.type == UNDINE_WATER_LAKE) {
        ul_changed(lua, undine_lake_set(ul_world(lua), self(lua), &defs.own.lake));
    } else {
        ul_changed(lua, undine_river_set(ul_world(lua), self(lua), &defs.own.river));
    }
    return ul_changed(lua, undine_water_set_look(ul_world(lua), self(lua), &defs.look));
}

static int change_weather(lua_State *lua) {
    luaL_checktype(lua, 2, LUA_TTABLE);
    double time =
        ul_push_field(lua, 2, "time") == LUA_TNUMBER ? lua_tonumber(lua, -1) : undine_world_time(ul_world(lua));
    undine_weather_def def;
    undine_error error;
    ul_check(lua, undine_water_forecast(ul_surface(lua), self(lua), time, &def, sizeof def, &error), &error);
    ul_apply(lua, 2, (ul_def[]){{undine_weather_settings(), &def}, {0}}, NULL);
    return ul_changed(lua, undine_water_add_weather(ul_world(lua), self(lua), &def, 1, sizeof def));
}

static int clear_weather(lua_State *lua) {
    return ul_changed(lua, undine_water_clear_weather(ul_world(lua), self(lua)));
}

#define LIST_SETTER(name, kind, call)                                                                                  \
    static int name(lua_State *lua) {                                                                                  \
        uint32_t count = 0;                                                                                            \
        const undine_##kind##_def *defs = ul_push_defs(lua, 2, undine_##kind##_settings(), &count, NULL);              \
        return ul_changed(lua, call(ul_world(lua), self(lua), defs, count, sizeof *defs));                             \
    }

LIST_SETTER(set_tides, tide, undine_water_set_tide)
LIST_SETTER(set_zones, zone, undine_water_set_zones)
LIST_SETTER(set_waves, wave, undine_water_set_waves)
LIST_SETTER(set_points, river_point, undine_river_set_points)

static int describe(lua_State *lua) {
    undine_water_info info = info_of(lua);
    return ul_push_record(lua, ul_water_info_members, &info);
}

static int describe_river(lua_State *lua) {
    undine_river_info info;
    undine_error error;
    ul_check(lua, undine_river_describe(ul_surface(lua), self(lua), &info, sizeof info, &error), &error);
    return ul_push_record(lua, ul_river_info_members, &info);
}

static int describe_shore(lua_State *lua) {
    undine_shore_info info;
    undine_error error;
    ul_check(lua, undine_shore_describe(ul_surface(lua), self(lua), &info, sizeof info, &error), &error);
    return ul_push_record(lua, ul_shore_info_members, &info);
}

static int destroy(lua_State *lua) {
    return ul_changed(lua, undine_water_destroy(ul_world(lua), self(lua)));
}

const luaL_Reg ul_water_makers[] = {{"add_ocean", add_ocean},   {"add_lake", add_lake},  {"add_river", add_river},
                                    {"find_water", find_water}, {"waters", list_waters}, {0}};

const luaL_Reg ul_water_methods[] = {{"get", get},
                                     {"set", set},
                                     {"change_weather", change_weather},
                                     {"clear_weather", clear_weather},
                                     {"set_tides", set_tides},
                                     {"set_zones", set_zones},
                                     {"set_waves", set_waves},
                                     {"set_points", set_points},
                                     {"describe", describe},
                                     {"describe_river", describe_river},
                                     {"describe_shore", describe_shore},
                                     {"destroy", destroy},
                                     {0}};
