// jsmn cuts the text into tokens. It does not look at the punctuation between them, so that is checked here.
#include "support/json.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define JSMN_STATIC
#define JSMN_PARENT_LINKS
#include <jsmn.h>

static unsigned line_at(const char *text, const char *place) {
    unsigned line = 1;
    for (; text < place; text++) {
        line += *text == '\n' ? 1 : 0;
    }
    return line;
}

static undine_status fail_at(const char *text, const char *place, const char *cause, undine_error *error) {
    return UN_FAIL(error, UNDINE_INVALID, "line %u: broken JSON: %s", line_at(text, place), cause);
}

/// Past the closing quote, or null if the line has none.
static char *skip_string(char *quote) {
    char *at = quote + 1;
    while (*at != '"' && *at != '\n' && *at != '\0') {
        at += at[0] == '\\' && at[1] != '\0' ? 2 : 1;
    }
    return *at == '"' ? at + 1 : NULL;
}

/// Past the comment, or null if it never ends. Line breaks stay, so that line numbers do.
static char *blank_comment(char *start) {
    char *end = start[1] == '/' ? start + strcspn(start, "\n") : strstr(start + 2, "*/");
    if (end == NULL) {
        return NULL;
    }
    end += start[1] == '*' ? 2 : 0;
    for (char *at = start; at < end; at++) {
        *at = *at == '\n' ? '\n' : ' ';
    }
    return end;
}

static undine_status blank_comments(char *text, undine_error *error) {
    int depth = 0;
    for (char *at = text; *at != '\0';) {
        char *next = at + 1;
        if (*at == '"') {
            next = skip_string(at);
        } else if (at[0] == '/' && (at[1] == '/' || at[1] == '*')) {
            next = blank_comment(at);
        } else {
            depth += (*at == '{' || *at == '[') - (*at == '}' || *at == ']');
        }
        if (next == NULL) {
            return fail_at(text, at, *at == '"' ? "text is missing its closing quote" : "a comment never ends", error);
        }
        if (depth > UN_JSON_MOST_DEPTH) {
            return fail_at(text, at, "brackets are nested more than 32 deep", error);
        }
        at = next;
    }
    return UNDINE_OK;
}

typedef struct walk {
    const char *text;
    const char *at;
    unsigned line;
    const jsmntok_t *tokens;
    size_t token_count;
    size_t used;
    un_json *values;
    undine_error *error;
} walk;

static char peek(walk *walker) {
    for (; *walker->at == ' ' || *walker->at == '\t' || *walker->at == '\n'; walker->at++) {
        walker->line += *walker->at == '\n' ? 1 : 0;
    }
    return *walker->at;
}

static bool take(walk *walker, char mark) {
    bool there = peek(walker) == mark;
    walker->at += there ? 1 : 0;
    return there;
}

static undine_status expected(const walk *walker, const char *what) {
    un_span found = {walker->at, strcspn(walker->at, "\n")};
    return UN_FAIL(walker->error, UNDINE_INVALID, "line %u: broken JSON: expected %s before '%.*s'", walker->line, what,
                   un_span_shown(found), found.start);
}

static undine_status walk_value(walk *walker);

static undine_status walk_key(walk *walker) {
    char next = peek(walker);
    if (next != '"') {
        return expected(walker, next >= '0' && next <= '9'
                                    ? "a key in double quotes (decimals take a point, not a comma)"
                                    : "a key in double quotes");
    }
    UN_TRY(walk_value(walker));
    return take(walker, ':') ? UNDINE_OK : expected(walker, "a colon");
}

static undine_status walk_contents(walk *walker, char closer) {
    walker->at++;
    while (!take(walker, closer)) {
        if (closer == '}') {
            UN_TRY(walk_key(walker));
        }
        UN_TRY(walk_value(walker));
        if (!take(walker, ',') && peek(walker) != closer) {
            return expected(walker, "a comma");
        }
    }
    return UNDINE_OK;
}

static undine_status walk_value(walk *walker) {
    size_t quotes = peek(walker) == '"' ? 1 : 0;
    size_t index = walker->used++;
    if (index >= walker->token_count || walker->text + walker->tokens[index].start != walker->at + quotes) {
        return expected(walker, "a value");
    }
    const jsmntok_t *token = &walker->tokens[index];
    un_json *value = &walker->values[index];
    *value = (un_json){.text = {walker->at + quotes, (size_t)(token->end - token->start)}, .line = walker->line};
    if (token->type == JSMN_OBJECT || token->type == JSMN_ARRAY) {
        value->kind = token->type == JSMN_OBJECT ? UN_JSON_OBJECT : UN_JSON_ARRAY;
        UN_TRY(walk_contents(walker, token->type == JSMN_OBJECT ? '}' : ']'));
    } else {
        value->kind = quotes > 0 ? UN_JSON_STRING : UN_JSON_WORD;
        walker->at += value->text.length + 2 * quotes;
    }
    value->extent = walker->used - index;
    return UNDINE_OK;
}

