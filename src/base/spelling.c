#include "base/spelling.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_WORD = 64 };

static size_t least(size_t a, size_t b) {
    return a < b ? a : b;
}

static int fold(char letter) {
    if (letter == '_' || letter == '-') {
        return '.';
    }
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

/// Levenshtein's distance, blind to letter case and to the kind of separator.
static size_t edit_distance(const char *typed, const char *known, size_t known_length) {
    size_t length = least(known_length, LONGEST_WORD);
    size_t row[LONGEST_WORD + 1];
    for (size_t j = 0; j <= length; j++) {
        row[j] = j;
    }
    for (size_t i = 0; i < LONGEST_WORD && typed[i] != '\0'; i++) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j <= length; j++) {
            size_t replaced = diagonal + (fold(typed[i]) != fold(known[j - 1]) ? 1 : 0);
            diagonal = row[j];
            row[j] = least(replaced, least(row[j], row[j - 1]) + 1);
        }
    }
    return row[length];
}

void un_suggestion_consider(un_suggestion *suggestion, const char *known) {
    size_t distance = edit_distance(suggestion->typed, known, strlen(known));
    // "wnd" and "speed" are both near "wind.speed".
    const char *dot = strchr(known, '.');
    if (dot != NULL) {
        distance = least(distance, 1 + edit_distance(suggestion->typed, known, (size_t)(dot - known)));
        distance = least(distance, 1 + edit_distance(suggestion->typed, dot + 1, strlen(dot + 1)));
    }
    if (suggestion->nearest == NULL || distance < suggestion->distance) {
        suggestion->nearest = known;
        suggestion->distance = distance;
    }
}

void un_list_word(char *list, size_t capacity, const char *word) {
    size_t length = strlen(list);
    snprintf(list + length, capacity - length, "%s%s", length > 0 ? ", " : "", word);
}
