#include "ground/terrain_kernel.h"

#include "ground/grid.h"

enum { VECTORS = UN_MOST_PLACES / UN_LANES };

/// Where a vector of places is among the samples.
typedef struct siting {
    vf cell[2];
    vf past[2];
    uint32_t samples[UN_LANES];
} siting;

/// Returns those that are outside the terrain.
UN_INLINE uint64_t locate(const un_solid *terrain, const un_places *places, size_t first, siting *sites) {
    un_grid_cells found = un_grid_find(terrain->rulers, places, first);
    *sites = (siting){{found.cell[0], found.cell[1]}, {found.past[0], found.past[1]}, {0}};
    un_grid_index(found.cell, terrain->terrain.columns, sites->samples);
    return vf_bits_above(found.outside, vf_splat((float)UN_TERRAIN_EDGE_SLACK), first);
}

/// Sets each cell's square, and its first sample in that. Returns the lanes whose cells reach into another square.
UN_INLINE uint32_t find_squares(const un_carving *carving, const vf cell[2], uint32_t *squares, uint32_t *samples) {
    const float side = UN_CARVED_SIDE;
    vf square[2];
    vf within[2];
    UN_UNROLL
    for (int axis = 0; axis < 2; axis++) {
        square[axis] = vf_nearest_whole(vf_scale(vf_sub(cell[axis], vf_splat((side - 1) / 2)), 1 / side));
        within[axis] = vf_sub(cell[axis], vf_scale(square[axis], side));
    }
    const vf last = vf_splat(side - 2);
    un_grid_index(square, carving->counts[0], squares);
    un_grid_index((const vf[2]){vf_min(within[0], last), vf_min(within[1], last)}, UN_CARVED_SIDE, samples);
    return vf_lanes_above(vf_max(within[0], within[1]), last);
}

static void read_across_squares(const un_solid *terrain, const un_carving *carving, uint32_t sample, float corners[4]) {
    uint32_t column = sample % terrain->terrain.columns;
    uint32_t row = sample / terrain->terrain.columns;
    for (uint32_t i = 0; i < 4; i++) {
        corners[i] = un_carved_sample(terrain, carving, column + i % 2, row + i / 2);
    }
}

UN_INLINE void read_cell(const float *first, size_t columns, float corners[4]) {
    memcpy(corners, first, 2 * sizeof *first);
    memcpy(corners + 2, first + columns, 2 * sizeof *first);
}

UN_INLINE void read_carved(const un_solid *terrain, const un_carving *carving, const siting *sites,
                           float (*restrict cells)[4]) {
    uint32_t squares[UN_LANES];
    uint32_t samples[UN_LANES];
    uint64_t straddling = find_squares(carving, sites->cell, squares, samples);
    UN_UNROLL
    for (size_t lane = 0; lane < UN_LANES; lane++) {
        const un_carved_square *square = carving->squares[squares[lane]];
        if (square != NULL) {
            read_cell((const float *)square->heights + samples[lane], UN_CARVED_SIDE, cells[lane]);
        } else {
            read_cell(terrain->heights + sites->samples[lane], terrain->terrain.columns, cells[lane]);
        }
    }
    while (straddling != 0) {
        int lane = un_take_bit(&straddling);
        read_across_squares(terrain, carving, sites->samples[lane], cells[lane]);
    }
}

uint64_t UN_KERNEL(un_terrain_sample)(const un_solid *terrain, const un_carving *carving, const un_places *places,
                                      uint64_t wanted, float *heights) {
    siting sites[VECTORS];
    float cells[UN_MOST_PLACES][4];
    uint64_t outside = 0;
    for (uint64_t left = wanted; left != 0;) {
        size_t first = un_take_vector(&left);
        outside |= locate(terrain, places, first, &sites[first / UN_LANES]);
    }
    for (uint64_t left = carving != NULL ? wanted : 0; left != 0;) {
        size_t first = un_take_vector(&left);
        read_carved(terrain, carving, &sites[first / UN_LANES], cells + first);
    }
    for (uint64_t left = wanted; left != 0;) {
        size_t first = un_take_vector(&left);
        const siting *own = &sites[first / UN_LANES];
        vf corners[4];
        if (carving != NULL) {
            vf_load_fours(cells[first], 4, corners);
        } else {
            un_grid_corners(terrain->heights, terrain->terrain.columns, own->samples, corners);
        }
        vf_store(heights + first, un_grid_mix(corners, own->past));
    }
    return wanted & ~outside;
}
