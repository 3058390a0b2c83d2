// The files of a range of times, and the bar that shows how far they have come.
#pragma once

#include "support/buffer.h"
#include "times.h"

#define FRAME_MARK "%04d"

/// Fails if a range's pattern has no FRAME_MARK, or its folder is missing.
undine_status frames_check(const char *pattern, const times *when, undine_error *error);

/// Replaces what `path` held.
undine_status frames_name(const char *pattern, const times *when, uint32_t index, un_buffer *path, undine_error *error);

typedef struct frames_bar {
    /// How many are to be made, and have been.
    uint32_t count;
    uint32_t done;
    /// When the first was, in seconds.
    double start;
} frames_bar;

/// On the standard error: a bar in a terminal, and elsewhere a line for each frame. Nothing for a single one.
void frames_count_one(frames_bar *bar, const char *path);
