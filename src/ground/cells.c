#include "ground/cells.h"

#include "math/elementary.h"

#define MOST_CELLS (1024 * 1024)
/// Large things lie in many cells. The grid is made coarser until they do so no more than this on average.
#define MOST_CELLS_PER_THING 8

typedef struct cell_range {
    uint32_t first[2];
    uint32_t count[2];
} cell_range;

un_bounds un_bounds_join(un_bounds one, un_bounds other) {
    return (un_bounds){{un_min(one.low[0], other.low[0]), un_min(one.low[1], other.low[1])},
                       {un_max(one.high[0], other.high[0]), un_max(one.high[1], other.high[1])}};
}

static double extent_of(const un_bounds *bounds, int axis) {
    return un_max(bounds->high[axis] - bounds->low[axis], 1e-9);
}

/// About that many, and about square: a long river would otherwise have a few cells along it, each with much of it.
static void choose_counts(un_cells *cells, double all) {
    double aspect = extent_of(&cells->bounds, 0) / extent_of(&cells->bounds, 1);
    cells->counts[0] = (uint32_t)un_clamp(un_sqrt(all * aspect), 1, un_max(all, 1));
    cells->counts[1] = (uint32_t)un_max(all / cells->counts[0], 1);
}

static uint32_t cell_along(const un_cells *cells, int axis, double value) {
    double share = (value - cells->bounds.low[axis]) / extent_of(&cells->bounds, axis);
    return (uint32_t)un_clamp(share * cells->counts[axis], 0, cells->counts[axis] - 1);
}

static cell_range range_of(const un_cells *cells, un_bounds bounds) {
    cell_range range;
    for (int axis = 0; axis < 2; axis++) {
        range.first[axis] = cell_along(cells, axis, bounds.low[axis]);
        range.count[axis] = cell_along(cells, axis, bounds.high[axis]) - range.first[axis] + 1;
    }
    return range;
}

static uint64_t count_entries(const un_cells *cells, const void *things, uint32_t count, un_bounds_of *bounds_of) {
    uint64_t entries = 0;
    for (uint32_t i = 0; i < count; i++) {
        cell_range range = range_of(cells, bounds_of(things, i));
        entries += (uint64_t)range.count[0] * range.count[1];
    }
    return entries;
}

/// The first pass counts each cell's things. The second finds each cell at its end, and fills it back to its beginning.
static void enter(un_cells *cells, const void *things, uint32_t count, un_bounds_of *bounds_of, bool filling) {
    for (uint32_t i = 0; i < count; i++) {
        cell_range range = range_of(cells, bounds_of(things, i));
        for (uint32_t n = 0; n < range.count[0] * range.count[1]; n++) {
            uint32_t cell =
                (range.first[1] + n / range.count[0]) * cells->counts[0] + range.first[0] + n % range.count[0];
            if (filling) {
                cells->entries[--cells->entries[cell]] = i;
            } else {
                cells->entries[cell]++;
            }
        }
    }
}

bool un_cells_build(un_cells *cells, un_heap *heap, const void *things, uint32_t count, un_bounds_of *bounds_of) {
    *cells = (un_cells){0};
    if (count == 0) {
        return true;
    }
    cells->bounds = bounds_of(things, 0);
    for (uint32_t i = 1; i < count; i++) {
        cells->bounds = un_bounds_join(cells->bounds, bounds_of(things, i));
    }
    uint64_t entries = UINT64_MAX;
    for (uint32_t all = count < MOST_CELLS ? count : MOST_CELLS; entries > (uint64_t)MOST_CELLS_PER_THING * count;
         all /= 4) {
        choose_counts(cells, all);
        entries = count_entries(cells, things, count, bounds_of);
    }
    uint32_t starts = cells->counts[0] * cells->counts[1] + 1;
    cells->entries = un_allocate(heap, (size_t)(starts + entries) * sizeof(uint32_t));
    if (cells->entries == NULL) {
        return false;
    }
    enter(cells, things, count, bounds_of, false);
    for (uint32_t cell = 0; cell < starts; cell++) {
        cells->entries[cell] += cell > 0 ? cells->entries[cell - 1] : starts;
    }
    enter(cells, things, count, bounds_of, true);
    return true;
}

void un_cells_free(un_cells *cells, un_heap *heap) {
    un_release(heap, cells->entries);
    cells->entries = NULL;
}

un_candidates un_cells_at(const un_cells *cells, double x, double z) {
    if (cells->entries == NULL || !un_bounds_hold(&cells->bounds, x, z)) {
        return (un_candidates){NULL, 0};
    }
    const uint32_t *start = &cells->entries[cell_along(cells, 1, z) * cells->counts[0] + cell_along(cells, 0, x)];
    return (un_candidates){&cells->entries[start[0]], start[1] - start[0]};
}
