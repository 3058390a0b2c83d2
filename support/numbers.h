// Numbers to and from text, the same in every locale.
#pragma once

#include "support/text.h"

/// Reads a whole span as a finite decimal number, whose decimal mark is `mark`.
bool un_number_parse(un_span text, char mark, double *value);

/// Appends as few digits as read back to exactly this float, or this double.
void un_number_add_float(un_buffer *text, float value);
void un_number_add_double(un_buffer *text, double value);
