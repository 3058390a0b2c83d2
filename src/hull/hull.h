// A finished hull. Bodies share it, and its shape never changes.
#pragma once

#include "hull/assemble.h"
#include "hull/hydrostatics.h"
#include "math/cpu.h"

/// Multiples of UN_MOST_LANES. A closed shell has about half as many vertices as triangles.
enum { UN_MOST_PANELS = 1024, UN_MOST_POINTS = 704 };

/// The shell as the kernel reads it. Arrays are padded to whole vectors with points at the centroid, and with panels
/// that have no area.
typedef struct un_panels {
    int point_count;
    int count;
    /// From the centroid, indexed [axis][point].
    float *points[3];
    uint32_t *corners[3];
    /// The thickness of the water that each panel takes along when it moves along its normal.
    float *layers;
} un_panels;

/// A centre of mass for a draft; see hull/balance.h.
typedef struct un_ballast {
    un_vec3 up;
    double draft;
    double volume;
    un_vec3 center;
} un_ballast;

typedef struct un_hull {
    uint32_t references;
    /// None once it is given up.
    undine_hull handle;
    /// An undine_hull_shape.
    uint32_t shape;
    un_shell shell;
    un_bulk bulk;
    /// Of the shapes as they were given, rigging and all.
    un_box bounds;
    /// All of it lies within this distance of its centroid.
    double radius;
    double length;
    /// Its points are too far apart to feel shorter waves than this.
    float shortest_wavelength;
    un_findings findings;
    un_panels panels;
    undine_mesh mesh;
    uint64_t hash;
    /// The last that was worked out, which a fleet of equal boats asks for again and again.
    un_ballast ballast;
} un_hull;

/// Starts with one reference.
undine_status un_hull_create(un_hull **hull, un_heap *heap, const undine_hull_def *def, undine_error *error);

/// Checks a hull that has its shell and its bounds, and works out all that follows from them.
undine_status un_hull_finish(un_hull *hull, un_heap *heap, undine_error *error);

/// Null is ignored.
void un_hull_release(un_hull *hull, un_heap *heap);

undine_hull_info un_hull_describe(const un_hull *hull);
