// The carved terrain as a mesh and a collider.
#include <math.h>

#include "nodes/ground.h"
#include "nodes/shapes.h"
#include "nodes/world.h"

enum { INTERNAL_MODE_BACK = 2 };

typedef struct carved {
    undine_terrain_def def;
    /// A PackedByteArray holds them.
    gd_value bytes;
    float *heights;
} carved;

static bool read_carved(const ground_node *self, const undine_world *world, carved *terrain) {
    const undine_surface *surface = undine_world_surface(world);
    undine_ground handle = {self->base.handle};
    if (undine_terrain_get(surface, handle, &terrain->def, sizeof terrain->def, NULL, NULL) != UNDINE_OK) {
        node_report(&self->base, "it has no terrain to build");
        return false;
    }
    void *room = NULL;
    const uint32_t counts[2] = {terrain->def.columns, terrain->def.rows};
    terrain->bytes = gd_bytes((size_t)counts[0] * counts[1] * sizeof(float), &room);
    terrain->heights = room;
    return undine_terrain_read_carved(surface, handle, (const uint32_t[2]){0}, counts, room, counts[0] * sizeof(float),
                                      NULL) == UNDINE_OK;
}

static uint32_t at_most(uint32_t value, uint32_t most) {
    return value < most ? value : most;
}

static void fill_vertex(const carved *terrain, const uint32_t sample[2], uint32_t stride, float *place, float *normal,
                        float *uv) {
    const undine_terrain_def *def = &terrain->def;
    const uint32_t lasts[2] = {def->columns - 1, def->rows - 1};
    const float *height = &terrain->heights[(size_t)sample[1] * def->columns + sample[0]];
    float slope[2];
    for (size_t axis = 0; axis < 2; axis++) {
        size_t step = axis == 0 ? 1 : def->columns;
        uint32_t before = at_most(stride, sample[axis]);
        uint32_t after = at_most(stride, lasts[axis] - sample[axis]);
        slope[axis] =
            (*(height + after * step) - *(height - before * step)) / (float)((before + after) * def->cell_size[axis]);
        place[2 * axis] = (float)(def->origin[axis] + sample[axis] * def->cell_size[axis]);
        uv[axis] = (float)sample[axis] / (float)lasts[axis];
    }
    place[1] = *height;
    normal[1] = 1 / sqrtf(1 + slope[0] * slope[0] + slope[1] * slope[1]);
    normal[0] = -slope[0] * normal[1];
    normal[2] = -slope[1] * normal[1];
}

gd_value ground_build_mesh(const ground_node *self, const undine_world *world, uint32_t stride) {
    carved terrain;
    if (!read_carved(self, world, &terrain)) {
        return GD_NULL;
    }
    uint32_t columns = (terrain.def.columns + stride - 2) / stride + 1;
    uint32_t rows = (terrain.def.rows + stride - 2) / stride + 1;
    size_t count = (size_t)columns * rows;
    void *rooms[4];
    const gd_value bytes[4] = {gd_bytes(count * sizeof(float[3]), &rooms[0]),
                               gd_bytes(count * sizeof(float[3]), &rooms[1]),
                               gd_bytes(count * sizeof(float[2]), &rooms[2]),
                               gd_bytes((size_t)(columns - 1) * (rows - 1) * sizeof(uint32_t[6]), &rooms[3])};
    if (rooms[0] == NULL || rooms[1] == NULL || rooms[2] == NULL || rooms[3] == NULL) {
        return GD_NULL;
    }
    for (size_t i = 0; i < count; i++) {
        const uint32_t sample[2] = {at_most((uint32_t)(i % columns) * stride, terrain.def.columns - 1),
                                    at_most((uint32_t)(i / columns) * stride, terrain.def.rows - 1)};
        fill_vertex(&terrain, sample, stride, (float *)rooms[0] + 3 * i, (float *)rooms[1] + 3 * i,
                    (float *)rooms[2] + 2 * i);
    }
    grid_indices(columns, rows, rooms[3]);
    gd_value mesh = gd_new("ArrayMesh");
    GD_CALL(mesh, "add_surface_from_arrays", gd_int(GD_PRIMITIVE_TRIANGLES),
            gd_mesh_arrays(gd_ask(bytes[0], "to_vector3_array"), gd_ask(bytes[1], "to_vector3_array"),
                           gd_ask(bytes[2], "to_vector2_array"), gd_ask(bytes[3], "to_int32_array")));
    return mesh;
}

/// Godot's heightmaps have cells of one, and may only be scaled alike along all axes.
gd_value ground_build_collider(const ground_node *self, const undine_world *world) {
    carved terrain;
    if (!read_carved(self, world, &terrain)) {
        return GD_NULL;
    }
    const undine_terrain_def *def = &terrain.def;
    double cell = def->cell_size[0];
    for (size_t i = 0; i < (size_t)def->columns * def->rows; i++) {
        terrain.heights[i] /= (float)cell;
    }
    gd_value map = gd_new("HeightMapShape3D");
    gd_assign(map, "map_width", gd_int(def->columns));
    gd_assign(map, "map_depth", gd_int(def->rows));
    gd_assign(map, "map_data", gd_ask(terrain.bytes, "to_float32_array"));
    gd_value collider = gd_new("CollisionShape3D");
    gd_assign(collider, "shape", map);
    gd_assign(collider, "scale", gd_vector(cell, cell, cell));
    gd_assign(
        collider, "position",
        gd_vector(def->origin[0] + cell * (def->columns - 1) / 2, 0, def->origin[1] + cell * (def->rows - 1) / 2));
    return collider;
}

static gd_value build_body(const ground_node *self, const undine_world *world) {
    gd_value body = gd_new("StaticBody3D");
    gd_value shown = gd_new("MeshInstance3D");
    gd_assign(shown, "mesh", ground_build_mesh(self, world, 1));
    gd_assign(shown, "material_override", self->base.instance.own[MATERIAL]);
    gd_assign(body, "top_level", gd_bool(true));
    GD_CALL(body, "set_meta", gd_text(BUILT_MARK), gd_bool(true));
    GD_CALL(body, "add_child", shown);
    GD_CALL(body, "add_child", ground_build_collider(self, world));
    return body;
}

void grounds_keep_built(const undine_world *world) {
    for (node *each = world_first(RANK_GROUND); each != NULL; each = each->next) {
        ground_node *self = (ground_node *)each;
        const undine_surface *surface = undine_world_surface(world);
        undine_terrain_def def;
        bool builds =
            gd_is_true(each->instance.own[BUILDS_TERRAIN]) &&
            undine_terrain_get(surface, (undine_ground){each->handle}, &def, sizeof def, NULL, NULL) == UNDINE_OK;
        uint64_t stamp =
            builds ? undine_terrain_carving_stamp(surface, (undine_ground){each->handle}, (const uint32_t[2]){0},
                                                  (const uint32_t[2]){def.columns, def.rows}) |
                         3
                   : 1;
        if (stamp == self->built_stamp) {
            continue;
        }
        gd_ask(gd_from_id(self->built_id), "queue_free");
        gd_value body = builds ? build_body(self, world) : GD_NULL;
        self->built_stamp = stamp;
        self->built_id = gd_id(body);
        // Whoever hears of a new node may free any other, so the rest wait for the next call.
        if (builds) {
            GD_CALL(gd_self(self), "add_child", body, gd_bool(false), gd_int(INTERNAL_MODE_BACK));
            return;
        }
    }
}
