// A host may round another way or flush small numbers to zero. Each entry point and job sets the IEEE defaults.
#pragma once

#include <stdint.h>

/// Sets rounding to nearest, gradual underflow and no traps. Returns the host's mode.
uint64_t un_float_mode_enter(void);

void un_float_mode_leave(uint64_t host_mode);
