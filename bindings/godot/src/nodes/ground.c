#include "nodes/ground.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "nodes/kinds.h"
#include "nodes/terrain_source.h"
#include "nodes/world.h"

static void collect(shape_list *list, gd_value from, uint32_t mask) {
    bool is_body = gd_is(from, "StaticBody3D") && !gd_is(from, "AnimatableBody3D");
    bool is_solid = gd_is(from, "CSGShape3D") && gd_is_true(gd_ask(from, "is_root_shape")) &&
                    gd_is_true(gd_member(from, "use_collision"));
    if ((is_body || is_solid) && ((uint32_t)gd_number(gd_member(from, "collision_layer")) & mask) != 0 &&
        !gd_is_true(GD_CALL(from, "has_meta", gd_text(BUILT_MARK)))) {
        gd_value transform = gd_ask(from, "get_global_transform");
        (is_body ? shapes_add_body : shapes_add)(list, is_body ? from : gd_ask(from, "bake_collision_shape"),
                                                 transform);
    }
    gd_value children = gd_ask(from, "get_children");
    for (size_t i = 0, count = gd_size(children); i < count; i++) {
        size_t mark = gd_mark();
        if (gd_is_true(gd_ask(gd_at(children, i), "is_inside_tree"))) {
            collect(list, gd_at(children, i), mask);
        }
        gd_release(mark);
    }
}

/// Puts those that make up a terrain first, and returns their number.
static uint32_t sort_out_large(shape_list *list, double largest_prop) {
    uint32_t count = 0;
    for (shape *each = list->shapes; each < list->shapes + list->count; each++) {
        double narrowest = fmin(each->bounds[0][1] - each->bounds[0][0], each->bounds[1][1] - each->bounds[1][0]);
        if (each->is_heightmap || narrowest > largest_prop) {
            shape large = *each;
            *each = list->shapes[count];
            list->shapes[count++] = large;
        }
    }
    return count;
}

static void leave(node *self, undine_world *world) {
    ground_node *ground = (ground_node *)self;
    undine_grounds_destroy(world, ground->props, ground->prop_count, sizeof ground->props[0]);
    undine_ground_destroy(world, (undine_ground){self->handle});
    free(ground->props);
    ground->props = NULL;
    ground->prop_count = self->handle = 0;
}

static undine_status read_terrain(const ground_node *self, const shape *large, uint32_t count, terrain_grid *grid,
                                  undine_error *error) {
    const gd_value *own = self->base.instance.own;
    float range[2] = {0};
    gd_unwrap(own[HEIGHT_RANGE], GD_TYPE(VECTOR2), range);
    undine_terrain_def_init(&grid->def, sizeof grid->def);
    grid->def.cell_size[0] = grid->def.cell_size[1] = gd_number(own[CELL_SIZE]);
    UN_TRY(undine_settings_validate(undine_terrain_settings(), &grid->def, error));
    if (gd_is_true(own[HEIGHTMAP])) {
        return terrain_from_picture(grid, own[HEIGHTMAP], range, self->position, error);
    }
    return count > 0 ? terrain_from_shapes(grid, large, count, error) : UNDINE_OK;
}

static undine_status replace(ground_node *self, undine_world *world, const terrain_grid *grid, const shape *props,
                             uint32_t count, undine_error *error) {
    leave(&self->base, world);
    self->built_stamp = 0;
    undine_ground terrain = {0};
    if (grid->heights != NULL) {
        UN_TRY(from_world(
            world, undine_terrain_create(world, &grid->def, grid->heights, grid->def.columns * sizeof(float), &terrain),
            error));
    }
    self->base.handle = terrain.id;
    self->props = calloc(count + 1, sizeof *self->props);
    UN_TRY(self->props != NULL ? props_from_shapes(world, props, count, self->props, error) : UN_FAIL_MEMORY(error));
    self->prop_count = count;
    return UNDINE_OK;
}

static undine_status sync_ground(node *self, undine_world *world, undine_error *error) {
    ground_node *ground = (ground_node *)self;
    const gd_value *own = self->instance.own;
    node_pose pose = pose_of_node(gd_self(self));
    bool has_moved = false;
    for (int axis = 0; axis < 3; axis++) {
        has_moved = has_moved || pose.position[axis] != ground->position[axis];
        ground->position[axis] = pose.position[axis];
    }
    if (!self->is_changed && !has_moved) {
        return UNDINE_OK;
    }
    shape_list list = {0};
    terrain_grid grid = {0};
    collect(&list, GD_CALL(gd_self(self), "get_node_or_null", own[COLLIDERS]),
            (uint32_t)(int64_t)gd_number(own[COLLISION_MASK]));
    uint32_t large = sort_out_large(&list, gd_number(own[LARGEST_PROP]));
    undine_status status =
        list.lacks_memory ? UN_FAIL_MEMORY(error) : read_terrain(ground, list.shapes, large, &grid, error);
    if (status == UNDINE_OK) {
        status = replace(ground, world, &grid, list.count > 0 ? list.shapes + large : NULL, list.count - large, error);
    }
    free(grid.heights);
    shapes_free(&list);
    return status;
}

