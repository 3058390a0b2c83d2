#include <stdio.h>
#include <string.h>

#include "mcp/tools.h"
#include "support/numbers.h"

static bool read_number(const un_json *value, double *number) {
    return value->kind == UN_JSON_WORD && un_number_parse(value->text, '.', number);
}

int tool_read_point(const un_json *array, double point[3]) {
    int count = 0;
    for (const un_json *each = array + 1; array->kind == UN_JSON_ARRAY && each < un_json_next(array);
         each = un_json_next(each)) {
        if (count == 3 || !read_number(each, &point[count++])) {
            return 0;
        }
    }
    return count;
}

/// Null if it fits, and otherwise what it should be.
static const char *misfit(argument_kind kind, const un_json *value) {
    double numbers[3];
    switch (kind) {
    case ARGUMENT_TEXT:
    case ARGUMENT_PRESET:
    case ARGUMENT_LIST:
        return value->kind == UN_JSON_STRING && value->text.length < 1000 ? NULL : "a text of under 1,000 bytes";
    case ARGUMENT_NUMBER:
        return read_number(value, numbers) ? NULL : "a number";
    case ARGUMENT_SWITCH:
        return value->kind == UN_JSON_WORD && (un_span_is(value->text, "true") || un_span_is(value->text, "false"))
                   ? NULL
                   : "true or false";
    case ARGUMENT_PLACE:
        return tool_read_point(value, numbers) == 3 ? NULL : "[x, y, z]";
    case ARGUMENT_POINTS:
        return value->kind == UN_JSON_ARRAY ? NULL : "a list of points";
    default:
        return value->kind == UN_JSON_OBJECT ? NULL : "an object";
    }
}

undine_status tool_check(const tool *own, const un_json *arguments, undine_error *error) {
    char names[200] = "";
    for (const argument *each = own->arguments; each->name != NULL; each++) {
        const un_json *value = un_json_member(arguments, each->name);
        if (value == NULL && each->is_required) {
            return UN_FAIL(error, UNDINE_INVALID, "%s needs '%s': %s", own->name, each->name, each->help);
        }
        if (value != NULL && misfit(each->kind, value) != NULL) {
            return UN_FAIL(error, UNDINE_INVALID, "'%s' must be %s. %s", each->name, misfit(each->kind, value),
                           each->help);
        }
        un_list_word(names, sizeof names, each->name);
    }
    for (const un_json *key = arguments + 1; key < un_json_next(arguments); key = un_json_next(key + 1)) {
        const argument *known = own->arguments;
        while (known->name != NULL && un_json_member(arguments, known->name) != key + 1) {
            known++;
        }
        if (known->name == NULL) {
            return UN_FAIL(error, UNDINE_INVALID, "%s has no argument '%.*s', or has it twice; it takes: %s", own->name,
                           un_span_shown(key->text), key->text.start, names);
        }
    }
    return UNDINE_OK;
}

bool tool_text(const tool_call *call, const char *name, char *text, size_t capacity) {
    const un_json *value = un_json_member(call->arguments, name);
    un_buffer plain = {0};
    if (value != NULL) {
        un_json_unescape(value, &plain);
        snprintf(text, capacity, "%s", plain.failed ? "" : plain.data);
    }
    un_buffer_free(&plain);
    return value != NULL;
}

bool tool_numbers(const tool_call *call, const char *name, double *values) {
    const un_json *value = un_json_member(call->arguments, name);
    return value != NULL &&
           (value->kind == UN_JSON_ARRAY ? tool_read_point(value, values) > 0 : read_number(value, values));
}

bool tool_switch(const tool_call *call, const char *name) {
    const un_json *value = un_json_member(call->arguments, name);
    return value != NULL && un_span_is(value->text, "true");
}
