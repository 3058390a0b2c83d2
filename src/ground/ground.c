#include "ground/ground.h"

#include "ground/terrain_kernel.h"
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

static void append_kind(un_ground *ground, const un_ground *old, un_solid *const *added, size_t added_count,
                        const bool *removed, bool terrains) {
    uint32_t old_count = old != NULL ? old->count : 0;
    for (uint32_t i = 0; i < old_count + added_count; i++) {
        un_solid *solid = i < old_count ? old->list[i] : added[i - old_count];
        if ((i >= old_count || removed == NULL || !removed[i]) && (solid->heights != NULL) == terrains) {
            un_atomic_add(&solid->references, 1);
            ground->list[ground->count++] = solid;
        }
    }
}

un_ground *un_ground_with(un_heap *heap, const un_ground *old, un_solid *const *added, size_t added_count,
                          const bool *removed) {
    un_ground *ground =
        un_allocate(heap, sizeof *ground + ((old != NULL ? old->count : 0) + added_count) * sizeof(un_solid *));
    if (ground == NULL) {
        return NULL;
    }
    ground->references = 1;
    append_kind(ground, old, added, added_count, removed, true);
    ground->terrain_count = ground->count;
    append_kind(ground, old, added, added_count, removed, false);
    if (!un_atlas_init(&ground->atlas, heap, ground->count) ||
        !un_table_reserve(&ground->handles, heap, ground->count)) {
        un_ground_release(ground, heap);
        return NULL;
    }
    for (uint32_t i = 0; i < ground->count; i++) {
        un_atlas_add(&ground->atlas, ground->list[i]->bounds);
        un_table_put(&ground->handles, i, ground->list[i]->handle.id);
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
    un_atlas_free(&ground->atlas, heap);
    un_table_free(&ground->handles, heap);
    un_release(heap, ground);
}

uint32_t un_ground_index(const un_ground *ground, undine_ground handle) {
    return ground != NULL ? un_table_first(&ground->handles, handle.id) : UN_NO_ENTRY;
}

const un_solid *un_ground_find(const un_ground *ground, undine_ground handle) {
    uint32_t index = un_ground_index(ground, handle);
    return index != UN_NO_ENTRY ? ground->list[index] : NULL;
}

/// The terrain with the smallest cells so far, and of equal ones the highest.
typedef struct finest {
    double cell_area;
    double height;
    bool is_coarse;
} finest;

static const finest no_terrain = {(double)INFINITY, (double)NAN, false};

/// A tile's cells count as smaller than those of any other terrain.
static finest rank_of(const un_solid *terrain) {
    double area = terrain->terrain.cell_size[0] * terrain->terrain.cell_size[1];
    return (finest){un_solid_is_tile(terrain) ? -1 / area : area, 0,
                    terrain->terrain.role == UNDINE_TERRAIN_ROLE_COARSE};
}

static finest finer(finest best, finest own) {
    if (own.cell_area == best.cell_area) {
        return (finest){own.cell_area, un_max(own.height, best.height), own.is_coarse && best.is_coarse};
    }
    return own.cell_area < best.cell_area ? own : best;
}

static const un_carving *carving_of(const un_ground *ground, uint32_t terrain) {
    return ground->carvings != NULL ? ground->carvings[terrain] : NULL;
}

typedef enum detail { BARE_TERRAIN, RESIDENT, WITH_TILES } detail;

typedef struct crossing {
    const un_ground *ground;
    double x;
    double z;
    detail wanted;
    finest terrain;
    un_column *column;
} crossing;

static void cross_solid(void *context, uint32_t index) {
    crossing *line = context;
    const un_solid *solid = line->ground->list[index];
    if (!un_bounds_hold(&solid->bounds, line->x, line->z) || (line->wanted != WITH_TILES && un_solid_is_tile(solid))) {
        return;
    }
    if (solid->heights != NULL) {
        finest own = rank_of(solid);
        own.height = un_carved_height(solid, line->wanted != BARE_TERRAIN ? carving_of(line->ground, index) : NULL,
                                      line->x, line->z);
        line->terrain = finer(line->terrain, own);
    } else if (line->wanted != BARE_TERRAIN) {
        un_prop_cross(solid, line->x, line->z, line->column);
    }
}

static double cross(const un_ground *ground, double x, double z, detail wanted, un_column *column) {
    crossing line = {ground, x, z, wanted, no_terrain, column};
    column->count = 0;
    if (ground != NULL) {
        un_atlas_visit_place(&ground->atlas, x, z, cross_solid, &line);
    }
    un_column_add(column, (un_solid_span){-(double)INFINITY, line.terrain.height});
    column->lacks_tile = line.terrain.is_coarse;
    return line.terrain.height;
}

typedef struct surveying {
    const un_ground *ground;
    un_places places;
    un_footing *footing;
    /// Of each place's terrain so far.
    double cell_areas[UN_MOST_PLACES];
    uint64_t on_terrain;
} surveying;

#define KERNEL(simd) un_terrain_sample_##simd,

/// Returns those of the places that are on it.
static uint64_t sample_terrain(const surveying *work, uint32_t index, uint64_t places, float *heights) {
    static un_terrain_kernel *const kernels[] = {UN_EACH_SIMD(KERNEL)};
    return kernels[work->places.simd](work->ground->list[index], carving_of(work->ground, index), &work->places, places,
                                      heights);
}

/// With no rival so far, it goes straight into the footing.
static void survey_first_terrain(surveying *work, uint32_t index, uint64_t places) {
    finest own = rank_of(work->ground->list[index]);
    work->on_terrain = sample_terrain(work, index, places, work->footing->heights);
    work->footing->coarse = own.is_coarse ? work->on_terrain : 0;
    for (int i = 0; work->ground->terrain_count > 1 && i < work->places.count; i++) {
        work->cell_areas[i] = own.cell_area;
    }
}

static void survey_further_terrain(surveying *work, uint32_t index, uint64_t places) {
    un_footing *footing = work->footing;
    float heights[UN_MOST_PLACES];
    finest own = rank_of(work->ground->list[index]);
    for (uint64_t left = sample_terrain(work, index, places, heights); left != 0;) {
        int i = un_take_bit(&left);
        uint64_t bit = (uint64_t)1 << i;
        own.height = (double)heights[i];
        finest best =
            (work->on_terrain & bit) == 0
                ? own
                : finer((finest){work->cell_areas[i], (double)footing->heights[i], (footing->coarse & bit) != 0}, own);
        work->cell_areas[i] = best.cell_area;
        footing->heights[i] = (float)best.height;
        footing->coarse = best.is_coarse ? footing->coarse | bit : footing->coarse & ~bit;
        work->on_terrain |= bit;
    }
}

static void survey_prop(const surveying *work, const un_solid *prop, uint64_t places) {
    while (places != 0) {
        int i = un_take_bit(&places);
        bool is_near = un_bounds_hold(&prop->bounds, un_places_coordinate(&work->places, 0, i),
                                      un_places_coordinate(&work->places, 1, i));
        work->footing->near_props |= (uint64_t)is_near << i;
    }
}

static void survey_solid(void *context, uint32_t index, uint64_t places) {
    surveying *work = context;
    const un_solid *solid = work->ground->list[index];
    if (solid->heights == NULL) {
        survey_prop(work, solid, places);
    } else if (work->on_terrain == 0) {
        survey_first_terrain(work, index, places);
    } else {
        survey_further_terrain(work, index, places);
    }
}

void un_ground_survey(const un_ground *ground, un_places places, un_footing *footing) {
    surveying work;
    work.ground = ground;
    work.places = places;
    work.footing = footing;
    work.on_terrain = footing->coarse = footing->near_props = 0;
    un_atlas_deal(&ground->atlas, places, survey_solid, &work);
    for (uint64_t bare = un_first_bits(places.count) & ~work.on_terrain; bare != 0;) {
        footing->heights[un_take_bit(&bare)] = NAN;
    }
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
    uint32_t index = un_ground_index(ground, terrain);
    return ground != NULL && index < ground->terrain_count ? carving_of(ground, index) : NULL;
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
