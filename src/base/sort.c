// A merge sort that merges in place, by rotations.
#include "base/sort.h"

#include <string.h>

typedef struct sorting {
    char *items;
    size_t size;
    un_precedes *precedes;
} sorting;

static char *item_at(const sorting *work, size_t index) {
    return work->items + index * work->size;
}

static void swap(char *one, char *other, size_t size) {
    char kept[256];
    for (size_t done = 0; done < size; done += sizeof kept) {
        size_t bytes = size - done < sizeof kept ? size - done : sizeof kept;
        memcpy(kept, one + done, bytes);
        memcpy(one + done, other + done, bytes);
        memcpy(other + done, kept, bytes);
    }
}

static void reverse(const sorting *work, size_t first, size_t end) {
    for (; first + 1 < end; first++, end--) {
        swap(item_at(work, first), item_at(work, end - 1), work->size);
    }
}

/// Where an item from before a sorted run belongs in it, or one from after it.
static size_t place_in(const sorting *work, size_t first, size_t end, size_t index) {
    const char *item = item_at(work, index);
    bool is_from_before = index < first;
    while (first < end) {
        size_t middle = first + (end - first) / 2;
        const char *own = item_at(work, middle);
        if (is_from_before ? work->precedes(own, item) : !work->precedes(item, own)) {
            first = middle + 1;
        } else {
            end = middle;
        }
    }
    return first;
}

/// Halves the longer run, cuts the other to match, and swaps the two inner parts.
static void merge(const sorting *work, size_t first, size_t middle, size_t end) {
    if (first == middle || middle == end || !work->precedes(item_at(work, middle), item_at(work, middle - 1))) {
        return;
    }
    size_t cuts[2] = {first + (middle - first) / 2, middle + (end - middle) / 2};
    if (middle - first >= end - middle) {
        cuts[1] = place_in(work, middle, end, cuts[0]);
    } else {
        cuts[0] = place_in(work, first, middle, cuts[1]);
    }
    reverse(work, cuts[0], middle);
    reverse(work, middle, cuts[1]);
    reverse(work, cuts[0], cuts[1]);
    size_t seam = cuts[0] + (cuts[1] - middle);
    merge(work, first, cuts[0], seam);
    merge(work, seam, cuts[1], end);
}

void un_sort(void *items, size_t count, size_t size, un_precedes *precedes) {
    const sorting work = {items, size, precedes};
    for (size_t run = 1; run < count; run *= 2) {
        for (size_t first = 0; first + run < count; first += 2 * run) {
            merge(&work, first, first + run, first + 2 * run < count ? first + 2 * run : count);
        }
    }
}
