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

static double along_row(const un_solid *terrain, const un_carving *carving, uint32_t column, uint32_t row,
                        double share) {
    double first = (double)un_carved_sample(terrain, carving, column, row);
    return first + ((double)un_carved_sample(terrain, carving, column + 1, row) - first) * share;
}

double un_carved_height(const un_solid *terrain, const un_carving *carving, double x, double z) {
    const undine_terrain_def *def = &terrain->terrain;
    double across = un_clamp((x - def->origin[0]) / def->cell_size[0], 0, def->columns - 1);
    double down = un_clamp((z - def->origin[1]) / def->cell_size[1], 0, def->rows - 1);
    uint32_t column = (uint32_t)un_min(across, def->columns - 2);
    uint32_t row = (uint32_t)un_min(down, def->rows - 2);
    double near = along_row(terrain, carving, column, row, across - column);
    return near + (along_row(terrain, carving, column, row + 1, across - column) - near) * (down - row);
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
