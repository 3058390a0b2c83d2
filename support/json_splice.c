#include "support/json_splice.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_LINE = 116 };

/// A text, and the tree of a copy of it whose comments are blank. Places are the same in both.
typedef struct splicing {
    un_buffer *text;
    un_buffer plain;
    un_json *root;
    /// What the address leads to.
    const un_json *found;
} splicing;

static const un_json *follow(const un_json *from, const char *address) {
    while (from != NULL && address[0] == '/' && address[1] != '\0') {
        char step[64];
        size_t length = strcspn(address + 1, "/");
        snprintf(step, sizeof step, "%.*s", (int)length, address + 1);
        from = from->kind == UN_JSON_ARRAY ? un_json_element(from, strtoul(step, NULL, 10)) : un_json_at(from, step);
        address += 1 + length;
    }
    return from;
}

static undine_status begin(splicing *work, const un_buffer *text, const char *address, undine_error *error) {
    *work = (splicing){.text = (un_buffer *)text};
    un_buffer_append(&work->plain, text->data, text->size);
    UN_TRY(un_buffer_check(&work->plain, error));
    UN_TRY(un_json_parse(work->plain.data, &work->root, error));
    work->found = follow(work->root, address);
    return work->found != NULL ? UNDINE_OK : UN_FAIL(error, UNDINE_INVALID, "the file has nothing at %.80s", address);
}

static undine_status end(splicing *work, undine_status status, undine_error *error) {
    free(work->root);
    un_buffer_free(&work->plain);
    return status == UNDINE_OK ? un_buffer_check(work->text, error) : status;
}

static size_t start_of(const splicing *work, const un_json *value) {
    return (size_t)(un_json_source(value).start - work->plain.data);
}

static size_t end_of(const splicing *work, const un_json *value) {
    return start_of(work, value) + un_json_source(value).length;
}

/// Several changes go from the last place to the first, so that each finds its own unmoved.
static void replace(un_buffer *text, size_t start, size_t stop, const char *with) {
    un_buffer changed = {.failed = text->failed || with == NULL};
    un_buffer_append(&changed, text->data, start);
    un_buffer_add(&changed, with != NULL ? with : "");
    un_buffer_append(&changed, text->data + stop, text->size - stop);
    if (changed.failed) {
        un_buffer_free(&changed);
        text->failed = true;
        return;
    }
    un_buffer_free(text);
    *text = changed;
}

static size_t before_any(const char *text, size_t place, const char *letters) {
    while (place > 0 && strchr(letters, text[place - 1]) != NULL) {
        place--;
    }
    return place;
}

/// What parts an entry that starts at `place` from the one before it: a new line as far in, or a space.
static void add_gap(const splicing *work, size_t place, un_buffer *gap) {
    size_t line = before_any(work->text->data, place, " \t");
    bool starts_line = line > 0 && work->text->data[line - 1] == '\n';
    un_buffer_print(gap, "%s%.*s", starts_line ? "\n" : " ", starts_line ? (int)(place - line) : 0,
                    work->text->data + line);
}

/// An entry that would make its line too long begins another, as far in as that.
static void wrap(const splicing *work, size_t place, const char *entry, un_buffer *gap) {
    const char *text = work->text->data;
    size_t line = place;
    while (line > 0 && text[line - 1] != '\n') {
        line--;
    }
    int indent = (int)strspn(text + line, " \t");
    if (place - line + strcspn(entry, "\n") > LONGEST_LINE) {
        gap->size = 0;
        un_buffer_print(gap, "\n%.*s%s", indent, text + line, text[line + (size_t)indent] == '{' ? "  " : "");
    }
}

static void append_entry(const splicing *work, const un_json *holder, const char *entry) {
    size_t closer = end_of(work, holder) - 1;
    const un_json *last = NULL;
    int keys = holder->kind == UN_JSON_OBJECT ? 1 : 0;
    for (const un_json *each = holder + 1; each < un_json_next(holder); each = un_json_next(each + keys)) {
        last = each;
    }
    size_t after = last != NULL ? end_of(work, last + keys) : start_of(work, holder) + 1;
    bool has_comma = memchr(work->plain.data + after, ',', closer - after) != NULL;
    un_buffer added = {0};
    add_gap(work, last != NULL ? start_of(work, last) : after, &added);
    bool is_own_line = last != NULL && added.size > 0 && added.data[0] == '\n';
    if (!is_own_line) {
        wrap(work, after, entry, &added);
    }
    un_buffer_print(&added, "%s%s", entry, last == NULL && after == closer ? " " : "");
    // A comment after the last entry stays beside it.
    size_t place = is_own_line ? before_any(work->text->data, closer, " \t\n") : after;
    replace(work->text, place, place, added.failed ? NULL : added.data);
    replace(work->text, after, after, last != NULL && !(has_comma && is_own_line) ? "," : "");
    un_buffer_free(&added);
}

