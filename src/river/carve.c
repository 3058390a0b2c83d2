#include "river/carve.h"

#include "base/compiler.h"
#include "base/hash.h"
#include "math/elementary.h"
#include "river/channel.h"

/// A river that digs, and the squares of a terrain that it may reach.
typedef struct digger {
    const un_river *river;
    un_square_range range;
} digger;

typedef struct digging {
    const un_solid *terrain;
    un_carving *carving;
    /// The squares that may have changed, and the rivers that may reach those.
    un_square_range range;
    digger *diggers;
    uint32_t digger_count;
    /// Room for those that may reach one square.
    const un_river **crew;
    /// For each of those squares, in rows: of all that cuts it, or 0.
    uint64_t *keys;
} digging;

static un_square_range overlap(un_square_range one, un_square_range other) {
    for (int axis = 0; axis < 2; axis++) {
        one.first[axis] = other.first[axis] > one.first[axis] ? other.first[axis] : one.first[axis];
        one.end[axis] = other.end[axis] < one.end[axis] ? other.end[axis] : one.end[axis];
    }
    return one;
}

static bool is_empty(un_square_range range) {
    return range.first[0] >= range.end[0] || range.first[1] >= range.end[1];
}

static bool holds(un_square_range range, uint32_t x, uint32_t z) {
    return x >= range.first[0] && x < range.end[0] && z >= range.first[1] && z < range.end[1];
}

static size_t key_index(un_square_range range, uint32_t x, uint32_t z) {
    return (size_t)(z - range.first[1]) * (range.end[0] - range.first[0]) + (x - range.first[0]);
}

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
        un_square_range range = overlap(un_squares_within(&work->terrain->terrain, &bounds), work->range);
        uint64_t key = un_hash(un_hash(shape, first->key), first[1].key);
        for (uint32_t z = range.first[1]; z < range.end[1]; z++) {
            for (uint32_t x = range.first[0]; x < range.end[0]; x++) {
                work->keys[key_index(work->range, x, z)] += key;
            }
        }
    }
}

/// Returns their number.
static uint32_t gather_crew(const digging *work, uint32_t x, uint32_t z) {
    uint32_t count = 0;
    for (const digger *each = work->diggers; each < work->diggers + work->digger_count; each++) {
        work->crew[count] = each->river;
        count += holds(each->range, x, z) ? 1 : 0;
    }
    return count;
}

static float dig_sample(const digging *work, uint32_t crew_size, uint32_t column, uint32_t row) {
    const undine_terrain_def *def = &work->terrain->terrain;
    const double place[2] = {def->origin[0] + column * def->cell_size[0], def->origin[1] + row * def->cell_size[1]};
    double ground = (double)un_carved_sample(work->terrain, NULL, column, row);
    double left = ground;
    for (uint32_t i = 0; i < crew_size; i++) {
        const un_course *course = &work->crew[i]->course;
        un_offset offset;
        if (un_course_locate(course, place, &offset) &&
            un_abs(offset.across) + offset.past < UN_BETWEEN(course, offset, half_width) + course->margin) {
            left = un_min(left, un_channel_cut(&work->crew[i]->plan->def, course, offset,
                                               un_max(def->cell_size[0], def->cell_size[1]), ground));
        }
    }
    return (float)left;
}

/// Null if memory has run out.
static un_carved_square *dig_square(const digging *work, un_heap *heap, uint32_t x, uint32_t z, uint64_t key) {
    const undine_terrain_def *def = &work->terrain->terrain;
    un_carved_square *square = un_allocate(heap, sizeof *square);
    if (square == NULL) {
        return NULL;
    }
    square->key = key;
    uint32_t crew_size = gather_crew(work, x, z);
    const uint32_t first[2] = {x * UN_CARVED_SIDE, z * UN_CARVED_SIDE};
    for (uint32_t row = 0; row < UN_CARVED_SIDE && first[1] + row < def->rows; row++) {
        for (uint32_t column = 0; column < UN_CARVED_SIDE && first[0] + column < def->columns; column++) {
            square->heights[row][column] = dig_sample(work, crew_size, first[0] + column, first[1] + row);
        }
    }
    return square;
}

/// `old` may be null, or another terrain's that had this one's handle. Returns false if memory has run out.
static bool provide_square(const digging *work, un_heap *heap, const un_carving *old, uint32_t x, uint32_t z) {
    uint32_t index = z * work->carving->counts[0] + x;
    un_carved_square *square = old != NULL && index < old->counts[0] * old->counts[1] ? old->squares[index] : NULL;
    bool is_carved = square != NULL;
    if (holds(work->range, x, z)) {
        uint64_t cuts = work->keys[key_index(work->range, x, z)];
        uint64_t key = cuts != 0 ? un_hash(un_hash(cuts, work->terrain->hash), index) : 0;
        is_carved = cuts != 0;
        square = is_carved && (square == NULL || square->key != key) ? dig_square(work, heap, x, z, key) : square;
    }
    if (is_carved && square != NULL) {
        un_atomic_add(&square->references, 1);
        work->carving->squares[index] = square;
    }
    return !is_carved || square != NULL;
}

static void choose_diggers(digging *work, const un_carve_order *order) {
    for (uint32_t i = 0; i < order->count; i++) {
        const un_river *river = order->rivers[i];
        un_square_range range = un_squares_within(&work->terrain->terrain, &river->course.cells.bounds);
        if (!is_empty(overlap(range, work->range)) && un_channel_is_dug(&river->plan->def)) {
            work->diggers[work->digger_count++] = (digger){river, range};
            add_keys(work, river);
        }
    }
}

static bool dig(digging *work, un_heap *heap, const un_carve_order *order) {
    const un_carving *old = un_ground_carving(order->old, work->terrain->handle);
    choose_diggers(work, order);
    for (uint32_t z = 0; z < work->carving->counts[1]; z++) {
        for (uint32_t x = 0; x < work->carving->counts[0]; x++) {
            if (!provide_square(work, heap, old, x, z)) {
                return false;
            }
        }
    }
    return true;
}

bool un_rivers_carve(un_ground *ground, un_heap *heap, const un_carve_order *order) {
    digger *diggers = un_allocate(heap, order->count * sizeof *diggers);
    const un_river **crew = un_allocate(heap, order->count * sizeof(un_river *));
    ground->carvings = un_allocate(heap, (ground->terrain_count + 1) * sizeof(un_carving *));
    bool has_room = diggers != NULL && crew != NULL && ground->carvings != NULL;
    for (uint32_t i = 0; has_room && i < ground->terrain_count; i++) {
        const un_solid *terrain = ground->list[i];
        un_square_range range = un_squares_within(&terrain->terrain, &order->changed);
        ground->carvings[i] = un_carving_create(heap, &terrain->terrain);
        uint64_t *keys = un_allocate(heap, key_index(range, range.first[0], range.end[1]) * sizeof *keys);
        has_room = ground->carvings[i] != NULL && keys != NULL &&
                   dig(&(digging){terrain, ground->carvings[i], range, diggers, 0, crew, keys}, heap, order);
        un_release(heap, keys);
    }
    un_release(heap, crew);
    un_release(heap, diggers);
    return has_room;
}
