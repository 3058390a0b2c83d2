#include "options.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "support/numbers.h"

#define LONGEST_SIDE 8192

typedef struct option {
    const char *name;
    /// Null for a flag.
    const char *value;
    const char *help;
} option;

static const option known[OPTION_COUNT] = {
    [OPTION_OUTPUT] = {"-o", "FILE", "the file to write"},
    [OPTION_POINTS] = {"--points", "FILE", "CSV with the header x,z or x,y,z; - for standard input"},
    [OPTION_WATER] = {"--water", "NAME", "ask this water alone"},
    [OPTION_TIME] = {"--time", "T",
                     "seconds, or START:END:STEP with END included and a STEP such as 0.5 or 1/30 (default 0)"},
    [OPTION_DURATION] = {"--duration", "S", "how many seconds to simulate"},
    [OPTION_STEP] = {"--step", "DT", "the time step in seconds (default: the scene's)"},
    [OPTION_EVERY] = {"--every", "DT", "seconds between rows (default: each step)"},
    [OPTION_PLOT] = {"--plot", "FILE", "also draw charts, into an .svg file"},
    [OPTION_SIZE] = {"--size", "WxH", "in pixels (default 1280x720, or for maps 512x512)"},
    [OPTION_CAMERA] = {"--camera", "NAME", "one of the scene's cameras (default: the first)"},
    [OPTION_QUALITY] = {"--quality", "Q", "low, medium or high (default high)"},
    [OPTION_KNOB] = {"--knob", "NAME=VALUE", "change one knob of that quality, such as foam.levels=2; repeatable"},
    [OPTION_WAVES] = {"--waves", "W", "where the drawn waves are computed: cpu, gpu or auto (default auto)"},
    [OPTION_VIEW] = {"--view", "V", "color (default), position, normal, foam, flow or another of docs/scenes.md"},
    [OPTION_RESUME] = {"--resume", NULL, "keep the frames that an earlier run of this command finished"},
    [OPTION_AREA] = {"--area", "X,Z,W,L", "a patch's corner, its width along x and its length along z"},
    [OPTION_SPACING] = {"--spacing", "M", "metres between vertices (default: 256 along the longer side)"},
    [OPTION_MAPS] = {"--maps", NULL, "write maps that tile, and loop over a range of times"},
    [OPTION_TILE] = {"--tile", "M", "how wide those are (default: about four of the main waves)"},
    [OPTION_RIVER] = {"--river", "NAME", "write that river's mesh or flow map"},
    [OPTION_TERRAIN] = {"--terrain", NULL, "write the terrain as rivers have carved it"},
    [OPTION_JSON] = {"--json", NULL, "print JSON"},
    [OPTION_NO_WAKES] = {"--no-wakes", NULL, "leave wakes and ripples out of the answers"},
    [OPTION_PARTS] = {"--parts", NULL, "after each hash, print its parts with their labels"},
    [OPTION_SET] = {"--set", "PATH=VALUE",
                    "change a setting, such as sea.wind.speed=14 or sun.elevation=5; repeatable"},
    [OPTION_THREADS] = {"--threads", "N", "threads for waves and bodies (default: one per core, up to 4)"},
    [OPTION_SIMD] = {"--simd", "S", "auto, scalar, bits128 or bits256 (default auto)"},
};

static bool takes(const command *chosen, int id) {
    unsigned everywhere = OPTION(SET) | OPTION(THREADS) | OPTION(SIMD);
    return ((chosen->required | chosen->optional | everywhere) >> id & 1) != 0;
}

static undine_status find_option(const command *chosen, const char *word, int *found, undine_error *error) {
    char name[64];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(word, "="), word);
    un_suggestion suggestion = {.typed = name};
    un_suggestion_consider(&suggestion, "--help");
    for (int id = 0; id < OPTION_COUNT; id++) {
        if (!takes(chosen, id)) {
            continue;
        }
        if (strcmp(known[id].name, name) == 0 || (id == OPTION_OUTPUT && strcmp(name, "--output") == 0)) {
            *found = id;
            return UNDINE_OK;
        }
        un_suggestion_consider(&suggestion, known[id].name);
    }
    return UN_FAIL(error, UNDINE_INVALID, "%s has no option %s; the nearest is %s", chosen->name, name,
                   suggestion.nearest);
}

/// Takes the option at words[*at], and its value from after an = or from the next word.
static undine_status take_option(const command *chosen, char **words, int count, int *at, options *given,
                                 undine_error *error) {
    int id = 0;
    UN_TRY(find_option(chosen, words[*at], &id, error));
    const char *equals = strchr(words[*at], '=');
    const char *value = equals != NULL ? equals + 1 : known[id].name;
    if (known[id].value == NULL && equals != NULL) {
        return UN_FAIL(error, UNDINE_INVALID, "%s takes no value", known[id].name);
    }
    if (known[id].value != NULL && equals == NULL) {
        if (++*at == count) {
            return UN_FAIL(error, UNDINE_INVALID, "%s needs a value: %s", known[id].name, known[id].help);
        }
        value = words[*at];
    }
    given->values[id] = value;
    if (id == OPTION_SET) {
        given->settings[given->setting_count++] = value;
    } else if (id == OPTION_KNOB) {
        given->knobs[given->knob_count++] = value;
    }
    return UNDINE_OK;
}

