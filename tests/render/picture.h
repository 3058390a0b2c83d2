// Small pictures from the stage, as numbers.
#pragma once

#include "qualities.h"
#include "sea.h"
#include "stage/stage.h"
#include "stage/vector.h"

typedef struct studio {
    undine_scene *scene;
    undine_world *world;
    stage *set;
    undine_camera_def camera;
    int width;
    int height;
    /// Bottom row first.
    float (*pixels)[4];
} studio;

/// A built-in scene, changed by "path=value" texts that end with null.
studio studio_open(const char *name, const char *const *changes, undine_output output, int width, int height);
studio studio_open_at(const stage_quality *quality, const char *name, const char *const *changes, undine_output output,
                      int width, int height);
void studio_close(studio *room);

/// `pitch` is in degrees above the horizon. The camera looks towards 30 degrees.
void studio_aim(studio *room, double x, double y, double z, double pitch, float fov);

void studio_draw(studio *room, double time);

/// The unit vector through a pixel's centre.
triple studio_ray(const studio *room, int pixel);

double studio_mean(const studio *room, int channel);
