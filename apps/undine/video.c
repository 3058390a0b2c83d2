#include "video.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "process.h"
#include "support/files.h"

#define FOLDER "%s.frames"
#define ORDER_FILE FOLDER "/order.txt"
/// Players want even sides, and take an unmarked video for another colour space.
#define FILTERS "scale=ceil(iw/2)*2:ceil(ih/2)*2:out_color_matrix=bt709,format=yuv420p"

enum { MOST_MEGABYTES = 512, MOST_WORDS = 40 };

typedef struct container {
    const char *extension;
    const char *words[14];
} container;

#define H264 "-vf", FILTERS, "-colorspace", "bt709", "-c:v", "libx264", "-crf", "17"

static const container containers[] = {
    {".mp4", {H264, "-movflags", "+faststart", "-f", "mp4"}},
    {".mov", {H264, "-f", "mov"}},
    {".mkv", {H264, "-f", "matroska"}},
    {".webm", {"-vf", FILTERS, "-colorspace", "bt709", "-c:v", "libvpx-vp9", "-crf", "24", "-b:v", "0", "-f", "webm"}},
    {".gif", {"-vf", "split[a][b];[a]palettegen[p];[b][p]paletteuse", "-f", "gif"}},
};

static const container *container_of(const char *path) {
    for (const container *each = containers; each < containers + UN_COUNT_OF(containers); each++) {
        if (un_path_has_extension(path, each->extension)) {
            return each;
        }
    }
    return NULL;
}

bool video_is_named(const char *path) {
    return container_of(path) != NULL;
}

static undine_status start(process_reader *ffmpeg, const char *const *words, undine_error *error) {
    if (!process_start(ffmpeg, words)) {
        return UN_FAIL(
            error, UNDINE_SYSTEM,
            "a video needs ffmpeg, which cannot be started: %s. Install it, or write frames such as sea_%s.png",
            strerror(errno), FRAME_MARK);
    }
    return UNDINE_OK;
}

/// Only the files that a run puts there go.
static void remove_frame(const char *folder, const char *name) {
    char path[4400];
    size_t digits = strspn(name, "-0123456789");
    snprintf(path, sizeof path, "%s/%s", folder, name);
    if ((digits >= 4 && strncmp(name + digits, ".png", 4) == 0) || strcmp(name, "order.txt") == 0) {
        un_disk_remove(path);
    }
}

static void remove_frames(const char *path) {
    char folder[4200];
    snprintf(folder, sizeof folder, FOLDER, path);
    un_disk_list(folder, remove_frame);
}

static undine_status claim_folder(const char *path, const un_buffer *order, bool resumes, undine_error *error) {
    char name[4200];
    un_buffer earlier = {0};
    snprintf(name, sizeof name, ORDER_FILE, path);
    bool has_earlier = un_file_read(name, MOST_MEGABYTES, &earlier, NULL) == UNDINE_OK;
    bool is_same = has_earlier && un_buffers_are_equal(&earlier, order);
    un_buffer_free(&earlier);
    if (resumes && has_earlier && !is_same) {
        return UN_FAIL(error, UNDINE_INVALID,
                       "%.200s.frames is of another scene or other options; leave out --resume to start again", path);
    }
    if (!resumes && is_same) {
        return UN_FAIL(
            error, UNDINE_INVALID,
            "%.200s.frames holds an unfinished run of this; add --resume to go on with it, or remove that folder",
            path);
    }
    if (!is_same) {
        remove_frames(path);
    }
    return un_file_write(name, order, error);
}

undine_status video_begin(const char *path, const times *when, const un_buffer *order, bool resumes, un_buffer *pattern,
                          undine_error *error) {
    process_reader ffmpeg;
    if (when->step < 1e-3 || when->step > 1000 || strstr(path, FRAME_MARK) != NULL) {
        return UN_FAIL(error, UNDINE_INVALID,
                       "a video needs a range of times with a STEP from 0.001 to 1000, such as --time 0:5:1/30, and no "
                       "%s in its name",
                       FRAME_MARK);
    }
    UN_TRY(un_file_check_folder(path, error));
    UN_TRY(start(&ffmpeg, (const char *const[]){"ffmpeg", "-version", NULL}, error));
    process_finish(&ffmpeg);
    un_buffer_print(pattern, FOLDER, path);
    UN_TRY(un_buffer_check(pattern, error));
    if (!un_disk_make_folder(pattern->data)) {
        return UN_FAIL(error, UNDINE_SYSTEM, "%.300s: cannot make it: %s", pattern->data, strerror(errno));
    }
    un_buffer_add(pattern, "/" FRAME_MARK ".png");
    UN_TRY(un_buffer_check(pattern, error));
    return claim_folder(path, order, resumes, error);
}

static undine_status feed(const process_reader *ffmpeg, const char *pattern, const times *when, undine_error *error) {
    un_buffer name = {0};
    undine_status status = UNDINE_OK;
    for (uint32_t i = 0; i < when->count && status == UNDINE_OK && ferror(ffmpeg->input) == 0; i++) {
        un_buffer frame = {0};
        status = frames_name(pattern, when, i, &name, error);
        status = status == UNDINE_OK ? un_file_read(name.data, MOST_MEGABYTES, &frame, error) : status;
        if (status == UNDINE_OK) {
            fwrite(frame.data, 1, frame.size, ffmpeg->input);
        }
        un_buffer_free(&frame);
    }
    un_buffer_free(&name);
    return status;
}

undine_status video_finish(const char *path, const char *pattern, const times *when, undine_error *error) {
    char rate[32];
    char target[4200];
    snprintf(rate, sizeof rate, "%.0f/1000", 1000 / when->step);
    // The prefix keeps ffmpeg from taking a name for an option or an address.
    snprintf(target, sizeof target, "file:" FOLDER "/video.part", path);
    const char *words[MOST_WORDS] = {"ffmpeg", "-y",  "-loglevel",  "error", "-f", "image2pipe",
                                     "-c:v",   "png", "-framerate", rate,    "-i", "pipe:0"};
    size_t count = 12;
    for (const char *const *word = container_of(path)->words; *word != NULL; word++) {
        words[count++] = *word;
    }
    words[count] = target;
    process_reader ffmpeg;
    UN_TRY(start(&ffmpeg, words, error));
    undine_status status = feed(&ffmpeg, pattern, when, error);
    if (!process_finish(&ffmpeg) || (status == UNDINE_OK && !un_disk_rename(target + strlen("file:"), path))) {
        return UN_FAIL(error, UNDINE_SYSTEM,
                       "%.200s: ffmpeg could not write it. Its frames are kept, and --resume tries again", path);
    }
    UN_TRY(status);
    remove_frames(path);
    snprintf(target, sizeof target, FOLDER, path);
    un_disk_remove(target);
    return UNDINE_OK;
}
