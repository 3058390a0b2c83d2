// Symmetric, positive definite systems. A matrix is `size` packed rows, of which only the lower triangle is read.
#pragma once

/// In place. A pivot that rounding has eaten is held positive, so that every solution is finite.
void un_cholesky_factor(double *matrix, int size);

/// Replaces a right-hand side with the solution.
void un_cholesky_solve(const double *factors, int size, double *values);
