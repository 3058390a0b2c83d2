// The command line.
#pragma once

#include <stdbool.h>
#include <stdio.h>

#include <undine/base.h>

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
    OPTION_VIEW,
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
    bool wants_help;
} options;

typedef struct command {
    const char *name;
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

/// Reads the words after the command's name. `given->settings` has room for all of them.
undine_status options_parse(const command *chosen, char **words, int count, options *given, undine_error *error);

void options_print_usage(const command *chosen, FILE *stream);
void options_print_help(const command *chosen, FILE *stream);
