// The built-in pattern, from noises that tile. It is made a row at a time, so that each cell is hashed once for a run
// of texels.
#include <math.h>
#include <stdbool.h>

#include "render/pattern.h"

enum { SIDE = UN_PATTERN_TEXELS, NEIGHBOURS = 25 };

typedef struct row_places {
    float of[2][SIDE];
} row_places;

/// As undine_random in shaders/common.glsl.
static void cell_random(int x, int y, int cells, int seed, float random[3]) {
    uint32_t v[3] = {(uint32_t)((x + 4 * cells) % cells), (uint32_t)((y + 4 * cells) % cells), (uint32_t)seed};
    for (int i = 0; i < 3; i++) {
        v[i] = v[i] * 1664525u + 1013904223u;
    }
    for (int mixing = 0; mixing < 2; mixing++) {
        v[0] += v[1] * v[2];
        v[1] += v[2] * v[0];
        v[2] += v[0] * v[1];
        for (int i = 0; i < 3; i++) {
            v[i] ^= v[i] >> 16;
        }
    }
    for (int i = 0; i < 3; i++) {
        random[i] = (float)(v[i] >> 8) / 16777216.0f;
    }
}

/// A walk along a row, over a lattice.
typedef struct walk {
    int cell[2];
    float within[2];
} walk;

/// Returns whether it has come to another cell. Places are over -4.
static bool walk_to(walk *at, const row_places *places, int texel, float shift, int cells) {
    bool has_moved = texel == 0;
    for (int axis = 0; axis < 2; axis++) {
        float place = (places->of[axis][texel] + shift) * (float)cells;
        int cell = (int)place - (place < (float)(int)place);
        has_moved |= cell != at->cell[axis];
        at->cell[axis] = cell;
        at->within[axis] = place - (float)cell;
    }
    return has_moved;
}

static float eased(float t) {
    return t * t * (3 - 2 * t);
}

/// Gradient noise, from about -0.7 to 0.7.
static void add_noise(float sums[SIDE], float amplitude, const row_places *places, float shift, int cells, int seed) {
    walk at = {0};
    float corners[4][3] = {0};
    for (int texel = 0; texel < SIDE; texel++) {
        for (int i = walk_to(&at, places, texel, shift, cells) ? 0 : 4; i < 4; i++) {
            cell_random(at.cell[0] + i % 2, at.cell[1] + i / 2, cells, seed, corners[i]);
        }
        float values[4];
        for (int i = 0; i < 4; i++) {
            values[i] = (2 * corners[i][0] - 1) * (at.within[0] - (float)(i & 1)) +
                        (2 * corners[i][1] - 1) * (at.within[1] - (float)(i >> 1));
        }
        float low = values[0] + (values[1] - values[0]) * eased(at.within[0]);
        float high = values[2] + (values[3] - values[2]) * eased(at.within[0]);
        sums[texel] += amplitude * (low + (high - low) * eased(at.within[1]));
    }
}

typedef struct fractal {
    int cells;
    int octaves;
    float persistence;
    int seed;
} fractal;

static void add_fractal(float sums[SIDE], float amplitude, const row_places *places, fractal noise) {
    for (int octave = 0; octave < noise.octaves; octave++) {
        add_noise(sums, amplitude, places, 0.137f * (float)octave, noise.cells << octave, 16 * noise.seed + octave);
        amplitude *= noise.persistence;
    }
}

static float least(float one, float other) {
    return one < other ? one : other;
}

/// 0 in the middle of a hole and 1 on the wall between two. Holes differ in size, and stay round until they meet.
static void find_walls(float walls[SIDE], const row_places *places, int cells, int seed) {
    walk at = {0};
    float holes[NEIGHBOURS][3] = {0};
    for (int texel = 0; texel < SIDE; texel++) {
        for (int i = walk_to(&at, places, texel, 0, cells) ? 0 : NEIGHBOURS; i < NEIGHBOURS; i++) {
            const int offset[2] = {i % 5 - 2, i / 5 - 2};
            cell_random(at.cell[0] + offset[0], at.cell[1] + offset[1], cells, 1000 + seed, holes[i]);
            holes[i][0] += (float)offset[0];
            holes[i][1] += (float)offset[1];
            holes[i][2] = (0.75f + 0.7f * holes[i][2]) * (0.75f + 0.7f * holes[i][2]);
        }
        // Both are squared.
        float nearest = 81;
        float second = 81;
        for (int i = 0; i < NEIGHBOURS; i++) {
            const float way[2] = {at.within[0] - holes[i][0], at.within[1] - holes[i][1]};
            float reach = (way[0] * way[0] + way[1] * way[1]) * holes[i][2];
            second = least(second, reach > nearest ? reach : nearest);
            nearest = least(nearest, reach);
        }
        walls[texel] = 0.8f * sqrtf(nearest / second) + 0.2f * least(sqrtf(nearest), 1);
    }
}

/// The walls of large holes last longest, and smaller holes open within them.
static void make_lace(float lace[SIDE], const row_places *plain, const row_places *warped) {
    static const int cells[] = {6, 14, 33};
    static const float shares[] = {0.62f, 0.40f, 0.24f};
    float walls[SIDE];
    for (int size = 0; size < 3; size++) {
        find_walls(walls, warped, cells[size], 1 + size);
        for (int texel = 0; texel < SIDE; texel++) {
            lace[texel] += shares[size] * walls[texel] * walls[texel] * walls[texel];
        }
    }
    for (int texel = 0; texel < SIDE; texel++) {
        lace[texel] = 0.75f * sqrtf(lace[texel]);
    }
    add_fractal(lace, 0.13f, plain, (fractal){14, 5, 0.75f, 3});
}

static void make_row(uint8_t (*texels)[4], int row) {
    row_places plain;
    for (int texel = 0; texel < SIDE; texel++) {
        plain.of[0][texel] = ((float)texel + 0.5f) / SIDE;
        plain.of[1][texel] = ((float)row + 0.5f) / SIDE;
    }
    row_places warped = plain;
    row_places bent;
    for (int axis = 0; axis < 2; axis++) {
        add_fractal(warped.of[axis], 0.085f, &plain, (fractal){5, 5, 0.5f, 1 + axis});
        for (int texel = 0; texel < SIDE; texel++) {
            bent.of[axis][texel] = 0.6f * plain.of[axis][texel] + 0.4f * warped.of[axis][texel];
        }
    }
    float noises[5][SIDE] = {0};
    make_lace(noises[0], &plain, &warped);
    add_fractal(noises[1], 0.42f, &bent, (fractal){6, 6, 0.75f, 4});
    find_walls(noises[2], &plain, 36, 4);
    find_walls(noises[3], &plain, 84, 5);
    add_fractal(noises[4], 0.6f, &plain, (fractal){4, 5, 0.45f, 5});
    for (int texel = 0; texel < SIDE; texel++) {
        const float channels[4] = {0.05f + noises[0][texel], 0.5f + noises[1][texel],
                                   0.6f * noises[2][texel] + 0.4f * noises[3][texel], 0.5f + noises[4][texel]};
        for (int i = 0; i < 4; i++) {
            texels[texel][i] = (uint8_t)(channels[i] > 0 ? 255 * least(channels[i], 1) + 0.5f : 0);
        }
    }
}

void un_pattern_make(un_pattern *pattern) {
    for (int row = 0; row < SIDE; row++) {
        make_row(&pattern->texels[row * SIDE], row);
    }
    un_pattern_equalise(pattern);
}
