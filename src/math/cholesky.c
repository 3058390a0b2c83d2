// As L D L', with the reciprocals of D on the diagonal, which takes no square roots.
#include "math/cholesky.h"

#include "math/elementary.h"

/// As a share of its diagonal entry: about the error of a sum of floats.
#define LEAST_PIVOT 1e-6

void un_cholesky_factor(double *matrix, int size) {
    for (int row = 0; row < size; row++) {
        double *own = &matrix[row * size];
        for (int column = 0; column < row; column++) {
            for (int k = 0; k < column; k++) {
                own[column] -= own[k] * matrix[column * size + k];
            }
        }
        double pivot = own[row];
        for (int k = 0; k < row; k++) {
            double scaled = own[k] * matrix[k * size + k];
            pivot -= own[k] * scaled;
            own[k] = scaled;
        }
        own[row] = 1 / un_max(pivot, LEAST_PIVOT * own[row]);
    }
}

void un_cholesky_solve(const double *factors, int size, double *values) {
    for (int row = 0; row < size; row++) {
        for (int k = 0; k < row; k++) {
            values[row] -= factors[row * size + k] * values[k];
        }
    }
    for (int row = size - 1; row >= 0; row--) {
        values[row] *= factors[row * size + row];
        for (int k = row + 1; k < size; k++) {
            values[row] -= factors[k * size + row] * values[k];
        }
    }
}
