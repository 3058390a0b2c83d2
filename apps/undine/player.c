#include "player.h"

#include <math.h>
#include <stdlib.h>

#include "support/errors.h"

/// In steps: a time this near to a step's end is that end.
#define SLACK 1e-6
#define MOST_STEPS 1e8

undine_status player_init(player *clock, undine_world *world, double step, undine_error *error) {
    *clock = (player){.world = world, .step = step};
    while (undine_body_at(world, clock->body_count).id != 0) {
        clock->body_count++;
    }
    clock->bodies = calloc(clock->body_count + 1, sizeof clock->bodies[0]);
    clock->motions = calloc(clock->body_count + 1, sizeof clock->motions[0]);
    for (uint32_t i = 0; clock->bodies != NULL && i < clock->body_count; i++) {
        clock->bodies[i] = undine_body_at(world, i);
    }
    return clock->bodies != NULL && clock->motions != NULL ? UNDINE_OK : UN_FAIL_MEMORY(error);
}

void player_free(player *clock) {
    free(clock->bodies);
    free(clock->motions);
}

static undine_status step_to(player *clock, double time) {
    undine_world *world = clock->world;
    if (clock->is_between_steps) {
        UN_TRY(undine_bodies_move(world, clock->bodies, clock->motions, sizeof clock->motions[0], clock->body_count));
    }
    UN_TRY(undine_world_set_time(world, clock->time));
    for (; (double)clock->steps_taken + 1 <= time / clock->step + SLACK; clock->steps_taken++) {
        UN_TRY(undine_world_step(world, clock->step));
    }
    clock->time = undine_world_time(world);
    double left = time - (double)clock->steps_taken * clock->step;
    clock->is_between_steps = left > fmax(SLACK * clock->step, UNDINE_MIN_STEP);
    for (uint32_t i = 0; clock->is_between_steps && i < clock->body_count; i++) {
        undine_body_motion(world, clock->bodies[i], &clock->motions[i], NULL);
    }
    return clock->is_between_steps ? undine_world_step(world, left) : UNDINE_OK;
}

undine_status player_seek(player *clock, double time, undine_error *error) {
    if (clock->body_count > 0 && time / clock->step > MOST_STEPS) {
        return UN_FAIL(error, UNDINE_INVALID, "the bodies would take %.3g steps to reach %g s, and the limit is %g",
                       time / clock->step, time, MOST_STEPS);
    }
    undine_status status = clock->body_count > 0 ? step_to(clock, time) : UNDINE_OK;
    status = status == UNDINE_OK ? undine_world_set_time(clock->world, time) : status;
    return status == UNDINE_OK ? status : UN_FAIL(error, status, "%s", undine_world_error(clock->world)->message);
}
