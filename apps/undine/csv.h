#pragma once

#include "support/buffer.h"

/// In quotes if it needs them.
void csv_add_name(un_buffer *text, const char *name);
