// How far the tide has raised a water's level.
#pragma once

#include <undine/generated/ocean_def.h>
#include <undine/generated/tide_def.h>

#include "base/memory.h"

enum { UN_MOST_TIDES = 1 << 20 };

/// High and low waters, by their time. It never changes.
typedef struct un_tide_table {
    un_atomic references;
    uint32_t count;
    undine_tide_def points[];
} un_tide_table;

/// Both ignore null.
un_tide_table *un_tide_table_retain(un_tide_table *table);
void un_tide_table_release(un_tide_table *table, un_heap *heap);

typedef struct un_tide {
    double height;
    /// In m/s.
    double rise;
} un_tide;

/// The settings' own tide, plus the table's, which may be null.
un_tide un_tide_at(const undine_ocean_def *def, const un_tide_table *table, double time);
