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

static uint32_t sources_for(undine_plane plane) {
    return BIT(un_plane_recipes[plane].first) | BIT(un_plane_recipes[plane].second);
}

static bool allocate_plane(un_wave_fields *fields, int c, undine_plane plane, un_heap *heap) {
    fields->planes[c][plane] = un_allocate(heap, UN_PLANE_TEXELS * sizeof(un_texel));
    for (int s = 0; s < UN_SOURCE_COUNT; s++) {
        if ((sources_for(plane) & BIT(s)) != 0 && fields->halves[s] == NULL) {
            fields->halves[s] = un_allocate(heap, sizeof(un_half_transform));
            if (fields->halves[s] == NULL) {
                return false;
            }
        }
    }
    return fields->planes[c][plane] != NULL;
}

un_wave_fields *un_wave_fields_create(un_heap *heap, un_wave_model *model, uint32_t uses) {
    un_wave_fields *fields = un_allocate(heap, sizeof *fields);
    if (fields == NULL) {
        return NULL;
    }
    *fields = (un_wave_fields){.references = 1, .model = un_wave_model_retain(model), .time = (double)NAN};
    for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        uint32_t planes = planes_for(&model->cascades[c], uses);
        for (int p = 0; p < UNDINE_PLANE_COUNT; p++) {
            if ((planes & BIT(p)) != 0 && !allocate_plane(fields, c, (undine_plane)p, heap)) {
                un_wave_fields_release(fields, heap);
                return NULL;
            }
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
    }
    for (int s = 0; s < UN_SOURCE_COUNT; s++) {
        un_release(heap, fields->halves[s]);
    }
    un_wave_model_release(fields->model, heap);
    un_release(heap, fields);
}

/// One cascade's evaluation.
typedef struct evaluation {
    un_transform transform;
    un_simd simd;
    un_texel *const *planes;
    undine_plane needed[UNDINE_PLANE_COUNT];
} evaluation;

static void first_pass(void *work, uint32_t index) {
    const evaluation *run = work;
    rows_kernels[run->simd](&run->transform, (int)index * UN_STRIP);
}

static void second_pass(void *work, uint32_t index) {
    const evaluation *run = work;
    plane_kernels[run->simd](&run->transform, run->needed[index], run->planes[run->needed[index]]);
}

static void evaluate_cascade(const un_wave_fields *fields, int c, const un_machine *machine, un_instant instant) {
    const un_cascade *cascade = &fields->model->cascades[c];
    evaluation run = {{&machine->fft, cascade, instant, fields->halves, 0}, machine->simd, fields->planes[c], {0}};
    uint32_t needed_count = 0;
    for (int p = 0; p < UNDINE_PLANE_COUNT; p++) {
        if (run.planes[p] != NULL) {
            run.needed[needed_count++] = (undine_plane)p;
            run.transform.sources |= sources_for((undine_plane)p);
        }
    }
    if (needed_count > 0) {
        un_jobs_run(&machine->jobs, first_pass, &run, (uint32_t)(cascade->tile.band / UN_STRIP));
        un_jobs_run(&machine->jobs, second_pass, &run, needed_count);
    }
}

void un_wave_fields_evaluate(un_wave_fields *fields, const un_machine *machine, double time) {
    if (fields->time == time) {
        return;
    }
    un_instant instant = un_instant_at(time, fields->model->medium.loop_length);
    for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        evaluate_cascade(fields, c, machine, instant);
    }
    fields->time = time;
}
