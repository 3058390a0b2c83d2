// src/surface/yielding.c makes a still water yield to its rivers in the same places.
#include <math.h>

#include "render/river.h"

/// In metres: the most by which a cut strays from the centre line.
#define MOST_STRAY 0.15

typedef struct cutting {
    un_frame_water *water;
    const un_view *view;
    float distances[UNDINE_MAX_CUTS];
} cutting;

static float radius_of(const undine_river_section *section) {
    return fminf(section->reach[0], section->reach[1]);
}

static bool is_in_box(const undine_outline *outline, const undine_river_section *section) {
    double x = section->center[0] - outline->center[0];
    double z = section->center[1] - outline->center[1];
    return outline->bounded == 0 ||
           hypot(x, z) < (double)(hypotf(outline->half_size[0], outline->half_size[1]) + section->width);
}

/// The farthest from the eye gives way. `tip` is `from` again, but for the stretch at a gate.
static void add_cut(cutting *work, const undine_river_section *from, const undine_river_section *to,
                    const undine_river_section *tip) {
    UndineWater *block = &work->water->block;
    const double *anchor = work->view->anchor;
    UndineCut cut = {{(float)(from->center[0] - anchor[0]), (float)(from->center[1] - anchor[1])},
                     {(float)(to->center[0] - anchor[0]), (float)(to->center[1] - anchor[1])},
                     {radius_of(from), radius_of(to)},
                     {(float)(tip->center[0] - from->center[0]), (float)(tip->center[1] - from->center[1])}};
    float distance = fminf(hypotf(cut.from[0], cut.from[1]), hypotf(cut.to[0], cut.to[1]));
    int place = block->cut_count;
    if (place == UNDINE_MAX_CUTS) {
        place = 0;
        for (int i = 1; i < UNDINE_MAX_CUTS; i++) {
            place = work->distances[i] > work->distances[place] ? i : place;
        }
    } else {
        work->distances[block->cut_count++] = INFINITY;
    }
    if (distance < work->distances[place]) {
        work->distances[place] = distance;
        block->cuts[place] = cut;
    }
}

/// An arc strays from its chord by a quarter of what it does from its first tangent.
static bool strays(const undine_river_section *from, const undine_river_section *to) {
    double across = (to->center[1] - from->center[1]) * (double)from->ahead[0] -
                    (to->center[0] - from->center[0]) * (double)from->ahead[1];
    return fabs(across) > 4 * MOST_STRAY || fabsf(radius_of(to) - radius_of(from)) > 0.15f * radius_of(from) ||
           fabs(to->distance - from->distance) > 8 * (double)from->width;
}

/// Its round end stops at the gate, past which the river is drawn over this water.
static void cut_from(cutting *work, const un_frame_river *river, int end) {
    int64_t way = end == 0 ? 1 : -1;
    int64_t last = river->state.gates[1 - end];
    undine_river_section gate = un_river_section(river, river->state.gates[end], NULL);
    undine_river_section from = gate;
    undine_river_section tip = un_river_section(river, end == 0 ? 0 : river->state.section_count - 1, NULL);
    bool has_begun = false;
    for (int64_t row = river->state.gates[end]; row * way <= last * way; row += way) {
        undine_river_section to = un_river_section(river, (uint32_t)row, NULL);
        bool is_over =
            to.level - to.greatest_depth > work->water->state.level || !is_in_box(&work->water->outline, &to);
        if (!has_begun) {
            has_begun = fabs(to.distance - gate.distance) >= (double)radius_of(&to);
            from = to;
        } else if (is_over || row == last || strays(&from, &to)) {
            add_cut(work, &from, &to, &tip);
            from = tip = to;
        }
        if (is_over) {
            return;
        }
    }
}

void un_rivers_cut(un_frame_water *water, const undine_surface *surface, undine_water handle, const un_view *view) {
    cutting work = {water, view, {0}};
    uint32_t family = undine_water_family(surface, handle);
    undine_water other;
    for (uint32_t i = 0; family != 0 && (other = undine_water_at(surface, i)).id != 0; i++) {
        un_frame_river river;
        for (int end = 0;
             end < 2 && undine_water_family(surface, other) == family && un_river_open(&river, surface, other); end++) {
            if (river.state.joins[end].id == handle.id && un_water_is_visible(surface, other)) {
                cut_from(&work, &river, end);
            }
        }
    }
}
