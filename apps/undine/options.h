// The command line.
#pragma once

#include <stdbool.h>
#include <stdio.h>

#include "stage/quality.h"

typedef enum option_id {
    OPTION_OUTPUT,
    OPTION_POINTS,
    OPTION_WATER,
    OPTION_TIME,
    OPTION_DURATION,
    OPTION_STEP,
    OPTION_EVERY,
    OPTION_PLOT,
    OPTION_SIZE,
    OPTION_CAMERA,
    OPTION_QUALITY,
    OPTION_KNOB,
    OPTION_WAVES,
    OPTION_VIEW,
    OPTION_RESUME,
    OPTION_AREA,
    OPTION_SPACING,
    OPTION_MAPS,
    OPTION_TILE,
    OPTION_RIVER,
    OPTION_TERRAIN,
    OPTION_JSON,
    OPTION_NO_WAKES,
    OPTION_PARTS,
    OPTION_SET,
    OPTION_THREADS,
    OPTION_SIMD,
    OPTION_COUNT,
} option_id;

#define OPTION(name) (1u << OPTION_##name)

typedef struct options {
    const char *scene;
    /// Null for an option that was not given. A flag's value is its own name.
    const char *values[OPTION_COUNT];
    /// The value of each --set, in order.
    const char **settings;
    int setting_count;
    /// The same for --knob, and then null.
    const char **knobs;
    int knob_count;
    bool wants_help;
    /// All that followed the command's name, and then null.
    char **words;
} options;

typedef struct command {
    const char *name;
    /// In brackets if it may go without.
    const char *subject;
    const char *summary;
    /// Bits of OPTION(). Every command also takes --set, --threads, --simd and --help.
    unsigned required;
    unsigned optional;
    undine_status (*run)(const options *given, undine_error *error);
} command;

extern const command render_command;
extern const command query_command;
extern const command simulate_command;
extern const command hash_command;
extern const command info_command;
extern const command bake_command;
extern const command new_command;
extern const command export_command;
extern const command view_command;
extern const command mcp_command;

/// Reads the words after the command's name, and runs it or prints its help.
undine_status options_run(const command *chosen, char **words, int count, undine_error *error);

/// Prints any error, and returns the exit status: 2 for bad input or usage, and 1 for any other failure.
int options_finish(undine_status status, undine_error *error);

/// Fails if any of those bits of OPTION() was given along with `chosen`, which may be among them.
undine_status options_refuse(const options *given, unsigned others, option_id chosen, undine_error *error);

/// `text` may be null for the default.
undine_status options_read_size(const char *text, int *width, int *height, undine_error *error);

/// From --quality, --knob and --waves. `usual` is the tier if none is given.
undine_status options_read_quality(const options *given, const char *usual, stage_quality *quality,
                                   undine_error *error);

void options_print_usage(const command *chosen, FILE *stream);
