// Godot's sky as the water sees it. No shader of a material can read it, so it is baked to a panorama when it changes.
#pragma once

#include "drawing/server.h"

/// Starts zeroed.
typedef struct kept_sky {
    gd_value texture;
    float ambient[3];
    /// Of all that it follows from.
    uint64_t stamp;
    /// Frames since that changed, and the seconds at its last reading.
    int age;
    double read_at;
    bool has_warned;
} kept_sky;

/// Fills in the sky of a view that has its sun, and the host's axes and exposure. `interval` is in seconds, or 0.
void sky_fill(kept_sky *sky, gd_value camera, double interval, undine_view *view, UndineHost *host);
void sky_free(kept_sky *sky);
