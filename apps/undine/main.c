// The undine command. It exits with 0, with 2 for bad input or usage, and with 1 for any other failure.
#include <string.h>

#include <undine/scene.h>

#include "options.h"
#include "process.h"
#include "support/errors.h"

static const command *const commands[] = {&render_command, &query_command, &simulate_command, &hash_command,
                                          &info_command,   &bake_command,  &new_command,      &export_command,
                                          &view_command,   &mcp_command};

static void print_overview(FILE *stream) {
    fprintf(stream, "Undine %s: real-time water.\n\n", UNDINE_VERSION);
    for (size_t i = 0; i < UN_COUNT_OF(commands); i++) {
        fprintf(stream, "  ");
        options_print_usage(commands[i], stream);
        fprintf(stream, "      %.*s\n", (int)strcspn(commands[i]->summary, "\n"), commands[i]->summary);
    }
    fprintf(stream, "\nSCENE is a JSON file or a built-in name:");
    for (uint32_t i = 0; undine_scene_built_in_name(i) != NULL; i++) {
        fprintf(stream, " %s", undine_scene_built_in_name(i));
    }
    fprintf(stream, ".\n'undine COMMAND --help' lists a command's options.\n");
}

static undine_status run(char **words, int count, undine_error *error) {
    if (strcmp(words[0], "--help") == 0 || strcmp(words[0], "-h") == 0 || strcmp(words[0], "help") == 0) {
        print_overview(stdout);
        return UNDINE_OK;
    }
    if (strcmp(words[0], "--version") == 0) {
        printf("undine %s (ABI %u, simulation %u, scene format %d)\n", UNDINE_VERSION, (unsigned)undine_abi_version(),
               (unsigned)undine_simulation_version(), UNDINE_SCENE_VERSION);
        return UNDINE_OK;
    }
    char names[200] = "";
    for (size_t i = 0; i < UN_COUNT_OF(commands); i++) {
        if (strcmp(words[0], commands[i]->name) == 0) {
            return options_run(commands[i], words + 1, count - 1, error);
        }
        un_list_word(names, sizeof names, commands[i]->name);
    }
    return UN_FAIL(error, UNDINE_INVALID, "there is no command '%.60s'; the commands are %s", words[0], names);
}

int main(int count, char **words) {
    undine_error error = {0};
    if ((words = process_begin(&count, words)) == NULL) {
        return options_finish(UN_FAIL_MEMORY(&error), &error);
    }
    if (count < 2) {
        print_overview(stderr);
        return 2;
    }
    return options_finish(run(words + 1, count - 1, &error), &error);
}
