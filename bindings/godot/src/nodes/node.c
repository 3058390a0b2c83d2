#include "nodes/node.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "nodes/world.h"

enum { NOTIFICATION_PATH_RENAMED = 23, NOTIFICATION_VISIBILITY_CHANGED = 43, NOTIFICATION_TRANSFORM_CHANGED = 2000 };

/// Godot takes a node out of the tree first, unless the addon itself is being unloaded.
void node_finish(gd_instance *instance) {
    world_remove((node *)instance);
}

void node_changed(gd_instance *instance, int own) {
    (void)own;
    node *self = (node *)instance;
    if (self->refusal.message[0] != '\0') {
        self->refusal.message[0] = '\0';
        gd_ask(gd_self(self), "update_configuration_warnings");
    }
    self->is_changed = true;
    world_touch(self);
}

static gd_value refresh(gd_instance *instance, const gd_value *arguments) {
    (void)arguments;
    node_changed(instance, -1);
    return GD_NULL;
}

void node_report(const node *self, const char *message) {
    char name[128];
    char whole[sizeof name + sizeof(undine_error) + 64];
    gd_copy_text(gd_ask(gd_self(self), "get_name"), name, sizeof name);
    snprintf(whole, sizeof whole, "%s '%s': %s", self->instance.kind->name, name, message);
    gd_report_error(whole);
}

void node_refused(gd_instance *instance, const char *message) {
    node *self = (node *)instance;
    un_error_write(&self->refusal, UNDINE_INVALID, "%s", message);
    node_report(self, message);
    gd_ask(gd_self(self), "update_configuration_warnings");
}

void node_notified(gd_instance *instance, int what) {
    node *self = (node *)instance;
    if (what == NOTIFICATION_ENTER_TREE) {
        GD_CALL(gd_self(self), "set_notify_transform", gd_bool(node_kind_of(self)->rank != RANK_FLOATER));
        self->is_changed = true;
        world_add(self);
    } else if (what == NOTIFICATION_EXIT_TREE) {
        world_remove(self);
    } else if (what == NOTIFICATION_TRANSFORM_CHANGED || what == NOTIFICATION_VISIBILITY_CHANGED ||
               what == NOTIFICATION_PATH_RENAMED) {
        world_touch(self);
    }
}

gd_value node_warnings(gd_instance *instance) {
    node *self = (node *)instance;
    const node_kind *kind = node_kind_of(self);
    const char *advice = kind->advise != NULL && world_holds(self) ? kind->advise(self) : NULL;
    const char *const texts[] = {self->refusal.message, advice != NULL ? advice : self->fault.message,
                                 self->warning.message};
    gd_value list = gd_empty(GD_TYPE(PACKED_STRING_ARRAY));
    for (size_t i = 0; i < UN_COUNT_OF(texts); i++) {
        if (texts[i][0] != '\0') {
            GD_CALL(list, "append", gd_text(texts[i]));
        }
    }
    return list;
}

static gd_value get_problems(gd_instance *instance, const gd_value *arguments) {
    (void)arguments;
    world_get();
    return node_warnings(instance);
}

const gd_method node_methods[] = {
    {"refresh", refresh, .help = "Reads again what it depends on in other nodes, such as collision shapes."},
    {"get_problems",
     get_problems,
     {"problems", GD_TYPE(PACKED_STRING_ARRAY), NULL},
     .help = "What the editor shows as its configuration warnings."},
    {0},
};

void node_watch(node *self, int what, gd_value other, const char *signal) {
    gd_value callable = GD_MAKE(CALLABLE, gd_self(self), gd_text("refresh"));
    if (gd_is_true(GD_CALL(other, "has_signal", gd_text(signal))) &&
        gd_is_true(GD_CALL(other, "is_connected", gd_text(signal), callable)) != (what == NOTIFICATION_ENTER_TREE)) {
        GD_CALL(other, what == NOTIFICATION_ENTER_TREE ? "connect" : "disconnect", gd_text(signal), callable);
    }
}

void read_vector(gd_value vector, double numbers[3]) {
    float floats[3] = {0};
    gd_unwrap(vector, GD_TYPE(VECTOR3), floats);
    for (int axis = 0; axis < 3; axis++) {
        numbers[axis] = (double)floats[axis];
    }
}

node_pose pose_of_transform(gd_value transform) {
    node_pose pose = {.rotation = {0, 0, 0, 1}, .scale = {1, 1, 1}};
    gd_value basis = gd_member(transform, "basis");
    double ahead[3];
    read_vector(gd_member(transform, "origin"), pose.position);
    read_vector(gd_member(basis, "z"), ahead);
    pose.heading = (float)(atan2(ahead[0], ahead[2]) * 45 / atan(1));
    gd_unwrap(gd_ask(basis, "get_scale"), GD_TYPE(VECTOR3), pose.scale);
    if (fabs(gd_number(gd_ask(basis, "determinant"))) > 1e-12) {
        gd_unwrap(gd_ask(basis, "get_rotation_quaternion"), GD_TYPE(QUATERNION), pose.rotation);
    }
    for (int axis = 0; axis < 3; axis++) {
        pose.scale[axis] = fabsf(pose.scale[axis]);
    }
    return pose;
}

node_pose pose_of_node(gd_value spatial) {
    return pose_of_transform(gd_ask(spatial, "get_global_transform"));
}

void unique_name(gd_value owner, char name[64], bool (*is_taken)(const node *self, const char *name),
                 const node *self) {
    gd_copy_text(gd_ask(owner, "get_name"), name, 42);
    if (is_taken(self, name)) {
        snprintf(name + strlen(name), 22, "#%llu", (unsigned long long)gd_id(owner));
    }
}

undine_status from_world(const undine_world *world, undine_status status, undine_error *error) {
    if (status != UNDINE_OK) {
        *error = *undine_world_error(world);
    }
    return status;
}
