// What differs between operating systems' programs. A call that fails sets errno.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/// Makes the standard streams carry bytes as they are, and returns the program's words as UTF-8, or null. They end with
/// null, and last to the end.
char **process_begin(int *count, char **words);

bool process_has_terminal(void);

/// By a steady clock, from any start.
double process_seconds(void);

/// The path of this program's file, to be freed, or null.
char *process_own_path(void);

/// Runs another program in this one's place, and returns only if it cannot. The words end with null.
void process_become(const char *const *words);

/// A program that reads what this one writes.
typedef struct process_reader {
    intptr_t process;
    FILE *input;
} process_reader;

/// No shell comes between, so the words stay as they are. Its own output is dropped, but not its errors.
bool process_start(process_reader *reader, const char *const *words);

/// Waits for it. Returns whether it took all its input and succeeded.
bool process_finish(const process_reader *reader);
