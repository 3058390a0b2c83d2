#include "points.h"

#include <math.h>
#include <string.h>

#include <undine/query.h>

#include "support/files.h"
#include "support/numbers.h"

enum { MOST_MEGABYTES = 256, ABSENT = -1 };

static const char *const axis_names[] = {"x", "y", "z"};

typedef struct layout {
    char separator;
    int column_count;
    int columns[3];
    /// The decimal mark that the numbers so far have used, or 0.
    char mark;
} layout;

/// Walks through the cells of a row. Quotes protect separators and line breaks.
typedef struct cursor {
    const char *at;
    unsigned line;
    bool row_ended;
} cursor;

static un_span next_cell(cursor *place, char separator) {
    const char *start = place->at;
    const char *end = start + strspn(start, " ");
    for (bool quoted = *end == '"'; quoted && end[1] != '\0';) {
        end++;
        place->line += *end == '\n' ? 1 : 0;
        if (*end == '"') {
            quoted = end[1] == '"';
            end += quoted ? 1 : 0;
        }
    }
    end += strcspn(end, (char[]){separator, '\n', '\0'});
    place->row_ended = *end != separator;
    place->line += *end == '\n' ? 1 : 0;
    place->at = end + (*end != '\0' ? 1 : 0);
    un_span cell = un_span_trim((un_span){start, (size_t)(end - start)});
    bool in_quotes = cell.length >= 2 && cell.start[0] == '"' && cell.start[cell.length - 1] == '"';
    return in_quotes ? un_span_trim((un_span){cell.start + 1, cell.length - 2}) : cell;
}

/// Whether a line is the header when it is cut at that separator. `repeated` tells of an axis that it names twice.
static bool try_header(const char *line, char separator, layout *found, bool *repeated) {
    *found = (layout){separator, 0, {ABSENT, ABSENT, ABSENT}, separator == ',' ? '.' : '\0'};
    *repeated = false;
    for (cursor place = {line + strspn(line, "# "), 0, false}; !place.row_ended; found->column_count++) {
        un_span cell = next_cell(&place, separator);
        for (int axis = 0; axis < 3; axis++) {
            if (un_span_is(cell, axis_names[axis])) {
                *repeated = *repeated || found->columns[axis] != ABSENT;
                found->columns[axis] = found->column_count;
            }
        }
    }
    return found->columns[0] != ABSENT && found->columns[2] != ABSENT;
}

static undine_status find_header(un_lines *lines, layout *found, undine_error *error) {
    enum { MOST_TITLE_LINES = 100 };
    for (un_span line; lines->number < MOST_TITLE_LINES && un_lines_next(lines, &line);) {
        for (const char *separator = ",;\t|"; *separator != '\0'; separator++) {
            bool repeated = false;
            if (try_header(line.start, *separator, found, &repeated)) {
                return repeated
                           ? UN_FAIL(error, UNDINE_INVALID, "line %u: the header names x, y or z twice", lines->number)
                           : UNDINE_OK;
            }
        }
    }
    return UN_FAIL(error, UNDINE_INVALID, "there is no header with the columns x,z or x,y,z");
}

static undine_status read_coordinate(un_span cell, int axis, layout *table, double *value, undine_error *error) {
    char mark = memchr(cell.start, ',', cell.length) != NULL ? ',' : '.';
    if (!un_number_parse(cell, mark, value)) {
        return UN_FAIL(error, UNDINE_INVALID, "%s is '%.*s', which is not a finite number", axis_names[axis],
                       un_span_shown(cell), cell.start);
    }
    if (memchr(cell.start, mark, cell.length) != NULL) {
        if (table->mark != '\0' && table->mark != mark) {
            return UN_FAIL(error, UNDINE_INVALID,
                           "%s is '%.*s', but the file's decimal mark is '%c'; use one mark, and none for thousands",
                           axis_names[axis], un_span_shown(cell), cell.start, table->mark);
        }
        table->mark = mark;
    }
    if (fabs(*value) > UNDINE_MAX_COORDINATE) {
        return UN_FAIL(error, UNDINE_INVALID, "%s is %g, and must be within %g m of 0", axis_names[axis], *value,
                       UNDINE_MAX_COORDINATE);
    }
    return UNDINE_OK;
}

static undine_status read_row(cursor *place, layout *table, points *list, undine_error *error) {
    un_span cells[3] = {{"", 0}, {"", 0}, {"", 0}};
    int filled = 0;
    place->row_ended = false;
    for (int column = 0; !place->row_ended; column++) {
        un_span cell = next_cell(place, table->separator);
        filled = cell.length > 0 ? column + 1 : filled;
        for (int axis = 0; axis < 3; axis++) {
            cells[axis] = table->columns[axis] == column ? cell : cells[axis];
        }
    }
    if (filled == 0) {
        return UNDINE_OK;
    }
    if (filled > table->column_count) {
        return UN_FAIL(error, UNDINE_INVALID,
                       "it has %d cells and the header has %d; a decimal comma needs ; between cells", filled,
                       table->column_count);
    }
    double point[3] = {0};
    for (int axis = 0; axis < 3; axis++) {
        UN_TRY(table->columns[axis] != ABSENT ? read_coordinate(cells[axis], axis, table, &point[axis], error)
                                              : UNDINE_OK);
    }
    un_buffer_append(&list->coordinates, point, sizeof point);
    list->count++;
    return UNDINE_OK;
}

static undine_status read_table(const char *text, points *list, undine_error *error) {
    un_lines lines = {text, 0};
    layout table;
    UN_TRY(find_header(&lines, &table, error));
    list->has_y = table.columns[1] != ABSENT;
    for (cursor place = {lines.rest, lines.number + 1, false}; *place.at != '\0';) {
        unsigned line = place.line;
        undine_status status = read_row(&place, &table, list, error);
        UN_TRY(UN_AT(status, error, "line %u", line));
    }
    return un_buffer_check(&list->coordinates, error);
}

undine_status points_read(const char *path, points *list, undine_error *error) {
    un_buffer text = {0};
    undine_status status = un_file_read_text(path, MOST_MEGABYTES, &text, error);
    if (status == UNDINE_OK) {
        status = read_table(text.data, list, error);
        status = UN_AT(status, error, "%s", strcmp(path, "-") == 0 ? "standard input" : path);
    }
    un_buffer_free(&text);
    return status;
}
