#include "waves/tide.h"

#include "math/elementary.h"

un_tide_table *un_tide_table_retain(un_tide_table *table) {
    if (table != NULL) {
        un_atomic_add(&table->references, 1);
    }
    return table;
}

void un_tide_table_release(un_tide_table *table, un_heap *heap) {
    if (table != NULL && un_atomic_add(&table->references, -1) == 1) {
        un_release(heap, table);
    }
}

static un_tide cosine_tide(double mean, double amplitude, double since_high_water, double period) {
    double turns = since_high_water / period;
    return (un_tide){mean + amplitude * un_cos_turns(turns), -amplitude * UN_TAU / period * un_sin_turns(turns)};
}

/// Half a cosine from each point to the next, as a navigator reads a tide table.
static un_tide from_table(const un_tide_table *table, double time) {
    uint32_t next = 0;
    for (uint32_t end = table->count; next < end;) {
        uint32_t middle = (next + end) / 2;
        *(table->points[middle].time <= time ? &next : &end) = table->points[middle].time <= time ? middle + 1 : middle;
    }
    if (next == 0 || next == table->count) {
        return (un_tide){(double)table->points[next == 0 ? 0 : next - 1].height, 0};
    }
    const undine_tide_def *from = &table->points[next - 1];
    const undine_tide_def *to = &table->points[next];
    return cosine_tide(((double)from->height + (double)to->height) / 2, ((double)from->height - (double)to->height) / 2,
                       time - from->time, 2 * (to->time - from->time));
}

un_tide un_tide_at(const undine_ocean_def *def, const un_tide_table *table, double time) {
    un_tide own =
        cosine_tide(0, (double)def->tide_range / 2, time - (double)def->tide_high_water, (double)def->tide_period);
    un_tide listed = table != NULL ? from_table(table, time) : (un_tide){0, 0};
    return (un_tide){own.height + listed.height, own.rise + listed.rise};
}
