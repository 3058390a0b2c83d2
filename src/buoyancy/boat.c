#include "buoyancy/boat.h"

/// A stubby foil's lift coefficient for each radian.
#define LIFT_SLOPE 2.5
/// Its drag coefficient when it has no lift, with the struts and shafts that go with it.
#define FOIL_DRAG 0.02
#define HARD_OVER (35.0 / 360)
/// The share of the propeller's jet that the rudder turns.
#define JET_SHARE 0.5
/// Astern, a propeller gives this share of its thrust.
#define ASTERN_SHARE 0.6
/// As shares of the length. A flat boat has fins that reach deeper than its hull.
#define LEAST_FIN_DEPTH 0.04
#define KEEL_SPREAD 0.2
/// In seconds: a line's damping over its stiffness.
#define LINE_RELAXATION 0.3
#define NOMINAL_DENSITY 1000.0

enum { PROPELLER, FITTINGS = 3 };

un_boat un_boat_of(const un_hull *hull, const undine_body_def *def, const un_immersion *afloat) {
    un_boat boat = {.ahead = un_heading((double)def->boat_bow)};
    boat.starboard = un_cross(boat.ahead, un_axis(1));
    double keel = -un_shell_support(&hull->shell, un_vec(0, -1, 0));
    double ends[2] = {0, 0};
    for (uint32_t v = 0; v < hull->shell.vertex_count; v++) {
        double along = un_dot(un_sub(hull->shell.vertices[v], afloat->center), boat.ahead);
        if (hull->shell.vertices[v].of[1] <= afloat->level) {
            ends[0] = un_min(ends[0], along);
            ends[1] = un_max(ends[1], along);
        }
    }
    boat.length = un_max(ends[1] - ends[0], 0.3 * hull->length);
    boat.draft = un_max(afloat->level - keel, LEAST_FIN_DEPTH * boat.length);
    un_vec3 middle = un_vec(afloat->center.of[0], afloat->level - 0.75 * boat.draft, afloat->center.of[2]);
    boat.fittings[1] = un_add_scaled(middle, boat.ahead, KEEL_SPREAD * boat.length);
    boat.fittings[2] = un_add_scaled(middle, boat.ahead, -KEEL_SPREAD * boat.length);
    middle.of[1] = afloat->level - boat.draft;
    boat.fittings[PROPELLER] = un_add(un_add_scaled(middle, boat.ahead, un_min(ends[0], -0.3 * boat.length)),
                                      un_from_floats(def->boat_propeller));
    return boat;
}

/// A fitting, along the world's axes.
typedef struct fitting {
    un_vec3 arm;
    /// Through the water.
    un_vec3 velocity;
    /// From 0 to 1.
    double wetness;
} fitting;

static void sample_fittings(const un_afloat *afloat, const un_boat *boat, fitting found[FITTINGS]) {
    un_points points = {.has_y = true};
    for (int i = 0; i < FITTINGS; i++) {
        found[i].arm = un_arm_to(afloat->body, boat->fittings[i]);
        un_vec3 place = un_add(afloat->body->center, found[i].arm);
        un_points_set(&points, points.count++, place.of[0], place.of[2]);
        points.y[i] = (float)place.of[1];
    }
    un_answers answers;
    afloat->sampler.sample(afloat->sampler.water, afloat->sampler.simd, &points, &(un_wanted){.velocities = true},
                           &answers);
    for (int i = 0; i < FITTINGS; i++) {
        un_vec3 flow =
            un_vec((double)answers.velocity[0][i], (double)answers.velocity[1][i], (double)answers.velocity[2][i]);
        found[i].velocity = un_sub(un_velocity_at(afloat->body->velocity, found[i].arm), flow);
        found[i].wetness = un_clamp((double)(answers.height[i] - points.y[i]) / (0.25 * boat->draft), 0, 1);
    }
}

/// Its lift goes as the sine of twice the angle of attack, so it stalls by itself.
static void add_foil(un_loads *loads, const fitting *foil, un_vec3 chord, un_vec3 normal, double mass_per_metre) {
    double damping = foil->wetness * mass_per_metre / 2 * LIFT_SLOPE * un_abs(un_dot(foil->velocity, chord));
    un_loads_add(loads, un_force_at(foil->arm, normal), -damping * un_dot(foil->velocity, normal), damping);
    damping *= FOIL_DRAG / LIFT_SLOPE;
    un_loads_add(loads, un_force_at(foil->arm, chord), -damping * un_dot(foil->velocity, chord), damping);
}

void un_add_boat_loads(un_loads *loads, const un_afloat *afloat, const un_boat *boat, un_helm helm) {
    const undine_body_def *def = afloat->def;
    fitting found[FITTINGS];
    sample_fittings(afloat, boat, found);
    un_vec3 ahead = un_apply(afloat->body->rotation, boat->ahead);
    un_vec3 starboard = un_apply(afloat->body->rotation, boat->starboard);
    double sine = un_sin_turns(helm.rudder * HARD_OVER);
    double cosine = un_cos_turns(helm.rudder * HARD_OVER);
    double side = afloat->density * boat->length * boat->draft;
    un_vec3 blade = un_add_scaled(un_scale(starboard, cosine), ahead, sine);
    add_foil(loads, &found[PROPELLER], un_add_scaled(un_scale(ahead, cosine), starboard, -sine), blade,
             side * (double)def->boat_rudder_area);
    for (int i = 1; i < FITTINGS; i++) {
        add_foil(loads, &found[i], ahead, starboard, side * (double)def->boat_keel_area / 2);
    }
    double thrust =
        found[PROPELLER].wetness * helm.throttle * (double)def->boat_thrust * afloat->body->mass * UN_GRAVITY;
    un_vec3 push = thrust > 0 ? un_add_scaled(ahead, blade, def->boat_rudder_area > 0 ? -JET_SHARE * sine : 0)
                              : un_scale(ahead, ASTERN_SHARE);
    loads->wrench = un_screw_add(loads->wrench, un_force_at(found[PROPELLER].arm, push), thrust);
}

void un_add_mooring_loads(un_loads *loads, const un_rigid *body, const un_hull *hull, const undine_body_def *def) {
    un_vec3 arm = un_arm_to(body, un_from_floats(def->mooring_point));
    un_vec3 line = un_sub(un_add(body->center, arm), un_from_doubles(def->mooring_anchor));
    un_screw lever = un_force_at(arm, un_unit(line));
    double sinking = UN_GRAVITY * un_max(body->mass, NOMINAL_DENSITY * hull->bulk.volume);
    double stiffness = sinking / ((double)def->mooring_stretch * (double)def->mooring_length);
    double extension = un_length(line) - (double)def->mooring_length;
    // The spring is taken at the end of the step.
    double lag = LINE_RELAXATION + loads->step;
    double tension = stiffness * (extension + lag * un_screw_dot(lever, body->velocity));
    if (extension > 0 && tension > 0) {
        un_loads_add(loads, lever, -tension, stiffness * lag);
    }
}
