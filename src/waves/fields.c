#include "waves/fields.h"

#include <math.h>
#include <string.h>

#include "base/jobs.h"
#include "waves/blend.h"
#include "waves/patterns.h"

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
    return cascade->has_waves ? planes : 0;
}

static uint32_t sources_for(undine_plane plane) {
    return BIT(un_plane_recipes[plane].first) | BIT(un_plane_recipes[plane].second);
}

/// `*pointer` may have its memory already.
static bool ensure(un_heap *heap, void *pointer, bool has_it, size_t bytes) {
    return has_it || un_reallocate(heap, pointer, 0, bytes);
}

static bool provide_plane(un_wave_fields *fields, un_heap *heap, int c, undine_plane plane, bool is_transformed) {
    for (int s = 0; is_transformed && s < UN_SOURCE_COUNT; s++) {
        bool is_needless = fields->halves[s] != NULL || (sources_for(plane) & BIT(s)) == 0;
        if (!ensure(heap, &fields->halves[s], is_needless, sizeof(un_half_transform))) {
            return false;
        }
    }
    return ensure(heap, &fields->storage[c][plane], fields->storage[c][plane] != NULL,
                  UN_PLANE_TEXELS * sizeof(un_texel));
}

bool un_wave_fields_provide(un_wave_fields *fields, un_heap *heap, const un_weather *weather) {
    bool has_room = true;
    for (uint32_t i = 0; i < weather->count * UNDINE_CASCADE_COUNT; i++) {
        int c = (int)(i % UNDINE_CASCADE_COUNT);
        const un_cascade *cascade = &weather->stages[i / UNDINE_CASCADE_COUNT].model->cascades[c];
        uint32_t planes = planes_for(cascade, fields->uses);
        for (int p = 0; p < UNDINE_PLANE_COUNT; p++) {
            has_room = has_room && ((planes & BIT(p)) == 0 ||
                                    provide_plane(fields, heap, c, (undine_plane)p, cascade->modes != NULL));
        }
        bool is_needless = fields->mixed_amplitudes[c] != NULL || cascade->modes == NULL || weather->count == 1;
        has_room = has_room && ensure(heap, &fields->mixed_amplitudes[c], is_needless, sizeof(un_amplitudes));
    }
    return has_room;
}

un_wave_fields *un_wave_fields_create(un_heap *heap, uint32_t uses) {
    un_wave_fields *fields = un_allocate(heap, sizeof *fields);
    if (fields != NULL) {
        fields->references = 1;
        fields->uses = uses;
    }
    return fields;
}

void un_wave_fields_adopt(un_wave_fields *fields, un_heap *heap, un_weather *weather) {
    const un_wave_model *first = weather->stages[0].model;
    // A pattern that scrolls is the same in any weather.
    bool is_same = fields->weather != NULL &&
                   (fields->weather->number == weather->number ||
                    (first->def.model != UNDINE_MODEL_SPECTRUM && first == fields->weather->stages[0].model));
    if (!is_same) {
        fields->time = (double)NAN;
    }
    un_weather *old = fields->weather;
    fields->weather = un_weather_retain(weather);
    un_weather_release(old, heap);
}

void un_wave_fields_release(un_wave_fields *fields, un_heap *heap) {
    if (fields == NULL || --fields->references > 0) {
        return;
    }
    for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        for (int p = 0; p < UNDINE_PLANE_COUNT; p++) {
            un_release(heap, fields->storage[c][p]);
        }
        un_release(heap, fields->mixed_amplitudes[c]);
    }
    for (int s = 0; s < UN_SOURCE_COUNT; s++) {
        un_release(heap, fields->halves[s]);
    }
    un_weather_release(fields->weather, heap);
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
    rows_kernels[run->simd](&run->transform, (int)index * UN_TASK_ROWS);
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
    un_jobs_run(&machine->jobs, first_pass, &run, (uint32_t)(cascade->tile.band / UN_TASK_ROWS));
    un_jobs_run(&machine->jobs, second_pass, &run, needed_count);
}

/// The cascades that only scroll, and are filled once.
typedef struct patterns {
    const un_wave_fields *fields;
    int cascades[UNDINE_CASCADE_COUNT];
    uint32_t count;
} patterns;

static void fill_pattern(void *work, uint32_t index) {
    const patterns *run = work;
    un_pattern_fill(run->fields->model, run->cascades[index], run->fields->planes[run->cascades[index]]);
}

void un_wave_fields_set_time(un_wave_fields *fields, double time) {
    if (fields->time == time) {
        return;
    }
    fields->model = un_weather_steady_model(fields->weather, time);
    if (fields->model == NULL) {
        un_blend(&fields->mixed, fields->mixed_amplitudes, fields->weather, time);
        fields->model = &fields->mixed;
    }
    if (fields->model->def.model == UNDINE_MODEL_SPECTRUM || un_is_nan(fields->time)) {
        memset((void *)fields->planes, 0, sizeof fields->planes);
        fields->transformed = 0;
    }
    fields->time = time;
}

void un_wave_fields_transform(un_wave_fields *fields, const un_machine *machine, uint32_t uses) {
    patterns scrolling = {.fields = fields};
    for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        const un_cascade *cascade = &fields->model->cascades[c];
        uint32_t planes = planes_for(cascade, fields->uses);
        if (planes == 0 || planes_for(cascade, uses) == 0 || (fields->transformed & BIT(c)) != 0) {
            continue;
        }
        fields->transformed |= BIT(c);
        for (int p = 0; p < UNDINE_PLANE_COUNT; p++) {
            fields->planes[c][p] = (planes & BIT(p)) != 0 ? fields->storage[c][p] : NULL;
        }
        if (fields->model->def.model == UNDINE_MODEL_SPECTRUM) {
            evaluate_cascade(fields, c, machine, un_instant_at(fields->time, fields->model->medium.loop_length));
        } else {
            scrolling.cascades[scrolling.count++] = c;
        }
    }
    un_jobs_run(&machine->jobs, fill_pattern, &scrolling, scrolling.count);
}
