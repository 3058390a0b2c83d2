// The baseline for the waves: the same fields of the same model, from FFTW at its best.
//
// Plans are FFTW_PATIENT, in whichever of two layouts is faster here. Each complex transform yields two real fields,
// empty rows are skipped, the sine is vectorised, and the results stay floats, in the layout that FFTW likes.
#pragma once

#include "waves/fields.h"

typedef struct fftw_waves fftw_waves;

/// Computes each plane that `fields` has.
fftw_waves *fftw_waves_create(const un_wave_fields *fields);
void fftw_waves_destroy(fftw_waves *waves);

void fftw_waves_evaluate(fftw_waves *waves, double time);

/// The largest difference from `fields`, in steps of their 16-bit numbers.
double fftw_waves_difference(const fftw_waves *waves, const un_wave_fields *fields);
