#include "stage/banks.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include <undine/river.h>

#include "support/errors.h"

#define FINEST_CELL 0.25
#define MOST_TEXELS 2048.0

typedef struct mapping {
    const stage_banks *banks;
    double cell;
    int sides[2];
    float (*texels)[2];
} mapping;

static bool river_at(const undine_surface *surface, uint32_t index, undine_river_state *state) {
    return undine_river_describe(surface, undine_water_at(surface, index), state, sizeof *state, NULL) == UNDINE_OK;
}

/// Each texel round a section takes it if it is the nearest so far.
static void mark(const mapping *work, const undine_river_section *section, float *nearest) {
    double reach = (double)section->width / 2 + STAGE_BANK_WIDTH + work->cell;
    int first[2];
    int last[2];
    for (int axis = 0; axis < 2; axis++) {
        first[axis] = (int)fmax((section->center[axis] - reach - work->banks->origin[axis]) / work->cell, 0);
        last[axis] =
            (int)fmin((section->center[axis] + reach - work->banks->origin[axis]) / work->cell, work->sides[axis] - 1);
    }
    for (int row = first[1]; row <= last[1]; row++) {
        for (int column = first[0]; column <= last[0]; column++) {
            float x = (float)(work->banks->origin[0] + column * work->cell - section->center[0]);
            float z = (float)(work->banks->origin[1] + row * work->cell - section->center[1]);
            float outside = sqrtf(x * x + z * z) - section->width / 2;
            size_t index = (size_t)row * (size_t)work->sides[0] + (size_t)column;
            // The nearest bank may be that of a wider stretch at another level.
            float apart = outside + 4 * fabsf(x * section->ahead[0] + z * section->ahead[1]);
            work->texels[index][1] = fminf(work->texels[index][1], outside);
            if (apart < nearest[index]) {
                nearest[index] = apart;
                work->texels[index][0] = section->level;
            }
        }
    }
}

static void fill(const mapping *work, const undine_surface *surface, float *nearest) {
    for (size_t i = 0; i < (size_t)work->sides[0] * (size_t)work->sides[1]; i++) {
        work->texels[i][1] = 2 * STAGE_BANK_WIDTH;
        nearest[i] = INFINITY;
    }
    for (uint32_t i = 0; undine_water_at(surface, i).id != 0; i++) {
        undine_river_state state;
        for (uint32_t row = 0; river_at(surface, i, &state) && row < state.section_count; row++) {
            undine_river_section section;
            undine_river_section_at(surface, undine_water_at(surface, i), row, &section, sizeof section, NULL, NULL);
            mark(work, &section, nearest);
        }
    }
}

static void lay_out(mapping *work, stage_banks *banks, const undine_surface *surface) {
    double bounds[2][2] = {{HUGE_VAL, HUGE_VAL}, {-HUGE_VAL, -HUGE_VAL}};
    for (uint32_t i = 0; undine_water_at(surface, i).id != 0; i++) {
        undine_river_state state;
        for (int axis = 0; axis < 2 && river_at(surface, i, &state); axis++) {
            bounds[0][axis] = fmin(bounds[0][axis], state.bounds[0][axis] - 2 * STAGE_BANK_WIDTH);
            bounds[1][axis] = fmax(bounds[1][axis], state.bounds[1][axis] + 2 * STAGE_BANK_WIDTH);
        }
    }
    if (bounds[0][0] < bounds[1][0]) {
        work->cell =
            fmax(fmax(bounds[1][0] - bounds[0][0], bounds[1][1] - bounds[0][1]) / (MOST_TEXELS - 2), FINEST_CELL);
        for (int axis = 0; axis < 2; axis++) {
            banks->origin[axis] = bounds[0][axis];
            work->sides[axis] = (int)((bounds[1][axis] - bounds[0][axis]) / work->cell) + 2;
        }
    }
}

static void find_falls(stage_banks *banks, const undine_surface *surface, undine_water water) {
    undine_waterfall fall;
    for (uint32_t i = 0; undine_river_fall_at(surface, water, i, &fall, sizeof fall, NULL) == UNDINE_OK; i++) {
        undine_river_section foot;
        undine_river_section_at(surface, water, fall.sections[1], &foot, sizeof foot, NULL, NULL);
        const double own[4] = {foot.center[0], (double)(foot.level + 0.4f * fall.drop), foot.center[1],
                               (double)(0.6f * foot.width + 0.7f * fall.drop)};
        double *least = banks->falls[0];
        for (int other = 1; other < STAGE_MOST_FALLS; other++) {
            least = banks->falls[other][3] < least[3] ? banks->falls[other] : least;
        }
        if (own[3] > least[3]) {
            memcpy(least, own, sizeof own);
        }
    }
}

undine_status stage_banks_init(stage_banks *banks, stage_programs *programs, const undine_surface *surface,
                               undine_error *error) {
    mapping work = {banks, 0, {2, 2}, NULL};
    lay_out(&work, banks, surface);
    for (uint32_t i = 0; undine_water_at(surface, i).id != 0; i++) {
        find_falls(banks, surface, undine_water_at(surface, i));
    }
    size_t count = (size_t)work.sides[0] * (size_t)work.sides[1];
    float *memory = calloc(count, 3 * sizeof(float));
    if (memory == NULL) {
        return UN_FAIL_MEMORY(error);
    }
    work.texels = (float(*)[2])memory;
    if (work.cell > 0) {
        fill(&work, surface, memory + 2 * count);
    }
    programs->scenery.bank_cell = (float)work.cell;
    programs->gl.ActiveTexture(GL_TEXTURE0 + STAGE_UNIT_BANKS);
    banks->map = un_gl_texture_create(
        &programs->gl, (un_gl_texture){0, GL_TEXTURE_2D, GL_RG32F, work.sides[0], .height = work.sides[1]}, memory);
    free(memory);
    return UNDINE_OK;
}

void stage_banks_bind(const stage_banks *banks, stage_programs *programs, const double eye[3]) {
    programs->scenery.bank_origin[0] = (float)(banks->origin[0] - eye[0]);
    programs->scenery.bank_origin[1] = (float)(banks->origin[1] - eye[2]);
    for (int i = 0; i < 4 * STAGE_MOST_FALLS; i++) {
        programs->scenery.falls[i / 4][i % 4] = (float)(banks->falls[i / 4][i % 4] - (i % 4 < 3 ? eye[i % 4] : 0));
    }
    un_gl_texture_bind(&programs->gl, &banks->map, STAGE_UNIT_BANKS);
}
