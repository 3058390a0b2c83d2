#include "ground/atlas.h"

#include <string.h>

#include "math/elementary.h"

/// In metres: a place's remainder is a float, which can round up to the next metre.
#define SLACK 1e-3

/// Each grid's cells are four times as wide as those of the one before. A thing is at most two cells wide, so it lies
/// in at most nine.
enum { MOST_CELLS = 9, HANDS = 128 };

static int32_t metres_of(double coordinate) {
    return (int32_t)un_clamp(coordinate, INT32_MIN, INT32_MAX);
}

static un_plot box_round(un_bounds bounds) {
    bounds = un_bounds_grow(bounds, SLACK);
    return (un_plot){{metres_of(bounds.low[0]), metres_of(bounds.low[1])},
                     {metres_of(bounds.high[0]), metres_of(bounds.high[1])}};
}

static bool boxes_meet(const un_plot *one, const un_plot *other) {
    return (one->low[0] <= other->high[0]) & (other->low[0] <= one->high[0]) & (one->low[1] <= other->high[1]) &
           (other->low[1] <= one->high[1]);
}

static int cell_bits(int grid) {
    return 2 * grid + 2;
}

static uint64_t cell_of(int32_t metres, int grid) {
    return (uint64_t)((int64_t)metres - INT32_MIN) >> cell_bits(grid);
}

static uint64_t key_of(int grid, uint64_t column, uint64_t row) {
    return (uint64_t)grid << 60 | row << 30 | column;
}

static uint64_t count_cells(const un_plot *box, int grid) {
    return (cell_of(box->high[0], grid) - cell_of(box->low[0], grid) + 1) *
           (cell_of(box->high[1], grid) - cell_of(box->low[1], grid) + 1);
}

static int grid_for(const un_plot *box) {
    int grid = 0;
    for (int axis = 0; axis < 2; axis++) {
        while ((int64_t)box->high[axis] - box->low[axis] > (int64_t)2 << cell_bits(grid)) {
            grid++;
        }
    }
    return grid;
}

bool un_atlas_init(un_atlas *atlas, un_heap *heap, uint32_t capacity) {
    *atlas = (un_atlas){.boxes = un_allocate(heap, capacity * sizeof(un_plot))};
    return atlas->boxes != NULL && un_table_reserve(&atlas->cells, heap, capacity * MOST_CELLS);
}

void un_atlas_free(un_atlas *atlas, un_heap *heap) {
    un_table_free(&atlas->cells, heap);
    un_release(heap, atlas->boxes);
    *atlas = (un_atlas){0};
}

void un_atlas_clear(un_atlas *atlas) {
    un_table_clear(&atlas->cells);
    atlas->count = 0;
    atlas->grids = 0;
}

void un_atlas_add(un_atlas *atlas, un_bounds bounds) {
    un_plot box = box_round(bounds);
    int grid = grid_for(&box);
    uint32_t entry = atlas->count * MOST_CELLS;
    for (uint64_t row = cell_of(box.low[1], grid); row <= cell_of(box.high[1], grid); row++) {
        for (uint64_t column = cell_of(box.low[0], grid); column <= cell_of(box.high[0], grid); column++) {
            un_table_put(&atlas->cells, entry++, key_of(grid, column, row));
        }
    }
    atlas->boxes[atlas->count++] = box;
    atlas->grids |= (uint64_t)1 << grid;
}

/// Of the cells in which two boxes meet, the first speaks for all.
static uint64_t first_shared_cell(const un_plot *one, const un_plot *other, int grid) {
    return key_of(grid, cell_of(one->low[0] > other->low[0] ? one->low[0] : other->low[0], grid),
                  cell_of(one->low[1] > other->low[1] ? one->low[1] : other->low[1], grid));
}

static void visit_grid(const un_atlas *atlas, int grid, const un_plot *box, un_visit *visit, void *context) {
    const un_table *cells = &atlas->cells;
    for (uint64_t row = cell_of(box->low[1], grid); row <= cell_of(box->high[1], grid); row++) {
        for (uint64_t column = cell_of(box->low[0], grid); column <= cell_of(box->high[0], grid); column++) {
            uint64_t key = key_of(grid, column, row);
            for (uint32_t at = un_table_first(cells, key); at != UN_NO_ENTRY; at = un_table_next(cells, at)) {
                const un_plot *own = &atlas->boxes[at / MOST_CELLS];
                if (boxes_meet(own, box) && first_shared_cell(own, box, grid) == key) {
                    visit(context, at / MOST_CELLS);
                }
            }
        }
    }
}

void un_atlas_visit(const un_atlas *atlas, un_bounds bounds, un_visit *visit, void *context) {
    un_plot box = box_round(bounds);
    uint64_t grids = atlas->grids;
    if (grids != 0 && count_cells(&box, un_take_bit(&(uint64_t){grids})) > atlas->count) {
        // There are fewer things to try than cells.
        for (uint32_t thing = 0; thing < atlas->count; thing++) {
            if (boxes_meet(&atlas->boxes[thing], &box)) {
                visit(context, thing);
            }
        }
        return;
    }
    while (grids != 0) {
        visit_grid(atlas, un_take_bit(&grids), &box, visit, context);
    }
}

