#include "buoyancy/hull_loads.h"

/// In m^2/s.
#define VISCOSITY 1.1e-6
/// A real hull's shape and roughness raise the friction of a flat plate by this factor.
#define FORM_FACTOR 1.25
/// No layer is thicker than this times the radius of a disc with the wet area.
#define THICKEST_LAYER 0.42
/// The damping by radiated waves, over added mass times the natural frequency: Hulme's, for a half-sunk sphere.
#define RADIATION 0.57
/// Planing sets in about this square of the Froude number.
#define PLANING_ONSET 0.3
/// Newmark's beta. From a quarter up a spring is stable at any step, and loses no energy.
#define SPRING_SHARE 0.5

#define KERNEL(simd) un_panels_sum_##simd,

static void sum_panels(const un_afloat *afloat, double step, float sums[UN_SUM_COUNT]) {
    static un_panels_kernel *const kernels[] = {UN_EACH_SIMD(KERNEL)};
    const un_rigid *body = afloat->body;
    un_wetting wetting = {
        .panels = &afloat->hull->panels,
        .sampler = afloat->sampler,
        .wanted = {.velocities = true, .pressures = true, .shortest_wavelength = afloat->hull->shortest_wavelength},
        .depth = (float)((double)afloat->sampler.level - body->center.of[1]),
        .step = (float)step,
        .drag = afloat->def->drag,
        .planing = afloat->def->planing,
        .planing_onset = (float)(PLANING_ONSET * UN_GRAVITY * afloat->hull->length),
    };
    for (int axis = 0; axis < 3; axis++) {
        un_to_floats(wetting.rotation[axis], body->rotation.rows[axis]);
    }
    for (int axis = 0; axis < 2; axis++) {
        un_coordinate_split(body->center.of[2 * axis], &wetting.whole[axis], &wetting.part[axis]);
    }
    un_to_floats(wetting.centroid, un_arm_to(body, afloat->hull->bulk.center));
    un_to_floats(wetting.velocity, body->velocity.linear);
    un_to_floats(wetting.spin, body->velocity.angular);
    kernels[afloat->sampler.simd](&wetting, sums);
}

static un_screw screw_at(const float *sums) {
    return (un_screw){un_from_floats(sums), un_from_floats(sums + 3)};
}

static double entry_of(const float *matrix, int row, int column) {
    return (double)matrix[row * (row + 1) / 2 + column];
}

/// Heave, pitch and roll, which have a spring and make waves.
static bool bobs(int index) {
    return index % 2 == 1;
}

static void add_matrix(un_loads *loads, const float *matrix, double factor, double bobbing_factor) {
    for (int row = 0; row < 6; row++) {
        for (int column = 0; column <= row; column++) {
            loads->inertia[row][column] +=
                entry_of(matrix, row, column) * (factor + (bobs(row) && bobs(column) ? bobbing_factor : 0));
        }
    }
}

/// A hull that only touches the water takes along a thinner layer than its whole size would.
static double layer_share(const float sums[UN_SUM_COUNT]) {
    const float *added = &sums[UN_SUM_ADDED_MASS];
    double area = (double)sums[UN_SUM_AREA];
    double layers = entry_of(added, 0, 0) + entry_of(added, 1, 1) + entry_of(added, 2, 2);
    return un_min(THICKEST_LAYER * un_sqrt(area / UN_PI) * area / un_max(layers, 1e-30), 1);
}

/// Added mass, the waves that bobbing makes, and the waterplane's spring. The last two borrow the first one's shape.
static void add_inertia(un_loads *loads, const un_afloat *afloat, const float sums[UN_SUM_COUNT]) {
    double step = loads->step;
    double density = afloat->density * layer_share(sums);
    double in_heave = un_max(density * entry_of(&sums[UN_SUM_ADDED_MASS], 1, 1), 1e-3 * afloat->body->mass);
    double stiffness = afloat->density * UN_GRAVITY * un_max((double)sums[UN_SUM_WATERPLANE], 0);
    double damping = (double)afloat->def->drag * RADIATION * un_sqrt(stiffness / (afloat->body->mass + in_heave));
    // A bobbing that the step cannot follow is damped away.
    double spring = (double)afloat->def->buoyancy * stiffness / in_heave;
    damping += step * spring * un_min(step * step * spring * in_heave / (afloat->body->mass + in_heave), 1);
    un_screw bobbing = screw_at(&sums[UN_SUM_BOBBING]);
    bobbing.linear.of[0] = bobbing.linear.of[2] = bobbing.angular.of[1] = 0;
    loads->wrench = un_screw_add(loads->wrench, screw_at(&sums[UN_SUM_CARRIED]), density * UN_GRAVITY);
    loads->wrench = un_screw_add(loads->wrench, bobbing, -density * damping);
    add_matrix(loads, &sums[UN_SUM_ADDED_MASS], density, density * step * (damping + SPRING_SHARE * step * spring));
}

