// Line charts, one above the other, as an SVG file.
#pragma once

#include <stddef.h>

#include "support/buffer.h"

/// Any more could not be told apart.
#define CHART_MOST_LINES 8

typedef struct chart_line {
    const char *name;
    /// Of chart_point.
    un_buffer points;
} chart_line;

typedef struct chart_point {
    double x, y;
} chart_point;

typedef struct chart {
    const char *x_title;
    const char *y_title;
    chart_line lines[CHART_MOST_LINES];
    int line_count;
} chart;

/// Refuses a name that does not end in .svg, or a folder that is not there.
undine_status chart_check_path(const char *path, undine_error *error);

void chart_add_point(chart_line *line, double x, double y);

undine_status charts_write(const char *path, const chart *charts, int count, undine_error *error);

void charts_free(chart *charts, int count);
