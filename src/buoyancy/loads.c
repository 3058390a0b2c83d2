#include "buoyancy/loads.h"

#include <string.h>

#include "math/cholesky.h"

static un_screw screw_of(const double values[6]) {
    return (un_screw){un_from_doubles(values), un_from_doubles(values + 3)};
}

void un_loads_add(un_loads *loads, un_screw lever, double force, double damping) {
    loads->wrench = un_screw_add(loads->wrench, lever, force);
    for (int row = 0; row < 6; row++) {
        for (int column = 0; column <= row; column++) {
            loads->inertia[row][column] +=
                loads->step * damping * un_screw_at(&lever, row) * un_screw_at(&lever, column);
        }
    }
}

un_screw un_loads_at(const un_loads *loads, un_screw acceleration) {
    double taken[6] = {0};
    for (int row = 0; row < 6; row++) {
        for (int column = 0; column < 6; column++) {
            double entry = column <= row ? loads->inertia[row][column] : loads->inertia[column][row];
            taken[row] += entry * un_screw_at(&acceleration, column);
        }
    }
    return un_screw_add(loads->wrench, screw_of(taken), -1);
}

void un_response_init(un_response *response, const un_rigid *body, const un_loads *loads) {
    memcpy(response->factors, loads->inertia, sizeof response->factors);
    for (int row = 0; row < 3; row++) {
        response->factors[row][row] += body->mass;
        for (int column = 0; column <= row; column++) {
            response->factors[3 + row][3 + column] += body->inertia.rows[row].of[column];
        }
    }
    un_cholesky_factor((double *)response->factors, 6);
}

un_screw un_respond(const un_response *response, un_screw wrench) {
    double values[6];
    un_to_doubles(values, wrench.linear);
    un_to_doubles(values + 3, wrench.angular);
    un_cholesky_solve((const double *)response->factors, 6, values);
    return screw_of(values);
}
