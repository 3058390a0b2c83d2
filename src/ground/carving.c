#include "ground/carving.h"

#include "math/elementary.h"

static uint32_t squares_for(uint32_t samples) {
    return (samples + UN_CARVED_SIDE - 1) / UN_CARVED_SIDE;
}

un_carving *un_carving_create(un_heap *heap, const undine_terrain_def *terrain) {
    uint32_t counts[2] = {squares_for(terrain->columns), squares_for(terrain->rows)};
    un_carving *carving = un_allocate(heap, sizeof *carving + (size_t)counts[0] * counts[1] * sizeof(void *));
    if (carving != NULL) {
        carving->counts[0] = counts[0];
        carving->counts[1] = counts[1];
    }
    return carving;
}

void un_carving_free(un_carving *carving, un_heap *heap) {
    for (uint32_t i = 0; carving != NULL && i < carving->counts[0] * carving->counts[1]; i++) {
        un_carved_square *square = carving->squares[i];
        if (square != NULL && un_atomic_add(&square->references, -1) == 1) {
            un_release(heap, square);
        }
    }
    un_release(heap, carving);
}

/// A place among a terrain's samples: the one before it, and the share of the way to the next.
typedef struct between {
    uint32_t sample;
    double share;
} between;

static between place_along(const undine_terrain_def *def, int axis, double coordinate) {
    double last = (axis == 0 ? def->columns : def->rows) - 1;
    double place = un_clamp((coordinate - def->origin[axis]) / def->cell_size[axis], 0, last);
    uint32_t sample = (uint32_t)un_min(place, last - 1);
    return (between){sample, place - sample};
}

double un_carved_height(const un_solid *terrain, const un_carving *carving, double x, double z) {
    between across = place_along(&terrain->terrain, 0, x);
    between down = place_along(&terrain->terrain, 1, z);
    double rows[2];
    for (uint32_t i = 0; i < 2; i++) {
        double first = (double)un_carved_sample(terrain, carving, across.sample, down.sample + i);
        double second = (double)un_carved_sample(terrain, carving, across.sample + 1, down.sample + i);
        rows[i] = first + (second - first) * across.share;
    }
    return rows[0] + (rows[1] - rows[0]) * down.share;
}

un_square_range un_squares_within(const undine_terrain_def *terrain, const un_bounds *bounds) {
    un_square_range range;
    for (int axis = 0; axis < 2; axis++) {
        double count = squares_for(axis == 0 ? terrain->columns : terrain->rows);
        double low = (bounds->low[axis] - terrain->origin[axis]) / terrain->cell_size[axis];
        double high = (bounds->high[axis] - terrain->origin[axis]) / terrain->cell_size[axis] + 1;
        range.first[axis] = (uint32_t)un_clamp(low / UN_CARVED_SIDE, 0, count);
        range.end[axis] = (uint32_t)un_clamp(high / UN_CARVED_SIDE + 1, 0, count);
    }
    return range;
}

uint64_t un_carving_hash(const un_carving *carving, un_square_range range) {
    uint64_t sum = 0;
    for (uint32_t row = range.first[1]; carving != NULL && row < range.end[1]; row++) {
        for (uint32_t column = range.first[0]; column < range.end[0]; column++) {
            const un_carved_square *square = carving->squares[row * carving->counts[0] + column];
            sum += square != NULL ? square->key : 0;
        }
    }
    return sum;
}
