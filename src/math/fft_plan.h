#pragma once

/// Points in a transform, and one more than the highest harmonic that it takes.
#define UN_FFT_SIZE 256
#define UN_FFT_BAND 64

typedef struct un_fft_plan {
    /// The cosine and sine of n / UN_FFT_SIZE turns.
    float twiddles[UN_FFT_SIZE][2];
} un_fft_plan;

void un_fft_plan_init(un_fft_plan *plan);
