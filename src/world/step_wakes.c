// The wakes' part in a step of the world.
#include "base/jobs.h"
#include "bodies/dynamics.h"
#include "bodies/stir.h"
#include "world/wake_sites.h"
#include "world/wakes.h"

enum { BODIES_PER_TASK = 8 };

typedef struct stirrers {
    const undine_world *world;
    double step;
} stirrers;

/// Most of a large world's bodies are far from any patch.
static bool is_near_a_patch(const undine_world *world, un_vec3 place, double radius) {
    for (uint32_t i = 0; i < world->patch_count; i++) {
        if (un_wake_margin(&world->patches[i]->wake.grid, place.of[0], place.of[2]) > -radius) {
            return true;
        }
    }
    return false;
}

static void stir_with(const stirrers *work, const un_body *body) {
    const undine_world *world = work->world;
    const undine_surface *surface = &world->current;
    un_vec3 middle = un_pose_apply(body->pose, body->hull->bulk.center);
    if (body->def.makes_waves == 0 || !is_near_a_patch(world, middle, body->hull->radius)) {
        return;
    }
    un_stirring stirring = {
        body->hull, 1, un_body_rigid(body), (double)body->def.wake_strength, .surface = surface, .step = work->step};
    stirring.sheet = un_body_may_touch(body, &stirring.rigid, &(un_stepping){surface, work->step});
    undine_water water = stirring.sheet != NULL ? stirring.sheet->water->handle : (undine_water){0};
    stirring.patch = un_wake_site_for(world, water, body->handle, middle, body->hull->radius);
    if (stirring.sheet == NULL || stirring.patch == NULL) {
        return;
    }
    double density = (double)stirring.sheet->water->def.density;
    double buoyancy = (double)body->def.buoyancy * UN_GRAVITY * body->last.submerged_volume;
    stirring.lift =
        un_clamp((double)body->last.force[1] / density - buoyancy, 0, 2 * UN_GRAVITY * body->build.mass / density);
    if (body->def.boat_kind != UNDINE_BOAT_KIND_NONE) {
        stirring.throttle = un_body_helm(body, surface->time).throttle;
        stirring.ahead = un_apply(stirring.rigid.rotation, body->build.boat.ahead);
    }
    un_stir(&stirring);
}

static void stir_with_some(void *work, uint32_t task) {
    const un_registry *bodies = &((const stirrers *)work)->world->bodies;
    for (uint32_t i = task * BODIES_PER_TASK; i < (task + 1) * BODIES_PER_TASK && i < bodies->count; i++) {
        stir_with(work, bodies->list[i]);
    }
}

static void solve(const undine_world *world, un_wake_patch *patch, double step) {
    const un_sheet *sheet = NULL;
    un_surface_sheet(&world->current, patch->wake.water, &sheet, NULL);
    un_wake_site_survey(world, patch, sheet);
    double center[2];
    un_wake_site_center(world, patch, center);
    un_locality there = un_sheet_locality(sheet, center[0], center[1]);
    const float *current = there.current;
    un_wake_solve(patch,
                  &(un_wake_stepping){&world->machine.jobs, world->machine.simd, step, {current[0], current[1]}});
}

static void show(undine_world *world, un_wake_patch *patch, double step) {
    if (un_wake_is_active(patch)) {
        un_wake_show(patch);
        patch->wake.revision = ++world->wake_revisions;
    }
    patch->wake.time = world->current.time;
    patch->wake.step = (float)step;
    un_wake_show_churns(patch, world->current.time);
}

void un_wakes_step(undine_world *world, double step) {
    un_wakes_begin(world);
    for (uint32_t i = 0; i < world->patch_count; i++) {
        un_wake_settle(world, world->patches[i]);
    }
    un_wakes_publish(world);

    uint32_t count = world->patch_count > 0 ? world->bodies.count : 0;
    un_jobs_run(&world->machine.jobs, stir_with_some, &(stirrers){world, step},
                (count + BODIES_PER_TASK - 1) / BODIES_PER_TASK);
    un_stirs_step(world, step);
    for (uint32_t i = 0; i < world->patch_count; i++) {
        if (un_wake_is_active(world->patches[i])) {
            solve(world, world->patches[i], step);
        }
    }

    un_wakes_begin(world);
    for (uint32_t i = 0; i < world->patch_count; i++) {
        show(world, world->patches[i], step);
    }
    un_wakes_publish(world);
}
