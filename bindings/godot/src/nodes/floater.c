#include "nodes/floater.h"

#include <math.h>
#include <string.h>

#include "nodes/kinds.h"
#include "nodes/shapes.h"
#include "nodes/water.h"
#include "nodes/world.h"

/// In kilograms: that of a RigidBody3D which nobody has weighed.
#define GODOTS_MASS 1.0

enum { KEPT_HULLS = 32, CENTER_OF_MASS_MODE_AUTO = 0, CENTER_OF_MASS_MODE_CUSTOM = 1 };

/// On a body: its own mass and the one that a floater gave it. A duplicate has it too.
static const char weighing_note[] = "_undine_weighing";

/// The last hulls that were made, since equal bodies can share one and a mesh takes a while.
static struct {
    uint64_t hashes[KEPT_HULLS];
    undine_hull hulls[KEPT_HULLS];
    uint32_t next;
} kept;

uint64_t floater_body_id(const node *self) {
    return ((const floater_node *)self)->body_id;
}

gd_value floater_from_world(const node *self) {
    return gd_ask(gd_ask(gd_ask(gd_from_id(floater_body_id(self)), "get_global_transform"), "orthonormalized"),
                  "inverse");
}

static undine_status make_hull(undine_world *world, shape_list *list, undine_hull *hull, undine_error *error) {
    undine_hull_def def;
    undine_hull_def_init(&def, sizeof def);
    for (uint32_t i = 0; i < list->count; i++) {
        list->shapes[i].def.mesh = &list->shapes[i].mesh;
    }
    const undine_part_def *only = &list->shapes->def;
    bool is_plain = list->count == 1 && only->rotation[3] == 1 && only->position[0] == 0 && only->position[1] == 0 &&
                    only->position[2] == 0;
    def.shape = is_plain ? only->shape : UNDINE_HULL_SHAPE_COMPOUND;
    memcpy(def.extent, only->extent, sizeof def.extent);
    def.mesh = only->mesh;
    def.parts = only;
    def.part_count = list->count;
    def.part_stride = sizeof(shape);
    return from_world(world, undine_hull_create(world, &def, hull), error);
}

static undine_status find_hull(undine_world *world, shape_list *list, undine_hull *hull, undine_error *error) {
    UN_TRY(list->lacks_memory ? UN_FAIL_MEMORY(error) : UNDINE_OK);
    UN_TRY(list->count == 0 ? UN_FAIL(error, UNDINE_INVALID, "its body has no collision shape to float by")
                            : UNDINE_OK);
    uint64_t hash = shapes_hash(list);
    for (int i = 0; i < KEPT_HULLS; i++) {
        if (kept.hashes[i] == hash) {
            *hull = kept.hulls[i];
            return UNDINE_OK;
        }
    }
    UN_TRY(make_hull(world, list, hull, error));
    uint32_t slot = kept.next++ % KEPT_HULLS;
    undine_hull_destroy(world, kept.hulls[slot]);
    kept.hulls[slot] = *hull;
    kept.hashes[slot] = hash;
    return UNDINE_OK;
}

static void read_shapes(gd_value body, shape_list *list) {
    node_pose pose = pose_of_node(body);
    for (int axis = 0; axis < 3; axis++) {
        pose.scale[axis] = roundf(pose.scale[axis] * 1024) / 1024;
    }
    shapes_add_body(list, body, GD_CALL(gd_empty(GD_TYPE(TRANSFORM3D)), "scaled", vector_of_floats(pose.scale)));
}

static bool is_name_taken(const node *self, const char *name) {
    uint32_t other = undine_body_find(world_get(), name).id;
    return other != 0 && other != self->handle;
}

