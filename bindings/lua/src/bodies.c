// Hulls and the bodies that float on them.
#include "binding.h"

static undine_body self(lua_State *lua) {
    return (undine_body){ul_id(lua, 1, UL_BODY)};
}

/// From the list on top. What they point to stays on the stack.
static void read_parts(lua_State *lua, undine_hull_def *def) {
    int list = lua_gettop(lua);
    uint32_t count = 0;
    undine_part_def *parts = ul_push_defs(lua, list, undine_part_settings(), &count, " mesh ");
    for (uint32_t i = 0; i < count && i < UNDINE_MAX_PARTS; i++) {
        luaL_checkstack(lua, LUA_MINSTACK, NULL);
        lua_rawgeti(lua, list, i + 1);
        parts[i].mesh = ul_push_mesh(lua, -1);
        parts[i].shape = parts[i].mesh != NULL ? UNDINE_SHAPE_MESH : parts[i].shape;
    }
    def->shape = UNDINE_HULL_SHAPE_COMPOUND;
    def->parts = parts;
    def->part_count = count;
    def->part_stride = sizeof *parts;
}

/// From the second argument, which may hold a body's settings too if `body` is not null.
static undine_hull make_hull(lua_State *lua, undine_body_def *body) {
    undine_hull_def def;
    undine_hull_def_init(&def, sizeof def);
    def.mesh = ul_push_mesh(lua, 2);
    def.shape = def.mesh != NULL ? UNDINE_HULL_SHAPE_MESH : def.shape;
    if (ul_push_field(lua, 2, "parts") != LUA_TNIL) {
        read_parts(lua, &def);
    }
    const ul_def defs[] = {{undine_body_settings(), body}, {undine_hull_settings(), &def}, {0}};
    ul_apply(lua, 2, body != NULL ? defs : defs + 1, " mesh parts ");
    undine_hull hull = {0};
    ul_changed(lua, undine_hull_create(ul_world(lua), &def, &hull));
    return hull;
}

static int add_hull(lua_State *lua) {
    lua_settop(lua, 2);
    return ul_push_thing(lua, UL_HULL, make_hull(lua, NULL).id);
}

static int describe_hull(lua_State *lua) {
    undine_hull hull = {ul_id(lua, 1, UL_HULL)};
    undine_hull_info info;
    undine_error error;
    ul_check(lua, undine_hull_describe(ul_world(lua), hull, &info, sizeof info, &error), &error);
    return ul_push_record(lua, ul_hull_info_members, &info);
}

static int destroy_hull(lua_State *lua) {
    return ul_changed(lua, undine_hull_destroy(ul_world(lua), (undine_hull){ul_id(lua, 1, UL_HULL)}));
}

static int add_body(lua_State *lua) {
    lua_settop(lua, 2);
    ul_push_field(lua, 2, "hull");
    undine_hull shared = {ul_optional_id(lua, 3, UL_HULL)};
    undine_body_def def;
    undine_body_def_init(&def, sizeof def);
    if (shared.id != 0) {
        ul_read_def(lua, 2, undine_body_settings(), &def, " hull ");
    }
    undine_hull hull = shared.id != 0 ? shared : make_hull(lua, &def);
    undine_body body = {0};
    undine_status status = undine_body_create(ul_world(lua), &def, hull, &body);
    if (shared.id == 0) {
        undine_hull_destroy(ul_world(lua), hull);
    }
    ul_changed(lua, status);
    return ul_push_thing(lua, UL_BODY, body.id);
}

static int find_body(lua_State *lua) {
    const char *name = luaL_checkstring(lua, 2);
    return ul_push_thing(lua, UL_BODY, undine_body_find(ul_world(lua), name).id);
}

static int list_bodies(lua_State *lua) {
    lua_newtable(lua);
    for (uint32_t i = 0, id = 0; (id = undine_body_at(ul_world(lua), i).id) != 0; i++) {
        ul_push_thing(lua, UL_BODY, id);
        lua_rawseti(lua, -2, i + 1);
    }
    return 1;
}

static undine_body_def present_def(lua_State *lua) {
    undine_body_def def;
    undine_error error;
    ul_check(lua, undine_body_get(ul_world(lua), self(lua), &def, sizeof def, &error), &error);
    return def;
}

static int get(lua_State *lua) {
    undine_body_def def = present_def(lua);
    return ul_push_setting(lua, (ul_def[]){{undine_body_settings(), &def}, {0}}, luaL_checkstring(lua, 2));
}

