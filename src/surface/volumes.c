#include "surface/volumes.h"

#include <string.h>

#include "base/bits.h"
#include "base/error.h"
#include "base/hash.h"
#include "base/sized.h"
#include "surface/surface.h"

/// In metres. Each grid's cells are four times as wide as those of the one before.
#define FINEST_CELL 8.0

/// So few are quicker to try in turn.
enum { FEW = 8, GRIDS = 32 };

static un_chain_slot *slots_of(const un_volumes *all) {
    return (un_chain_slot *)(void *)(all->list + all->capacity);
}

static uint32_t chain_for(const un_volumes *all, uint64_t hash) {
    return (uint32_t)((hash >> 32) * all->capacity >> 32);
}

static double cell_of(int grid) {
    return FINEST_CELL * (double)(UINT64_C(1) << 2 * grid);
}

static uint32_t chain_at(const un_volumes *all, int grid, double column, double row) {
    return chain_for(all, un_hash(un_hash((uint64_t)grid, (uint64_t)(int64_t)column), (uint64_t)(int64_t)row));
}

/// It is filed by its middle, in cells that are wider than it is.
static uint32_t chain_by_place(un_volumes *all, const undine_volume *volume) {
    int grid = 0;
    while (grid + 1 < GRIDS && cell_of(grid) < 2 * (double)volume->radius) {
        grid++;
    }
    all->grids |= 1u << grid;
    return chain_at(all, grid, un_floor(volume->position[0] / cell_of(grid)),
                    un_floor(volume->position[2] / cell_of(grid)));
}

static void link_into(const un_volumes *all, uint32_t index, int kind, uint32_t chain) {
    un_chain_slot *slots = slots_of(all);
    slots[index].chain[kind] = chain;
    slots[index].next[kind] = slots[chain].first[kind];
    slots[chain].first[kind] = index + 1;
}

static void unlink_from(const un_volumes *all, uint32_t index, int kind) {
    un_chain_slot *slots = slots_of(all);
    uint32_t *link = &slots[slots[index].chain[kind]].first[kind];
    while (*link != index + 1) {
        link = &slots[*link - 1].next[kind];
    }
    *link = slots[index].next[kind];
}

/// Those with an id of 0 are spread out too.
static uint32_t chain_by_id(const un_volumes *all, uint32_t id, uint32_t index) {
    return chain_for(all, un_hash(0, id != 0 ? id : index));
}

static void relink(const un_volumes *all, uint32_t index, int kind, uint32_t chain) {
    if (chain != slots_of(all)[index].chain[kind]) {
        unlink_from(all, index, kind);
        link_into(all, index, kind, chain);
    }
}

static void put(un_volumes *all, uint32_t index, const undine_volume *volume) {
    all->list[index] = *volume;
    link_into(all, index, UN_BY_PLACE, chain_by_place(all, volume));
    link_into(all, index, UN_BY_HANDLE, chain_by_id(all, volume->exclusion.id, index));
    link_into(all, index, UN_BY_BODY, chain_by_id(all, volume->body.id, index));
}

bool un_volumes_grow(un_volumes *larger, const un_volumes *old, uint32_t wanted, un_heap *heap) {
    *larger = (un_volumes){un_allocate(heap, 2 * (size_t)wanted * UN_VOLUME_BYTES), .capacity = 2 * wanted};
    if (larger->list != NULL) {
        un_volumes_copy(larger, old);
    }
    return larger->list != NULL;
}

void un_volumes_copy(un_volumes *to, const un_volumes *from) {
    if (to->count > 0) {
        memset(slots_of(to), 0, to->capacity * sizeof(un_chain_slot));
    }
    for (to->count = to->grids = 0; to->count < from->count;) {
        un_volumes_add(to, &from->list[to->count]);
    }
}

void un_volumes_add(un_volumes *all, const undine_volume *volume) {
    put(all, all->count++, volume);
}

void un_volumes_remove(un_volumes *all, uint32_t index) {
    uint32_t last = --all->count;
    for (int kind = 0; kind < UN_CHAINS; kind++) {
        unlink_from(all, index, kind);
        if (index != last) {
            unlink_from(all, last, kind);
        }
    }
    if (index != last) {
        put(all, index, &all->list[last]);
    }
}