static const char *advise(node *self) {
    if (self->handle == 0 && self->fault.message[0] == '\0' && !self->is_stale) {
        return "It has no terrain, and so the water has no shore. Give it a heightmap, or a static collider that is "
               "wider than largest_prop.";
    }
    return pose_of_node(gd_self(self)).rotation[3] < 0.99999f ? "A heightmap does not turn with this node." : NULL;
}

static void changed(gd_instance *self, int own) {
    if (own == BUILDS_TERRAIN || own == MATERIAL) {
        ((ground_node *)self)->built_stamp = 0;
    } else if (own != BAKE) {
        node_changed(self, own);
    }
}

/// Shapes come as their scene is made, and those of CSG nodes a moment later.
static void notified(gd_instance *self, int what) {
    enum { NOTIFICATION_READY = 13 };
    node_notified(self, what);
    if (what == NOTIFICATION_READY && !((node *)self)->is_stale) {
        GD_CALL(gd_self(self), "call_deferred", gd_text("refresh"));
    }
}

static gd_value build_mesh(gd_instance *self, const gd_value *arguments) {
    return ground_build_mesh((ground_node *)self, world_get(), (uint32_t)fmin(fmax(gd_number(arguments[0]), 1), 4096));
}

static gd_value build_collider(gd_instance *self, const gd_value *arguments) {
    (void)arguments;
    return ground_build_collider((ground_node *)self, world_get());
}

static gd_value never(gd_instance *self) {
    (void)self;
    return gd_bool(false);
}

static const gd_property properties[] = {
    [HEIGHTMAP] = {"heightmap", GD_TYPE(OBJECT), NULL, GD_HINT_RESOURCE, "Image,Texture2D",
                   "Its red channel, centred on this node, with columns to +X and rows to +Z. Without one, the large "
                   "colliders make the terrain.",
                   NULL},
    [HEIGHT_RANGE] = {"height_range", GD_TYPE(VECTOR2), "Vector2(0, 1)", GD_HINT_NONE, "suffix:m",
                      "The heights of the heightmap's 0 and 1, over this node.", NULL},
    [CELL_SIZE] = {"cell_size", GD_TYPE(FLOAT), "1.0", GD_HINT_RANGE, "0.1,10,0.01,or_less,or_greater,suffix:m",
                   "Between the terrain's samples.", NULL},
    [COLLIDERS] = {"colliders", GD_TYPE(NODE_PATH), "\"..\"", GD_HINT_NONE, "",
                   "The static bodies and CSG shapes under this node are ground.", NULL},
    [COLLISION_MASK] = {"collision_mask", GD_TYPE(INT), "1", GD_HINT_LAYERS, "", "Only those in these layers are.",
                        NULL},
    [LARGEST_PROP] = {"largest_prop", GD_TYPE(FLOAT), "24.0", GD_HINT_RANGE, "1,200,0.1,or_greater,suffix:m",
                      "A collider that is wider both ways is terrain. The others are rocks, piers and bridges.", NULL},
    [BUILDS_TERRAIN] = {"builds_terrain", GD_TYPE(BOOL), NULL, GD_HINT_NONE, "",
                        "Keeps a mesh and a collider of the terrain, with the rivers' beds in it.", NULL},
    [MATERIAL] = {"material", GD_TYPE(OBJECT), NULL, GD_HINT_RESOURCE, "Material", "For that mesh.", NULL},
    [BAKE] = {"bake", GD_TYPE(OBJECT), NULL, GD_HINT_RESOURCE, "UndineBake",
              "The last bake of the shores. The editor saves it beside the scene.", NULL},
    [READ_AGAIN] = {"read_again", GD_TYPE(BOOL), NULL, GD_HINT_NONE, "",
                    "Tick it after moving a collider. It does what refresh() does.", never},
    {0},
};

static const gd_method methods[] = {
    {"build_mesh",
     build_mesh,
     {"mesh", GD_TYPE(OBJECT), "ArrayMesh"},
     {{"stride", GD_TYPE(INT), "1"}},
     "The terrain with the rivers' beds, in the world's coordinates, with a vertex at every so many samples."},
    {"build_collider",
     build_collider,
     {"collider", GD_TYPE(NIL), NULL},
     .help = "The same as a new CollisionShape3D, for a static body at the world's origin."},
    {0},
};

const node_kind ground_kind = {
    {"UndineGround",
     "Node3D",
     "What the water knows of the land: for shores and surf, rivers' beds, and where it is dry.",
     sizeof(ground_node),
     .properties = properties,
     {methods, node_methods},
     NODE_HOOKS,
     .changed = changed,
     .notified = notified},
    RANK_GROUND,
    sync_ground,
    leave,
    NULL,
    advise,
};
