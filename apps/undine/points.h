// A list of points, from CSV as people and spreadsheets save it.
#pragma once

#include "support/buffer.h"

typedef struct points {
    /// x, y and z of each, as doubles.
    un_buffer coordinates;
    size_t count;
    bool has_y;
} points;

/// The path "-" is the standard input. Free `coordinates` afterwards, also after a failure.
undine_status points_read(const char *path, points *list, undine_error *error);
