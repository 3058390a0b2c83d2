// What is drawn: a scene at some time, through its first camera. Nothing here knows of a graphics API.
#pragma once

#include <stdbool.h>

#include <undine/render.h>
#include <undine/scene.h>

enum { SHOT_WIDTH = 480, SHOT_HEIGHT = 270 };

typedef struct shot {
    undine_world *world;
    undine_renderer_def quality;
    /// With OpenGL's clip space.
    undine_view view;
} shot;

/// Steps the scene's bodies for that long, and prints where they are and the world's hash.
bool shot_prepare(shot *it, const char *scene_path, double seconds, undine_error *error);

/// Writes linear red, green, blue and alpha as a PPM picture.
bool shot_write(const char *path, const float *pixels, bool is_bottom_first);
