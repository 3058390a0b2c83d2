#pragma once

#include <stdint.h>

/// Six indices for each of quads x quads squares, over vertices that are numbered row by row. Seen from +Y, with rows
/// running to +Z, the triangles are anticlockwise.
static inline void un_grid_indices(int quads, uint16_t *indices) {
    const int row = quads + 1;
    const int corners[6] = {0, row, row + 1, 0, row + 1, 1};
    for (int i = 0; i < 6 * quads * quads; i++) {
        indices[i] = (uint16_t)(i / 6 / quads * row + i / 6 % quads + corners[i % 6]);
    }
}
