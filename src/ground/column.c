#include "ground/column.h"

#include <stddef.h>

#include "math/elementary.h"

static void join_with_next(un_column *column, int index) {
    column->spans[index].top = un_max(column->spans[index].top, column->spans[index + 1].top);
    column->count--;
    for (int i = index + 1; i < column->count; i++) {
        column->spans[i] = column->spans[i + 1];
    }
}

static double gap_above(const un_column *column, int index) {
    return column->spans[index + 1].bottom - column->spans[index].top;
}

static int narrowest_gap(const un_column *column) {
    int narrowest = 0;
    for (int i = 1; i + 1 < column->count; i++) {
        narrowest = gap_above(column, i) < gap_above(column, narrowest) ? i : narrowest;
    }
    return narrowest;
}

void un_column_add(un_column *column, un_solid_span span) {
    if (!(span.top >= span.bottom)) {
        return;
    }
    int place = column->count++;
    for (; place > 0 && column->spans[place - 1].bottom > span.bottom; place--) {
        column->spans[place] = column->spans[place - 1];
    }
    column->spans[place] = span;
    while (column->count > UN_MOST_SPANS || (column->count > 1 && gap_above(column, narrowest_gap(column)) <= 0)) {
        join_with_next(column, narrowest_gap(column));
    }
}

/// The highest span that begins at or under `y`, or null.
static const un_solid_span *span_under(const un_column *column, double y) {
    for (int i = column->count - 1; i >= 0; i--) {
        if (column->spans[i].bottom <= y) {
            return &column->spans[i];
        }
    }
    return NULL;
}

bool un_column_holds(const un_column *column, double y) {
    const un_solid_span *span = span_under(column, y);
    return span != NULL && y < span->top;
}

float un_column_ground(const un_column *column, double y) {
    const un_solid_span *span = span_under(column, y);
    return span != NULL ? (float)span->top : NAN;
}
