// Asking a world about its water.
#include <math.h>

#include "binding.h"

/// Where it is dry, it gives false and not NaN, which a script would carry into its own sums.
static int push_height(lua_State *lua, float height) {
    if (isnan(height)) {
        lua_pushboolean(lua, false);
    } else {
        lua_pushnumber(lua, (double)height);
    }
    return 1;
}

static int height(lua_State *lua) {
    return push_height(lua, undine_height(ul_world(lua), luaL_checknumber(lua, 2), luaL_checknumber(lua, 3)));
}

static int heights(lua_State *lua) {
    lua_settop(lua, 4);
    size_t count = 0;
    undine_query query;
    undine_query_init(&query, sizeof query);
    query.x = ul_push_numbers(lua, 2, "x", UL_DOUBLE, &count);
    double *z = lua_newuserdatauv(lua, count * sizeof *z, 0);
    ul_read_numbers(lua, 3, "z", UL_DOUBLE, z, count);
    query.z = z;
    query.height = lua_newuserdatauv(lua, count * sizeof *query.height, 0);
    query.count = (uint32_t)count;
    undine_error error;
    ul_check(lua, undine_query_run(ul_surface(lua), &query, &error), &error);
    if (lua_isnil(lua, 4)) {
        lua_createtable(lua, (int)count, 0);
        lua_replace(lua, 4);
    }
    luaL_checktype(lua, 4, LUA_TTABLE);
    for (uint32_t i = 0; i < query.count; i++) {
        push_height(lua, query.height[i]);
        lua_rawseti(lua, 4, i + 1);
    }
    lua_settop(lua, 4);
    return 1;
}

static int sample(lua_State *lua) {
    double point[3];
    ul_read_numbers(lua, 2, "the point", UL_DOUBLE, point, 3);
    undine_water only = {ul_optional_id(lua, 3, UL_WATER)};
    undine_sample found;
    undine_error error;
    ul_check(lua, undine_surface_sample(ul_surface(lua), only, point, &found, sizeof found, &error), &error);
    return ul_push_record(lua, ul_sample_members, &found);
}

static int push_if_wet(lua_State *lua, undine_water water, const ul_member *members, const void *record) {
    return water.id != 0 ? ul_push_record(lua, members, record) : ul_push_thing(lua, UL_WATER, 0);
}

static int cast_ray(lua_State *lua) {
    undine_ray ray;
    undine_ray_init(&ray, sizeof ray);
    ul_read_record(lua, 2, ul_ray_members, &ray);
    undine_error error;
    ul_check(lua, undine_ray_cast(ul_surface(lua), &ray, &error), &error);
    return push_if_wet(lua, ray.hit_water, ul_ray_members, &ray);
}

static int ride(lua_State *lua) {
    undine_ride pose;
    undine_ride_init(&pose, sizeof pose);
    ul_read_record(lua, 2, ul_ride_members, &pose);
    undine_error error;
    ul_check(lua, undine_ride_waves(ul_surface(lua), &pose, &error), &error);
    return push_if_wet(lua, pose.water, ul_ride_members, &pose);
}

const luaL_Reg ul_query_methods[] = {{"height", height},     {"heights", heights}, {"sample", sample},
                                     {"cast_ray", cast_ray}, {"ride", ride},       {0}};
