#include "shore/bake.h"

#include "base/error.h"
#include "base/hash.h"
#include "base/stream.h"
#include "ground/outline.h"

static uint64_t hash_chart(uint64_t hash, const un_chart *chart) {
    for (int axis = 0; axis < 2; axis++) {
        hash = un_hash(un_hash_double(un_hash_double(hash, chart->origin[axis]), chart->cell[axis]),
                       (uint64_t)chart->nodes[axis]);
    }
    return hash;
}

static uint64_t hash_shape(const un_site *site) {
    return un_outline_hash(un_hash(un_hash(0, site->outline.bounded), site->is_basin), &site->outline);
}

/// Of all that the ways depend on but the ground.
static uint64_t hash_bank(const un_shore *shore) {
    uint64_t hash = hash_chart(hash_chart(un_hash(0, shore->site.has_surf), &shore->coarse), &shore->fine);
    return un_hash_floats(un_hash_floats(hash, shore->levels, UN_MOST_LEVELS), shore->site.periods, UN_PERIODS);
}

static uint64_t order_of(const un_shore *shore, const un_ground *ground) {
    const un_chart *fine = &shore->fine;
    un_bounds covered = {{fine->origin[0], fine->origin[1]},
                         {un_chart_place(fine, 0, fine->nodes[0] - 1), un_chart_place(fine, 1, fine->nodes[1] - 1)}};
    uint64_t under = un_ground_resident_hash(ground, &covered) + un_ground_carved_hash(ground, &covered);
    return un_hash(un_hash(hash_shape(&shore->site), hash_bank(shore)), under + shore->site.dams_key) | 1;
}

uint64_t un_shore_order(const un_site *site, const un_ground *ground) {
    un_shore plan = {.site = *site};
    return un_shore_lay_out(&plan, ground) ? order_of(&plan, ground) : 0;
}

bool un_pantry_add(un_pantry *pantry, un_baked *part, un_heap *heap) {
    if (part == NULL) {
        return true;
    }
    size_t bytes = pantry->count * sizeof(un_baked *);
    if (!un_reallocate(heap, &pantry->parts, bytes, bytes + sizeof(un_baked *))) {
        return false;
    }
    un_atomic_add(&part->references, 1);
    pantry->parts[pantry->count++] = part;
    return true;
}

void un_pantry_free(un_pantry *pantry, un_heap *heap) {
    for (uint32_t i = 0; i < pantry->count; i++) {
        un_baked_release(pantry->parts[i], heap);
    }
    un_release(heap, pantry->parts);
    *pantry = (un_pantry){0};
}

typedef struct baking {
    un_shore *shore;
    const un_pantry *pantry;
    const un_work *work;
    float *tops;
    un_sounding *soundings;
} baking;

/// Takes the part from the pantry, or else makes room for it.
static undine_status provide(const baking *job, un_baked_kind kind, uint64_t inputs, size_t float_count,
                             size_t byte_count) {
    un_shore *shore = job->shore;
    uint64_t key = un_hash(un_hash(inputs, kind), undine_simulation_version());
    shore->key = un_hash(shore->key, key);
    for (uint32_t i = 0; i < job->pantry->count; i++) {
        un_baked *part = job->pantry->parts[i];
        if (part->key == key && part->float_count == float_count && part->byte_count == byte_count) {
            un_atomic_add(&part->references, 1);
            shore->parts[kind] = part;
            shore->is_reused[kind] = true;
            return UNDINE_OK;
        }
    }
    shore->parts[kind] = un_baked_create(job->work->heap, key, float_count, byte_count);
    return shore->parts[kind] != NULL ? UNDINE_OK : UNDINE_OUT_OF_MEMORY;
}

