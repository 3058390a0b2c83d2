#include <stdlib.h>

#include <undine/edit.h>

#include "job.h"
#include "picture_files.h"
#include "stage/stage.h"
#include "support/files.h"
#include "video.h"
#include "views.h"

typedef struct shot {
    const job *task;
    stage_def stage;
    undine_camera_def camera;
    picture_format format;
    /// Of the frames' names, and the name of the one in hand.
    un_buffer pattern;
    un_buffer path;
    bool resumes;
    /// Null until a frame has to be drawn.
    stage *set;
    void *pixels;
} shot;

/// All that a video's frames follow from, but for the files that the scene names.
static undine_status begin_video(shot *plan, undine_error *error) {
    const options *given = plan->task->given;
    un_buffer order = {0};
    un_buffer_print(&order, "undine %s, %dx%d, quality %u, view %d, camera %s, step %a, phase %a\n", UNDINE_VERSION,
                    plan->stage.width, plan->stage.height, (unsigned)plan->stage.quality.tier, (int)plan->stage.output,
                    plan->camera.name, plan->task->when.step,
                    times_of_frame(&plan->task->when, 0) - times_frame(&plan->task->when, 0) * plan->task->when.step);
    for (int i = 0; i < given->setting_count; i++) {
        un_buffer_print(&order, "%s\n", given->settings[i]);
    }
    for (int i = 0; i < given->knob_count; i++) {
        un_buffer_print(&order, "knob %s\n", given->knobs[i]);
    }
    un_buffer_add(&order, undine_scene_text(plan->task->scene));
    undine_status status =
        video_begin(given->values[OPTION_OUTPUT], &plan->task->when, &order, plan->resumes, &plan->pattern, error);
    un_buffer_free(&order);
    return status;
}

static undine_status plan_shot(shot *plan, undine_error *error) {
    const char *const *values = plan->task->given->values;
    plan->resumes = values[OPTION_RESUME] != NULL;
    UN_TRY(options_read_size(values[OPTION_SIZE], &plan->stage.width, &plan->stage.height, error));
    UN_TRY(options_read_quality(plan->task->given, "high", &plan->stage.quality, error));
    UN_TRY(view_from_name(values[OPTION_VIEW], &plan->stage.output, error));
    UN_TRY(job_find_camera(plan->task->scene, values[OPTION_CAMERA], &plan->camera, error));
    if (video_is_named(values[OPTION_OUTPUT])) {
        return begin_video(plan, error);
    }
    UN_TRY(picture_format_of(values[OPTION_OUTPUT], &plan->format, error));
    UN_TRY(frames_check(values[OPTION_OUTPUT], &plan->task->when, error));
    un_buffer_add(&plan->pattern, values[OPTION_OUTPUT]);
    return un_buffer_check(&plan->pattern, error);
}

static bool is_tone_mapped(const shot *plan) {
    return plan->format == PICTURE_PNG && plan->stage.output == UNDINE_OUTPUT_COLOR;
}

static undine_status set_stage(shot *plan, undine_error *error) {
    plan->pixels =
        calloc((size_t)plan->stage.width * (size_t)plan->stage.height, is_tone_mapped(plan) ? 4 : sizeof(float[4]));
    if (plan->pixels == NULL) {
        return UN_FAIL_MEMORY(error);
    }
    plan->set = stage_create(plan->task->scene, plan->task->world, &plan->stage, error);
    return plan->set != NULL ? UNDINE_OK : error->status;
}

static undine_status shoot(shot *plan, double time, undine_error *error) {
    UN_TRY(plan->set == NULL ? set_stage(plan, error) : UNDINE_OK);
    UN_TRY(player_seek(plan->task->clock, time, error));
    UN_TRY(stage_draw(plan->set, &plan->camera, time, error));
    UN_TRY(is_tone_mapped(plan) ? stage_read_display(plan->set, plan->pixels, error)
                                : stage_read_linear(plan->set, plan->pixels, error));
    if (plan->format == PICTURE_PNG && !is_tone_mapped(plan)) {
        view_make_visible(plan->stage.output, plan->pixels, (size_t)plan->stage.width * (size_t)plan->stage.height);
    }
    un_buffer file = {0};
    picture_encode(&file, plan->format, plan->pixels, plan->stage.width, plan->stage.height);
    undine_status status = un_file_write(plan->path.data, &file, error);
    un_buffer_free(&file);
    return status;
}

/// A frame is written whole or not at all, so one that is there is finished.
static bool is_wanted(shot *plan, uint32_t index) {
    return frames_name(plan->pattern.data, &plan->task->when, index, &plan->path, NULL) != UNDINE_OK ||
           !plan->resumes || !un_file_is_regular(plan->path.data);
}

static undine_status shoot_all(shot *plan, undine_error *error) {
    const times *when = &plan->task->when;
    frames_bar bar = {plan->resumes ? 0 : when->count, 0, 0};
    for (uint32_t i = 0; plan->resumes && i < when->count; i++) {
        bar.count += is_wanted(plan, i) ? 1 : 0;
    }
    if (bar.count < when->count) {
        fprintf(stderr, "undine: keeping %u finished frames\n", (unsigned)(when->count - bar.count));
    }
    for (uint32_t i = 0; i < when->count; i++) {
        if (is_wanted(plan, i)) {
            UN_TRY(un_buffer_check(&plan->path, error));
            UN_TRY(shoot(plan, times_of_frame(when, i), error));
            frames_count_one(&bar, plan->path.data);
        }
    }
    const char *output = plan->task->given->values[OPTION_OUTPUT];
    return video_is_named(output) ? video_finish(output, plan->pattern.data, when, error) : UNDINE_OK;
}

static undine_status render(const job *task, undine_error *error) {
    shot plan = {.task = task};
    undine_status status = plan_shot(&plan, error);
    status = status == UNDINE_OK ? shoot_all(&plan, error) : status;
    stage_destroy(plan.set);
    free(plan.pixels);
    un_buffer_free(&plan.pattern);
    un_buffer_free(&plan.path);
    return status;
}

static undine_status run(const options *given, undine_error *error) {
    return job_run(given, render, error);
}

const command render_command = {
    .name = "render",
    .subject = "SCENE",
    .summary = "Draws a picture, with no display: a tone-mapped .png, or linear radiance in a .pfm or an .exr.\n"
               "For a range of times, " FRAME_MARK " in the file's name becomes round(time / STEP);\n"
               "or name a .mp4, .mov, .mkv, .webm or .gif, which ffmpeg writes.",
    .required = OPTION(OUTPUT),
    .optional = OPTION(TIME) | OPTION(SIZE) | OPTION(CAMERA) | OPTION(QUALITY) | OPTION(KNOB) | OPTION(WAVES) |
                OPTION(VIEW) | OPTION(RESUME),
    .run = run,
};