/// The ITTC's line of 1957, or Blasius's law where the flow is laminar.
static double friction_coefficient(double reynolds) {
    if (reynolds < 1e4) {
        return 1.9 / un_sqrt(un_max(reynolds, 1));
    }
    double decades = un_log(reynolds) / un_log(10) - 2;
    return 0.075 / (decades * decades);
}

static void add_friction(un_loads *loads, const un_afloat *afloat, const float sums[UN_SUM_COUNT]) {
    double slip = (double)sums[UN_SUM_SLIP];
    double reynolds = slip / (double)sums[UN_SUM_AREA] * afloat->hull->length / VISCOSITY;
    double factor = (double)afloat->def->drag * afloat->density / 2 * FORM_FACTOR * friction_coefficient(reynolds);
    loads->wrench = un_screw_add(loads->wrench, screw_at(&sums[UN_SUM_SHEAR]), -factor);
    // It is made implicit as if it acted in all directions, which only has to be enough.
    double reach = afloat->hull->radius + un_length(un_arm_to(afloat->body, afloat->hull->bulk.center));
    for (int i = 0; i < 6; i++) {
        loads->inertia[i][i] += loads->step * factor * slip * (i < 3 ? 1 : reach * reach);
    }
}

/// Just under water a hull has no waterplane, and a long step would throw it into the air. So its buoyancy counts as a
/// spring that ends at the surface, and is damped as far as the step cannot follow it.
static void hold_back(un_loads *loads, const un_afloat *afloat, const float sums[UN_SUM_COUNT], double lift) {
    double stiffness = lift * (double)sums[UN_SUM_AREA] / un_max((double)sums[UN_SUM_HEAD], 1e-30);
    double hurry = loads->step * loads->step * stiffness / (afloat->body->mass + loads->inertia[1][1]);
    double damping = loads->step * stiffness * un_min(hurry, 1);
    un_loads_add(loads, (un_screw){.linear = un_axis(1)}, -damping * (double)(sums[UN_SUM_RISE] / sums[UN_SUM_AREA]),
                 damping);
}

un_submerged un_add_hull_loads(un_loads *loads, const un_afloat *afloat) {
    float sums[UN_SUM_COUNT];
    sum_panels(afloat, loads->step, sums);
    if (!(sums[UN_SUM_VOLUME] > 0 && sums[UN_SUM_AREA] > 0)) {
        return (un_submerged){0};
    }
    double volume = (double)sums[UN_SUM_VOLUME];
    un_submerged wet = {volume, un_scale(un_from_floats(&sums[UN_SUM_VOLUME_MOMENT]), 1 / volume)};
    double weight = (double)afloat->def->buoyancy * afloat->density * UN_GRAVITY;
    loads->wrench = un_screw_add(loads->wrench, screw_at(&sums[UN_SUM_PRESSURE]), weight);
    loads->wrench = un_screw_add(loads->wrench, screw_at(&sums[UN_SUM_RESISTANCE]), -afloat->density);
    add_matrix(loads, &sums[UN_SUM_DAMPING], afloat->density * loads->step, 0);
    add_inertia(loads, afloat, sums);
    add_friction(loads, afloat, sums);
    hold_back(loads, afloat, sums, weight * volume);
    // Buoyancy over the centre of mass is a pendulum's spring.
    double pendulum = SPRING_SHARE * loads->step * loads->step * weight * volume * un_length(wet.center);
    loads->inertia[3][3] += pendulum;
    loads->inertia[5][5] += pendulum;
    return wet;
}
