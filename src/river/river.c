#include "river/river.h"

#include "math/elementary.h"

un_river *un_river_retain(un_river *river) {
    if (river != NULL) {
        un_atomic_add(&river->references, 1);
    }
    return river;
}

static void release_reach(un_reach *reach, un_heap *heap) {
    if (reach != NULL && un_atomic_add(&reach->references, -1) == 1) {
        un_release(heap, reach);
    }
}

void un_river_release(un_river *river, un_heap *heap) {
    if (river == NULL || un_atomic_add(&river->references, -1) > 1) {
        return;
    }
    for (uint32_t i = 0; i < river->reach_count; i++) {
        release_reach(river->reaches[i], heap);
    }
    un_release(heap, river->reaches);
    un_release(heap, river->rows);
    un_release(heap, river->falls);
    un_guide_free(&river->guide, heap);
    un_course_free(&river->course, heap);
    un_plan_release(river->plan, heap);
    un_release(heap, river);
}

float un_river_height_at(const un_river *river, un_offset offset) {
    double left = UN_BETWEEN(&river->course, offset, reach[UN_LEFT]);
    double across = (left + offset.across) / (left + UN_BETWEEN(&river->course, offset, reach[UN_RIGHT]));
    double place = un_clamp(across, 0, 1) * (river->plan->columns - 1);
    uint32_t column = (uint32_t)un_min(place, river->plan->columns - 2);
    float heights[2];
    for (uint32_t i = 0; i < 2; i++) {
        const undine_flow_node *first = river->rows[offset.row + i].nodes + column;
        heights[i] = first->height + (first[1].height - first->height) * (float)(place - column);
    }
    return heights[0] + (heights[1] - heights[0]) * (float)offset.share;
}
