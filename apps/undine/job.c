#include "job.h"

#include <errno.h>
#include <stdarg.h>
#include <string.h>
#include <time.h>

#include <undine/edit.h>

#include "support/numbers.h"

#define LONGEST_TRUE_STEP 0.1

static undine_status each_setting(const options *given,
                                  undine_status (*assign)(void *context, const char *path, const char *value,
                                                          undine_error *error),
                                  void *context, undine_error *error) {
    for (int i = 0; i < given->setting_count; i++) {
        const char *assignment = given->settings[i];
        const char *equals = strchr(assignment, '=');
        char path[256];
        snprintf(path, sizeof path, "%.*s", (int)strcspn(assignment, "="), assignment);
        undine_status status = equals != NULL
                                   ? assign(context, path, equals + 1, error)
                                   : UN_FAIL(error, UNDINE_INVALID, "write PATH=VALUE, such as sea.wind.speed=14");
        UN_TRY(UN_AT(status, error, "--set %s", path));
    }
    return UNDINE_OK;
}

static undine_status set_one(void *scene, const char *path, const char *value, undine_error *error) {
    return undine_scene_set(scene, path, value, error);
}

undine_status job_apply_settings(undine_scene *scene, const options *given, undine_error *error) {
    return each_setting(given, set_one, scene, error);
}

static undine_status edit_one(void *edited, const char *path, const char *value, undine_error *error) {
    undine_scene **scene = edited;
    undine_scene *next = undine_scene_edit(*scene, path, value, error);
    undine_scene_destroy(*scene);
    *scene = next;
    return next != NULL ? UNDINE_OK : error->status;
}

undine_status job_edit_settings(const undine_scene *scene, const options *given, undine_scene **edited,
                                undine_error *error) {
    *edited = given->setting_count > 0 ? undine_scene_rewrite(scene, undine_scene_text(scene), error) : NULL;
    undine_status status =
        *edited != NULL || given->setting_count == 0 ? each_setting(given, edit_one, edited, error) : error->status;
    if (status != UNDINE_OK) {
        undine_scene_destroy(*edited);
        *edited = NULL;
    }
    return status;
}

undine_status job_find_camera(const undine_scene *scene, const char *name, undine_camera_def *camera,
                              undine_error *error) {
    char names[300] = "";
    for (uint32_t i = 0; undine_scene_camera_at(scene, i, camera, sizeof *camera, NULL) == UNDINE_OK; i++) {
        if (name == NULL || strcmp(camera->name, name) == 0) {
            return UNDINE_OK;
        }
        un_list_word(names, sizeof names, camera->name);
    }
    return UN_FAIL(error, UNDINE_INVALID, "there is no camera '%.64s'; the scene's cameras are: %s", name, names);
}

undine_status job_find_water(const undine_surface *surface, const char *name, undine_water *water,
                             undine_error *error) {
    *water = undine_water_find(surface, name);
    if (name == NULL || water->id != 0) {
        return UNDINE_OK;
    }
    char names[300] = "";
    for (uint32_t i = 0; undine_water_at(surface, i).id != 0; i++) {
        un_list_word(names, sizeof names, undine_water_name(surface, undine_water_at(surface, i)));
    }
    return UN_FAIL(error, UNDINE_INVALID, "there is no water '%.64s'; the scene's waters are: %s", name, names);
}

undine_status job_world_def(const options *given, undine_world_def *def, undine_error *error) {
    undine_world_def_init(def, sizeof *def);
    const char *threads = given->values[OPTION_THREADS];
    double count = 0;
    if (threads != NULL && !un_number_parse((un_span){threads, strlen(threads)}, '.', &count)) {
        return UN_FAIL(error, UNDINE_INVALID, "--threads is '%.40s', and must be a whole number", threads);
    }
    UN_TRY(undine_settings_set(undine_world_settings(), def, "threads", &count, 1, error));
    const char *simd = given->values[OPTION_SIMD];
    return simd != NULL ? undine_settings_set_text(undine_world_settings(), def, "simd", simd, error) : UNDINE_OK;
}

void job_warn(const job *task, const char *format, ...) {
    char message[sizeof(undine_error)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    fprintf(stderr, "undine: warning: %s\n", message);
    un_buffer_print(task->warnings, "%s\n", message);
}

static void hear_warning(void *task, undine_log_level level, const char *message) {
    if (level == UNDINE_LOG_WARNING) {
        job_warn(task, "%s", message);
    }
}

typedef struct meter {
    clock_t start;
    int tenths;
} meter;

/// A bake that is over in a moment says nothing.
static int show_progress(void *context, float done) {
    meter *shown = context;
    int tenths = (int)(10 * done + 0.01f);
    if (tenths > shown->tenths + 1 && clock() - shown->start > CLOCKS_PER_SEC / 2) {
        fprintf(stderr, "undine: baking shores, %d%%\n", 10 * tenths);
        shown->tenths = tenths;
    }
    return 1;
}

static undine_status create_world(job *task, undine_world_def def, undine_error *error) {
    meter shown = {clock(), 0};
    def.logger = &(undine_logger){hear_warning, task};
    undine_scene_set_progress(task->scene, show_progress, &shown);
    task->world = undine_scene_create_world(task->scene, &def, error);
    undine_scene_set_progress(task->scene, NULL, NULL);
    return task->world != NULL ? UNDINE_OK : error->status;
}

static undine_status set_up(job *task, undine_error *error) {
    undine_world_def def;
    UN_TRY(job_world_def(task->given, &def, error));
    UN_TRY(times_parse(task->given->values[OPTION_TIME], &task->when, error));
    task->scene = undine_scene_load(task->given->scene, error);
    if (task->scene == NULL) {
        return error->status;
    }
    UN_TRY(job_apply_settings(task->scene, task->given, error));
    const char *step = task->given->values[OPTION_STEP];
    undine_status status = step != NULL ? undine_scene_set(task->scene, "step", step, error) : UNDINE_OK;
    UN_TRY(UN_AT(status, error, "--step"));
    UN_TRY(create_world(task, def, error));
    undine_scene_def scene;
    UN_TRY(undine_scene_get(task->scene, &scene, sizeof scene, error));
    if (scene.step > LONGEST_TRUE_STEP && undine_body_at(task->world, 0).id != 0) {
        job_warn(task, "step is %g s; past %g s small bodies no longer follow the waves", scene.step,
                 LONGEST_TRUE_STEP);
    }
    return player_init(task->clock, task->scene, task->world, error);
}

undine_status job_run(const options *given, undine_status (*work)(const job *task, undine_error *error),
                      undine_error *error) {
    player clock = {0};
    un_buffer warnings = {0};
    job task = {.given = given, .clock = &clock, .warnings = &warnings};
    undine_status status = set_up(&task, error);
    status = status == UNDINE_OK ? work(&task, error) : status;
    player_free(&clock);
    undine_world_destroy(task.world);
    undine_scene_destroy(task.scene);
    un_buffer_free(&warnings);
    return status;
}

undine_status job_print(un_buffer *text, undine_error *error) {
    UN_TRY(un_buffer_check(text, error));
    size_t size = text->size;
    text->size = 0;
    if (size > 0 && fwrite(text->data, 1, size, stdout) != size) {
        return UN_FAIL(error, UNDINE_SYSTEM, "cannot write the results: %s", strerror(errno));
    }
    return UNDINE_OK;
}
