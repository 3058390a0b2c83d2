// The cameras that the water is drawn for: that of its own viewport, the editor's, and any that a script has added.
#pragma once

#include <undine/world.h>

#include "engine/value.h"

typedef struct drawing_order {
    /// A water's node, for its viewport and its World3D.
    gd_value water;
    double time;
    float rain;
    double sky_interval;
} drawing_order;

void cameras_declare_settings(void);
void cameras_add(gd_value camera);
void cameras_draw(undine_world *world, const drawing_order *order);
void cameras_forget_skies(void);

/// The first frees all that is drawn with, and the second the shaders too.
void cameras_clear(void);
void cameras_shut_down(void);
