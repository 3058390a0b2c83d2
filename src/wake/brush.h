// Pours water into a patch's sources, or takes it out, as smooth heaps. Any number of brushes can work at once.
#pragma once

#include "wake/patch.h"

/// A heap's standard deviation, in cells. A narrower one would ring at the band's edge, and a wider one costs too much.
#define UN_NARROWEST_HEAP 0.85
#define UN_WIDEST_HEAP 5.0

enum { UN_BRUSH_SIDE = 40 };

/// What is poured: water, in m^3, or a downward impulse over the density, in m^4/s.
typedef enum un_paint { UN_PAINT_VOLUME, UN_PAINT_IMPULSE } un_paint;

/// Heaps near its middle are gathered here first, so that a small body takes the patch's lock once.
typedef struct un_brush {
    un_wake_patch *patch;
    uint32_t *plane;
    double per_amount;
    int corner[2];
    bool is_wet;
    float gathered[UN_BRUSH_SIDE][UN_BRUSH_SIDE];
} un_brush;

/// Places are in the patch's own columns and rows.
void un_brush_begin(un_brush *brush, un_wake_patch *patch, un_paint paint, const double middle[2]);

/// It fades out in the patch's rim.
void un_brush_pour(un_brush *brush, const double place[2], double deviation, double poured);

void un_brush_end(un_brush *brush);

/// A hollow of that radius and depth in metres, at a place in the world, in a ring that holds its water.
void un_wake_punch(un_wake_patch *patch, const double place[2], double radius, double depth);