static undine_status find_basin(const baking *job, const un_ground *ground) {
    un_shore *shore = job->shore;
    size_t count = un_chart_count(&shore->fine);
    un_work survey = un_work_part(job->work, 0, 0.05f);
    un_work flood = un_work_part(job->work, 0.05f, 0.25f);
    UN_TRY(un_shore_survey(shore, ground, job->tops, &survey));
    shore->key = un_hash(hash_bank(shore), un_checksum((const unsigned char *)shore->bed, count * sizeof(float)));
    uint64_t inputs = un_hash(hash_chart(hash_shape(&shore->site), &shore->fine),
                              un_checksum((const unsigned char *)job->tops, count * sizeof(float)));
    UN_TRY(provide(job, UN_BAKED_SPILLS, inputs, count + sizeof(un_leak) / sizeof(float), 0));
    return shore->is_reused[UN_BAKED_SPILLS] ? UNDINE_OK
                                             : un_shore_flood(shore, job->tops, shore->parts[UN_BAKED_SPILLS], &flood);
}

/// The soundings hold nothing of the dry land, so a change there leaves the ways as they are.
static undine_status find_ways(const baking *job) {
    un_shore *shore = job->shore;
    size_t count = un_chart_count(&shore->coarse) * (size_t)shore->level_count;
    uint64_t inputs = un_hash(un_hash(hash_bank(shore), shore->site.outline.bounded),
                              un_checksum((const unsigned char *)job->soundings, count * sizeof(un_sounding)));
    UN_TRY(provide(job, UN_BAKED_WAYS, inputs, count * UN_DIRECTIONS * UN_PERIODS,
                   count * UN_DIRECTIONS * sizeof(un_way_bytes)));
    un_work ways = un_work_part(job->work, 0.3f, 1);
    return shore->is_reused[UN_BAKED_WAYS]
               ? UNDINE_OK
               : un_shore_trace_ways(shore, job->soundings, shore->parts[UN_BAKED_WAYS], &ways);
}

static float find_lowest_hollow(const un_shore *shore) {
    float lowest = UN_NEVER;
    for (size_t node = 0; node < un_chart_count(&shore->fine); node++) {
        float bed = shore->bed[node];
        lowest = bed < lowest && un_shore_floor(shore, node, shore->site.lowest) > bed ? bed : lowest;
    }
    return lowest;
}

static undine_status fill(baking *job, const un_ground *ground) {
    un_shore *shore = job->shore;
    un_heap *heap = job->work->heap;
    size_t coarse_count = un_chart_count(&shore->coarse) * (size_t)shore->level_count;
    shore->order = order_of(shore, ground);
    shore->bed = un_allocate(heap, un_chart_count(&shore->fine) * sizeof *shore->bed);
    job->tops = un_allocate(heap, un_chart_count(&shore->fine) * sizeof *job->tops);
    shore->coast = un_allocate(heap, coarse_count * sizeof *shore->coast);
    job->soundings = un_allocate(heap, coarse_count * sizeof *job->soundings);
    if (shore->bed == NULL || job->tops == NULL || shore->coast == NULL || job->soundings == NULL) {
        return UNDINE_OUT_OF_MEMORY;
    }
    UN_TRY(find_basin(job, ground));
    shore->lowest_hollow = find_lowest_hollow(shore);
    un_work coast = un_work_part(job->work, 0.25f, 0.3f);
    UN_TRY(un_shore_chart_coast(shore, job->tops, job->soundings, &coast));
    un_release(heap, job->tops);
    job->tops = NULL;
    return shore->site.has_surf ? find_ways(job) : UNDINE_OK;
}

undine_status un_shore_bake(const un_site *site, const un_ground *ground, const un_pantry *pantry, const un_work *work,
                            un_shore **made) {
    baking job = {un_allocate(work->heap, sizeof(un_shore)), pantry, work, NULL, NULL};
    if (job.shore == NULL) {
        return UNDINE_OUT_OF_MEMORY;
    }
    job.shore->references = 1;
    job.shore->site = *site;
    bool has_shore = un_shore_lay_out(job.shore, ground);
    undine_status status = has_shore ? fill(&job, ground) : UNDINE_OK;
    un_release(work->heap, job.tops);
    un_release(work->heap, job.soundings);
    *made = has_shore && status == UNDINE_OK ? job.shore : NULL;
    un_shore_release(*made == NULL ? job.shore : NULL, work->heap);
    return status;
}
