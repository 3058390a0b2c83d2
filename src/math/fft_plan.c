#include "math/fft_plan.h"

#include "math/elementary.h"

void un_fft_plan_init(un_fft_plan *plan) {
    for (int n = 0; n < UN_FFT_SIZE; n++) {
        plan->twiddles[n][0] = (float)un_cos_turns((double)n / UN_FFT_SIZE);
        plan->twiddles[n][1] = (float)un_sin_turns((double)n / UN_FFT_SIZE);
    }
    for (int i = 0; i < 2 * UN_FFT_SIZE; i++) {
        int residue = i / 16;
        int point = i / 2 % 8;
        plan->residues[residue].of[point][i % 2] = plan->twiddles[residue * point][i % 2];
    }
}
