// The baseline for a wake's step: the same step, with FFTW's transforms.
#pragma once

#include "wake/patch.h"

typedef struct fftw_wake fftw_wake;

/// Takes the waves and the tables of a patch that has just been stepped, and whose solver is set for the next step.
fftw_wake *fftw_wake_create(const un_wake_patch *patch);
void fftw_wake_destroy(fftw_wake *wake);

void fftw_wake_step(fftw_wake *wake);

/// The greatest difference of the heights, as a share of the highest.
double fftw_wake_difference(const fftw_wake *wake, const un_wake_patch *patch);
