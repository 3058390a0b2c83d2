// What the files of the Lua module share. Any of these may raise a Lua error, so none holds memory of its own.
#pragma once

#include <stdbool.h>

#include <lauxlib.h>
#include <lua.h>

#include <undine/scene.h>
#include <undine/undine.h>

typedef enum ul_type {
    // Handles.
    UL_WATER,
    UL_HULL,
    UL_BODY,
    UL_GROUND,
    UL_WAKE,
    UL_EXCLUSION,
    // Numbers.
    UL_INTEGER,
    UL_LONG,
    UL_FLOAT,
    UL_DOUBLE,
    UL_FLAG,
} ul_type;

/// A member of a struct that scripts get as a table. Their lists end with a null name.
typedef struct ul_member {
    const char *name;
    ul_type type;
    size_t offset;
    int count;
} ul_member;

extern const ul_member ul_sample_members[], ul_ray_members[], ul_ride_members[], ul_motion_members[];
extern const ul_member ul_forces_members[], ul_body_info_members[], ul_hull_info_members[], ul_water_info_members[];
extern const ul_member ul_river_info_members[], ul_shore_info_members[];
/// Null past the last.
extern const undine_settings *(*const ul_tables[])(void);

// things.c: worlds and handles as userdata. In every method, the first argument is a world or a thing in one.

/// Makes a world or a handle's metatable.
void ul_define_world(lua_State *lua, const luaL_Reg *const methods[]);
void ul_define_thing(lua_State *lua, ul_type type, const luaL_Reg *methods);

typedef struct ul_holder {
    /// Null once it is closed.
    undine_world *world;
    /// That it was loaded from, or null.
    undine_scene *scene;
} ul_holder;

/// Pushes a closed world, for the caller to fill.
ul_holder *ul_push_world(lua_State *lua);

/// Null if the first argument's world has none.
const undine_scene *ul_scene(lua_State *lua);

/// The first argument's. Ask for it last: an allocation can run a finaliser, and that may close the world.
undine_world *ul_world(lua_State *lua);
const undine_surface *ul_surface(lua_State *lua);

/// Pushes a thing of the first argument's world, or nil. Returns 1.
int ul_push_thing(lua_State *lua, ul_type type, uint32_t id);

/// The id of a thing in the first argument's world. The second takes nil for none.
uint32_t ul_id(lua_State *lua, int index, ul_type type);
uint32_t ul_optional_id(lua_State *lua, int index, ul_type type);

/// Both raise the error of a call that has failed, and otherwise return 0.
int ul_changed(lua_State *lua, undine_status status);
int ul_check(lua_State *lua, undine_status status, const undine_error *error);

// values.c

/// Returns 1.
int ul_push_record(lua_State *lua, const ul_member *members, const void *record);

/// Sets the members that the table at `index` has, and refuses any other key.
void ul_read_record(lua_State *lua, int index, const ul_member *members, void *record);

/// Reads a list of exactly `count` numbers.
void ul_read_numbers(lua_State *lua, int index, const char *name, ul_type type, void *numbers, size_t count);

/// Reads a list of any length into a userdata, which it pushes.
void *ul_push_numbers(lua_State *lua, int index, const char *name, ul_type type, size_t *count);

/// Pushes a table's field, or nil if `index` is nil, and returns its type.
int ul_push_field(lua_State *lua, int index, const char *key);

// settings.c

/// Lists of these end with a null table.
typedef struct ul_def {
    const undine_settings *table;
    void *def;
} ul_def;

/// Changes definitions by the nested table at `index`, or by nothing if that is nil. `others` is null, or the keys that
/// the caller reads itself, each between two spaces.
void ul_apply(lua_State *lua, int index, const ul_def *defs, const char *others);

/// Fills one definition with its defaults, and then does the same.
void ul_read_def(lua_State *lua, int index, const undine_settings *table, void *def, const char *others);

/// The same for each table in a list, into a userdata, which it pushes.
void *ul_push_defs(lua_State *lua, int index, const undine_settings *table, uint32_t *count, const char *others);

/// Pushes one setting's value. Returns 1.
int ul_push_setting(lua_State *lua, const ul_def *defs, const char *name);

int ul_list_settings(lua_State *lua);

// ground.c

/// Reads the `mesh` of the table at `index` into a userdata, which it pushes. Without one, it pushes nil and gives
/// null.
const undine_mesh *ul_push_mesh(lua_State *lua, int index);

// The methods of worlds, and of each kind of thing.
extern const luaL_Reg ul_query_methods[], ul_water_makers[], ul_ground_makers[], ul_body_makers[], ul_wake_makers[];
extern const luaL_Reg ul_water_methods[], ul_hull_methods[], ul_body_methods[], ul_ground_methods[];
extern const luaL_Reg ul_wake_methods[], ul_exclusion_methods[];
