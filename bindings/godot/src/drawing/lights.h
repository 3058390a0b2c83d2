// Godot's lights, as a view has them.
#pragma once

#include <undine/view.h>

#include "engine/value.h"

/// Takes note of a node if it is a light, or of all the lights under one.
void lights_notice(gd_value added);
void lights_notice_all(gd_value root);
void lights_forget(void);

/// Fills in the sun and the lamps of a view that has its camera. Returns whether there is a sun.
bool lights_fill(gd_value camera, undine_view *view, undine_lamp lamps[UNDINE_MAX_LAMPS]);

/// Times a factor.
void read_linear_color(gd_value color, double factor, float linear[3]);