static undine_status check_complete(const command *chosen, const options *given, undine_error *error) {
    if (given->scene == NULL && chosen->subject[0] != '[') {
        return UN_FAIL(error, UNDINE_INVALID, "%s needs a %s, such as ocean", chosen->name, chosen->subject);
    }
    for (int id = 0; id < OPTION_COUNT; id++) {
        if ((chosen->required >> id & 1) != 0 && given->values[id] == NULL) {
            return UN_FAIL(error, UNDINE_INVALID, "%s needs %s: %s", chosen->name, known[id].name, known[id].help);
        }
    }
    return UNDINE_OK;
}

static undine_status parse(const command *chosen, char **words, int count, options *given, undine_error *error) {
    for (int at = 0; at < count; at++) {
        if (strcmp(words[at], "--help") == 0 || strcmp(words[at], "-h") == 0) {
            given->wants_help = true;
            return UNDINE_OK;
        }
        if (words[at][0] == '-') {
            UN_TRY(take_option(chosen, words, count, &at, given, error));
        } else if (given->scene != NULL) {
            return UN_FAIL(error, UNDINE_INVALID, "'%.100s' is one word too many after '%.100s'", words[at],
                           given->scene);
        } else {
            given->scene = words[at];
        }
    }
    return check_complete(chosen, given, error);
}

void options_print_usage(const command *chosen, FILE *stream) {
    fprintf(stream, "undine %s %s", chosen->name, chosen->subject);
    for (int id = 0; id < OPTION_COUNT; id++) {
        if ((chosen->required >> id & 1) != 0 && known[id].value != NULL) {
            fprintf(stream, " %s %s", known[id].name, known[id].value);
        }
    }
    fprintf(stream, " [options]\n");
}

static void print_help(const command *chosen, FILE *stream) {
    options_print_usage(chosen, stream);
    fprintf(stream, "\n%s\n\n", chosen->summary);
    for (int id = 0; id < OPTION_COUNT; id++) {
        if (takes(chosen, id)) {
            char usage[40];
            snprintf(usage, sizeof usage, "%s %s", known[id].name, known[id].value != NULL ? known[id].value : "");
            fprintf(stream, "  %-18s %s\n", usage, known[id].help);
        }
    }
}

undine_status options_run(const command *chosen, char **words, int count, undine_error *error) {
    options given = {.settings = calloc((size_t)count + 1, 2 * sizeof(const char *)), .words = words};
    given.knobs = given.settings != NULL ? given.settings + count + 1 : NULL;
    undine_status status = given.settings != NULL ? parse(chosen, words, count, &given, error) : UN_FAIL_MEMORY(error);
    if (status == UNDINE_OK && given.wants_help) {
        print_help(chosen, stdout);
    } else if (status == UNDINE_OK) {
        status = chosen->run(&given, error);
    }
    free((void *)given.settings);
    return status;
}

int options_finish(undine_status status, undine_error *error) {
    if (status == UNDINE_OK && (fflush(stdout) != 0 || ferror(stdout) != 0)) {
        status = UN_FAIL(error, UNDINE_SYSTEM, "cannot write the results: %s", strerror(errno));
    }
    if (status == UNDINE_OK) {
        return 0;
    }
    fprintf(stderr, "undine: %s\n", error->message);
    return status == UNDINE_INVALID ? 2 : 1;
}

static bool read_side(un_span text, int *side) {
    double value = 0;
    bool valid = un_number_parse(text, '.', &value) && value >= 1 && value <= LONGEST_SIDE && value == floor(value);
    *side = valid ? (int)value : 0;
    return valid;
}

undine_status options_read_size(const char *text, int *width, int *height, undine_error *error) {
    text = text != NULL ? text : "1280x720";
    size_t split = strcspn(text, "xX");
    if (text[split] == '\0' || !read_side((un_span){text, split}, width) ||
        !read_side((un_span){text + split + 1, strlen(text + split + 1)}, height)) {
        return UN_FAIL(error, UNDINE_INVALID, "--size is '%.40s', and must be like 1280x720, with sides from 1 to %d",
                       text, LONGEST_SIDE);
    }
    return UNDINE_OK;
}

undine_status options_read_quality(const options *given, const char *usual, stage_quality *quality,
                                   undine_error *error) {
    const char *name = given->values[OPTION_QUALITY];
    undine_renderer_def trial;
    undine_renderer_def_init(&trial, sizeof trial);
    *quality = (stage_quality){.waves = given->values[OPTION_WAVES], .knobs = given->knobs};
    UN_TRY(stage_quality_find_tier(name != NULL ? name : usual, &quality->tier, error));
    return stage_quality_apply(quality, &trial, error);
}

undine_status options_refuse(const options *given, unsigned others, option_id chosen, undine_error *error) {
    for (option_id id = 0; id < OPTION_COUNT; id++) {
        if (id != chosen && (others >> id & 1) != 0 && given->values[id] != NULL) {
            return UN_FAIL(error, UNDINE_INVALID, "%s does not go with %s", known[id].name, known[chosen].name);
        }
    }
    return UNDINE_OK;
}
