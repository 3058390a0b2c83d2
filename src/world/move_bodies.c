// What a game does with its bodies in every step.
#include <string.h>

#include "base/error.h"
#include "base/jobs.h"
#include "base/sized.h"
#include "bodies/dynamics.h"
#include "world/edit_exclusions.h"
#include "world/wakes.h"

/// In N or N m.
#define GREATEST_PUSH 1e20

enum { BODIES_PER_TASK = 8 };

typedef struct batch {
    undine_world *world;
    un_stepping stepping;
    uint32_t count;
    /// Both are null for a step of the world's own bodies.
    const undine_body *handles;
    char *forces;
    size_t size;
} batch;

static void work_on(const batch *work, uint32_t index) {
    if (work->handles != NULL) {
        undine_forces forces =
            un_body_forces(un_registry_find(&work->world->bodies, work->handles[index].id), &work->stepping);
        un_sized_write(work->forces + index * work->size, work->size, &forces, sizeof forces, NULL);
    } else if (((un_body *)work->world->bodies.list[index])->def.moved_by != UNDINE_MOVED_BY_HOST) {
        un_body_step(work->world->bodies.list[index], &work->stepping);
    }
}

static void run_task(void *work, uint32_t task) {
    for (uint32_t i = task * BODIES_PER_TASK; i < (task + 1) * BODIES_PER_TASK && i < ((const batch *)work)->count;
         i++) {
        work_on(work, i);
    }
}

static undine_status run_batch(batch *work, double step) {
    undine_world *world = work->world;
    if (!(step >= UNDINE_MIN_STEP && step <= UNDINE_MAX_STEP)) {
        return UN_FAIL(&world->error, UNDINE_INVALID, "the step is %g, and must be from %g to %g s", step,
                       UNDINE_MIN_STEP, UNDINE_MAX_STEP);
    }
    UN_TRY(un_check_time(world->current.time + step, &world->error));
    work->stepping = (un_stepping){&world->current, step};
    un_jobs_run(&world->machine.jobs, run_task, work, (work->count + BODIES_PER_TASK - 1) / BODIES_PER_TASK);
    return UNDINE_OK;
}

/// Two threads must not get one body.
static undine_status check_handles(undine_world *world, const undine_body *handles, uint32_t count) {
    world->batches++;
    for (uint32_t i = 0; i < count; i++) {
        un_body *body = NULL;
        UN_TRY(un_world_body(world, handles[i], &body, &world->error));
        if (body->last_batch == world->batches) {
            return UN_FAIL(&world->error, UNDINE_INVALID, "body %u is in the batch twice", (unsigned)handles[i].id);
        }
        body->last_batch = world->batches;
    }
    return UNDINE_OK;
}

static undine_status find_forces(undine_world *world, double step, const undine_body *handles, undine_forces *forces,
                                 size_t size, uint32_t count) {
    if (count > 0 && (handles == NULL || forces == NULL || size <= sizeof forces->size)) {
        return UN_FAIL(&world->error, UNDINE_INVALID, "the bodies or the forces are null, or the size is not a sizeof");
    }
    UN_TRY(check_handles(world, handles, count));
    return run_batch(&(batch){world, {0}, count, handles, (char *)forces, size}, step);
}

static undine_status step_world(undine_world *world, double step) {
    UN_TRY(run_batch(&(batch){.world = world, .count = world->bodies.count}, step));
    un_exclusions_follow(world);
    UN_TRY(undine_surface_evaluate(&world->current, world->current.time + step, &world->error));
    un_wakes_step(world, step);
    return UNDINE_OK;
}

static undine_status move(undine_world *world, const undine_body *handles, const char *motions, size_t stride,
                          uint32_t count, bool teleports) {
    if (count > 0 && (handles == NULL || motions == NULL || stride < sizeof(undine_motion))) {
        return UN_FAIL(&world->error, UNDINE_INVALID, "the bodies or the motions are null, or the stride is too small");
    }
    UN_TRY(check_handles(world, handles, count));
    // The first round only checks.
    for (size_t i = 0; i < 2 * (size_t)count; i++) {
        un_body *body = un_registry_find(&world->bodies, handles[i % count].id);
        undine_motion motion;
        un_pose pose;
        un_screw velocity;
        memcpy(&motion, motions + i % count * stride, sizeof motion);
        undine_status status = un_motion_read(&motion, &pose, &velocity, &world->error);
        UN_TRY(UN_AT(status, &world->error, "motion %u, of body '%s'", (unsigned)i, body->def.name));
        if (i >= count) {
            body->host = teleports ? (un_host_record){0} : body->host;
            un_body_move(body, pose, velocity);
        }
    }
    un_exclusions_follow(world);
    return UNDINE_OK;
}

static undine_status push(undine_world *world, undine_body handle, const float force[3], const float torque[3],
                          const double point[3]) {
    static const float none[3] = {0};
    un_body *body = NULL;
    UN_TRY(un_world_body(world, handle, &body, &world->error));
    un_screw wrench = {un_from_floats(force != NULL ? force : none), un_from_floats(torque != NULL ? torque : none)};
    if (point != NULL) {
        wrench = un_force_at(un_sub(un_from_doubles(point), un_body_rigid(body).center), wrench.linear);
    }
    UN_TRY(un_check_vector(wrench.linear, GREATEST_PUSH, "the force", &world->error));
    UN_TRY(un_check_vector(wrench.angular, GREATEST_PUSH, "the torque", &world->error));
    body->pushed = un_screw_add(body->pushed, wrench, 1);
    return UNDINE_OK;
}

undine_status undine_bodies_move(undine_world *world, const undine_body *bodies, const undine_motion *motions,
                                 uint32_t count, size_t stride) {
    return UN_CHANGE(world, move(world, bodies, (const char *)motions, stride, count, false));
}

undine_status undine_bodies_teleport(undine_world *world, const undine_body *bodies, const undine_motion *motions,
                                     uint32_t count, size_t stride) {
    return UN_CHANGE(world, move(world, bodies, (const char *)motions, stride, count, true));
}

undine_status undine_bodies_forces(undine_world *world, double step, const undine_body *bodies, undine_forces *forces,
                                   uint32_t count, size_t size) {
    return UN_CHANGE(world, find_forces(world, step, bodies, forces, size, count));
}

undine_status undine_world_step(undine_world *world, double step) {
    return UN_CHANGE(world, step_world(world, step));
}

undine_status undine_body_push(undine_world *world, undine_body body, const float force[3], const float torque[3]) {
    return UN_CHANGE(world, push(world, body, force, torque, NULL));
}

undine_status undine_body_push_point(undine_world *world, undine_body body, const float force[3],
                                     const double point[3]) {
    return UN_CHANGE(world, point != NULL ? push(world, body, force, NULL, point)
                                          : UN_FAIL(&world->error, UNDINE_INVALID, "the point is null"));
}