void un_volumes_place(un_volumes *all, uint32_t index, un_pose pose) {
    un_volume_place(&all->list[index], pose);
    relink(all, index, UN_BY_PLACE, chain_by_place(all, &all->list[index]));
}

void un_volumes_hand_to(un_volumes *all, uint32_t index, undine_body body) {
    all->list[index].body = body;
    relink(all, index, UN_BY_BODY, chain_by_id(all, body.id, index));
}

uint32_t un_volumes_find(const un_volumes *all, undine_exclusion handle) {
    if (all->count == 0 || handle.id == 0) {
        return all->count;
    }
    const un_chain_slot *slots = slots_of(all);
    uint32_t link = slots[chain_by_id(all, handle.id, 0)].first[UN_BY_HANDLE];
    while (link != 0 && all->list[link - 1].exclusion.id != handle.id) {
        link = slots[link - 1].next[UN_BY_HANDLE];
    }
    return link != 0 ? link - 1 : all->count;
}

uint32_t un_volumes_last_on(const un_volumes *all, undine_body body, bool only_holds) {
    uint32_t last = 0;
    for (uint32_t link = all->count > 0 ? slots_of(all)[chain_by_id(all, body.id, 0)].first[UN_BY_BODY] : 0; link != 0;
         link = slots_of(all)[link - 1].next[UN_BY_BODY]) {
        const undine_volume *volume = &all->list[link - 1];
        bool counts = volume->body.id == body.id && !(only_holds && volume->exclusion.id != 0);
        last = counts && link > last ? link : last;
    }
    return last != 0 ? last - 1 : all->count;
}

typedef struct search {
    un_vec3 place;
    bool carried_count;
    undine_body own;
} search;

static bool holds(const undine_volume *volume, const search *sought) {
    return (volume->body.id == 0 || (sought->carried_count && volume->body.id != sought->own.id)) &&
           un_volume_holds(volume, sought->place.of[0], sought->place.of[1], sought->place.of[2]);
}

/// What reaches the place has its middle in one of the four nearest cells.
static bool grid_holds(const un_volumes *all, int grid, const search *sought) {
    const un_chain_slot *slots = slots_of(all);
    double column = un_floor(sought->place.of[0] / cell_of(grid) - 0.5);
    double row = un_floor(sought->place.of[2] / cell_of(grid) - 0.5);
    for (int corner = 0; corner < 4; corner++) {
        uint32_t link = slots[chain_at(all, grid, column + (corner & 1), row + (corner >> 1))].first[UN_BY_PLACE];
        for (; link != 0; link = slots[link - 1].next[UN_BY_PLACE]) {
            if (holds(&all->list[link - 1], sought)) {
                return true;
            }
        }
    }
    return false;
}

static bool any_holds(const un_volumes *all, const search *sought) {
    for (uint32_t i = 0; i < all->count; i++) {
        if (holds(&all->list[i], sought)) {
            return true;
        }
    }
    return false;
}

static bool any_grid_holds(const un_volumes *all, const search *sought) {
    for (uint64_t left = all->grids; left != 0;) {
        if (grid_holds(all, un_take_bit(&left), sought)) {
            return true;
        }
    }
    return false;
}

bool un_volumes_shelter(const un_volumes *all, un_vec3 place, bool carried_count, undine_body own) {
    const search sought = {place, carried_count, own};
    return all->count <= FEW ? any_holds(all, &sought) : any_grid_holds(all, &sought);
}

bool un_volumes_hold(const un_volumes *all, double x, double y, double z) {
    return un_volumes_shelter(all, un_vec(x, y, z), true, (undine_body){0});
}

undine_status undine_exclusion_volume_at(const undine_surface *surface, uint32_t index, undine_volume *volume,
                                         size_t size, undine_error *error) {
    if (surface == NULL || index >= surface->exclusions.count) {
        return UN_FAIL(error, un_lacking(surface), "the surface is null, or has no exclusion %u", (unsigned)index);
    }
    return un_sized_write(volume, size, &surface->exclusions.list[index], sizeof *volume, error);
}
