#include "surface/surface_hash.h"

#include "base/float_mode.h"
#include "base/hash.h"
#include "settings/storage.h"
#include "surface/describe.h"

/// Every texel that a query can read.
static uint64_t hash_cascade(uint64_t hash, const un_live_cascade *cascade) {
    if (!cascade->model->displaces || !cascade->model->has_waves) {
        return un_hash(hash, 0);
    }
    hash = un_hash(hash, (uint64_t)cascade->model->tile.rate);
    for (int p = 0; p < UNDINE_PLANE_COUNT; p++) {
        hash = un_hash_words(un_hash_floats(hash, cascade->units[p], 2), cascade->planes[p], UN_PLANE_TEXELS);
    }
    return hash;
}

/// Also moves half of the points onto its terrain.
static uint64_t hash_shore(uint64_t hash, const un_live_shore *live, un_points *points) {
    const un_chart *chart = &live->shore->fine;
    for (int i = 0; i < UN_BLOCK; i += 2) {
        un_points_set(points, i, un_chart_place(chart, 0, (double)points->part[0][i] * (chart->nodes[0] - 1)),
                      un_chart_place(chart, 1, (double)points->part[1][i] * (chart->nodes[1] - 1)));
    }
    for (const undine_train *train = live->trains; train < live->trains + live->train_count; train++) {
        hash = un_hash_floats(hash, (const float[]){train->height, train->breaking, train->run_up, train->count}, 4);
    }
    return un_hash(hash, live->shore->key);
}

/// Also moves the points onto it.
static uint64_t hash_river(uint64_t hash, const un_river *river, un_points *points) {
    for (uint32_t i = 0; i < UN_BLOCK; i++) {
        const un_station *station = &river->course.stations[(uint64_t)(river->course.count - 1) * i / (UN_BLOCK - 1)];
        double place[2];
        un_station_place(station, (2 * (double)points->part[0][i] - 1) * station->half_width, place);
        un_points_set(points, (int)i, place[0], place[1]);
    }
    for (uint32_t i = 0; i < river->reach_count; i++) {
        hash = un_hash(hash, river->reaches[i]->checksum);
    }
    return un_hash(hash, river->key);
}

/// Answers at scattered points, near and far, which brings in the groups, the decay and the query's own arithmetic.
static uint64_t hash_answers(uint64_t hash, const un_sheet *sheet, un_simd simd) {
    un_points points = {.count = UN_BLOCK, .has_y = true};
    for (uint32_t i = 0; i < UN_BLOCK; i++) {
        for (uint32_t axis = 0; axis < 2; axis++) {
            uint64_t random = un_hash(axis, i);
            points.whole[axis][i] = (uint32_t)random >> (8 + i % 24);
            points.part[axis][i] = (float)un_hash_to_unit(random);
        }
        points.y[i] = sheet->waves.level + 8 - (float)i / 2;
    }
    un_answers answers;
    if (sheet->shore.shore != NULL) {
        hash = hash_shore(hash, &sheet->shore, &points);
    }
    hash = sheet->river.river != NULL ? hash_river(hash, sheet->river.river, &points) : hash;
    un_sheet_sample(sheet, simd, &points, &(un_wanted){.normals = true, .velocities = true, .without_wakes = true},
                    &answers);
    hash = un_hash_floats(hash, answers.height, UN_BLOCK);
    for (int axis = 0; axis < 3; axis++) {
        hash = un_hash_floats(un_hash_floats(hash, answers.normal[axis], UN_BLOCK), answers.velocity[axis], UN_BLOCK);
    }
    return hash;
}

uint64_t un_sheet_hash(const un_sheet *sheet, un_simd simd) {
    const undine_ocean_def *def = &sheet->water->def;
    undine_water_info state = un_sheet_state(sheet);
    float facts[] = {def->depth,
                     def->density,
                     state.wind[0],
                     state.wind[2],
                     (float)un_open_waves_reach(&sheet->waves, 1),
                     def->buoyancy_enabled != 0 ? def->buoyancy_depth : -1};
    uint64_t hash = un_hash_floats(un_hash_text(0, def->name), facts, sizeof facts / sizeof facts[0]);
    for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        hash = hash_cascade(hash, &sheet->waves.cascades[c]);
    }
    hash = sheet->water->outline.bounded != 0 ? un_outline_hash(hash, &sheet->water->outline) : hash;
    for (uint32_t i = 0; i < sheet->waves.zone_count; i++) {
        hash = un_settings_hash(hash, undine_zone_settings(), &sheet->water->zones.list[i]);
    }
    return hash_answers(hash, sheet, simd);
}

uint64_t un_volumes_hash(const un_volumes *volumes) {
    uint64_t sum = 0;
    for (uint32_t i = 0; i < volumes->count; i++) {
        sum += un_volume_hash(&volumes->list[i]);
    }
    return sum;
}

uint64_t undine_surface_hash(const undine_surface *surface) {
    if (surface == NULL || (surface->uses & (UNDINE_USE_QUERIES | UNDINE_USE_ON_DEMAND)) != UNDINE_USE_QUERIES) {
        return 0;
    }
    uint64_t host_mode = un_float_mode_enter();
    // A sum, so that the order in which things were made does not count.
    uint64_t sum = un_hash_double(0, surface->time) + un_ground_resident_hash(surface->contents.ground, NULL) +
                   un_ground_carved_hash(surface->contents.ground, NULL) + un_volumes_hash(&surface->exclusions);
    for (uint32_t i = 0; i < surface->sheet_count; i++) {
        sum += un_sheet_hash(&surface->sheets[i], surface->machine->simd);
    }
    for (uint32_t i = 0; i < surface->wakes.count; i++) {
        sum += un_wake_hash(&surface->wakes, &surface->wakes.list[i]);
    }
    un_float_mode_leave(host_mode);
    return sum;
}
