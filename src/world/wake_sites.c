#include "world/wake_sites.h"

#include "base/hash.h"
#include "base/jobs.h"
#include "bodies/berth.h"
#include "surface/yielding.h"

/// A patch is tuned again, or its land found again, only when the depth changes by about this share, or the level by
/// this many metres.
#define DEPTH_STEP 0.04
#define LEVEL_STEP 0.1
#define LEAST_DEPTH 0.02

void un_wake_site_center(const undine_world *world, const un_wake_patch *patch, double center[2]) {
    const un_body *body = un_registry_find(&world->bodies, patch->followed.id);
    for (int axis = 0; axis < 2; axis++) {
        center[axis] = body != NULL ? body->pose.position.of[2 * axis] : patch->def.center[axis];
    }
}

static const un_sheet *highest_at(const undine_surface *surface, const double center[2]) {
    const un_sheet *best = NULL;
    double highest = 0;
    for (const un_sheet *sheet = surface->sheets; sheet < surface->sheets + surface->sheet_count; sheet++) {
        if (!un_water_covers(sheet->water, center[0], center[1]) ||
            un_sheet_yields(surface, sheet, center[0], center[1])) {
            continue;
        }
        double level = un_sheet_locality(sheet, center[0], center[1]).level;
        if (best == NULL || level > highest || (level == highest && un_water_precedes(sheet->water, best->water))) {
            best = sheet;
            highest = level;
        }
    }
    return best;
}

const un_sheet *un_wake_site_sheet(const undine_world *world, const un_wake_patch *patch) {
    const undine_surface *surface = &world->current;
    const un_sheet *sheet = NULL;
    if (patch->def.water[0] != '\0') {
        un_surface_sheet(surface, undine_water_find(surface, patch->def.water), &sheet, NULL);
        return sheet;
    }
    const un_body *body = un_registry_find(&world->bodies, patch->followed.id);
    if (body != NULL) {
        un_vec3 center = un_body_rigid(body).center;
        sheet = un_berth_of(surface, &body->def, center, center.of[1] - body->hull->radius);
    }
    double center[2];
    un_wake_site_center(world, patch, center);
    return sheet != NULL ? sheet : highest_at(surface, center);
}

static double stepped_depth(double depth) {
    return un_exp(DEPTH_STEP * un_round(un_log(un_max(depth, LEAST_DEPTH)) / DEPTH_STEP));
}

static float depth_at(const un_ground *ground, const un_wake_grid *grid, double level, double nominal) {
    un_column column;
    un_ground_cross(ground, ((double)grid->corner[0] + grid->resolution / 2.0) * grid->cell,
                    ((double)grid->corner[1] + grid->resolution / 2.0) * grid->cell, &column);
    double depth = level - (double)un_column_ground(&column, level);
    // No wave in it feels a bottom that is as deep as it is wide.
    if (!(depth > 0 && depth < un_min(nominal, grid->resolution * grid->cell))) {
        return (float)nominal;
    }
    return (float)stepped_depth(depth);
}

typedef struct survey {
    un_wake_patch *patch;
    const undine_surface *surface;
    const un_water *water;
    double level;
    /// The columns and the rows that are known already, from the first up to the second.
    int64_t known[2][2];
} survey;

/// A river's is that without any tide.
static double stepped_level(const un_sheet *sheet, double x, double z) {
    const un_river *river = sheet->river.river;
    if (river != NULL) {
        un_offset offset = un_course_nearest(&river->course, (const double[2]){x, z});
        return UN_BETWEEN(&river->course, offset, level);
    }
    double still = (double)sheet->water->def.level;
    return still + LEVEL_STEP * un_round(((double)sheet->waves.level - still) / LEVEL_STEP);
}

/// Of the shapes of a water and those that are joined with it.
static uint64_t family_key(const undine_surface *surface, const un_water *water) {
    uint64_t sum = 0;
    for (const un_sheet *sheet = surface->sheets; sheet < surface->sheets + surface->sheet_count; sheet++) {
        const un_water *own = sheet->water;
        if (un_water_family(own) == un_water_family(water)) {
            sum += own->river != NULL ? own->river->key
                                      : un_hash_double(un_outline_hash(0, &own->outline), stepped_level(sheet, 0, 0));
        }
    }
    return sum;
}

