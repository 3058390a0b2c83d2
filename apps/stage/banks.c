#include "stage/banks.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include <undine/query.h>
#include <undine/river.h>

#include "support/errors.h"

#define FINEST_CELL 0.25
#define MOST_TEXELS 2048.0

static bool river_at(const undine_surface *surface, uint32_t index, undine_river_info *state) {
    return undine_river_describe(surface, undine_water_at(surface, index), state, sizeof *state, NULL) == UNDINE_OK;
}

/// Each texel round a section takes it if it is the nearest so far.
static void mark(const stage_banks *banks, const undine_river_section *section, float *nearest) {
    double reach = (double)section->width / 2 + STAGE_BANK_WIDTH + banks->cell;
    int first[2];
    int last[2];
    for (int axis = 0; axis < 2; axis++) {
        first[axis] = (int)fmax((section->center[axis] - reach - banks->origin[axis]) / banks->cell, 0);
        last[axis] =
            (int)fmin((section->center[axis] + reach - banks->origin[axis]) / banks->cell, banks->sides[axis] - 1);
    }
    for (int row = first[1]; row <= last[1]; row++) {
        for (int column = first[0]; column <= last[0]; column++) {
            float x = (float)(banks->origin[0] + column * banks->cell - section->center[0]);
            float z = (float)(banks->origin[1] + row * banks->cell - section->center[1]);
            float outside = sqrtf(x * x + z * z) - section->width / 2;
            size_t index = (size_t)row * (size_t)banks->sides[0] + (size_t)column;
            // The nearest bank may be that of a wider stretch at another level.
            float apart = outside + 4 * fabsf(x * section->ahead[0] + z * section->ahead[1]);
            banks->texels[index][1] = fminf(banks->texels[index][1], outside);
            if (apart < nearest[index]) {
                nearest[index] = apart;
                banks->texels[index][0] = section->level;
            }
        }
    }
}

/// The low and the high x and z of a basin other than the widest water. Returns whether it is one.
static bool basin_bounds(const undine_surface *surface, undine_water water, undine_water widest, double bounds[2][2]) {
    undine_lake_def lake;
    if (water.id == widest.id || undine_lake_get(surface, water, &lake, sizeof lake, NULL) != UNDINE_OK ||
        lake.shape != UNDINE_LAKE_SHAPE_BASIN) {
        return false;
    }
    for (int axis = 0; axis < 2; axis++) {
        double half = (double)(lake.rotation == 0 ? lake.extent[axis] : hypotf(lake.extent[0], lake.extent[1])) / 2;
        bounds[0][axis] = lake.center[axis] - half;
        bounds[1][axis] = lake.center[axis] + half;
    }
    return true;
}

static void mark_basin(const stage_banks *banks, const undine_surface *surface, undine_water water, double bounds[2][2],
                       float *nearest) {
    undine_water_info state;
    undine_water_describe(surface, water, &state, sizeof state, NULL);
    for (int row = (int)((bounds[0][1] - banks->origin[1]) / banks->cell);
         banks->origin[1] + row * banks->cell < bounds[1][1]; row++) {
        for (int column = (int)((bounds[0][0] - banks->origin[0]) / banks->cell);
             banks->origin[0] + column * banks->cell < bounds[1][0]; column++) {
            undine_sample there;
            const double place[3] = {banks->origin[0] + column * banks->cell, 1e6,
                                     banks->origin[1] + row * banks->cell};
            size_t index = (size_t)row * (size_t)banks->sides[0] + (size_t)column;
            if (undine_surface_sample(surface, water, place, &there, sizeof there, NULL) == UNDINE_OK &&
                -there.shore_distance < 2 * STAGE_BANK_WIDTH) {
                nearest[index] = banks->texels[index][1] = fmaxf(-there.shore_distance, -1);
                banks->texels[index][0] = state.level;
            }
        }
    }
}

static void fill(const stage_banks *banks, const undine_surface *surface, undine_water widest, float *nearest) {
    for (size_t i = 0; i < (size_t)banks->sides[0] * (size_t)banks->sides[1]; i++) {
        banks->texels[i][1] = 2 * STAGE_BANK_WIDTH;
        nearest[i] = INFINITY;
    }
    for (uint32_t i = 0; undine_water_at(surface, i).id != 0; i++) {
        double bounds[2][2];
        if (basin_bounds(surface, undine_water_at(surface, i), widest, bounds)) {
            mark_basin(banks, surface, undine_water_at(surface, i), bounds, nearest);
        }
    }
    for (uint32_t i = 0; undine_water_at(surface, i).id != 0; i++) {
        undine_river_info state;
        for (uint32_t row = 0; river_at(surface, i, &state) && row < state.section_count; row++) {
            undine_river_section section;
            undine_river_section_at(surface, undine_water_at(surface, i), row, &section, sizeof section, NULL, NULL);
            mark(banks, &section, nearest);
        }
    }
}

