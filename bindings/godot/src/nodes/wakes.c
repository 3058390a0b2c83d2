// UndineWake and UndinePusher.
#include <math.h>
#include <string.h>

#include "nodes/kinds.h"
#include "nodes/world.h"

/// In m/s. What moves faster has been put somewhere else.
#define FASTEST_PUSH 100.0

typedef struct wake_node {
    node base;
    undine_wake_def def;
    undine_body followed;
} wake_node;

static bool is_name_taken(const node *self, const char *name) {
    uint32_t other = undine_wake_find(world_get(), name).id;
    return other != 0 && other != self->handle;
}

static undine_status sync_wake(node *self, undine_world *world, undine_error *error) {
    wake_node *patch = (wake_node *)self;
    const node *floater = world_above(self, RANK_FLOATER);
    undine_body body = {floater != NULL ? floater->handle : 0};
    if (!self->is_changed && body.id != 0 && body.id == patch->followed.id) {
        return UNDINE_OK;
    }
    undine_wake_def def = patch->def;
    undine_wake wake = {self->handle};
    node_pose pose = pose_of_node(gd_self(self));
    unique_name(gd_self(self), def.name, is_name_taken, self);
    def.center[0] = pose.position[0];
    def.center[1] = pose.position[2];
    UN_TRY(from_world(world, wake.id != 0 ? undine_wake_set(world, wake, &def) : undine_wake_create(world, &def, &wake),
                      error));
    bool follows_anew = body.id != (self->handle != 0 ? patch->followed.id : 0);
    self->handle = wake.id;
    patch->followed = body;
    return follows_anew ? from_world(world, undine_wake_follow(world, wake, body), error) : UNDINE_OK;
}

static void leave_wake(node *self, undine_world *world) {
    undine_wake_destroy(world, (undine_wake){self->handle});
}

const node_kind wake_kind = {
    {"UndineWake",
     "Node3D",
     "A square round this node in which bodies, pushers and splashes make waves. Under a floating body, it follows "
     "that.",
     sizeof(wake_node),
     {{undine_wake_settings, offsetof(wake_node, def), " name center ", "Patch"}},
     NULL,
     {node_methods},
     NODE_HOOKS,
     .changed = node_changed,
     .notified = node_notified},
    RANK_FOLLOWER,
    sync_wake,
    leave_wake,
    NULL,
    NULL,
};

typedef struct pusher_node {
    node base;
    undine_pusher_def def;
    bool has_place;
} pusher_node;

static undine_status sync_pusher(node *self, undine_world *world, undine_error *error) {
    (void)self, (void)world, (void)error;
    return UNDINE_OK;
}

static void leave_pusher(node *self, undine_world *world) {
    (void)world;
    ((pusher_node *)self)->has_place = false;
}

/// It pushes along the way that it has come since the last step.
static void push(node *self, undine_world *world, double step) {
    pusher_node *pusher = (pusher_node *)self;
    undine_pusher_def def = pusher->def;
    read_vector(gd_ask(gd_self(self), "get_global_position"), pusher->def.position);
    bool pushes = pusher->has_place && def.strength > 0 && undine_wake_at(world, 0).id != 0;
    for (int axis = 0; axis < 3; axis++) {
        double speed = (pusher->def.position[axis] - def.position[axis]) / step;
        pushes = pushes && fabs(speed) < FASTEST_PUSH;
        def.velocity[axis] = pushes ? (float)speed : 0;
    }
    pusher->has_place = true;
    if (pushes && undine_world_add_pusher(world, &def) != UNDINE_OK) {
        node_report(self, undine_world_error(world)->message);
    }
}

static const char *advise_pusher(node *self) {
    (void)self;
    return undine_wake_at(world_get(), 0).id == 0 ? "It makes waves only inside an UndineWake, and there is none."
                                                  : NULL;
}

const node_kind pusher_kind = {
    {"UndinePusher",
     "Node3D",
     "A sphere that pushes the water as it moves and feels nothing, such as a hand or a paddle.",
     sizeof(pusher_node),
     {{undine_pusher_settings, offsetof(pusher_node, def), " name position velocity delay duration ", "Pusher"}},
     NULL,
     {node_methods},
     NODE_HOOKS,
     .changed = node_changed,
     .notified = node_notified},
    RANK_FOLLOWER,
    sync_pusher,
    leave_pusher,
    push,
    advise_pusher,
};