static int set(lua_State *lua) {
    static const char *const starts[] = {"position", "rotation", "velocity", "angular_velocity"};
    for (size_t i = 0; i < sizeof starts / sizeof *starts; i++) {
        if (ul_push_field(lua, 2, starts[i]) != LUA_TNIL) {
            luaL_error(lua, "a body's %s is changed by teleport", starts[i]);
        }
        lua_pop(lua, 1);
    }
    undine_body_def def = present_def(lua);
    ul_apply(lua, 2, (ul_def[]){{undine_body_settings(), &def}, {0}}, NULL);
    return ul_changed(lua,
                      undine_body_set(ul_world(lua), self(lua), &def, (undine_hull){ul_optional_id(lua, 3, UL_HULL)}));
}

static undine_motion present_motion(lua_State *lua) {
    undine_motion motion;
    undine_error error;
    ul_check(lua, undine_body_motion(ul_world(lua), self(lua), &motion, &error), &error);
    return motion;
}

static int push_motion(lua_State *lua) {
    undine_motion motion = present_motion(lua);
    return ul_push_record(lua, ul_motion_members, &motion);
}

static int place(lua_State *lua, bool teleports) {
    undine_body body = self(lua);
    undine_motion motion = present_motion(lua);
    ul_read_record(lua, 2, ul_motion_members, &motion);
    return ul_changed(lua, (teleports ? undine_bodies_teleport : undine_bodies_move)(ul_world(lua), &body, &motion, 1,
                                                                                     sizeof motion));
}

static int move(lua_State *lua) {
    return place(lua, false);
}

static int teleport(lua_State *lua) {
    return place(lua, true);
}

static int push_forces(lua_State *lua) {
    undine_body body = self(lua);
    undine_forces forces;
    ul_changed(lua, undine_bodies_forces(ul_world(lua), luaL_checknumber(lua, 2), &body, &forces, 1, sizeof forces));
    return ul_push_record(lua, ul_forces_members, &forces);
}

static int push_last_forces(lua_State *lua) {
    undine_forces forces;
    undine_error error;
    ul_check(lua, undine_body_last_forces(ul_world(lua), self(lua), &forces, sizeof forces, &error), &error);
    return ul_push_record(lua, ul_forces_members, &forces);
}

static int shove(lua_State *lua) {
    float force[3];
    float torque[3] = {0};
    ul_read_numbers(lua, 2, "the force", UL_FLOAT, force, 3);
    if (!lua_isnoneornil(lua, 3)) {
        ul_read_numbers(lua, 3, "the torque", UL_FLOAT, torque, 3);
    }
    return ul_changed(lua, undine_body_push(ul_world(lua), self(lua), force, torque));
}

static int shove_at(lua_State *lua) {
    float force[3];
    double point[3];
    ul_read_numbers(lua, 2, "the force", UL_FLOAT, force, 3);
    ul_read_numbers(lua, 3, "the point", UL_DOUBLE, point, 3);
    return ul_changed(lua, undine_body_push_point(ul_world(lua), self(lua), force, point));
}

static int steer(lua_State *lua) {
    float throttle = (float)luaL_checknumber(lua, 2);
    return ul_changed(lua, undine_body_steer(ul_world(lua), self(lua), throttle, (float)luaL_checknumber(lua, 3)));
}

static int set_orders(lua_State *lua) {
    uint32_t count = 0;
    const undine_order_def *orders = ul_push_defs(lua, 2, undine_order_settings(), &count, NULL);
    return ul_changed(lua, undine_body_set_orders(ul_world(lua), self(lua), orders, count, sizeof *orders));
}

static int describe(lua_State *lua) {
    undine_body_info info;
    undine_error error;
    ul_check(lua, undine_body_describe(ul_world(lua), self(lua), &info, sizeof info, &error), &error);
    return ul_push_record(lua, ul_body_info_members, &info);
}

static int destroy(lua_State *lua) {
    return ul_changed(lua, undine_body_destroy(ul_world(lua), self(lua)));
}

const luaL_Reg ul_body_makers[] = {
    {"add_hull", add_hull}, {"add_body", add_body}, {"find_body", find_body}, {"bodies", list_bodies}, {0}};
const luaL_Reg ul_hull_methods[] = {{"describe", describe_hull}, {"destroy", destroy_hull}, {0}};
const luaL_Reg ul_body_methods[] = {{"get", get},
                                    {"set", set},
                                    {"motion", push_motion},
                                    {"move", move},
                                    {"teleport", teleport},
                                    {"forces", push_forces},
                                    {"last_forces", push_last_forces},
                                    {"push", shove},
                                    {"push_at", shove_at},
                                    {"steer", steer},
                                    {"set_orders", set_orders},
                                    {"describe", describe},
                                    {"destroy", destroy},
                                    {0}};
