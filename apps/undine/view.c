// The viewer is a program of its own, beside the command, so that the command starts without a window system.
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "options.h"
#include "process.h"
#include "support/files.h"

#define VIEWER "undine-view"

static undine_status run(const options *given, undine_error *error) {
    char path[4096] = VIEWER;
    char *own = process_own_path();
    if (own != NULL) {
        snprintf(path, sizeof path, "%.*s" VIEWER, (int)un_path_folder_length(own), own);
    }
    free(own);
    given->words[-1] = path;
    process_become((const char *const *)given->words - 1);
    return UN_FAIL(error, UNDINE_SYSTEM,
                   "cannot start %.200s: %s. It is built where GLFW and Dear ImGui are installed, as by `make build`",
                   path, strerror(errno));
}

const command view_command = {
    .name = "view",
    .subject = "SCENE",
    .summary = "Opens a scene in a window, to fly through, play with and edit. H shows the keys.",
    .optional = OPTION(TIME) | OPTION(SIZE) | OPTION(CAMERA) | OPTION(QUALITY) | OPTION(KNOB) | OPTION(WAVES),
    .run = run,
};
