#include "hull/balance.h"

/// The metacentric height that ballast aims at, as a share of the beam. Real ships have 0.03 to 0.12.
#define STIFFNESS 0.09

enum { HEELS = 7 };

double un_keel_of(const un_hull *hull, un_vec3 up) {
    return un_min(un_dot(up, hull->bounds.low), un_dot(up, hull->bounds.high));
}

/// Two axes across `up`, which is an axis itself.
static un_vec3 across(un_vec3 up, int which) {
    return which == 0 ? un_vec(up.of[1], up.of[2], up.of[0]) : un_vec(up.of[2], up.of[0], up.of[1]);
}

static double width_along(const un_shell *shell, un_vec3 direction) {
    return un_shell_support(shell, direction) + un_shell_support(shell, un_scale(direction, -1));
}

/// The lowest that the line of buoyancy crosses the upright one, above the upright centre of buoyancy, as the hull
/// heels up to its beam ends. This is the naval architect's cross curves: any weight under that point rights it.
static double lowest_metacentre(const un_shell *shell, un_vec3 up, const un_immersion *upright) {
    static const double degrees[HEELS] = {2, 15, 30, 45, 60, 75, 90};
    double lowest = 1e300;
    for (int i = 0; i < 4 * HEELS; i++) {
        un_vec3 side = un_scale(across(up, i / HEELS % 2), i < 2 * HEELS ? 1 : -1);
        double sine = un_sin_turns(degrees[i % HEELS] / 360);
        double cosine = un_cos_turns(degrees[i % HEELS] / 360);
        un_immersion heeled = un_immerse_to(shell, un_add_scaled(un_scale(up, cosine), side, -sine), upright->volume);
        un_vec3 shift = un_sub(heeled.center, upright->center);
        lowest = un_min(lowest, un_dot(shift, up) + un_dot(shift, side) * cosine / sine);
    }
    return lowest;
}

un_ballast un_ballast_for(un_hull *hull, un_vec3 up, double draft) {
    if (hull->ballast.draft == draft && un_dot(hull->ballast.up, up) > 0.5) {
        return hull->ballast;
    }
    const un_shell *shell = &hull->shell;
    un_immersion upright = un_immerse(shell, up, un_keel_of(hull, up) + draft);
    double beam = un_min(width_along(shell, across(up, 0)), width_along(shell, across(up, 1)));
    double margin = STIFFNESS * un_min(beam, 2 * width_along(shell, up));
    double height = un_dot(un_sub(hull->bulk.center, upright.center), up);
    height = upright.volume > 0 ? un_min(height, lowest_metacentre(shell, up, &upright) - margin) : height;
    hull->ballast = (un_ballast){up, draft, upright.volume, un_add_scaled(upright.center, up, height)};
    return hull->ballast;
}

un_stability un_stability_of(const un_hull *hull, un_vec3 up, double volume, un_vec3 center_of_mass) {
    un_stability found = {.afloat = un_immerse_to(&hull->shell, up, volume)};
    un_vec3 offset = un_sub(center_of_mass, found.afloat.center);
    // The metacentric height as a tensor in the waterplane, made whole by a one along `up`.
    double rise = un_dot(offset, up);
    un_mat3 heights = un_mat3_add(un_add_square(un_diagonal(un_vec(-rise, -rise, -rise)), up, rise + 1),
                                  found.afloat.waterplane_moments, 1 / found.afloat.volume);
    double first = un_dot(across(up, 0), un_apply(heights, across(up, 0)));
    double second = un_dot(across(up, 1), un_apply(heights, across(up, 1)));
    double shear = un_dot(across(up, 0), un_apply(heights, across(up, 1)));
    double spread = un_sqrt((first - second) * (first - second) / 4 + shear * shear);
    found.metacentric_heights[0] = (first + second) / 2 - spread;
    found.metacentric_heights[1] = (first + second) / 2 + spread;
    if (found.metacentric_heights[0] > 1e-6 * hull->radius) {
        found.lean = un_atan2_turns(un_length(un_solve(heights, un_add_scaled(offset, up, -rise))), 1);
    }
    return found;
}
