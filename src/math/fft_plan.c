#include "math/fft_plan.h"

#include "math/elementary.h"

void un_fft_plan_init(un_fft_plan *plan) {
    for (int n = 0; n < UN_FFT_SIZE; n++) {
        plan->twiddles[n][0] = (float)un_cos_turns((double)n / UN_FFT_SIZE);
        plan->twiddles[n][1] = (float)un_sin_turns((double)n / UN_FFT_SIZE);
    }
}
