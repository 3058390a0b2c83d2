#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "job.h"
#include "picture_files.h"
#include "stage/stage.h"
#include "support/files.h"
#include "support/numbers.h"
#include "views.h"

#define LONGEST_SIDE 8192
#define FRAME_MARK "%04d"

typedef struct shot {
    stage_def stage;
    undine_camera_def camera;
    picture_format format;
    const char *path;
} shot;

static bool read_side(un_span text, int *side) {
    double value = 0;
    bool valid = un_number_parse(text, '.', &value) && value >= 1 && value <= LONGEST_SIDE && value == floor(value);
    *side = valid ? (int)value : 0;
    return valid;
}

static undine_status read_size(const char *text, stage_def *def, undine_error *error) {
    size_t split = strcspn(text, "xX");
    if (text[split] == '\0' || !read_side((un_span){text, split}, &def->width) ||
        !read_side((un_span){text + split + 1, strlen(text + split + 1)}, &def->height)) {
        return UN_FAIL(error, UNDINE_INVALID, "--size is '%.40s', and must be like 1280x720, with sides from 1 to %d",
                       text, LONGEST_SIDE);
    }
    return UNDINE_OK;
}

static undine_status read_quality(const char *text, stage_def *def, undine_error *error) {
    undine_renderer_def renderer;
    undine_renderer_def_init(&renderer, sizeof renderer);
    UN_TRY(text != NULL ? undine_settings_set_text(undine_renderer_settings(), &renderer, "quality", text, error)
                        : UNDINE_OK);
    def->quality = renderer.quality;
    return UNDINE_OK;
}

static undine_status find_camera(const undine_scene *scene, const char *name, undine_camera_def *camera,
                                 undine_error *error) {
    char names[300] = "";
    for (uint32_t i = 0; undine_scene_camera(scene, i, camera, sizeof *camera, NULL) == UNDINE_OK; i++) {
        if (name == NULL || strcmp(camera->name, name) == 0) {
            return UNDINE_OK;
        }
        un_list_word(names, sizeof names, camera->name);
    }
    return UN_FAIL(error, UNDINE_INVALID, "--camera is '%.64s', and the scene's cameras are: %s", name, names);
}

static undine_status plan_shot(const job *task, shot *plan, undine_error *error) {
    const char *const *values = task->given->values;
    plan->path = values[OPTION_OUTPUT];
    if (task->when.count > 1 && strstr(plan->path, FRAME_MARK) == NULL) {
        return UN_FAIL(error, UNDINE_INVALID, "for a range of times the file's name needs %s, as in sea_%s.png",
                       FRAME_MARK, FRAME_MARK);
    }
    UN_TRY(un_file_check_folder(plan->path, error));
    UN_TRY(picture_format_of(plan->path, &plan->format, error));
    UN_TRY(read_size(values[OPTION_SIZE] != NULL ? values[OPTION_SIZE] : "1280x720", &plan->stage, error));
    UN_TRY(read_quality(values[OPTION_QUALITY], &plan->stage, error));
    UN_TRY(view_from_name(values[OPTION_VIEW], &plan->stage.output, error));
    return find_camera(task->scene, values[OPTION_CAMERA], &plan->camera, error);
}

static void name_frame(const char *pattern, const times *when, uint32_t index, un_buffer *path) {
    const char *mark = when->step > 0 ? strstr(pattern, FRAME_MARK) : NULL;
    if (mark == NULL) {
        un_buffer_add(path, pattern);
        return;
    }
    // Counted on from the first, so that rounding never gives two frames one number.
    double number = round(when->start / when->step) + index;
    un_buffer_print(path, "%.*s%04.0f%s", (int)(mark - pattern), pattern, number, mark + strlen(FRAME_MARK));
}

static bool is_tone_mapped(const shot *plan) {
    return plan->format == PICTURE_PNG && plan->stage.output == UNDINE_OUTPUT_COLOR;
}

static undine_status shoot(stage *set, const shot *plan, double time, const un_buffer *path, void *pixels,
                           undine_error *error) {
    UN_TRY(un_buffer_check(path, error));
    UN_TRY(stage_draw(set, &plan->camera, time, error));
    UN_TRY(is_tone_mapped(plan) ? stage_read_display(set, pixels, error) : stage_read_linear(set, pixels, error));
    if (plan->format == PICTURE_PNG && !is_tone_mapped(plan)) {
        view_make_visible(plan->stage.output, pixels, (size_t)plan->stage.width * (size_t)plan->stage.height);
    }
    return picture_write(path->data, plan->format, pixels, plan->stage.width, plan->stage.height, error);
}

static undine_status shoot_all(stage *set, const shot *plan, const job *task, undine_error *error) {
    const times *when = &task->when;
    size_t pixel_size = is_tone_mapped(plan) ? 4 : sizeof(float[4]);
    void *pixels = calloc((size_t)plan->stage.width * (size_t)plan->stage.height, pixel_size);
    undine_status status = pixels != NULL ? UNDINE_OK : UN_FAIL_MEMORY(error);
    for (uint32_t i = 0; status == UNDINE_OK && i < when->count; i++) {
        un_buffer path = {0};
        name_frame(plan->path, when, i, &path);
        status = player_seek(task->clock, times_at(when, i), error);
        status = status == UNDINE_OK ? shoot(set, plan, times_at(when, i), &path, pixels, error) : status;
        if (status == UNDINE_OK && when->count > 1) {
            fprintf(stderr, "%s (%u of %u)\n", path.data, (unsigned)i + 1, (unsigned)when->count);
        }
        un_buffer_free(&path);
    }
    free(pixels);
    return status;
}

static undine_status render(const job *task, undine_error *error) {
    shot plan = {0};
    UN_TRY(plan_shot(task, &plan, error));
    stage *set = stage_create(task->scene, task->world, &plan.stage, error);
    undine_status status = set != NULL ? shoot_all(set, &plan, task, error) : error->status;
    stage_destroy(set);
    return status;
}

static undine_status run(const options *given, undine_error *error) {
    return job_run(given, render, error);
}

const command render_command = {
    .name = "render",
    .subject = "SCENE",
    .summary = "Draws a picture, with no display: a tone-mapped .png, or linear radiance in a .pfm or an .exr.\n"
               "For a range of times, " FRAME_MARK " in the file's name becomes round(time / STEP).",
    .required = OPTION(OUTPUT),
    .optional = OPTION(TIME) | OPTION(SIZE) | OPTION(CAMERA) | OPTION(QUALITY) | OPTION(VIEW),
    .run = run,
};
