// Fills a heightmap's voids ring by ring, each cell with the mean of its neighbours that are known by then.
#include <math.h>
#include <stdlib.h>

#include "scene/heightmap.h"
#include "support/errors.h"

/// Marks a void that is in the queue.
#define QUEUED INFINITY

typedef struct filling {
    undine_image *heights;
    uint32_t *queue;
    size_t queued;
} filling;

/// Null off the edge. `which` runs from 0 to 8, and includes the cell itself.
static float *neighbour(const undine_image *heights, uint32_t cell, uint32_t which) {
    uint32_t column = cell % heights->width + which % 3 - 1;
    uint32_t row = cell / heights->width + which / 3 - 1;
    return column < heights->width && row < heights->height ? &heights->pixels[(size_t)row * heights->width + column]
                                                            : NULL;
}

/// NaN if none is known.
static float mean_around(const undine_image *heights, uint32_t cell) {
    double sum = 0;
    int count = 0;
    for (uint32_t which = 0; which < 9; which++) {
        const float *height = neighbour(heights, cell, which);
        if (height != NULL && isfinite(*height)) {
            sum += (double)*height;
            count++;
        }
    }
    return count > 0 ? (float)(sum / count) : NAN;
}

static void enqueue(filling *work, float *height) {
    if (height != NULL && isnan(*height)) {
        *height = QUEUED;
        work->queue[work->queued++] = (uint32_t)(height - work->heights->pixels);
    }
}

/// A whole ring is worked out before any of it is written, so that no direction is favoured.
static void fill_rings(filling *work, float *means) {
    for (size_t start = 0, end = work->queued; start < end; start = end, end = work->queued) {
        for (size_t i = start; i < end; i++) {
            means[i] = mean_around(work->heights, work->queue[i]);
        }
        for (size_t i = start; i < end; i++) {
            work->heights->pixels[work->queue[i]] = means[i];
            for (uint32_t which = 0; which < 9; which++) {
                enqueue(work, neighbour(work->heights, work->queue[i], which));
            }
        }
    }
}

undine_status un_heightmap_fill(undine_image *heights, size_t *filled, undine_error *error) {
    uint32_t count = heights->width * heights->height;
    *filled = 0;
    for (uint32_t i = 0; i < count; i++) {
        *filled += isnan(heights->pixels[i]) ? 1 : 0;
    }
    if (*filled == count) {
        return UN_FAIL(error, UNDINE_INVALID, "it has no data in any cell");
    }
    filling work = {heights, calloc(*filled + 1, sizeof(uint32_t)), 0};
    float *means = calloc(*filled + 1, sizeof(float));
    bool has_memory = work.queue != NULL && means != NULL;
    for (uint32_t i = 0; has_memory && i < count; i++) {
        enqueue(&work, isnan(heights->pixels[i]) && !isnan(mean_around(heights, i)) ? &heights->pixels[i] : NULL);
    }
    if (has_memory) {
        fill_rings(&work, means);
    }
    free(work.queue);
    free(means);
    return has_memory ? UNDINE_OK : UN_FAIL_MEMORY(error);
}
