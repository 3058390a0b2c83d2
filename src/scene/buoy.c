// The spectral density files of NOAA's National Data Buoy Center.
//
// Historical files list their frequencies in a header, after four or five names of date columns. Real-time files have
// each density followed by its frequency in brackets. Either way a line is a record.
#include <undine/scene.h>

#include <string.h>

#include "support/files.h"
#include "support/numbers.h"

enum { MOST_MEGABYTES = 256, MOST_BANDS = 1024 };

/// What the files hold for a band that was not measured; some also say "MM".
#define MISSING 999.0

typedef struct spectrum {
    float hertz[MOST_BANDS];
    float densities[MOST_BANDS];
    uint32_t count;
} spectrum;

/// What a historical file's header says. A real-time file's has no frequencies.
typedef struct header {
    size_t date_columns;
    float hertz[MOST_BANDS];
    size_t count;
} header;

/// Walks through a line's words. Spreadsheets turn the spaces between them into other separators.
typedef struct words {
    un_span rest;
    const char *separators;
} words;

static words words_of(un_span line) {
    bool commas_separate = memchr(line.start, ';', line.length) == NULL && memchr(line.start, '.', line.length) != NULL;
    return (words){line, commas_separate ? " \t\",;" : " \t\";"};
}

static bool next_word(words *line, un_span *word) {
    const char *end = line->rest.start + line->rest.length;
    const char *at = line->rest.start;
    while (at < end && strchr(line->separators, *at) != NULL) {
        at++;
    }
    word->start = at;
    while (at < end && strchr(line->separators, *at) == NULL) {
        at++;
    }
    word->length = (size_t)(at - word->start);
    line->rest = (un_span){at, (size_t)(end - at)};
    return word->length > 0;
}

static bool parse(un_span word, double *value) {
    return un_number_parse(word, '.', value) || un_number_parse(word, ',', value);
}

static bool is_header(un_span line) {
    words each = words_of(line);
    un_span word;
    return next_word(&each, &word) &&
           (un_span_is(word, "#yy") || un_span_is(word, "yy") || un_span_is(word, "yyyy") || un_span_is(word, "#yyyy"));
}

static bool is_record(un_span line) {
    words each = words_of(line);
    un_span word;
    double year = 0;
    return next_word(&each, &word) && parse(word, &year);
}

static void read_header(un_span line, header *columns) {
    *columns = (header){0};
    words each = words_of(line);
    for (un_span word; next_word(&each, &word) && columns->count < MOST_BANDS;) {
        double hertz = 0;
        if (parse(word, &hertz)) {
            columns->hertz[columns->count++] = (float)hertz;
        } else if (columns->count == 0) {
            columns->date_columns++;
        }
    }
}

/// A missing band is left out, so that its neighbours bridge it.
static undine_status add_band(spectrum *bands, double hertz, un_span word, undine_error *error) {
    double density = MISSING;
    if (!un_span_is(word, "mm") && !parse(word, &density)) {
        return UN_FAIL(error, UNDINE_INVALID, "'%.*s' is not a number", un_span_shown(word), word.start);
    }
    if (bands->count == MOST_BANDS) {
        return UN_FAIL(error, UNDINE_INVALID, "the record has more than %d bands", MOST_BANDS);
    }
    if (density < MISSING || density >= MISSING + 1) {
        bands->hertz[bands->count] = (float)hertz;
        bands->densities[bands->count++] = (float)density;
    }
    return UNDINE_OK;
}

static undine_status read_historical(un_span line, const header *columns, spectrum *bands, undine_error *error) {
    words each = words_of(line);
    size_t column = 0;
    for (un_span word; next_word(&each, &word); column++) {
        if (column >= columns->date_columns && column - columns->date_columns < columns->count) {
            UN_TRY(add_band(bands, (double)columns->hertz[column - columns->date_columns], word, error));
        }
    }
    if (column != columns->date_columns + columns->count) {
        return UN_FAIL(error, UNDINE_INVALID, "the record has %u columns, and the header %u", (unsigned)column,
                       (unsigned)(columns->date_columns + columns->count));
    }
    return UNDINE_OK;
}

static undine_status read_real_time(un_span line, spectrum *bands, undine_error *error) {
    words each = words_of(line);
    un_span density = {0};
    bool paired = false;
    for (un_span word; next_word(&each, &word);) {
        double hertz = 0;
        if (word.start[0] != '(' && (density.length == 0 || !paired)) {
            density = word;
        } else if (density.length > 0 && word.start[0] == '(' && word.start[word.length - 1] == ')' &&
                   parse((un_span){word.start + 1, word.length - 2}, &hertz)) {
            UN_TRY(add_band(bands, hertz, density, error));
            density.length = 0;
            paired = true;
        } else {
            return UN_FAIL(error, UNDINE_INVALID, "expected a density and then its (frequency) at '%.*s'",
                           un_span_shown(word), word.start);
        }
    }
    return density.length == 0 ? UNDINE_OK : UN_FAIL(error, UNDINE_INVALID, "the record is cut short");
}

static undine_status read_record(un_span line, const header *columns, spectrum *bands, undine_error *error) {
    bool real_time = memchr(line.start, '(', line.length) != NULL;
    if (!real_time && columns->count == 0) {
        return UN_FAIL(error, UNDINE_INVALID,
                       "this is no spectral density file: it has no frequencies, in a header or in brackets");
    }
    UN_TRY(real_time ? read_real_time(line, bands, error) : read_historical(line, columns, bands, error));
    if (bands->count < 2) {
        return UN_FAIL(error, UNDINE_INVALID, "the record's densities are missing (999); choose another record");
    }
    return UNDINE_OK;
}

static undine_status apply_record(undine_world *world, undine_water water, un_span line, const header *columns,
                                  undine_error *error) {
    spectrum bands = {.count = 0};
    UN_TRY(read_record(line, columns, &bands, error));
    undine_status status =
        undine_water_set_spectrum(world, water, bands.hertz, bands.densities, bands.count, sizeof(float));
    return status == UNDINE_OK ? status : UN_FAIL(error, status, "%s", undine_world_error(world)->message);
}

static undine_status find_and_apply(undine_world *world, undine_water water, const char *text, uint32_t record,
                                    undine_error *error) {
    header columns = {0};
    uint32_t records = 0;
    un_lines lines = {text, 0};
    for (un_span line; un_lines_next(&lines, &line);) {
        if (is_header(line)) {
            read_header(line, &columns);
        } else if (is_record(line) && (columns.date_columns > 0 || memchr(line.start, '(', line.length) != NULL) &&
                   records++ == record) {
            undine_status status = apply_record(world, water, line, &columns, error);
            return UN_AT(status, error, "line %u", lines.number);
        }
    }
    if (records == 0) {
        return UN_FAIL(error, UNDINE_INVALID,
                       "it holds no records of a spectral density file, under a YY MM DD header");
    }
    return UN_FAIL(error, UNDINE_INVALID, "record is %u, and must be from 0 to %u", (unsigned)record,
                   (unsigned)records - 1);
}

undine_status undine_water_load_buoy(undine_world *world, undine_water water, const char *path, uint32_t record,
                                     undine_error *error) {
    if (world == NULL || path == NULL) {
        return UN_FAIL(error, UNDINE_INVALID, "the world or the path is null");
    }
    un_buffer text = {0};
    undine_status status = un_file_read_text(path, MOST_MEGABYTES, &text, error);
    if (status == UNDINE_OK) {
        status = find_and_apply(world, water, text.data, record, error);
        status = UN_AT(status, error, "%s", path);
    }
    un_buffer_free(&text);
    return status;
}
