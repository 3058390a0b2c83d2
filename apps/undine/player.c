#include "player.h"

#include <math.h>
#include <stdlib.h>

#include "support/errors.h"

/// In steps: a time this near to a step's end is that end.
#define SLACK 1e-6
#define MOST_STEPS 1e8

undine_status player_init(player *clock, const undine_scene *scene, undine_world *world, undine_error *error) {
    undine_scene_def def;
    UN_TRY(undine_scene_get(scene, &def, sizeof def, error));
    *clock = (player){scene, world, .step = def.step};
    while (undine_body_at(world, clock->body_count).id != 0) {
        clock->body_count++;
    }
    clock->bodies = calloc(clock->body_count + 1, sizeof clock->bodies[0]);
    for (uint32_t i = 0; clock->bodies != NULL && i < clock->body_count; i++) {
        clock->bodies[i] = undine_body_at(world, i);
    }
    return clock->bodies != NULL ? UNDINE_OK : UN_FAIL_MEMORY(error);
}

void player_free(player *clock) {
    free(clock->bodies);
    free(clock->snapshot);
}

static undine_status from_world(const player *clock, undine_status status, undine_error *error) {
    return status == UNDINE_OK ? status : UN_FAIL(error, status, "%s", undine_world_error(clock->world)->message);
}

static undine_status take_whole_steps(player *clock, double time) {
    undine_world *world = clock->world;
    UN_TRY(clock->is_between_steps ? undine_world_restore(world, clock->snapshot, clock->snapshot_size) : UNDINE_OK);
    UN_TRY(undine_world_set_time(world, clock->time));
    for (; (double)clock->steps_taken + 1 <= time / clock->step + SLACK; clock->steps_taken++) {
        UN_TRY(undine_scene_steer(clock->scene, world, (undine_body){0}, NULL));
        UN_TRY(undine_world_step(world, clock->step));
    }
    clock->time = undine_world_time(world);
    return UNDINE_OK;
}

static undine_status save(player *clock, undine_error *error) {
    UN_TRY(undine_world_save(clock->world, 0, NULL, 0, &clock->snapshot_size, error));
    free(clock->snapshot);
    clock->snapshot = malloc(clock->snapshot_size);
    return clock->snapshot != NULL
               ? undine_world_save(clock->world, 0, clock->snapshot, clock->snapshot_size, &clock->snapshot_size, error)
               : UN_FAIL_MEMORY(error);
}

static undine_status step_to(player *clock, double time, undine_error *error) {
    if (time / clock->step > MOST_STEPS) {
        return UN_FAIL(error, UNDINE_INVALID, "the scene would take %.3g steps to reach %g s, and the limit is %g",
                       time / clock->step, time, MOST_STEPS);
    }
    UN_TRY(from_world(clock, take_whole_steps(clock, time), error));
    double left = time - (double)clock->steps_taken * clock->step;
    clock->is_between_steps = left > fmax(SLACK * clock->step, UNDINE_MIN_STEP);
    if (!clock->is_between_steps) {
        return UNDINE_OK;
    }
    UN_TRY(save(clock, error));
    return from_world(clock, undine_world_step(clock->world, left), error);
}

undine_status player_seek(player *clock, double time, undine_error *error) {
    bool has_state = clock->body_count > 0 || undine_wake_at(clock->world, 0).id != 0;
    UN_TRY(has_state ? step_to(clock, time, error) : UNDINE_OK);
    return from_world(clock, undine_world_set_time(clock->world, time), error);
}
