// --time: one time, or START:END:STEP.
#pragma once

#include <undine/base.h>

typedef struct times {
    double start;
    /// 0 for a single time.
    double step;
    uint32_t count;
} times;

/// `text` may be null for time 0. Every time that results is one that a world accepts.
undine_status times_parse(const char *text, times *when, undine_error *error);

/// Counts the times from the start up to `end`, which the message blames on `option` if they are too many.
undine_status times_reach(times *when, double end, const char *option, undine_error *error);

double times_at(const times *when, uint32_t index);

/// The number of a film's frame: round(time / STEP), counted on from the first so that no two get the same.
double times_frame(const times *when, uint32_t index);

/// As times_at, but with the same bits in every range that has that frame.
double times_of_frame(const times *when, uint32_t index);
