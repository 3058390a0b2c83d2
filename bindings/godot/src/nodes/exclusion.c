// UndineExclusion.
#include <math.h>
#include <string.h>

#include "nodes/floater.h"
#include "nodes/kinds.h"
#include "nodes/shapes.h"
#include "nodes/world.h"

enum { MESH };

typedef struct exclusion_node {
    node base;
    undine_exclusion_def def;
    /// That with which it was made.
    float scale[3];
} exclusion_node;

static void leave(node *self, undine_world *world) {
    undine_exclusion_destroy(world, (undine_exclusion){self->handle});
}

static undine_status remake(exclusion_node *self, undine_world *world, const float scale[3], undine_error *error) {
    undine_exclusion_def def = self->def;
    undine_exclusion made = {0};
    shape_list list = {0};
    for (int axis = 0; axis < 3; axis++) {
        def.extent[axis] *= scale[axis];
        def.scale[axis] = self->scale[axis] = scale[axis];
    }
    shapes_add_faces(&list, gd_ask(self->base.instance.own[MESH], "get_faces"), gd_empty(GD_TYPE(TRANSFORM3D)));
    undine_status status = from_world(
        world, undine_exclusion_create(world, &def, list.count > 0 ? &list.shapes->mesh : NULL, &made), error);
    shapes_free(&list);
    UN_TRY(status);
    leave(&self->base, world);
    self->base.handle = made.id;
    return UNDINE_OK;
}

static undine_status sync_exclusion(node *self, undine_world *world, undine_error *error) {
    exclusion_node *exclusion = (exclusion_node *)self;
    const node *floater = world_above(self, RANK_FLOATER);
    undine_body body = {floater != NULL ? floater->handle : 0};
    gd_value transform = gd_ask(gd_self(self), "get_global_transform");
    node_pose pose = pose_of_transform(body.id != 0 ? gd_multiply(floater_from_world(floater), transform) : transform);
    bool is_changed = self->is_changed;
    for (int axis = 0; axis < 3; axis++) {
        is_changed = is_changed || fabsf(pose.scale[axis] / exclusion->scale[axis] - 1) > 1e-3f;
    }
    UN_TRY(is_changed ? remake(exclusion, world, pose.scale, error) : UNDINE_OK);
    return from_world(
        world, undine_exclusion_move(world, (undine_exclusion){self->handle}, body, pose.position, pose.rotation),
        error);
}

const node_kind exclusion_kind = {
    {"UndineExclusion",
     "Node3D",
     "Keeps the water out of a cabin or a cave. Under a floating body, it moves with that.",
     sizeof(exclusion_node),
     {{undine_exclusion_settings, offsetof(exclusion_node, def), " name position rotation scale ", "Volume"}},
     (const gd_property[]){
         {"mesh", GD_TYPE(OBJECT), NULL, GD_HINT_RESOURCE, "Mesh", "A convex one, for the shape \"mesh\".", NULL}, {0}},
     {node_methods},
     NODE_HOOKS,
     .changed = node_changed,
     .notified = node_notified},
    RANK_FOLLOWER,
    sync_exclusion,
    leave,
    NULL,
    NULL,
};
