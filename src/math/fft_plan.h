#pragma once

/// Points in a transform, and one more than the highest harmonic that it takes.
#define UN_FFT_SIZE 256
#define UN_FFT_BAND 64

/// The cosine and the sine by which a butterfly turns each of its points.
typedef struct un_fft_turns {
    float of[8][2];
} un_fft_turns;

typedef struct un_fft_plan {
    /// The cosine and sine of n / UN_FFT_SIZE turns.
    float twiddles[UN_FFT_SIZE][2];
    /// For the last butterfly of the outputs at each x % 32.
    un_fft_turns residues[UN_FFT_SIZE / 8];
} un_fft_plan;

void un_fft_plan_init(un_fft_plan *plan);
