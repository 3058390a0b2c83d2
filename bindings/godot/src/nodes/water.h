// What oceans, lakes and rivers share.
#pragma once

#include "nodes/node.h"

/// Each kind's struct begins with this.
typedef struct water_node {
    node base;
    undine_look_def look;
} water_node;

#define WATER_LOOK                                                                                                     \
    { undine_look_settings, offsetof(water_node, look), " visible ", "Look" }

extern const gd_method water_methods[];

/// The node of a water, or null.
gd_value water_node_of(undine_water water);

void water_take_name(const node *self, char name[64]);
undine_status water_sync_look(node *self, undine_world *world, undine_error *error);
void water_leave(node *self, undine_world *world);
const char *water_advise(node *self);
