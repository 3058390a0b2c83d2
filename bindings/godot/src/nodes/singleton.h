// `Undine`, which scripts ask about the water, and which hears the tree's signals for the world.
#pragma once

#include "engine/class.h"

void singleton_create(void);
void singleton_destroy(void);

/// While scripts still exist. Godot crashes if a singleton outlives them with one of their lambdas connected.
void singleton_drop_listeners(void);

/// Connects it, unless that is done.
void singleton_join_tree(gd_value tree);

/// Gives one of its signals, once the frame is idle.
void singleton_announce(const char *signal);

/// `choices` may be empty, or has names between commas for a text.
void declare_project_setting(const char *name, gd_value initial, const char *choices);
gd_value project_setting(const char *name);
