// What all of the addon's nodes share. A node only notes that it has changed; the world takes that in when it is next
// asked, stepped or drawn.
#pragma once

#include <undine/undine.h>

#include "engine/class.h"
#include "support/errors.h"

/// The order in which nodes are taken in. Each rank may lean on those before it.
typedef enum node_rank { RANK_GROUND, RANK_WATER, RANK_ZONE, RANK_FLOATER, RANK_FOLLOWER, RANK_COUNT } node_rank;

typedef struct node {
    gd_instance instance;
    /// Among those of its rank that are in the tree.
    struct node *next;
    struct node *previous;
    /// Whether anything about it has changed, and whether that is more than its place.
    bool is_stale;
    bool is_changed;
    /// The id of what it has in the world, or 0.
    uint32_t handle;
    /// For the editor: why its last setting was refused, why it is not in the world, and what the world warned of.
    undine_error refusal;
    undine_error fault;
    undine_error warning;
} node;

typedef struct node_kind {
    gd_class type;
    node_rank rank;
    undine_status (*sync)(node *self, undine_world *world, undine_error *error);
    /// These may be null. The first takes what it has out of the world, and the last says how it is misplaced, if it
    /// is.
    void (*leave)(node *self, undine_world *world);
    void (*tick)(node *self, undine_world *world, double step);
    const char *(*advise)(node *self);
} node_kind;

static inline const node_kind *node_kind_of(const node *self) {
    return (const node_kind *)self->instance.kind;
}

/// For each kind's gd_class.
void node_finish(gd_instance *instance);
void node_changed(gd_instance *instance, int own);
void node_refused(gd_instance *instance, const char *message);
void node_notified(gd_instance *instance, int what);
gd_value node_warnings(gd_instance *instance);

#define NODE_HOOKS .finish = node_finish, .refused = node_refused, .warnings = node_warnings

/// Those that every kind has.
extern const gd_method node_methods[];

/// Values of Godot's Node and Node3D.
enum { NOTIFICATION_ENTER_TREE = 10, NOTIFICATION_EXIT_TREE = 11 };

/// Refreshes it whenever another object gives a signal, from when it enters the tree until it leaves.
void node_watch(node *self, int what, gd_value other, const char *signal);

/// Prints an error that names the node.
void node_report(const node *self, const char *message);

typedef struct node_pose {
    double position[3];
    /// A quaternion.
    float rotation[4];
    float scale[3];
    /// The direction of its own +Z, in degrees.
    float heading;
} node_pose;

/// Of a Transform3D, and of a Node3D in the world.
node_pose pose_of_transform(gd_value transform);
node_pose pose_of_node(gd_value spatial);

void read_vector(gd_value vector, double numbers[3]);

static inline gd_value vector_of_floats(const float numbers[3]) {
    return gd_wrap(GD_TYPE(VECTOR3), numbers);
}

/// Godot's name of a node, and a number too if `is_taken` says that it needs one.
void unique_name(gd_value owner, char name[64], bool (*is_taken)(const node *self, const char *name), const node *self);

/// Passes on the status of a change of the world, with its message.
undine_status from_world(const undine_world *world, undine_status status, undine_error *error);
