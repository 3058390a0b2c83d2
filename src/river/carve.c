#include "river/carve.h"

#include "base/compiler.h"
#include "base/hash.h"
#include "math/elementary.h"
#include "river/channel.h"

typedef struct digging {
    const un_solid *terrain;
    un_river *const *rivers;
    uint32_t river_count;
    un_carving *carving;
    /// For each square, of all that cuts it, or 0.
    uint64_t *keys;
} digging;

static uint64_t shape_key(const undine_river_def *def) {
    const float shape[] = {def->bed_flatness, def->bank_slope, def->bank_height,
                           def->bed_scanned != 0 ? def->bed_tolerance : -1};
    return un_hash_floats(0, shape, UN_COUNT_OF(shape));
}

/// A sum, so that the order of the rivers does not count.
static void add_keys(const digging *work, const un_river *river) {
    const un_course *course = &river->course;
    uint64_t shape = un_hash_double(shape_key(&river->plan->def), course->margin);
    for (uint32_t row = 0; row + 1 < course->count; row++) {
        const un_station *first = &course->stations[row];
        un_bounds bounds = un_bounds_join(un_bounds_round(first->center, first->half_width + course->margin),
                                          un_bounds_round(first[1].center, first[1].half_width + course->margin));
        un_square_range range = un_squares_within(&work->terrain->terrain, &bounds);
        uint64_t key = un_hash(un_hash(shape, first->key), first[1].key);
        for (uint32_t z = range.first[1]; z < range.end[1]; z++) {
            for (uint32_t x = range.first[0]; x < range.end[0]; x++) {
                work->keys[z * work->carving->counts[0] + x] += key;
            }
        }
    }
}

static float dig_sample(const digging *work, uint32_t column, uint32_t row) {
    const undine_terrain_def *def = &work->terrain->terrain;
    const double place[2] = {def->origin[0] + column * def->cell_size[0], def->origin[1] + row * def->cell_size[1]};
    double ground = (double)un_carved_sample(work->terrain, NULL, column, row);
    double left = ground;
    for (uint32_t i = 0; i < work->river_count; i++) {
        const un_river *river = work->rivers[i];
        const un_course *course = &river->course;
        un_offset offset;
        if (un_channel_is_dug(&river->plan->def) && un_course_locate(course, place, &offset) &&
            un_abs(offset.across) + offset.past < UN_BETWEEN(course, offset, half_width) + course->margin) {
            left = un_min(left, un_channel_cut(&river->plan->def, course, offset,
                                               un_max(def->cell_size[0], def->cell_size[1]), ground));
        }
    }
    return (float)left;
}

static un_carved_square *dig_square(const digging *work, un_heap *heap, uint32_t index, uint64_t key) {
    const undine_terrain_def *def = &work->terrain->terrain;
    un_carved_square *square = un_allocate(heap, sizeof *square);
    if (square == NULL) {
        return NULL;
    }
    square->key = key;
    uint32_t first[2] = {index % work->carving->counts[0] * UN_CARVED_SIDE,
                         index / work->carving->counts[0] * UN_CARVED_SIDE};
    for (uint32_t z = 0; z < UN_CARVED_SIDE && first[1] + z < def->rows; z++) {
        for (uint32_t x = 0; x < UN_CARVED_SIDE && first[0] + x < def->columns; x++) {
            square->heights[z][x] = dig_sample(work, first[0] + x, first[1] + z);
        }
    }
    return square;
}

/// `old` may be null, or another terrain's that had this one's handle.
static bool dig(const digging *work, un_heap *heap, const un_carving *old) {
    for (uint32_t i = 0; i < work->river_count; i++) {
        if (un_channel_is_dug(&work->rivers[i]->plan->def)) {
            add_keys(work, work->rivers[i]);
        }
    }
    for (uint32_t i = 0; i < work->carving->counts[0] * work->carving->counts[1]; i++) {
        if (work->keys[i] == 0) {
            continue;
        }
        uint64_t key = un_hash(un_hash(work->keys[i], work->terrain->hash), i);
        un_carved_square *square = old != NULL && i < old->counts[0] * old->counts[1] ? old->squares[i] : NULL;
        square = square != NULL && square->key == key ? square : dig_square(work, heap, i, key);
        if (square == NULL) {
            return false;
        }
        un_atomic_add(&square->references, 1);
        work->carving->squares[i] = square;
    }
    return true;
}

bool un_rivers_carve(un_ground *ground, un_heap *heap, un_river *const *rivers, uint32_t count, const un_ground *old) {
    ground->carvings = un_allocate(heap, (ground->terrain_count + 1) * sizeof(un_carving *));
    bool has_room = ground->carvings != NULL;
    for (uint32_t i = 0; has_room && i < ground->terrain_count; i++) {
        digging work = {ground->list[i], rivers, count, un_carving_create(heap, &ground->list[i]->terrain), NULL};
        ground->carvings[i] = work.carving;
        if (work.carving != NULL) {
            work.keys = un_allocate(heap, (size_t)work.carving->counts[0] * work.carving->counts[1] * sizeof(uint64_t));
        }
        has_room = work.keys != NULL && dig(&work, heap, un_ground_carving(old, work.terrain->handle));
        un_release(heap, work.keys);
    }
    return has_room;
}