static void lay_out(stage_banks *banks, const undine_surface *surface, undine_water widest) {
    double bounds[2][2] = {{HUGE_VAL, HUGE_VAL}, {-HUGE_VAL, -HUGE_VAL}};
    for (uint32_t i = 0; undine_water_at(surface, i).id != 0; i++) {
        undine_river_info state;
        bool has_banks =
            river_at(surface, i, &state) || basin_bounds(surface, undine_water_at(surface, i), widest, state.bounds);
        for (int axis = 0; axis < 2 && has_banks; axis++) {
            bounds[0][axis] = fmin(bounds[0][axis], state.bounds[0][axis] - 2 * STAGE_BANK_WIDTH);
            bounds[1][axis] = fmax(bounds[1][axis], state.bounds[1][axis] + 2 * STAGE_BANK_WIDTH);
        }
    }
    if (bounds[0][0] < bounds[1][0]) {
        banks->cell =
            fmax(fmax(bounds[1][0] - bounds[0][0], bounds[1][1] - bounds[0][1]) / (MOST_TEXELS - 2), FINEST_CELL);
        for (int axis = 0; axis < 2; axis++) {
            banks->origin[axis] = bounds[0][axis];
            banks->sides[axis] = (int)((bounds[1][axis] - bounds[0][axis]) / banks->cell) + 2;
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

undine_status stage_banks_map(stage_banks *banks, stage_programs *programs, const undine_surface *surface,
                              undine_water widest, undine_error *error) {
    stage_banks_free(banks, &programs->gl);
    lay_out(banks, surface, widest);
    for (uint32_t i = 0; undine_water_at(surface, i).id != 0; i++) {
        find_falls(banks, surface, undine_water_at(surface, i));
    }
    size_t count = (size_t)banks->sides[0] * (size_t)banks->sides[1];
    float *memory = calloc(count, 3 * sizeof(float));
    if (memory == NULL) {
        banks->cell = 0;
        return UN_FAIL_MEMORY(error);
    }
    banks->texels = (float(*)[2])memory;
    if (banks->cell > 0) {
        fill(banks, surface, widest, memory + 2 * count);
    }
    programs->scenery.bank_cell = (float)banks->cell;
    programs->gl.ActiveTexture(GL_TEXTURE0 + STAGE_UNIT_BANKS);
    banks->map = un_gl_texture_create(
        &programs->gl, (un_gl_texture){0, GL_TEXTURE_2D, GL_RG32F, banks->sides[0], .height = banks->sides[1]}, memory);
    return UNDINE_OK;
}

void stage_banks_free(stage_banks *banks, const un_gl *gl) {
    un_gl_texture_destroy(gl, &banks->map);
    free(banks->texels);
    *banks = (stage_banks){.sides = {2, 2}};
}

/// Null off the map.
static const float *texel_at(const stage_banks *banks, double x, double z) {
    const double node[2] = {(x - banks->origin[0]) / banks->cell, (z - banks->origin[1]) / banks->cell};
    bool is_on =
        banks->cell > 0 && node[0] >= 0 && node[1] >= 0 && node[0] < banks->sides[0] && node[1] < banks->sides[1];
    return is_on ? banks->texels[(size_t)node[1] * (size_t)banks->sides[0] + (size_t)node[0]] : NULL;
}

float stage_banks_distance(const stage_banks *banks, double x, double z) {
    const float *texel = texel_at(banks, x, z);
    return texel != NULL ? texel[1] : 2 * STAGE_BANK_WIDTH;
}

bool stage_banks_are_near(const stage_banks *banks, const double eye[3], double reach) {
    int steps = (int)(reach / STAGE_BANK_WIDTH) + 1;
    for (int row = -steps; row <= steps; row++) {
        for (int column = -steps; column <= steps; column++) {
            const float *texel = texel_at(banks, eye[0] + column * STAGE_BANK_WIDTH, eye[2] + row * STAGE_BANK_WIDTH);
            if (texel != NULL && texel[1] < STAGE_BANK_WIDTH && eye[1] - (double)texel[0] < reach) {
                return true;
            }
        }
    }
    return false;
}

void stage_banks_bind(const stage_banks *banks, stage_programs *programs, const double eye[3]) {
    programs->scenery.bank_origin[0] = (float)(banks->origin[0] - eye[0]);
    programs->scenery.bank_origin[1] = (float)(banks->origin[1] - eye[2]);
    for (int i = 0; i < 4 * STAGE_MOST_FALLS; i++) {
        programs->scenery.falls[i / 4][i % 4] = (float)(banks->falls[i / 4][i % 4] - (i % 4 < 3 ? eye[i % 4] : 0));
    }
    un_gl_texture_bind(&programs->gl, &banks->map, STAGE_UNIT_BANKS);
}
