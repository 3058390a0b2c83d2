// Heightmaps in text: ESRI's ASCII grid, which has a header, and bare matrices.
#include <math.h>
#include <string.h>

#include "scene/heightmap.h"
#include "support/numbers.h"

/// All that can lie between two numbers.
#define GAPS "\",; \t"

enum { NCOLS, NROWS, XLLCORNER, YLLCORNER, XLLCENTER, YLLCENTER, CELLSIZE, DX, DY, NODATA_VALUE, KEY_COUNT };

static const char *const keys[KEY_COUNT] = {"ncols",     "nrows",    "xllcorner", "yllcorner", "xllcenter",
                                            "yllcenter", "cellsize", "dx",        "dy",        "nodata_value"};

typedef struct reader {
    un_lines lines;
    /// NaN where the header lacks one.
    double header[KEY_COUNT];
    /// What parts the fields besides spaces, or 0; and the decimal mark.
    char separator;
    char mark;
    undine_error *error;
} reader;

static bool is_blank(char letter) {
    return letter == ' ' || letter == '\t';
}

/// Takes the next field off a line. Between two separators it is empty.
static bool next_field(un_span *line, char separator, un_span *field) {
    *line = un_span_trim(*line);
    if (line->length == 0) {
        return false;
    }
    const char *closing = line->start[0] == '"' ? memchr(line->start + 1, '"', line->length - 1) : NULL;
    size_t length = closing != NULL ? (size_t)(closing - line->start) : 0;
    while (length < line->length && !is_blank(line->start[length]) && line->start[length] != separator) {
        length++;
    }
    *field = (un_span){line->start, length};
    *line = un_span_trim((un_span){line->start + length, line->length - length});
    if (line->length > 0 && line->start[0] == separator) {
        *line = (un_span){line->start + 1, line->length - 1};
    }
    if (length >= 2 && field->start[0] == '"' && field->start[length - 1] == '"') {
        *field = (un_span){field->start + 1, length - 2};
    }
    return true;
}

static bool parse_height(un_span field, char mark, double *value) {
    *value = (double)NAN;
    return field.length == 0 || un_span_is(field, "nan") || un_span_is(field, "-nan") || un_span_is(field, "na") ||
           un_number_parse(field, mark, value);
}

static bool has_quoted_comma(const char *rows) {
    bool is_quoted = false;
    for (; *rows != '\0' && !(is_quoted && *rows == ','); rows++) {
        is_quoted = is_quoted != (*rows == '"');
    }
    return *rows != '\0';
}

/// Commas are decimal where something else parts the numbers and none of those has a point.
static void find_marks(reader *from, const char *rows) {
    bool has_semicolons = strchr(rows, ';') != NULL;
    bool has_gaps = false;
    for (const char *at = rows; !has_gaps && at[0] != '\0' && at[1] != '\0'; at++) {
        if (at[0] >= '0' && at[0] <= '9' && is_blank(at[1])) {
            char next = at[1 + strspn(at + 1, " \t")];
            has_gaps = next == '-' || (next >= '0' && next <= '9');
        }
    }
    bool has_points = strchr(rows, '.') != NULL;
    from->mark = !has_points && (has_semicolons || has_gaps || has_quoted_comma(rows)) ? ',' : '.';
    from->separator = has_semicolons || (has_gaps && !has_points) ? ';' : ',';
}

/// Returns false for a line that has no key.
static bool read_key(reader *from, un_span line, undine_status *status) {
    size_t length = strcspn(line.start, " \t,;\n");
    for (int key = 0; key < KEY_COUNT; key++) {
        if (un_span_is((un_span){line.start, length}, keys[key])) {
            un_span value = {line.start + length, line.length - length};
            while (value.length > 0 && strchr(" \t,;", value.start[0]) != NULL) {
                value = (un_span){value.start + 1, value.length - 1};
            }
            while (value.length > 0 && strchr(" \t,;", value.start[value.length - 1]) != NULL) {
                value.length--;
            }
            if (!parse_height(value, '.', &from->header[key]) && !parse_height(value, ',', &from->header[key])) {
                *status = UN_FAIL(from->error, UNDINE_INVALID, "line %u: %s is '%.*s', which is not a number",
                                  from->lines.number, keys[key], un_span_shown(value), value.start);
            }
            return true;
        }
    }
    return false;
}

typedef struct census {
    int words;
    int numbers;
    bool begins_with_number;
} census;

static census count_words(un_span line) {
    census found = {0};
    for (const char *at = line.start + strspn(line.start, GAPS); at < line.start + line.length; found.words++) {
        size_t length = strcspn(at, GAPS "\n");
        found.numbers += parse_height((un_span){at, length}, '.', &(double){0});
        found.begins_with_number = found.words == 0 ? found.numbers > 0 : found.begins_with_number;
        at += length + strspn(at + length, GAPS);
    }
    return found;
}

/// A line such as "Survey 2024" is a title, unless it has the shape of the row below. So a first row with a wrong word
/// is refused, and not skipped.
static bool is_row(un_span line, un_lines below) {
    census own = count_words(line);
    census next = {0};
    for (un_span other; next.words == 0 && un_lines_next(&below, &other);) {
        next = count_words(other);
    }
    bool is_like_next = next.begins_with_number && (own.words == next.words || own.numbers > 1);
    return own.numbers > 0 && 2 * own.numbers >= own.words && (own.begins_with_number || is_like_next);
}

