#include "support/text.h"

#include <string.h>

void un_text_add_code_point(un_buffer *text, uint32_t code_point) {
    static const uint32_t limits[] = {0x80, 0x800, 0x10000};
    static const uint8_t leads[] = {0x00, 0xC0, 0xE0, 0xF0};
    size_t followers = 0;
    while (followers < 3 && code_point >= limits[followers]) {
        followers++;
    }
    uint8_t bytes[4] = {(uint8_t)(leads[followers] | code_point >> (6 * followers))};
    for (size_t i = 1; i <= followers; i++) {
        bytes[i] = (uint8_t)(0x80 | (code_point >> (6 * (followers - i)) & 0x3F));
    }
    un_buffer_append(text, bytes, followers + 1);
}

uint32_t un_text_join_surrogates(uint32_t first, uint32_t second) {
    return first >> 10 == 0x36 && second >> 10 == 0x37 ? 0x10000 + ((first & 0x3FF) << 10 | (second & 0x3FF)) : 0;
}

static uint32_t utf16_unit(const uint8_t *bytes, bool big_endian) {
    return big_endian ? (uint32_t)bytes[0] << 8 | bytes[1] : (uint32_t)bytes[1] << 8 | bytes[0];
}

static void decode_utf16(const uint8_t *bytes, size_t size, bool big_endian, un_buffer *decoded) {
    for (size_t i = 0; i + 1 < size; i += 2) {
        uint32_t unit = utf16_unit(bytes + i, big_endian);
        uint32_t joined = i + 3 < size ? un_text_join_surrogates(unit, utf16_unit(bytes + i + 2, big_endian)) : 0;
        un_text_add_code_point(decoded, joined != 0 ? joined : unit);
        i += joined != 0 ? 2 : 0;
    }
}

static bool is_utf8(const uint8_t *bytes, size_t size) {
    size_t followers = 0;
    for (size_t i = 0; i < size; i++) {
        if ((followers > 0) != (bytes[i] >> 6 == 2)) {
            return false;
        }
        followers =
            followers > 0 ? followers - 1 : (size_t)((bytes[i] >= 0xC0) + (bytes[i] >= 0xE0) + (bytes[i] >= 0xF0));
    }
    return followers == 0;
}

static void decode(un_buffer *text) {
    const uint8_t *bytes = (const uint8_t *)text->data;
    bool little_endian = text->size >= 2 && ((bytes[0] == 0xFF && bytes[1] == 0xFE) || bytes[1] == 0);
    bool big_endian = text->size >= 2 && ((bytes[0] == 0xFE && bytes[1] == 0xFF) || bytes[0] == 0);
    if (!little_endian && !big_endian && is_utf8(bytes, text->size)) {
        return;
    }
    un_buffer decoded = {0};
    un_buffer_add(&decoded, "");
    if (little_endian || big_endian) {
        decode_utf16(bytes, text->size, big_endian, &decoded);
    } else {
        for (size_t i = 0; i < text->size; i++) {
            un_text_add_code_point(&decoded, bytes[i]);
        }
    }
    un_buffer_free(text);
    *text = decoded;
}

undine_status un_text_normalise(un_buffer *text, undine_error *error) {
    un_buffer_add(text, "");
    UN_TRY(un_buffer_check(text, error));
    decode(text);
    UN_TRY(un_buffer_check(text, error));
    if (strlen(text->data) != text->size) {
        return UN_FAIL(error, UNDINE_INVALID, "it is not a text file");
    }
    size_t kept = 0;
    for (size_t i = strncmp(text->data, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0; i < text->size; i++) {
        if (text->data[i] != '\r') {
            text->data[kept++] = text->data[i];
        } else if (text->data[i + 1] != '\n') {
            text->data[kept++] = '\n';
        }
    }
    text->data[kept] = '\0';
    text->size = kept;
    return UNDINE_OK;
}

void un_text_add_json(un_buffer *json, const char *text) {
    un_buffer_add(json, "\"");
    for (; *text != '\0'; text++) {
        if ((unsigned char)*text < ' ') {
            un_buffer_print(json, "\\u%04x", (unsigned)*text);
        } else {
            un_buffer_print(json, "%s%c", *text == '"' || *text == '\\' ? "\\" : "", *text);
        }
    }
    un_buffer_add(json, "\"");
}

bool un_span_is(un_span span, const char *word) {
    if (span.length != strlen(word)) {
        return false;
    }
    for (size_t i = 0; i < span.length; i++) {
        char letter = span.start[i];
        if ((letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter) != word[i]) {
            return false;
        }
    }
    return true;
}

un_span un_span_trim(un_span span) {
    while (span.length > 0 && (span.start[0] == ' ' || span.start[0] == '\t')) {
        span = (un_span){span.start + 1, span.length - 1};
    }
    while (span.length > 0 && (span.start[span.length - 1] == ' ' || span.start[span.length - 1] == '\t')) {
        span.length--;
    }
    return span;
}

int un_span_shown(un_span span) {
    return span.length < 40 ? (int)span.length : 40;
}

bool un_lines_next(un_lines *lines, un_span *line) {
    if (*lines->rest == '\0') {
        return false;
    }
    *line = (un_span){lines->rest, strcspn(lines->rest, "\n")};
    lines->rest += line->length + (line->start[line->length] == '\n' ? 1 : 0);
    lines->number++;
    return true;
}

void un_text_add_base64(un_buffer *text, const void *bytes, size_t size) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=";
    for (size_t first = 0; first < size; first += 3) {
        uint32_t group = 0;
        char letters[4];
        for (size_t i = 0; i < 3; i++) {
            group = group << 8 | (first + i < size ? ((const unsigned char *)bytes)[first + i] : 0u);
        }
        for (size_t i = 0; i < 4; i++) {
            letters[i] = digits[first + i <= size ? group >> (18 - 6 * i) & 63 : 64];
        }
        un_buffer_append(text, letters, sizeof letters);
    }
}
