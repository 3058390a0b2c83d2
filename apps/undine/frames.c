#include "frames.h"

#include <stdio.h>
#include <string.h>

#include "process.h"
#include "support/files.h"

enum { BAR_WIDTH = 30 };

undine_status frames_check(const char *pattern, const times *when, undine_error *error) {
    if (when->count > 1 && strstr(pattern, FRAME_MARK) == NULL) {
        return UN_FAIL(error, UNDINE_INVALID, "for a range of times the file's name needs %s, as in sea_%s.png",
                       FRAME_MARK, FRAME_MARK);
    }
    return un_file_check_folder(pattern, error);
}

undine_status frames_name(const char *pattern, const times *when, uint32_t index, un_buffer *path,
                          undine_error *error) {
    const char *mark = when->step > 0 ? strstr(pattern, FRAME_MARK) : NULL;
    path->size = 0;
    if (mark == NULL) {
        un_buffer_add(path, pattern);
    } else {
        un_buffer_print(path, "%.*s%04.0f%s", (int)(mark - pattern), pattern, times_frame(when, index),
                        mark + strlen(FRAME_MARK));
    }
    return un_buffer_check(path, error);
}

/// The first frame also pays for shaders and foam, so the pace is that of the others.
void frames_count_one(frames_bar *bar, const char *path) {
    double seconds = process_seconds();
    bar->start = bar->done++ == 0 ? seconds : bar->start;
    if (bar->count < 2) {
        return;
    }
    char left[48] = "";
    if (bar->done > 1 && bar->done < bar->count) {
        long rest = (long)((seconds - bar->start) / (bar->done - 1) * (bar->count - bar->done) + 0.5);
        snprintf(left, sizeof left, ", %ld:%02ld:%02ld left", rest / 3600, rest / 60 % 60, rest % 60);
    }
    char drawn[BAR_WIDTH + 1] = "";
    memset(drawn, '-', BAR_WIDTH);
    memset(drawn, '#', (size_t)((uint64_t)BAR_WIDTH * bar->done / bar->count));
    if (process_has_terminal()) {
        fprintf(stderr, "\r[%s] %u of %u%-18s%s", drawn, (unsigned)bar->done, (unsigned)bar->count, left,
                bar->done < bar->count ? "" : "\n");
    } else {
        fprintf(stderr, "[%s] %s (%u of %u%s)\n", drawn, path, (unsigned)bar->done, (unsigned)bar->count, left);
    }
}
