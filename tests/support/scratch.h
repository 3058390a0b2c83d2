// Files for tests: their own, in a folder that is removed at exit, and real ones.
#pragma once

#include <stddef.h>

/// Writes a file and returns its path, which lasts for the next few calls.
const char *scratch_bytes(const char *name, const void *bytes, size_t size);
const char *scratch_text(const char *name, const char *text);

/// The path of a file under $UNDINE_DATA. Skips the test if it is not there.
const char *real_file(const char *name);
