#include "job.h"

static undine_status run(const options *given, undine_error *error) {
    undine_world_def unused;
    UN_TRY(job_world_def(given, &unused, error));
    undine_scene *scene = undine_scene_built_in(given->scene, error);
    if (scene == NULL) {
        return error->status;
    }
    undine_status status = job_apply_settings(scene, given, error);
    status = status == UNDINE_OK ? undine_scene_save(scene, given->values[OPTION_OUTPUT], error) : status;
    undine_scene_destroy(scene);
    return status;
}

const command new_command = {
    .name = "new",
    .subject = "NAME",
    .summary = "Writes a built-in scene as a file to edit.",
    .required = OPTION(OUTPUT),
    .run = run,
};
