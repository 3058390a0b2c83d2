#include "river/river.h"

#include <string.h>

#include "math/elementary.h"

/// In metres: a current that adds to another eases off from this far inside its edge to this far outside.
#define SHEAR_LAYER 0.9

enum { NODE_FLOATS = sizeof(undine_flow_node) / sizeof(float) };

un_river *un_river_retain(un_river *river) {
    if (river != NULL) {
        un_atomic_add(&river->references, 1);
    }
    return river;
}

void un_reach_release(un_reach *reach, un_heap *heap) {
    if (reach != NULL && un_atomic_add(&reach->references, -1) == 1) {
        un_release(heap, reach);
    }
}

void un_river_release(un_river *river, un_heap *heap) {
    if (river == NULL || un_atomic_add(&river->references, -1) > 1) {
        return;
    }
    for (uint32_t i = 0; i < river->reach_count; i++) {
        un_reach_release(river->reaches[i], heap);
    }
    un_release(heap, river->reaches);
    un_release(heap, river->rows);
    un_release(heap, river->falls);
    un_course_free(&river->course, heap);
    un_plan_release(river->plan, heap);
    un_release(heap, river);
}

static void mix_nodes(const void *one, const void *other, float share, float mixed[NODE_FLOATS]) {
    float ends[2][NODE_FLOATS];
    memcpy(ends[0], one, sizeof ends[0]);
    memcpy(ends[1], other, sizeof ends[1]);
    for (int i = 0; i < NODE_FLOATS; i++) {
        mixed[i] = ends[0][i] + (ends[1][i] - ends[0][i]) * share;
    }
}

/// From 0 at the grid's left edge to 1 at its right.
static double share_across(const un_course *course, un_offset offset) {
    double left = UN_BETWEEN(course, offset, reach[UN_LEFT]);
    return (left + offset.across) / (left + UN_BETWEEN(course, offset, reach[UN_RIGHT]));
}

/// Where a bend has clipped one side, what is nearest to this part is still this part's.
static double reach_at(const un_course *course, un_offset offset) {
    return un_max(UN_BETWEEN(course, offset, reach[UN_LEFT]), UN_BETWEEN(course, offset, reach[UN_RIGHT]));
}

static bool is_on_grid(const un_course *course, un_offset offset) {
    return un_abs(offset.across) <= reach_at(course, offset) && offset.past == 0;
}

undine_flow_node un_river_node_at(const un_river *river, un_offset offset) {
    double across = share_across(&river->course, offset);
    double place = un_clamp(across, 0, 1) * (river->plan->columns - 1);
    uint32_t column = (uint32_t)un_min(place, river->plan->columns - 2);
    float rows[2][NODE_FLOATS];
    for (uint32_t i = 0; i < 2; i++) {
        const undine_flow_node *first = river->rows[offset.row + i].nodes + column;
        mix_nodes(first, first + 1, (float)(place - column), rows[i]);
    }
    mix_nodes(rows[0], rows[1], (float)offset.share, rows[0]);
    undine_flow_node node;
    memcpy(&node, rows[0], sizeof node);
    node.presence = is_on_grid(&river->course, offset) ? node.presence : 0;
    return node;
}

bool un_river_covers(const un_river *river, const double place[2], un_offset *offset) {
    const un_course *course = &river->course;
    return un_course_locate(course, place, offset) && is_on_grid(course, *offset) &&
           (UN_BETWEEN(course, *offset, fade) == 0 || un_river_node_at(river, *offset).presence > 0);
}

double un_river_weight(const un_river *river, const double place[2], un_offset *offset) {
    if (!un_course_locate(&river->course, place, offset)) {
        return 0;
    }
    double reach = reach_at(&river->course, *offset);
    double layer = un_min(SHEAR_LAYER, reach / 2);
    double inside = un_smoothstep(-layer, layer, reach - un_abs(offset->across));
    offset->across = un_clamp(offset->across, -reach, reach);
    return inside > 0 ? inside * (double)un_river_node_at(river, *offset).presence : 0;
}