/// Whether the line above a matrix names a column that holds no heights. A header has about as many words as a
/// row, and a title seldom does.
static bool names_labels(un_span above, un_span below) {
    static const char *const names[] = {"id",  "index", "row",       "x",        "y",       "z",
                                        "lon", "lat",   "longitude", "latitude", "easting", "northing"};
    un_span first = {above.start + strspn(above.start, "\"# "), 0};
    first.length = strcspn(first.start, GAPS "\n");
    // Statistics packages leave the cell over the rows' labels empty.
    bool names_one = above.length > 0 && (strchr(",;", above.start[0]) != NULL || strncmp(above.start, "\"\"", 2) == 0);
    bool is_header = count_words(above).words + 1 >= count_words(below).words &&
                     count_words(above).words <= count_words(below).words;
    for (size_t i = 0; is_header && i < UN_COUNT_OF(names); i++) {
        names_one = names_one || un_span_is(first, names[i]);
    }
    return names_one && count_words(above).words > 1;
}

/// An empty corner, and then the columns' numbers.
static bool numbers_columns(un_span line) {
    return strncmp(line.start, ",0,1", 4) == 0 || strncmp(line.start, ";0;1", 4) == 0;
}

/// Leaves the reader before the first row. Titles and comments above that are skipped.
static undine_status read_header(reader *from) {
    undine_status status = UNDINE_OK;
    un_lines before = from->lines;
    un_span above = {"", 0};
    for (un_span line; status == UNDINE_OK && un_lines_next(&from->lines, &line); before = from->lines) {
        line = un_span_trim(line);
        if (line.length > 0 && !read_key(from, line, &status) && is_row(line, from->lines)) {
            from->lines = before;
            find_marks(from, before.rest);
            return isnan(from->header[NCOLS]) && (names_labels(above, line) || numbers_columns(line))
                       ? UN_FAIL(
                             from->error, UNDINE_INVALID,
                             "its header names a column of labels or coordinates, and a matrix holds heights alone: "
                             "remove the labels, or make a grid of the points")
                       : UNDINE_OK;
        }
        above = line.length > 0 ? line : above;
    }
    return status != UNDINE_OK ? status : UN_FAIL(from->error, UNDINE_INVALID, "it has no rows of numbers");
}

typedef struct tally {
    size_t values;
    size_t columns;
} tally;

/// With null `heights` it only checks and counts. The rows of a grid with a header may be wrapped.
static undine_status read_rows(reader from, float *heights, tally *found) {
    *found = (tally){0, 0};
    for (un_span line; un_lines_next(&from.lines, &line);) {
        size_t before = found->values;
        line.length = strspn(line.start, ",; \t") < line.length ? line.length : 0;
        for (un_span field; next_field(&line, from.separator, &field); found->values++) {
            double value = 0;
            if (!parse_height(field, from.mark, &value)) {
                return UN_FAIL(from.error, UNDINE_INVALID, "line %u: '%.*s' is not a number", from.lines.number,
                               un_span_shown(field), field.start);
            }
            if (heights != NULL) {
                heights[found->values] = un_height_or_void(value, from.header[NODATA_VALUE]);
            }
        }
        size_t own = found->values - before;
        found->columns = found->columns > 0 ? found->columns : own;
        if (own > 0 && own != found->columns && isnan(from.header[NCOLS])) {
            return UN_FAIL(from.error, UNDINE_INVALID, "line %u has %.0f heights, and the first row has %.0f",
                           from.lines.number, (double)own, (double)found->columns);
        }
    }
    return UNDINE_OK;
}

static double either(double first, double second) {
    return isnan(first) ? second : first;
}

static void find_cell(const double header[KEY_COUNT], un_heightmap *map) {
    for (int axis = 0; axis < 2; axis++) {
        map->cell[axis] = fabs(either(header[DX + axis], either(header[CELLSIZE], 0)));
    }
    double south = either(header[YLLCORNER], header[YLLCENTER]);
    if (south != 0 || either(header[XLLCORNER], header[XLLCENTER]) != 0) {
        un_heightmap_guess_degrees(map, either(header[XLLCORNER], header[XLLCENTER]),
                                   south + map->cell[1] * map->heights.height / 2);
    }
}

undine_status un_heightmap_read_text(const char *text, un_heightmap *map, undine_error *error) {
    reader from = {.lines = {text, 0}, .error = error};
    for (int key = 0; key < KEY_COUNT; key++) {
        from.header[key] = (double)NAN;
    }
    tally found;
    UN_TRY(read_header(&from));
    UN_TRY(read_rows(from, NULL, &found));
    double columns = either(from.header[NCOLS], (double)found.columns);
    double rows = either(from.header[NROWS], floor((double)found.values / fmax(columns, 1)));
    if (columns * rows != (double)found.values || columns != floor(columns) || rows != floor(rows) || rows < 1) {
        return UN_FAIL(error, UNDINE_INVALID, "it has %.0f heights, and its header asks for %g columns of %g rows",
                       (double)found.values, columns, rows);
    }
    UN_TRY(un_heightmap_allocate(map, (uint64_t)columns, (uint64_t)rows, error));
    find_cell(from.header, map);
    map->unit = isnan(from.header[NCOLS]) ? UN_METRES_OR_SHARES : UN_METRES;
    return read_rows(from, map->heights.pixels, &found);
}
