#include "job.h"
#include "support/files.h"

enum { MOST_MEGABYTES = 256 };

/// A scene of that name may hold someone's edits.
static undine_status keep_old(const char *path, undine_error *error) {
    if (!un_file_is_regular(path)) {
        return UNDINE_OK;
    }
    un_buffer old = {0};
    un_buffer copy_path = {0};
    un_buffer_print(&copy_path, "%s.bak", path);
    undine_status status = copy_path.failed ? UN_FAIL_MEMORY(error) : un_file_read(path, MOST_MEGABYTES, &old, error);
    if (status == UNDINE_OK && old.size > 0) {
        fprintf(stderr, "undine: keeping the old %s as %s\n", path, copy_path.data);
        status = un_file_write(copy_path.data, &old, error);
    }
    un_buffer_free(&old);
    un_buffer_free(&copy_path);
    return status;
}

static undine_status run(const options *given, undine_error *error) {
    undine_world_def unused;
    UN_TRY(job_world_def(given, &unused, error));
    undine_scene *scene = undine_scene_built_in(given->scene, error);
    if (scene == NULL) {
        return error->status;
    }
    undine_status status = job_apply_settings(scene, given, error);
    status = status == UNDINE_OK ? keep_old(given->values[OPTION_OUTPUT], error) : status;
    status = status == UNDINE_OK ? undine_scene_store_in_full(scene, given->values[OPTION_OUTPUT], error) : status;
    undine_scene_destroy(scene);
    return status;
}

const command new_command = {
    .name = "new",
    .subject = "NAME",
    .summary = "Writes a built-in scene as a file to edit. An older file of that name is kept as FILE.bak.",
    .required = OPTION(OUTPUT),
    .run = run,
};
