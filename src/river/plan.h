// A river as its settings and points alone give it, before it meets the ground or other waters.
#pragma once

#include <undine/river.h>

#include "base/sized.h"
#include "river/course.h"

/// It never changes, and is shared by every list of waters that has it.
typedef struct un_plan {
    un_atomic references;
    undine_river_def def;
    uint64_t key;
    uint32_t lowered_points;
    /// Of the flow's grid.
    uint32_t columns;
    un_course course;
    uint32_t point_count;
    undine_river_point_def points[];
} un_plan;

/// `def` is valid. The points are a caller's, and are checked. `made` receives a plan with one reference.
undine_status un_plan_create(un_heap *heap, const undine_river_def *def, un_array points, un_plan **made,
                             undine_error *error);

/// Both ignore null.
un_plan *un_plan_retain(un_plan *plan);
void un_plan_release(un_plan *plan, un_heap *heap);
