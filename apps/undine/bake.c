#include "report.h"

static undine_status store(const job *task, undine_error *error) {
    report out = {.task = task, .surface = undine_world_surface(task->world)};
    char own[4096];
    const char *path = task->given->values[OPTION_OUTPUT];
    UN_TRY(undine_scene_bake_path(task->scene, own, sizeof own, error));
    report_shore_warnings(&out);
    bool has_any = false;
    for (uint32_t i = 0; undine_water_at(out.surface, i).id != 0; i++) {
        un_buffer_print(&out.text, "water '%s'\n", undine_water_name(out.surface, undine_water_at(out.surface, i)));
        has_any = report_shore(&out, undine_water_at(out.surface, i)) || has_any;
    }
    undine_status status = UNDINE_OK;
    if (has_any) {
        status = undine_world_store_bake(task->world, path != NULL ? path : own, error);
        un_buffer_print(&out.text, "wrote %s\n", path != NULL ? path : own);
    } else {
        un_buffer_add(&out.text, "no water has a terrain under it, so there is nothing to bake\n");
    }
    status = status == UNDINE_OK ? job_print(&out.text, error) : status;
    un_buffer_free(&out.text);
    return status;
}

static undine_status run(const options *given, undine_error *error) {
    return job_run(given, store, error);
}

const command bake_command = {
    .name = "bake",
    .subject = "SCENE",
    .summary = "Bakes a scene's shores, and stores them where the other commands will find them.\n"
               "That is the scene's `bake`, or else its own name with .bake for .json. -o stores them elsewhere.",
    .optional = OPTION(OUTPUT),
    .run = run,
};