static uint32_t first_entry_at(const un_atlas *atlas, int grid, const un_plot *place) {
    return un_table_first(&atlas->cells, key_of(grid, cell_of(place->low[0], grid), cell_of(place->low[1], grid)));
}

static inline void visit_cell(const un_atlas *atlas, int grid, const un_plot *place, un_visit *visit, void *context) {
    for (uint32_t at = first_entry_at(atlas, grid, place); at != UN_NO_ENTRY; at = un_table_next(&atlas->cells, at)) {
        if (boxes_meet(&atlas->boxes[at / MOST_CELLS], place)) {
            visit(context, at / MOST_CELLS);
        }
    }
}

static un_plot box_at(double x, double z) {
    return (un_plot){{metres_of(x), metres_of(z)}, {metres_of(x), metres_of(z)}};
}

void un_atlas_visit_place(const un_atlas *atlas, double x, double z, un_visit *visit, void *context) {
    const un_plot place = box_at(x, z);
    for (uint64_t grids = atlas->grids; grids != 0;) {
        visit_cell(atlas, un_take_bit(&grids), &place, visit, context);
    }
}

uint32_t un_atlas_smallest_at(const un_atlas *atlas, double x, double z) {
    const un_plot place = box_at(x, z);
    for (uint64_t grids = atlas->grids; grids != 0;) {
        uint32_t at = first_entry_at(atlas, un_take_bit(&grids), &place);
        for (; at != UN_NO_ENTRY; at = un_table_next(&atlas->cells, at)) {
            if (boxes_meet(&atlas->boxes[at / MOST_CELLS], &place)) {
                return at / MOST_CELLS;
            }
        }
    }
    return UN_NO_ENTRY;
}

typedef struct dealing {
    const un_atlas *atlas;
    un_places places;
    /// Round all of those.
    un_plot box;
    un_deal *deal;
    void *context;
} dealing;

static un_plot box_of_place(un_places places, int i) {
    const int32_t at[2] = {(int32_t)places.whole[0][i], (int32_t)places.whole[1][i]};
    return (un_plot){{at[0], at[1]}, {at[0], at[1]}};
}

#define BOX_KERNEL(simd) un_places_box_##simd,
#define WITHIN_KERNEL(simd) un_places_within_##simd,

un_plot un_places_box(un_places places) {
    static un_box_kernel *const kernels[] = {UN_EACH_SIMD(BOX_KERNEL)};
    return kernels[places.simd](&places);
}

static un_plot overlap_of(const un_plot *one, const un_plot *other) {
    un_plot both;
    for (int axis = 0; axis < 2; axis++) {
        both.low[axis] = one->low[axis] > other->low[axis] ? one->low[axis] : other->low[axis];
        both.high[axis] = one->high[axis] < other->high[axis] ? one->high[axis] : other->high[axis];
    }
    return both;
}

static void deal_to_thing(void *context, uint32_t thing) {
    static un_within_kernel *const kernels[] = {UN_EACH_SIMD(WITHIN_KERNEL)};
    const dealing *work = context;
    un_plot own = overlap_of(&work->atlas->boxes[thing], &work->box);
    bool holds_all = memcmp(&own, &work->box, sizeof own) == 0;
    uint64_t mask = holds_all ? un_first_bits(work->places.count) : kernels[work->places.simd](&work->places, &own);
    if (mask != 0) {
        work->deal(work->context, thing, mask);
    }
}

/// The places that are kept for some things. A thing's hand follows from its number.
typedef struct hands {
    const dealing *work;
    /// The one that is being looked up.
    int place;
    uint32_t things[HANDS];
    uint64_t masks[HANDS];
    int in_use[HANDS];
    int count;
} hands;

static void add_to_hand(void *context, uint32_t thing) {
    hands *kept = context;
    int hand = (int)(thing % HANDS);
    if (kept->masks[hand] == 0) {
        kept->in_use[kept->count++] = hand;
    } else if (kept->things[hand] != thing) {
        kept->work->deal(kept->work->context, kept->things[hand], kept->masks[hand]);
        kept->masks[hand] = 0;
    }
    kept->things[hand] = thing;
    kept->masks[hand] |= (uint64_t)1 << kept->place;
}

static void deal_place_by_place(const dealing *work, int grid) {
    hands kept = {.work = work};
    for (; kept.place < work->places.count; kept.place++) {
        un_plot place = box_of_place(work->places, kept.place);
        visit_cell(work->atlas, grid, &place, add_to_hand, &kept);
    }
    for (int i = 0; i < kept.count; i++) {
        work->deal(work->context, kept.things[kept.in_use[i]], kept.masks[kept.in_use[i]]);
    }
}

void un_atlas_deal(const un_atlas *atlas, un_places places, un_deal *deal, void *context) {
    dealing work = {atlas, places, un_places_box(places), deal, context};
    for (uint64_t grids = atlas->grids; grids != 0;) {
        int grid = un_take_bit(&grids);
        if (count_cells(&work.box, grid) <= MOST_CELLS + (uint64_t)places.count / 2) {
            visit_grid(atlas, grid, &work.box, deal_to_thing, &work);
        } else {
            deal_place_by_place(&work, grid);
        }
    }
}
