// Finds the known word that a mistyped one was meant to be.
#pragma once

#include <stddef.h>

typedef struct un_suggestion {
    const char *typed;
    /// Null until a word has been considered.
    const char *nearest;
    size_t distance;
} un_suggestion;

/// Keeps `known` if it is nearer to what was typed than the words before it.
void un_suggestion_consider(un_suggestion *suggestion, const char *known);

/// Appends a word to a list for a message, after a comma unless it is the first.
void un_list_word(char *list, size_t capacity, const char *word);