static undine_status tokenise(const char *text, jsmntok_t *tokens, size_t *count, undine_error *error) {
    jsmn_parser parser;
    jsmn_init(&parser);
    int result = jsmn_parse(&parser, text, strlen(text), tokens, (unsigned)*count);
    if (result == JSMN_ERROR_PART || result == 0) {
        const char *cause = result == 0 ? "there is nothing in it" : "it ends before all its brackets are closed";
        return fail_at(text, text + strlen(text), cause, error);
    }
    if (result < 0) {
        bool in_string = text[parser.pos] == '"';
        return fail_at(text, text + parser.pos,
                       in_string ? "text holds a backslash that escapes nothing; write \\\\ or /"
                                 : "a bracket does not match, or a character is out of place",
                       error);
    }
    *count = (size_t)result;
    return UNDINE_OK;
}

static undine_status walk_document(const char *text, jsmntok_t *tokens, size_t count, un_json *values,
                                   undine_error *error) {
    UN_TRY(tokenise(text, tokens, &count, error));
    walk walker = {text, text, 1, tokens, count, 0, values, error};
    UN_TRY(walk_value(&walker));
    return peek(&walker) == '\0' ? UNDINE_OK : expected(&walker, "the end");
}

undine_status un_json_parse(char *text, un_json **root, undine_error *error) {
    size_t count = 0;
    UN_TRY(blank_comments(text, error));
    UN_TRY(tokenise(text, NULL, &count, error));
    jsmntok_t *tokens = calloc(count, sizeof *tokens);
    un_json *values = calloc(count, sizeof *values);
    undine_status status =
        tokens != NULL && values != NULL ? walk_document(text, tokens, count, values, error) : UN_FAIL_MEMORY(error);
    free(tokens);
    if (status != UNDINE_OK) {
        free(values);
        values = NULL;
    }
    *root = values;
    return status;
}

const un_json *un_json_member(const un_json *object, const char *key) {
    const un_json *end = object->kind == UN_JSON_OBJECT ? un_json_next(object) : object;
    for (const un_json *each = object + 1; each < end; each = un_json_next(each + 1)) {
        if (each->text.length == strlen(key) && memcmp(each->text.start, key, each->text.length) == 0) {
            return each + 1;
        }
    }
    return NULL;
}

un_dotted un_json_group_of(const un_json *object, const char *name) {
    const char *dot = strchr(name, '.');
    un_dotted parts = {.rest = dot != NULL ? dot + 1 : name};
    snprintf(parts.group, sizeof parts.group, "%.*s", dot != NULL ? (int)(dot - name) : 0, name);
    parts.members = dot != NULL ? un_json_member(object, parts.group) : NULL;
    return parts;
}

const un_json *un_json_at(const un_json *object, const char *name) {
    un_dotted parts = un_json_group_of(object, name);
    const un_json *value = parts.members != NULL ? un_json_member(parts.members, parts.rest) : NULL;
    return value != NULL ? value : un_json_member(object, name);
}

const un_json *un_json_element(const un_json *array, size_t index) {
    const un_json *each = array + 1;
    for (; index > 0 && each < un_json_next(array); index--) {
        each = un_json_next(each);
    }
    return array->kind == UN_JSON_ARRAY && each < un_json_next(array) ? each : NULL;
}

un_span un_json_source(const un_json *value) {
    return value->kind == UN_JSON_STRING ? (un_span){value->text.start - 1, value->text.length + 2} : value->text;
}

/// jsmn has made sure of the four digits.
static uint32_t escaped_unit(const char *backslash) {
    char digits[5] = {0};
    memcpy(digits, backslash + 2, 4);
    return (uint32_t)strtoul(digits, NULL, 16);
}

/// Returns how long the escape is.
static size_t add_escape(const char *backslash, un_buffer *text) {
    if (backslash[1] != 'u') {
        static const char letters[] = "bfnrt";
        const char *letter = strchr(letters, backslash[1]);
        un_buffer_append(text, letter != NULL ? &"\b\f\n\r\t"[letter - letters] : &backslash[1], 1);
        return 2;
    }
    uint32_t unit = escaped_unit(backslash);
    bool followed = backslash[6] == '\\' && backslash[7] == 'u';
    uint32_t joined = followed ? un_text_join_surrogates(unit, escaped_unit(backslash + 6)) : 0;
    bool unusable = unit == 0 || unit >> 11 == 0x1B; // a zero would end the text, and half a pair is no character
    un_text_add_code_point(text, joined != 0 ? joined : (unusable ? 0xFFFD : unit));
    return joined != 0 ? 12 : 6;
}

void un_json_unescape(const un_json *string, un_buffer *text) {
    un_buffer_add(text, "");
    for (const char *at = string->text.start; at < string->text.start + string->text.length;) {
        if (*at == '\\') {
            at += add_escape(at, text);
        } else {
            un_buffer_append(text, at++, 1);
        }
    }
}
