#include "viewer/baker.h"

#include "support/errors.h"

static int note_progress(void *context, float done) {
    baker *oven = context;
    oven->percent = (int)(100 * done);
    return oven->is_cancelled ? 0 : 1;
}

static void *bake(void *context) {
    baker *oven = context;
    oven->status = undine_bake_run(oven->job, note_progress, oven, &oven->error);
    oven->is_done = true;
    return NULL;
}

undine_status baker_start(baker *oven, undine_world *world, undine_error *error) {
    if (oven->job != NULL || undine_world_needs_bake(world) == 0) {
        return UNDINE_OK;
    }
    *oven = (baker){.job = undine_bake_create(world, error)};
    if (oven->job != NULL && pthread_create(&oven->thread, NULL, bake, oven) != 0) {
        undine_bake_destroy(oven->job);
        oven->job = NULL;
        return UN_FAIL(error, UNDINE_SYSTEM, "cannot start a thread for the bake");
    }
    return oven->job != NULL ? UNDINE_OK : error->status;
}

undine_status baker_finish(baker *oven, undine_world *world, undine_error *error) {
    undine_status status = oven->status == UNDINE_OK ? undine_bake_commit(world, oven->job) : oven->status;
    *error = oven->status == UNDINE_OK ? *undine_world_error(world) : oven->error;
    baker_cancel(oven);
    return status;
}

void baker_cancel(baker *oven) {
    if (oven->job != NULL) {
        oven->is_cancelled = true;
        pthread_join(oven->thread, NULL);
        undine_bake_destroy(oven->job);
        oven->job = NULL;
        oven->is_done = false;
    }
}