/// The body's own mass and centre count if they have been set, and the floater's settings have not.
static undine_body_def def_for(floater_node *self, gd_value body) {
    undine_body_def def = self->def;
    undine_body_def usual;
    undine_body_def_init(&usual, sizeof usual);
    node_pose pose = pose_of_node(body);
    unique_name(body, def.name, is_name_taken, &self->base);
    def.moved_by = UNDINE_MOVED_BY_HOST;
    memcpy(def.position, pose.position, sizeof def.position);
    memcpy(def.rotation, pose.rotation, sizeof def.rotation);
    if (!self->is_rigid) {
        return def;
    }
    gd_unwrap(gd_member(body, "linear_velocity"), GD_TYPE(VECTOR3), def.velocity);
    gd_unwrap(gd_member(body, "angular_velocity"), GD_TYPE(VECTOR3), def.angular_velocity);
    double mass = gd_number(gd_member(body, "mass"));
    self->given_mass = mass != self->mass ? mass : self->given_mass;
    if (self->given_mass != GODOTS_MASS && def.weight == usual.weight && def.density == usual.density) {
        def.weight = UNDINE_WEIGHT_MASS;
        def.mass = (float)self->given_mass;
    }
    if (self->mass == 0 && gd_number(gd_member(body, "center_of_mass_mode")) == CENTER_OF_MASS_MODE_CUSTOM &&
        def.balance == usual.balance) {
        self->def.balance = def.balance = UNDINE_BALANCE_GIVEN;
        gd_unwrap(gd_member(body, "center_of_mass"), GD_TYPE(VECTOR3), def.center_of_mass);
        memcpy(self->def.center_of_mass, def.center_of_mass, sizeof def.center_of_mass);
    }
    return def;
}

static void weigh_body(floater_node *self, const undine_world *world, gd_value body) {
    undine_body_info info;
    undine_body_describe(world, (undine_body){self->base.handle}, &info, sizeof info, NULL);
    const float moments[3] = {info.inertia[0][0], info.inertia[1][1], info.inertia[2][2]};
    gd_assign(body, "mass", gd_real((double)info.mass));
    gd_assign(body, "center_of_mass_mode", gd_int(CENTER_OF_MASS_MODE_CUSTOM));
    gd_assign(body, "center_of_mass", vector_of_floats(info.center_of_mass));
    gd_assign(body, "inertia", vector_of_floats(moments));
    self->mass = gd_number(gd_member(body, "mass"));
    const float masses[2] = {(float)self->given_mass, (float)self->mass};
    GD_CALL(body, "set_meta", gd_text(weighing_note), gd_wrap(GD_TYPE(VECTOR2), masses));
    self->radius = sqrt((double)(moments[0] + moments[1] + moments[2]) / (3 * self->mass));
}

/// Gives a body back what it had before any floater weighed it.
static void unweigh_body(floater_node *self, gd_value body) {
    self->mass = 0;
    if (!gd_is_true(GD_CALL(body, "has_meta", gd_text(weighing_note)))) {
        return;
    }
    float masses[2] = {0};
    gd_unwrap(GD_CALL(body, "get_meta", gd_text(weighing_note)), GD_TYPE(VECTOR2), masses);
    GD_CALL(body, "remove_meta", gd_text(weighing_note));
    if ((float)gd_number(gd_member(body, "mass")) == masses[1]) {
        gd_assign(body, "mass", gd_real((double)masses[0]));
    }
    if (self->def.balance != UNDINE_BALANCE_GIVEN) {
        gd_assign(body, "center_of_mass_mode", gd_int(CENTER_OF_MASS_MODE_AUTO));
    }
    gd_assign(body, "inertia", gd_empty(GD_TYPE(VECTOR3)));
}

static const char *advise(node *self) {
    gd_value body = gd_ask(gd_self(self), "get_parent");
    if (!gd_is(body, "CollisionObject3D")) {
        return "Put it directly under a RigidBody3D, a CharacterBody3D or another body.";
    }
    for (const node *other = world_first(RANK_FLOATER); other != self; other = other->next) {
        if (floater_body_id(other) == gd_id(body)) {
            return "Its body has a floater already.";
        }
    }
    return gd_size(gd_ask(body, "get_shape_owners")) == 0 ? "Its body has no collision shape to float by." : NULL;
}

