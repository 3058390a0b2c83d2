// What a hull does to the water: each wet panel pours in what it pushes aside, by its motion through the open waves.
#pragma once

#include "buoyancy/loads.h"
#include "hull/hull.h"
#include "surface/route.h"

/// A hull at the end of a step, whose surface has that time.
typedef struct un_stirring {
    const un_hull *hull;
    /// Its size, as a share of the hull's.
    double scale;
    un_rigid rigid;
    double strength;
    /// How far the water holds it up besides by buoyancy, as a force over the density.
    double lift;
    /// From -1 to 1, and the direction of its bow in the world; both 0 without a propeller.
    double throttle;
    un_vec3 ahead;
    const undine_surface *surface;
    const un_sheet *sheet;
    un_wake_patch *patch;
    double step;
} un_stirring;

/// A hull's points in the water. Places are from the centre of mass.
typedef struct un_wet_points {
    un_vec3 places[UN_MOST_POINTS];
    /// The water's velocity in the middle of the step, and how far the point is under the surface at its end.
    float flows[UN_MOST_POINTS][3];
    float depths[UN_MOST_POINTS];
} un_wet_points;

typedef struct un_wet_panel {
    un_triangle face;
    double depths[3];
    un_vec3 normal;
    un_vec3 flow;
} un_wet_panel;

/// Returns false for a dry one.
bool un_wet_panel_at(const un_stirring *stirring, const un_wet_points *points, uint32_t index, un_wet_panel *panel);

/// The hull's velocity through the water, at a place on a panel.
static inline un_vec3 un_slip_at(const un_stirring *stirring, const un_wet_panel *panel, un_vec3 place) {
    return un_sub(un_velocity_at(stirring->rigid.velocity, place), panel->flow);
}

/// On any thread.
void un_stir(const un_stirring *stirring);

/// Leaves marks where the waterline throws water aside, and in the hull's track.
void un_churn(const un_stirring *stirring, const un_wet_points *points);
