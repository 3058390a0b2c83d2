// A stable sort that allocates nothing. The C library's leaves the order of equal items to each platform.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef bool un_precedes(const void *one, const void *other);

/// Takes time in proportion to n log² n, and to n if they are in order already.
void un_sort(void *items, size_t count, size_t size, un_precedes *precedes);