/// In the editor nothing floats, and the body's own settings stay as they are.
static undine_status sync_floater(node *self, undine_world *world, undine_error *error) {
    floater_node *floater = (floater_node *)self;
    const char *advice = self->is_changed ? advise(self) : NULL;
    if (advice != NULL || gd_is_editor() || (!self->is_changed && floater->def.weight != UNDINE_WEIGHT_DRAFT)) {
        return advice != NULL ? UN_FAIL(error, UNDINE_INVALID, "%s", advice) : UNDINE_OK;
    }
    gd_value body = gd_from_id(floater->body_id);
    floater->is_rigid = gd_is(body, "RigidBody3D");
    shape_list list = {0};
    undine_hull hull = {0};
    read_shapes(body, &list);
    undine_status status = find_hull(world, &list, &hull, error);
    shapes_free(&list);
    UN_TRY(status);
    if (self->handle == 0) {
        unweigh_body(floater, body);
    }
    undine_body_def def = def_for(floater, body);
    undine_body made = {self->handle};
    UN_TRY(from_world(
        world, made.id != 0 ? undine_body_set(world, made, &def, hull) : undine_body_create(world, &def, hull, &made),
        error));
    self->handle = made.id;
    undine_body_motion(world, made, &floater->motion, NULL);
    if (floater->is_rigid) {
        weigh_body(floater, world, body);
    }
    return UNDINE_OK;
}

static void leave(node *self, undine_world *world) {
    undine_body_destroy(world, (undine_body){self->handle});
    floater_node *floater = (floater_node *)self;
    floater->forces = (undine_forces){0};
    if (self->handle != 0) {
        unweigh_body(floater, gd_from_id(floater->body_id));
    }
}

static void notified(gd_instance *self, int what) {
    if (what == NOTIFICATION_ENTER_TREE || what == NOTIFICATION_EXIT_TREE) {
        gd_value body = gd_ask(gd_self(self), "get_parent");
        ((floater_node *)self)->body_id = gd_id(body);
        node_watch((node *)self, what, body, "child_order_changed");
    }
    const floater_node *floater = (const floater_node *)self;
    undine_water water = floater->forces.water;
    node_notified(self, what);
    // At once, as an Area3D does, since the body may be about to be freed.
    if (what == NOTIFICATION_EXIT_TREE && water.id != 0) {
        GD_CALL(water_node_of(water), "emit_signal", gd_text("body_exited"), gd_from_id(floater->body_id));
    }
}

static gd_value steer(gd_instance *instance, const gd_value *arguments) {
    floater_node *self = (floater_node *)instance;
    undine_world *world = world_get();
    self->def.boat_throttle = (float)fmax(fmin(gd_number(arguments[0]), 1), -1);
    self->def.boat_rudder = (float)fmax(fmin(gd_number(arguments[1]), 1), -1);
    if (self->base.handle != 0 && undine_body_steer(world, (undine_body){self->base.handle}, self->def.boat_throttle,
                                                    self->def.boat_rudder) != UNDINE_OK) {
        node_report(&self->base, undine_world_error(world)->message);
    }
    return GD_NULL;
}

static gd_value get_water(gd_instance *self, const gd_value *arguments) {
    (void)arguments;
    return water_node_of(((floater_node *)self)->forces.water);
}

static gd_value get_submerged_volume(gd_instance *self, const gd_value *arguments) {
    (void)arguments;
    return gd_real(((floater_node *)self)->forces.submerged_volume);
}

static const gd_method methods[] = {
    {"steer",
     steer,
     {0},
     {{"throttle", GD_TYPE(FLOAT), NULL}, {"rudder", GD_TYPE(FLOAT), NULL}},
     "Each is from -1 to 1. Its boat_kind must be \"steered\"."},
    {"get_water", get_water, {"water", GD_TYPE(NIL), NULL}, .help = "The node of the water that it is in, or null."},
    {"get_submerged_volume", get_submerged_volume, {"volume", GD_TYPE(FLOAT), NULL}, .help = "In cubic metres."},
    {"water_entered", NULL, {0}, {{"water", GD_TYPE(OBJECT), "Node3D"}}, "The body has touched a water."},
    {"water_exited", NULL, {0}, {{"water", GD_TYPE(OBJECT), "Node3D"}}, "It has left one. That is null if it is gone."},
    {0},
};

const node_kind floater_kind = {
    {"UndineFloater",
     "Node3D",
     "Floats its parent, a RigidBody3D, by its collision shapes. Any other body is not moved, but makes waves and gets "
     "the signals.",
     sizeof(floater_node),
     {{undine_body_settings, offsetof(floater_node, def),
       " name motion position rotation velocity angular_velocity friction ", "Body"}},
     NULL,
     {methods, node_methods},
     NODE_HOOKS,
     .changed = node_changed,
     .notified = notified},
    RANK_FLOATER,
    sync_floater,
    leave,
    NULL,
    advise,
};
