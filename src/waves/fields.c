#include "waves/fields.h"

#include <math.h>

#include "base/jobs.h"

#define BIT(index) (1u << (index))

const un_plane_recipe un_plane_recipes[UNDINE_PLANE_COUNT] = {
    [UNDINE_PLANE_SHIFT] = {UN_POTENTIAL_DX, UN_POTENTIAL, 1},
    [UNDINE_PLANE_HEIGHT] = {UN_HEIGHT, UN_POTENTIAL_DX, 1},
    [UNDINE_PLANE_SLOPE] = {UN_HEIGHT_DX, UN_HEIGHT, 1},
    [UNDINE_PLANE_STRETCH] = {UN_POTENTIAL_DXX, UN_POTENTIAL, 2},
    [UNDINE_PLANE_FLOW] = {UN_POTENTIAL_RATE_DX, UN_POTENTIAL_RATE, 1},
    [UNDINE_PLANE_RISE] = {UN_HEIGHT_RATE, UN_HEIGHT_RATE, 0},
};

#define ROWS_KERNEL(simd) un_transform_rows_##simd,
#define PLANE_KERNEL(simd) un_transform_plane_##simd,
static un_transform_rows *const rows_kernels[] = {UN_EACH_SIMD(ROWS_KERNEL)};
static un_transform_plane *const plane_kernels[] = {UN_EACH_SIMD(PLANE_KERNEL)};

static uint32_t planes_for(const un_cascade *cascade, uint32_t uses) {
    uint32_t planes = 0;
    if ((uses & UNDINE_USE_QUERIES) != 0 && cascade->displaces) {
        planes |= BIT(UNDINE_PLANE_COUNT) - 1;
    }
    if ((uses & UNDINE_USE_DRAWING) != 0) {
        planes |= BIT(UNDINE_PLANE_SHIFT) | BIT(UNDINE_PLANE_HEIGHT) | BIT(UNDINE_PLANE_SLOPE);
        planes |= BIT(UNDINE_PLANE_STRETCH);
    }
    if ((uses & UNDINE_USE_BREAKING) != 0 && cascade->displaces) {
        planes |= BIT(UNDINE_PLANE_STRETCH);
    }
    return cascade->modes != NULL ? planes : 0;
}

static bool allocate_cascade(un_wave_fields *fields, int c, uint32_t planes, un_heap *heap) {
    uint32_t sources = 0;
    bool complete = true;
    for (int p = 0; p < UNDINE_PLANE_COUNT; p++) {
        if ((planes & BIT(p)) != 0) {
            sources |= BIT(un_plane_recipes[p].first) | BIT(un_plane_recipes[p].second);
            fields->planes[c][p] = un_allocate(heap, UN_PLANE_TEXELS * sizeof(un_texel));
            complete = complete && fields->planes[c][p] != NULL;
        }
    }
    for (int s = 0; s < UN_SOURCE_COUNT; s++) {
        if ((sources & BIT(s)) != 0) {
            fields->halves[c][s] = un_allocate(heap, sizeof(un_half_transform));
            complete = complete && fields->halves[c][s] != NULL;
        }
    }
    return complete;
}

un_wave_fields *un_wave_fields_create(un_heap *heap, un_wave_model *model, uint32_t uses) {
    un_wave_fields *fields = un_allocate(heap, sizeof *fields);
    if (fields == NULL) {
        return NULL;
    }
    *fields = (un_wave_fields){.references = 1, .model = un_wave_model_retain(model), .time = (double)NAN};
    for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        if (!allocate_cascade(fields, c, planes_for(&model->cascades[c], uses), heap)) {
            un_wave_fields_release(fields, heap);
            return NULL;
        }
    }
    return fields;
}

void un_wave_fields_release(un_wave_fields *fields, un_heap *heap) {
    if (fields == NULL || --fields->references > 0) {
        return;
    }
    for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        for (int p = 0; p < UNDINE_PLANE_COUNT; p++) {
            un_release(heap, fields->planes[c][p]);
        }
        for (int s = 0; s < UN_SOURCE_COUNT; s++) {
            un_release(heap, fields->halves[c][s]);
        }
    }
    un_wave_model_release(fields->model, heap);
    un_release(heap, fields);
}

enum { STRIPS_PER_CASCADE = UN_FFT_BAND / UN_STRIP };

typedef struct evaluation {
    const un_wave_fields *fields;
    const un_machine *machine;
    un_instant instant;
} evaluation;

static un_transform transform_of(const evaluation *run, uint32_t c) {
    return (un_transform){&run->machine->fft, &run->fields->model->cascades[c], run->instant, run->fields->halves[c]};
}

static void first_pass(void *work, uint32_t index) {
    const evaluation *run = work;
    un_transform transform = transform_of(run, index / STRIPS_PER_CASCADE);
    int first_row = (int)(index % STRIPS_PER_CASCADE) * UN_STRIP;
    // Every use needs the stretch, and so this source.
    if (transform.halves[UN_POTENTIAL] != NULL && first_row < transform.cascade->tile.band) {
        rows_kernels[run->machine->simd](&transform, first_row);
    }
}

static void second_pass(void *work, uint32_t index) {
    const evaluation *run = work;
    un_transform transform = transform_of(run, index / UNDINE_PLANE_COUNT);
    undine_plane plane = (undine_plane)(index % UNDINE_PLANE_COUNT);
    un_texel *texels = run->fields->planes[index / UNDINE_PLANE_COUNT][plane];
    if (texels != NULL) {
        plane_kernels[run->machine->simd](&transform, plane, texels);
    }
}

void un_wave_fields_evaluate(un_wave_fields *fields, const un_machine *machine, double time) {
    if (fields->time == time) {
        return;
    }
    evaluation run = {fields, machine, un_instant_at(time, fields->model->medium.loop_length)};
    un_jobs_run(&machine->jobs, first_pass, &run, UNDINE_CASCADE_COUNT * STRIPS_PER_CASCADE);
    un_jobs_run(&machine->jobs, second_pass, &run, UNDINE_CASCADE_COUNT * UNDINE_PLANE_COUNT);
    fields->time = time;
}