static float land_at(const survey *work, int column, int row) {
    const un_wake_grid *grid = &work->patch->wake.grid;
    double x = (double)(grid->corner[0] + column) * grid->cell;
    double z = (double)(grid->corner[1] + row) * grid->cell;
    un_column solid;
    const undine_surface *surface = work->surface;
    un_ground_cross(surface->contents.ground, x, z, &solid);
    if (work->water->family == 0 && work->water->river == NULL) {
        return un_column_holds(&solid, work->level) || !un_water_covers(work->water, x, z) ? 1 : 0;
    }
    for (const un_sheet *sheet = surface->sheets; sheet < surface->sheets + surface->sheet_count; sheet++) {
        if (un_water_family(sheet->water) == un_water_family(work->water) && un_water_covers(sheet->water, x, z) &&
            !un_column_holds(&solid, stepped_level(sheet, x, z))) {
            return 0;
        }
    }
    return 1;
}

static void survey_rows(void *context, uint32_t task) {
    const survey *work = context;
    const un_wake_grid *grid = &work->patch->wake.grid;
    for (int row = (int)task; row < grid->resolution; row += UN_WAKE_TASKS) {
        float *land = work->patch->land + UN_WAKE_STRIP * un_wake_slot(grid, 1, row);
        bool is_known = row >= work->known[1][0] && row < work->known[1][1];
        for (int column = 0; column < grid->resolution; column++) {
            if (is_known && column >= work->known[0][0] && column < work->known[0][1]) {
                column = (int)un_min((double)work->known[0][1], grid->resolution) - 1;
            } else {
                land[un_wake_column_offset(grid, un_wake_slot(grid, 0, column))] = land_at(work, column, row);
            }
        }
    }
}

void un_wake_site_survey(const undine_world *world, un_wake_patch *patch, const un_sheet *sheet) {
    const un_ground *ground = world->current.contents.ground;
    const un_water *water = sheet->water;
    const un_wake_grid *grid = &patch->wake.grid;
    double center[2];
    un_wake_site_center(world, patch, center);
    survey work = {patch, &world->current, water, stepped_level(sheet, center[0], center[1]), {{0}}};
    double nominal = (double)water->def.depth;
    nominal = water->river != NULL ? stepped_depth(un_sheet_locality(sheet, center[0], center[1]).depth) : nominal;
    patch->wake.depth = depth_at(ground, grid, work.level, nominal);
    patch->has_land = (ground != NULL && ground->count > 0) || water->type != UNDINE_WATER_OCEAN;
    if (!patch->has_land) {
        return;
    }
    uint64_t key = un_ground_hash(ground) + un_ground_carved_hash(ground, NULL);
    key = un_hash_double(un_hash(key, family_key(&world->current, water)), grid->cell);
    for (int axis = 0; axis < 2; axis++) {
        work.known[axis][0] = patch->land_stamp.corner[axis] - grid->corner[axis];
        work.known[axis][1] = work.known[axis][0] + (key == patch->land_stamp.key ? grid->resolution : 0);
    }
    un_jobs_run(&world->machine.jobs, survey_rows, &work, UN_WAKE_TASKS);
    patch->land_stamp = (un_land_stamp){key, {grid->corner[0], grid->corner[1]}};
}

/// Under 0 if it is out of reach. Of those that hold all of it inside their rims, the widest that resolves it is best,
/// and else the finest. Any other is better the farther its edge is.
static double fitness(const un_wake_patch *patch, undine_body body, un_vec3 place, double radius) {
    const un_wake_grid *grid = &patch->wake.grid;
    double margin = un_wake_margin(grid, place.of[0], place.of[2]);
    if (body.id != 0 && patch->followed.id == body.id) {
        return 1e12 + 1 / grid->cell;
    }
    if (margin - radius < UN_WAKE_RIM * (double)patch->def.extent) {
        return margin + radius;
    }
    return grid->cell <= radius / 2 ? 2e6 + (double)patch->def.extent - 1e-3 * grid->cell : 1e6 + 1 / grid->cell;
}

un_wake_patch *un_wake_site_for(const undine_world *world, undine_water water, undine_body body, un_vec3 place,
                                double radius) {
    un_wake_patch *best = NULL;
    double best_fitness = 0;
    const un_waters *waters = world->current.contents.waters;
    const un_water *found = un_waters_find(waters, water);
    for (uint32_t i = 0; found != NULL && i < world->patch_count; i++) {
        un_wake_patch *patch = world->patches[i];
        double own = un_waters_are_joined(waters, found, patch->wake.water) ? fitness(patch, body, place, radius) : 0;
        best = own > best_fitness ? patch : best;
        best_fitness = un_max(own, best_fitness);
    }
    return best;
}
