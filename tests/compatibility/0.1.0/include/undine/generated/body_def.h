// Written by tools/generate from schema/. Do not edit.
#pragma once

#include <undine/settings.h>

UNDINE_BEGIN_C

enum undine_moved_by {
    UNDINE_MOVED_BY_DYNAMIC = 0,
    UNDINE_MOVED_BY_KINEMATIC = 1,
    UNDINE_MOVED_BY_HOST = 2,
};

enum undine_mooring_kind {
    UNDINE_MOORING_KIND_NONE = 0,
    UNDINE_MOORING_KIND_LINE = 1,
};

enum undine_weight {
    UNDINE_WEIGHT_DENSITY = 0,
    UNDINE_WEIGHT_MASS = 1,
    UNDINE_WEIGHT_DRAFT = 2,
};

enum undine_balance {
    UNDINE_BALANCE_AUTOMATIC = 0,
    UNDINE_BALANCE_GIVEN = 1,
};

enum undine_boat_kind {
    UNDINE_BOAT_KIND_NONE = 0,
    UNDINE_BOAT_KIND_STEERED = 1,
};

/// Something that floats, or sinks. Its shape is a hull.
typedef struct undine_body_def {
    /// Set by undine_body_def_init.
    uint32_t size;
    /// What the body is called. Two bodies cannot share a name, unless it is empty.
    char name[64];
    /// Who moves it: the built-in integrator, its own constant velocity, or the host's physics engine. Default
    /// UNDINE_MOVED_BY_DYNAMIC.
    uint32_t moved_by;
    /// Where its shape's origin starts. From -1000000000 to 1000000000 m; default [0, 0, 0].
    double position[3];
    /// Where the line's far end is fixed, in the world. From -1000000000 to 1000000000 m; default [0, 0, 0]. It counts
    /// only with UNDINE_MOORING_KIND_LINE.
    double mooring_anchor[3];
    /// Whether a line holds it. Default UNDINE_MOORING_KIND_NONE.
    uint32_t mooring_kind;
    /// Where the line is made fast, in the body's own axes. From -100000 to 100000 m; default [0, 0, 0]. It counts only
    /// with UNDINE_MOORING_KIND_LINE.
    float mooring_point[3];
    /// The line pulls once its ends are farther apart than this. From 0.01 to 100000 m; default 10. It counts only with
    /// UNDINE_MOORING_KIND_LINE.
    float mooring_length;
    /// The share by which the line grows under a pull that could sink the hull. A chain that sags acts like more. From
    /// 0.001 to 100; default 0.2. It counts only with UNDINE_MOORING_KIND_LINE.
    float mooring_stretch;
    /// How it is turned at the start: a quaternion x, y, z, w, of any length but zero. From -1000 to 1000; default [0,
    /// 0, 0, 1].
    float rotation[4];
    /// Of its centre of mass, at the start. From -10000 to 10000 m/s; default [0, 0, 0].
    float velocity[3];
    /// About the world's axes, at the start. From -10000 to 10000 rad/s; default [0, 0, 0].
    float angular_velocity[3];
    /// Which of the next three sets its mass. Default UNDINE_WEIGHT_DENSITY.
    uint32_t weight;
    /// Of the whole hull, with any air that it encloses. From 0.01 to 100000 kg/m³; default 500. It counts only with
    /// UNDINE_WEIGHT_DENSITY.
    float density;
    /// Its mass. From 1e-06 to 1000000000000000.0 kg; default 100. It counts only with UNDINE_WEIGHT_MASS.
    float mass;
    /// How deep its lowest point is to sit in still water. From 0.0001 to 10000 m; default 0.5. It counts only with
    /// UNDINE_WEIGHT_DRAFT.
    float draft;
    /// Its centre of mass. The automatic one is the hull's centroid or, with a draft, a place at which it floats level
    /// and rights itself. Default UNDINE_BALANCE_AUTOMATIC.
    uint32_t balance;
    /// In its own axes, from its shape's origin. From -100000 to 100000 m; default [0, 0, 0]. It counts only with
    /// UNDINE_BALANCE_GIVEN.
    float center_of_mass[3];
    /// About its own x, y and z through its centre of mass. All 0 for that of an evenly filled hull. From 0 to 1e+25 kg
    /// m²; default [0, 0, 0].
    float inertia[3];
    /// Multiplies the water's pressure on it. From 0 to 100; default 1.
    float buoyancy;
    /// Multiplies its drag, its skin friction and its damping by the waves that it makes. From 0 to 100; default 1.
    float drag;
    /// Multiplies the lift that its bottom gets at speed. From 0 to 10; default 1.
    float planing;
    /// Against the ground, under the built-in integrator. From 0 to 10; default 0.6.
    float friction;
    /// The name of the only water that it floats in. Empty for whichever it is in.
    char water[64];
    /// Whether an open boat's inside is an exclusion that follows it. 1 or 0; default 1.
    uint32_t keep_dry;
    /// Whether it has a rudder, a keel and a propeller. Give a sailing boat no throttle, and push it. Default
    /// UNDINE_BOAT_KIND_NONE.
    uint32_t boat_kind;
    /// The direction of its bow in its own axes: 0 is +Z and 90 is +X. From -720 to 720 °; default 0. It counts only
    /// with UNDINE_BOAT_KIND_STEERED.
    float boat_bow;
    /// At full throttle, as a share of its weight. About 0.01 suits a ship, and 0.3 gets a speedboat planing. From 0 to
    /// 10; default 0.05. It counts only with UNDINE_BOAT_KIND_STEERED.
    float boat_thrust;
    /// Moves the propeller and the rudder from the keel's after end, in its own axes. From -100000 to 100000 m; default
    /// [0, 0, 0]. It counts only with UNDINE_BOAT_KIND_STEERED.
    float boat_propeller[3];
    /// As a share of the waterline's length times the draft. From 0 to 2; default 0.05. It counts only with
    /// UNDINE_BOAT_KIND_STEERED.
    float boat_rudder_area;
    /// The fin that resists sideslip, as a share of the same. From 0 to 10; default 0.25. It counts only with
    /// UNDINE_BOAT_KIND_STEERED.
    float boat_keel_area;
    /// From full astern to full ahead. From -1 to 1; default 0. It counts only with UNDINE_BOAT_KIND_STEERED.
    float boat_throttle;
    /// From hard to port to hard to starboard, which is 35° and turns the bow to the right. From -1 to 1; default 0. It
    /// counts only with UNDINE_BOAT_KIND_STEERED.
    float boat_rudder;
    /// Whether it makes waves in a wake patch. It feels them in any case. 1 or 0; default 1.
    uint32_t makes_waves;
    /// Multiplies those waves. From 0 to 4; default 1.
    float wake_strength;
} undine_body_def;

/// Fills in the defaults. `size` is `sizeof *def`.
UNDINE_API void undine_body_def_init(undine_body_def *def, size_t size);

/// The table through which these settings are listed, read and set by name.
UNDINE_API const undine_settings *undine_body_settings(void);

UNDINE_END_C
