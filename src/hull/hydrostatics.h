// A closed shell in still water.
#pragma once

#include "math/shell.h"

/// The part of a triangle at which a linear depth is positive, as none, one or two triangles. Returns how many.
int un_clip_triangle(un_triangle face, const double depths[3], un_triangle wet[2]);

/// What lies under the plane dot(up, p) = level, for a unit `up`.
typedef struct un_immersion {
    double level;
    double volume;
    un_vec3 center;
    double waterplane_area;
    /// The waterplane's second moments about its own centroid.
    un_mat3 waterplane_moments;
} un_immersion;

un_immersion un_immerse(const un_shell *shell, un_vec3 up, double level);

/// At the level where it displaces that volume, or just under water if it has less.
un_immersion un_immerse_to(const un_shell *shell, un_vec3 up, double volume);

/// The whole solid.
typedef struct un_bulk {
    double volume;
    un_vec3 center;
    /// About that centre, for a mass of one.
    un_mat3 inertia;
} un_bulk;

un_bulk un_bulk_of(const un_shell *shell);
