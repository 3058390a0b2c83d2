// What `info` tells about the wake patches.
#include "report.h"

/// A wave needs about this many cells.
#define CELLS_PER_WAVE 4

typedef struct wake_facts {
    undine_wake_def def;
    undine_wake_field field;
    const char *water;
} wake_facts;

static bool wake_at(const report *out, uint32_t index, wake_facts *facts) {
    if (undine_wake_field_at(out->surface, index, &facts->field, sizeof facts->field, NULL) != UNDINE_OK) {
        return false;
    }
    facts->water = undine_water_name(out->surface, facts->field.water);
    return undine_wake_get(out->task->world, facts->field.wake, &facts->def, sizeof facts->def, NULL) == UNDINE_OK;
}

void report_wakes(report *out) {
    wake_facts wake;
    for (uint32_t i = 0; wake_at(out, i, &wake); i++) {
        un_buffer_print(&out->text, "wake patch '%s': %g m wide in %u cells, for waves from %.3g m up, in %s%s%s\n",
                        wake.def.name, (double)wake.def.extent, (unsigned)wake.field.resolution,
                        CELLS_PER_WAVE * wake.field.cell, wake.water != NULL ? "'" : "no water",
                        wake.water != NULL ? wake.water : "", wake.water != NULL ? "'" : "");
    }
}

void report_wakes_as_json(report *out) {
    wake_facts wake;
    for (uint32_t i = 0; wake_at(out, i, &wake); i++) {
        json_begin_item(&out->text, i, wake.def.name);
        un_buffer_print(&out->text, ", \"resolution\": %u", (unsigned)wake.field.resolution);
        json_add_number(&out->text, "size", wake.def.extent);
        json_add_number(&out->text, "cell", (float)wake.field.cell);
        un_buffer_add(&out->text, "}");
    }
}
