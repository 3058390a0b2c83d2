// UndineGround: a terrain and props, from a heightmap or from the scene's colliders.
#pragma once

#include "nodes/node.h"

enum {
    HEIGHTMAP,
    HEIGHT_RANGE,
    CELL_SIZE,
    COLLIDERS,
    COLLISION_MASK,
    LARGEST_PROP,
    BUILDS_TERRAIN,
    MATERIAL,
    BAKE,
    READ_AGAIN
};

/// The nodes that it builds have metadata of this name, and are no part of what it reads.
#define BUILT_MARK "_undine_built"

/// Its handle is that of its terrain.
typedef struct ground_node {
    node base;
    undine_ground *props;
    uint32_t prop_count;
    double position[3];
    /// The id of the body that it has built, and a hash of all that this was built from.
    uint64_t built_id;
    uint64_t built_stamp;
} ground_node;

/// These are in the world's coordinates, and null without a terrain. `stride` is the samples from one vertex to the
/// next.
gd_value ground_build_mesh(const ground_node *self, const undine_world *world, uint32_t stride);
gd_value ground_build_collider(const ground_node *self, const undine_world *world);

/// Keeps a StaticBody3D with both under each ground that wants one.
void grounds_keep_built(const undine_world *world);
