// Meshes, and what is solid: terrains, props and exclusions.
#include "binding.h"

const undine_mesh *ul_push_mesh(lua_State *lua, int index) {
    int type = ul_push_field(lua, index, "mesh");
    if (type == LUA_TNIL) {
        return NULL;
    }
    if (type != LUA_TTABLE) {
        luaL_error(lua, "a mesh must be a table with vertices and indices");
    }
    int table = lua_gettop(lua);
    undine_mesh *mesh = lua_newuserdatauv(lua, sizeof *mesh, 2);
    undine_mesh_init(mesh, sizeof *mesh);
    size_t counts[2] = {0};
    ul_push_field(lua, table, "vertices");
    mesh->vertices = ul_push_numbers(lua, -1, "mesh.vertices", UL_FLOAT, &counts[0]);
    lua_setiuservalue(lua, table + 1, 1);
    ul_push_field(lua, table, "indices");
    uint32_t *indices = ul_push_numbers(lua, -1, "mesh.indices", UL_INTEGER, &counts[1]);
    lua_setiuservalue(lua, table + 1, 2);
    if (counts[0] % 3 != 0 || counts[1] % 3 != 0) {
        luaL_error(lua, "a mesh's vertices and indices must come in threes");
    }
    mesh->vertex_count = (uint32_t)(counts[0] / 3);
    mesh->triangle_count = counts[1] / 3;
    mesh->indices = indices;
    for (size_t i = 0; i < counts[1]; i++) {
        if (--indices[i] >= mesh->vertex_count) {
            luaL_error(lua, "mesh.indices must be from 1 to %d", (int)mesh->vertex_count);
        }
    }
    lua_settop(lua, table + 1);
    lua_remove(lua, table);
    return mesh;
}

static int add_terrain(lua_State *lua) {
    undine_terrain_def def;
    ul_read_def(lua, 2, undine_terrain_settings(), &def, NULL);
    size_t count = 0;
    const float *heights = ul_push_numbers(lua, 3, "the heights", UL_FLOAT, &count);
    luaL_argcheck(lua, count == (size_t)def.columns * def.rows, 3,
                  "there must be a height for each column in each row");
    undine_ground ground = {0};
    ul_changed(lua, undine_terrain_create(ul_world(lua), &def, heights, def.columns * sizeof *heights, &ground));
    return ul_push_thing(lua, UL_GROUND, ground.id);
}

static int add_props(lua_State *lua) {
    lua_settop(lua, 2);
    uint32_t count = 0;
    undine_prop_def *defs = ul_push_defs(lua, 2, undine_prop_settings(), &count, " mesh ");
    undine_mesh *meshes = lua_newuserdatauv(lua, count * sizeof *meshes, 0);
    undine_ground *grounds = lua_newuserdatauv(lua, count * sizeof *grounds, 0);
    // It keeps the meshes alive until the props take their places.
    lua_newtable(lua);
    for (uint32_t i = 0; i < count; i++) {
        lua_rawgeti(lua, 2, i + 1);
        const undine_mesh *mesh = ul_push_mesh(lua, -1);
        undine_mesh_init(&meshes[i], sizeof *meshes);
        if (mesh != NULL) {
            meshes[i] = *mesh;
            defs[i].shape = UNDINE_SHAPE_MESH;
        }
        lua_rawseti(lua, -3, i + 1);
        lua_pop(lua, 1);
    }
    ul_changed(lua, undine_props_create(ul_world(lua), defs, count, sizeof *defs, meshes, sizeof *meshes, grounds));
    for (uint32_t i = 0; i < count; i++) {
        ul_push_thing(lua, UL_GROUND, grounds[i].id);
        lua_rawseti(lua, -2, i + 1);
    }
    return 1;
}

static int carved_heights(lua_State *lua) {
    undine_ground ground = {ul_id(lua, 1, UL_GROUND)};
    undine_terrain_def def;
    undine_error error;
    ul_check(lua, undine_terrain_get(ul_surface(lua), ground, &def, sizeof def, NULL, &error), &error);
    float *heights = lua_newuserdatauv(lua, sizeof *heights * def.columns * def.rows, 0);
    undine_status status =
        undine_terrain_read_carved(ul_surface(lua), ground, (uint32_t[2]){0}, (uint32_t[]){def.columns, def.rows},
                                   heights, def.columns * sizeof *heights, &error);
    ul_check(lua, status, &error);
    lua_newtable(lua);
    for (uint32_t i = 0; i < def.columns * def.rows; i++) {
        lua_pushnumber(lua, (double)heights[i]);
        lua_rawseti(lua, -2, i + 1);
    }
    return 1;
}

static int destroy_ground(lua_State *lua) {
    return ul_changed(lua, undine_ground_destroy(ul_world(lua), (undine_ground){ul_id(lua, 1, UL_GROUND)}));
}

static int add_exclusion(lua_State *lua) {
    lua_settop(lua, 2);
    undine_exclusion_def def;
    ul_read_def(lua, 2, undine_exclusion_settings(), &def, " mesh ");
    const undine_mesh *mesh = ul_push_mesh(lua, 2);
    def.shape = mesh != NULL ? UNDINE_SHAPE_MESH : def.shape;
    undine_exclusion exclusion = {0};
    ul_changed(lua, undine_exclusion_create(ul_world(lua), &def, mesh, &exclusion));
    return ul_push_thing(lua, UL_EXCLUSION, exclusion.id);
}

static int move_exclusion(lua_State *lua) {
    undine_exclusion exclusion = {ul_id(lua, 1, UL_EXCLUSION)};
    double position[3];
    float rotation[4] = {0, 0, 0, 1};
    ul_read_numbers(lua, 2, "the position", UL_DOUBLE, position, 3);
    if (!lua_isnoneornil(lua, 3)) {
        ul_read_numbers(lua, 3, "the rotation", UL_FLOAT, rotation, 4);
    }
    undine_body body = {ul_optional_id(lua, 4, UL_BODY)};
    return ul_changed(lua, undine_exclusion_move(ul_world(lua), exclusion, body, position, rotation));
}

static int destroy_exclusion(lua_State *lua) {
    return ul_changed(lua, undine_exclusion_destroy(ul_world(lua), (undine_exclusion){ul_id(lua, 1, UL_EXCLUSION)}));
}

const luaL_Reg ul_ground_makers[] = {
    {"add_terrain", add_terrain}, {"add_props", add_props}, {"add_exclusion", add_exclusion}, {0}};
const luaL_Reg ul_ground_methods[] = {{"carved_heights", carved_heights}, {"destroy", destroy_ground}, {0}};
const luaL_Reg ul_exclusion_methods[] = {{"move", move_exclusion}, {"destroy", destroy_exclusion}, {0}};
