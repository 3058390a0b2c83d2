// What is solid along one vertical line.
#pragma once

#include <stdbool.h>

/// Far more than anyone stacks. Past it, the nearest two spans are joined.
#define UN_MOST_SPANS 32

typedef struct un_solid_span {
    double bottom;
    double top;
} un_solid_span;

/// Spans that do not touch, from the lowest up.
typedef struct un_column {
    int count;
    /// Its terrain is a coarse one.
    bool lacks_tile;
    un_solid_span spans[UN_MOST_SPANS + 1];
} un_column;

/// A span whose top is under its bottom is empty.
void un_column_add(un_column *column, un_solid_span span);

bool un_column_holds(const un_column *column, double y);

/// The top of the span that holds `y`, or else of the highest one beneath it, or else NaN.
float un_column_ground(const un_column *column, double y);