/// From `first` to `last`, with a comma, and with its line if nothing else is on that.
static void remove_entry(const splicing *work, const un_json *first, const un_json *last) {
    const char *plain = work->plain.data;
    const char *text = work->text->data;
    size_t start = start_of(work, first);
    size_t stop = end_of(work, last);
    size_t comma = stop + strspn(plain + stop, " \t\n");
    size_t before = before_any(plain, start, " \t\n");
    stop += plain[stop] == ',' ? 1 : 0;
    size_t blank = strspn(text + stop, " \t");
    size_t line = before_any(text, start, " \t");
    bool is_alone = text[line - 1] == '\n' && text[stop + blank] == '\n';
    if (plain[comma] == ',' && comma >= stop) {
        replace(work->text, comma, comma + 1, "");
    }
    // A line that ends in a comment must keep its end.
    bool joins_line_before =
        text[line - 1] != '\n' || (plain[comma] != ',' && before == before_any(text, start, " \t\n"));
    size_t from = joins_line_before ? before_any(text, start, " \t\n") : start;
    replace(work->text, is_alone ? line - 1 : from, is_alone ? stop + blank : stop, "");
    if (plain[comma] != ',' && plain[before - 1] == ',') {
        replace(work->text, before - 1, before, "");
    }
}

static void add_key(const splicing *work, const char *key, const char *value) {
    un_dotted parts = un_json_group_of(work->found, key);
    un_buffer entry = {0};
    if (parts.rest != key && parts.members == NULL) {
        un_buffer_print(&entry, "\"%s\": { \"%s\": %s }", parts.group, parts.rest, value);
    } else {
        un_buffer_print(&entry, "\"%s\": %s", parts.rest, value);
    }
    work->text->failed = work->text->failed || entry.failed;
    append_entry(work, parts.members != NULL ? parts.members : work->found, entry.failed ? "" : entry.data);
    un_buffer_free(&entry);
}

undine_status un_json_put(un_buffer *text, const char *address, const char *key, const char *value,
                          undine_error *error) {
    splicing work;
    undine_status status = begin(&work, text, address, error);
    const un_json *old = status == UNDINE_OK ? un_json_at(work.found, key) : NULL;
    if (old != NULL && value != NULL) {
        replace(text, start_of(&work, old), end_of(&work, old), value);
    } else if (old != NULL) {
        remove_entry(&work, old - 1, old);
    } else if (status == UNDINE_OK && value != NULL) {
        add_key(&work, key, value);
    }
    return end(&work, status, error);
}

undine_status un_json_insert(un_buffer *text, const char *address, const char *key, size_t index, const char *value,
                             undine_error *error) {
    splicing work;
    un_buffer entry = {0};
    undine_status status = begin(&work, text, address, error);
    const un_json *array = status == UNDINE_OK ? un_json_at(work.found, key) : NULL;
    const un_json *next = array != NULL ? un_json_element(array, index) : NULL;
    if (next != NULL) {
        un_buffer_print(&entry, "%s,", value);
        add_gap(&work, start_of(&work, next), &entry);
        replace(text, start_of(&work, next), start_of(&work, next), entry.failed ? NULL : entry.data);
    } else if (array != NULL) {
        append_entry(&work, array, value);
    } else if (status == UNDINE_OK) {
        un_buffer_print(&entry, "[\n%*s%s ]", address[0] != '\0' ? 8 : 4, "", value);
        text->failed = text->failed || entry.failed;
        add_key(&work, key, entry.failed ? "" : entry.data);
    }
    un_buffer_free(&entry);
    return end(&work, status, error);
}

undine_status un_json_remove(un_buffer *text, const char *address, undine_error *error) {
    splicing work;
    undine_status status = begin(&work, text, address, error);
    if (status == UNDINE_OK) {
        remove_entry(&work, work.found, work.found);
    }
    return end(&work, status, error);
}

bool un_json_has(const un_buffer *text, const char *address, const char *key) {
    splicing work;
    bool has = begin(&work, text, address, NULL) == UNDINE_OK && un_json_at(work.found, key) != NULL;
    end(&work, UNDINE_OK, NULL);
    return has;
}
