// The camera that the user flies, and the way between the world and the window.
#pragma once

#include <undine/scene.h>

#include "viewer/input.h"

typedef struct flight {
    /// While it rides on a body, its places are in that one's axes.
    undine_camera_def camera;
    double speed;

    /// As the last picture was taken.
    undine_camera_def seen;
    float window[2];
} flight;

/// Flies by the keys and the pointer. Returns whether it moved.
bool flight_fly(flight *eye, const undine_world *world, const input *state, double seconds, bool has_keys,
                bool has_pointer);

/// The higher it stands over its target, the faster it starts.
double flight_speed_for(const undine_camera_def *camera);

/// Stands back from a ball, and looks down on it.
void flight_frame(flight *eye, const double middle[3], double radius);

/// Returns false for a place behind the eye.
bool flight_project(const flight *eye, const double place[3], float pixel[2]);

/// The way from the eye through a pixel, of unit length.
void flight_ray(const flight *eye, const double pixel[2], double way[3]);

typedef struct pick {
    /// Without a hit it is where the ray meets y = 0, or some way along it.
    bool has_hit;
    undine_water water;
    double place[3];
    double distance;
} pick;

/// The water or the ground under a pixel.
pick flight_pick(const flight *eye, const undine_world *world, const double pixel[2]);
