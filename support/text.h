// Text as editors and spreadsheets save it.
#pragma once

#include "support/buffer.h"

/// Makes UTF-8 of UTF-16 and Latin-1, drops a byte-order mark and ends every line with \n alone. Refuses binary data.
undine_status un_text_normalise(un_buffer *text, undine_error *error);

void un_text_add_code_point(un_buffer *text, uint32_t code_point);

/// The code point of a UTF-16 surrogate pair, or 0 if the two units are not one.
uint32_t un_text_join_surrogates(uint32_t first, uint32_t second);

/// Appends text in quotes, escaped as JSON wants it.
void un_text_add_json(un_buffer *json, const char *text);

/// A piece of a longer text.
typedef struct un_span {
    const char *start;
    size_t length;
} un_span;

/// Blind to letter case. `word` is in lower case.
bool un_span_is(un_span span, const char *word);

un_span un_span_trim(un_span span);

/// How much of a span to show in a message, for "%.*s".
int un_span_shown(un_span span);

/// Walks through a text that ends with a zero.
typedef struct un_lines {
    const char *rest;
    /// Of the line last given, from 1.
    unsigned number;
} un_lines;

bool un_lines_next(un_lines *lines, un_span *line);

void un_text_add_base64(un_buffer *text, const void *bytes, size_t size);
