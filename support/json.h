// JSON with comments and trailing commas, as a checked tree.
#pragma once

#include "support/text.h"

#define UN_JSON_MOST_DEPTH 32

typedef enum un_json_kind { UN_JSON_OBJECT, UN_JSON_ARRAY, UN_JSON_STRING, UN_JSON_WORD } un_json_kind;

/// A value. What it holds follows it in the same array; an object holds keys and values in turn.
typedef struct un_json {
    /// A word is anything without quotes: a number, true, or a mistake.
    un_json_kind kind;
    /// A string's is without its quotes, and still escaped.
    un_span text;
    unsigned line;
    /// How many places in the array it takes, with all that it holds.
    size_t extent;
} un_json;

/// Blanks the comments in `text`, and returns a tree to free() that points into it. Messages begin with "line N".
undine_status un_json_parse(char *text, un_json **root, undine_error *error);

/// The value after this one in its parent. After the parent's last comes un_json_next(parent).
static inline const un_json *un_json_next(const un_json *value) {
    return value + value->extent;
}

/// The value of an object's key, or null.
const un_json *un_json_member(const un_json *object, const char *key);

/// The same for a key such as "wind.speed", which may also be that of a member's member.
const un_json *un_json_at(const un_json *object, const char *name);

/// Such a key, cut at its dot. Without one, the group is empty.
typedef struct un_dotted {
    char group[64];
    const char *rest;
    /// The group's value in the object, or null.
    const un_json *members;
} un_dotted;

un_dotted un_json_group_of(const un_json *object, const char *name);

/// Null past the last one, or if it is no array.
const un_json *un_json_element(const un_json *array, size_t index);

/// All of a value's text, with a string's quotes.
un_span un_json_source(const un_json *value);

/// Appends a string's text, without its escapes.
void un_json_unescape(const un_json *string, un_buffer *text);
