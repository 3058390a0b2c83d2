// The addon's classes.
#pragma once

#include "nodes/node.h"

extern const node_kind ocean_kind, lake_kind, river_kind, zone_kind, floater_kind, pusher_kind, wake_kind,
    exclusion_kind, ground_kind;
extern const gd_class bake_class, singleton_class;

/// Before they are registered.
void list_presets(void);
