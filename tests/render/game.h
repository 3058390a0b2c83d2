// A small host of its own, whose scene of boxes is ray-traced on the CPU, so that every answer is known.
#pragma once

#include "gl_meter.h"
#include "qualities.h"
#include "sea.h"
#include "stage/context.h"
#include "stage/vector.h"
#include "support/gl_texture.h"

enum { WIDTH = 96, HEIGHT = 64, PIXELS = WIDTH * HEIGHT, MOST_BOXES = 3 };

/// In the host's coordinates. Its red is 100 plus the z of the point, its green is `mark`, and its blue is 100.
typedef struct box {
    float low[3];
    float high[3];
    float mark;
} box;

/// Bottom row first.
typedef struct picture {
    float pixels[PIXELS][4];
} picture;

typedef struct host {
    stage_context context;
    un_gl gl;
    undine_world *world;
    undine_water water;
    undine_look_def look;
    undine_renderer_def def;
    undine_renderer *renderer;
    undine_view view;
    GLuint framebuffer;
    un_gl_texture color;
    un_gl_texture depth;
    box boxes[MOST_BOXES];
    int box_count;
} host;

/// A context and a target, with no renderer yet.
void host_open(host *game, const undine_ocean_def *sea);
void host_set_quality(host *game, const stage_quality *quality);
void host_add_renderer(host *game);
/// In place of any that it has. The meter counts this renderer's calls alone.
void host_add_metered_renderer(host *game, gl_disguise disguise);
void host_close(host *game);

/// Medium quality over a floor 2 m down, in water that neither absorbs nor scatters, with no light of its own and every
/// effect but refraction off.
void host_open_tank(host *game, float wind);

/// Looks north from (0, y, 0), `pitch` degrees up.
void host_aim(host *game, double y, float pitch);

typedef struct host_ray {
    triple start;
    triple way;
} host_ray;

host_ray host_ray_at(const undine_view *view, int pixel);

/// Where a ray reaches a height.
triple host_ray_reach(host_ray ray, float y);

/// The boxes through a view, as new textures. Whatever is under `lowest` is left out.
void host_trace(const host *game, const undine_view *view, float lowest, un_gl_texture *color, un_gl_texture *depth);

/// Traces the boxes into the target, and draws the water over them with the game's look. Fails on a NaN or a GL error.
void host_draw(host *game, double time, picture *drawn);

/// Of a channel, over all pixels.
double picture_mean(const picture *drawn, int channel);
double picture_deviation(const picture *drawn, int channel);

/// As an RMS.
double picture_difference(const picture *one, const picture *other, int channel);

/// Pixels whose alpha is not 0.
int picture_covered(const picture *drawn);
