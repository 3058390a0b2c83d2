#include "ground/ground.h"

#include "math/elementary.h"

void un_solid_release(un_solid *solid, un_heap *heap) {
    if (solid == NULL || un_atomic_add(&solid->references, -1) > 1) {
        return;
    }
    un_cells_free(&solid->cells, heap);
    un_release(heap, solid->mesh_memory);
    un_release(heap, solid->heights);
    un_release(heap, solid);
}

static un_bounds solid_bounds(const void *list, uint32_t index) {
    return ((un_solid *const *)list)[index]->bounds;
}

static void append_kind(un_ground *ground, const un_ground *old, un_solid *added, undine_ground removed,
                        bool terrains) {
    uint32_t old_count = old != NULL ? old->count : 0;
    for (uint32_t i = 0; i <= old_count; i++) {
        un_solid *solid = i < old_count ? old->list[i] : added;
        if (solid != NULL && (solid == added || solid->handle.id != removed.id) &&
            (solid->heights != NULL) == terrains) {
            un_atomic_add(&solid->references, 1);
            ground->list[ground->count++] = solid;
        }
    }
}

un_ground *un_ground_with(un_heap *heap, const un_ground *old, un_solid *added, undine_ground removed) {
    un_ground *ground = un_allocate(heap, sizeof *ground + ((old != NULL ? old->count : 0) + 1) * sizeof(un_solid *));
    if (ground == NULL) {
        return NULL;
    }
    ground->references = 1;
    append_kind(ground, old, added, removed, true);
    ground->terrain_count = ground->count;
    append_kind(ground, old, added, removed, false);
    if (!un_cells_build(&ground->cells, heap, ground->list, ground->count, solid_bounds)) {
        un_ground_release(ground, heap);
        return NULL;
    }
    return ground;
}

un_ground *un_ground_retain(un_ground *ground) {
    if (ground != NULL) {
        un_atomic_add(&ground->references, 1);
    }
    return ground;
}

void un_ground_release(un_ground *ground, un_heap *heap) {
    if (ground == NULL || un_atomic_add(&ground->references, -1) > 1) {
        return;
    }
    for (uint32_t i = 0; i < ground->count; i++) {
        un_solid_release(ground->list[i], heap);
    }
    for (uint32_t i = 0; ground->carvings != NULL && i < ground->terrain_count; i++) {
        un_carving_free(ground->carvings[i], heap);
    }
    un_release(heap, ground->carvings);
    un_cells_free(&ground->cells, heap);
    un_release(heap, ground);
}

const un_solid *un_ground_find(const un_ground *ground, undine_ground handle) {
    for (uint32_t i = 0; ground != NULL && i < ground->count; i++) {
        if (ground->list[i]->handle.id == handle.id) {
            return ground->list[i];
        }
    }
    return NULL;
}

/// The terrain with the smallest cells so far, and of equal ones the highest.
typedef struct finest {
    double cell_area;
    double height;
    bool is_coarse;
} finest;

/// A tile's cells count as smaller than those of any other terrain.
static finest finer(finest best, const un_solid *terrain, const un_carving *carving, double x, double z) {
    double area = terrain->terrain.cell_size[0] * terrain->terrain.cell_size[1];
    area = un_solid_is_tile(terrain) ? -1 / area : area;
    if (area > best.cell_area) {
        return best;
    }
    finest own = {area, un_carved_height(terrain, carving, x, z), terrain->terrain.role == UNDINE_TERRAIN_ROLE_COARSE};
    return area == best.cell_area ? (finest){area, un_max(own.height, best.height), own.is_coarse && best.is_coarse}
                                  : own;
}

typedef enum detail { BARE_TERRAIN, RESIDENT, WITH_TILES } detail;

static double cross(const un_ground *ground, double x, double z, detail wanted, un_column *column) {
    column->count = 0;
    un_candidates near = ground != NULL ? un_cells_at(&ground->cells, x, z) : (un_candidates){NULL, 0};
    finest terrain = {(double)INFINITY, (double)NAN, false};
    for (uint32_t i = 0; i < near.count; i++) {
        const un_solid *solid = ground->list[near.indices[i]];
        if (!un_bounds_hold(&solid->bounds, x, z) || (wanted != WITH_TILES && un_solid_is_tile(solid))) {
            continue;
        }
        if (solid->heights != NULL) {
            bool is_carved = ground->carvings != NULL && wanted != BARE_TERRAIN;
            terrain = finer(terrain, solid, is_carved ? ground->carvings[near.indices[i]] : NULL, x, z);
        } else if (wanted != BARE_TERRAIN) {
            un_prop_cross(solid, x, z, column);
        }
    }
    un_column_add(column, (un_solid_span){-(double)INFINITY, terrain.height});
    column->lacks_tile = terrain.is_coarse;
    return terrain.height;
}

void un_ground_cross(const un_ground *ground, double x, double z, un_column *column) {
    cross(ground, x, z, WITH_TILES, column);
}

double un_ground_cross_resident(const un_ground *ground, double x, double z, un_column *column) {
    return cross(ground, x, z, RESIDENT, column);
}

uint64_t un_ground_hash(const un_ground *ground) {
    uint64_t sum = 0;
    for (uint32_t i = 0; ground != NULL && i < ground->count; i++) {
        sum += ground->list[i]->hash;
    }
    return sum;
}

uint64_t un_ground_resident_hash(const un_ground *ground, const un_bounds *within) {
    uint64_t sum = 0;
    for (uint32_t i = 0; ground != NULL && i < ground->count; i++) {
        const un_solid *solid = ground->list[i];
        sum +=
            !un_solid_is_tile(solid) && (within == NULL || un_bounds_overlap(within, &solid->bounds)) ? solid->hash : 0;
    }
    return sum;
}

uint64_t un_ground_carved_hash(const un_ground *ground, const un_bounds *within) {
    uint64_t sum = 0;
    for (uint32_t i = 0; ground != NULL && ground->carvings != NULL && i < ground->terrain_count; i++) {
        const un_solid *terrain = ground->list[i];
        un_square_range range = un_squares_within(&terrain->terrain, within != NULL ? within : &terrain->bounds);
        sum += un_solid_is_tile(terrain) ? 0 : un_carving_hash(ground->carvings[i], range);
    }
    return sum;
}

double un_ground_uncarved(const un_ground *ground, double x, double z) {
    un_column column;
    return cross(ground, x, z, BARE_TERRAIN, &column);
}

const un_carving *un_ground_carving(const un_ground *ground, undine_ground terrain) {
    for (uint32_t i = 0; ground != NULL && ground->carvings != NULL && i < ground->terrain_count; i++) {
        if (ground->list[i]->handle.id == terrain.id) {
            return ground->carvings[i];
        }
    }
    return NULL;
}

double un_ground_cell_size(const un_ground *ground, double x, double z) {
    double least = 0;
    for (uint32_t i = 0; ground != NULL && i < ground->terrain_count; i++) {
        const un_solid *terrain = ground->list[i];
        double own = un_max(terrain->terrain.cell_size[0], terrain->terrain.cell_size[1]);
        bool counts = !un_solid_is_tile(terrain) && un_bounds_hold(&terrain->bounds, x, z);
        least = counts && (least == 0 || own < least) ? own : least;
    }
    return least;
}
