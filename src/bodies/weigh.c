#include "bodies/weigh.h"

#include "base/error.h"

/// As a share of the hull's height: a draft may pass the top by this much, which is the error of wrapping.
#define DRAFT_SLACK 0.02

static un_vec3 upward_axis(const un_hull *hull, const undine_body_def *def, un_quaternion rotation) {
    if (hull->shape >= UNDINE_HULL_SHAPE_MESH || def->boat_kind != UNDINE_BOAT_KIND_NONE) {
        return un_axis(1);
    }
    un_vec3 up = un_rotation_matrix(rotation).rows[1];
    int nearest = 1;
    for (int axis = 0; axis < 3; axis += 2) {
        nearest = un_abs(up.of[axis]) > un_abs(up.of[nearest]) + 1e-3 ? axis : nearest;
    }
    return un_scale(un_axis(nearest), nearest != 1 && up.of[nearest] < 0 ? -1 : 1);
}

static undine_status weigh_by_draft(un_build *build, un_hull *hull, double draft, undine_error *error) {
    double height = un_shell_support(&hull->shell, build->up) - un_keel_of(hull, build->up);
    if (draft > (1 + DRAFT_SLACK) * height) {
        return UN_FAIL(error, UNDINE_INVALID, "draft is %g m, and the hull is only %.3g m high", draft, height);
    }
    un_ballast ballast = un_ballast_for(hull, build->up, draft);
    if (!(ballast.volume > 1e-9 * hull->bulk.volume)) {
        return UN_FAIL(error, UNDINE_INVALID, "draft is %g m, at which the hull displaces nothing", draft);
    }
    build->mass = build->water_density * ballast.volume;
    build->center = ballast.center;
    return UNDINE_OK;
}

static undine_status find_inertia(un_build *build, const un_hull *hull, un_vec3 given, undine_error *error) {
    if (un_largest(given) == 0) {
        build->inertia = un_mat3_add((un_mat3){0}, hull->bulk.inertia, build->mass);
        return UNDINE_OK;
    }
    build->inertia = un_diagonal(given);
    if (!(un_smallest(given) > 1e-9 * un_max(un_largest(given), build->mass * hull->radius * hull->radius))) {
        return UN_FAIL(error, UNDINE_INVALID,
                       "inertia holds %g, which is too small for this body: give all three moments, or three zeros to "
                       "have them worked out",
                       un_smallest(given));
    }
    return UNDINE_OK;
}

/// By the trigonometric solution of the characteristic cubic.
static double middle_eigenvalue(un_mat3 tensor) {
    double mean = un_trace(tensor) / 3;
    un_mat3 deviation = un_mat3_add(tensor, un_diagonal(un_vec(1, 1, 1)), -mean);
    const un_vec3 *rows = deviation.rows;
    double spread = un_sqrt((un_dot(rows[0], rows[0]) + un_dot(rows[1], rows[1]) + un_dot(rows[2], rows[2])) / 6);
    double cosine = un_dot(rows[0], un_cross(rows[1], rows[2])) / un_max(2 * spread * spread * spread, 1e-250);
    double turns = un_atan2_turns(un_sqrt(un_max(1 - cosine * cosine, 0)), cosine);
    return mean + 2 * spread * un_cos_turns((turns - 1) / 3);
}

undine_status un_weigh(un_build *build, un_hull *hull, const undine_body_def *def, un_quaternion rotation,
                       double water_density, undine_error *error) {
    *build = (un_build){
        .mass = def->weight == UNDINE_WEIGHT_MASS ? (double)def->mass : (double)def->density * hull->bulk.volume,
        .center = hull->bulk.center,
        .up = upward_axis(hull, def, rotation),
        .water_density = water_density,
    };
    UN_TRY(def->weight == UNDINE_WEIGHT_DRAFT ? weigh_by_draft(build, hull, (double)def->draft, error) : UNDINE_OK);
    if (def->balance == UNDINE_BALANCE_GIVEN) {
        build->center = un_from_floats(def->center_of_mass);
    }
    if (def->boat_kind != UNDINE_BOAT_KIND_NONE) {
        un_immersion afloat = un_immerse_to(&hull->shell, build->up, build->mass / water_density);
        build->boat = un_boat_of(hull, def, &afloat);
    }
    UN_TRY(find_inertia(build, hull, un_from_floats(def->inertia), error));
    build->middle_moment = middle_eigenvalue(build->inertia);
    return UNDINE_OK;
}

undine_body_info un_body_describe(const un_body *body) {
    const un_build *build = &body->build;
    double displacement = build->mass / build->water_density / un_max((double)body->def.buoyancy, 1e-9);
    un_stability found = un_stability_of(body->hull, build->up, displacement, build->center);
    undine_body_info info = {
        .hull = body->hull->handle,
        .mass = (float)build->mass,
        .water_density = (float)build->water_density,
        .displacement = (float)displacement,
        .reserve_buoyancy = (float)(1 - displacement / body->hull->bulk.volume),
        .draft = (float)(found.afloat.level - un_keel_of(body->hull, build->up)),
        .metacentric_heights = {(float)found.metacentric_heights[0], (float)found.metacentric_heights[1]},
        .lean = (float)(360 * found.lean),
    };
    un_to_floats(info.center_of_mass, build->center);
    un_to_floats(info.center_of_buoyancy, found.afloat.center);
    for (int row = 0; row < 3; row++) {
        un_to_floats(info.inertia[row], build->inertia.rows[row]);
    }
    return info;
}
