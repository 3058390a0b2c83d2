// What `info` and `bake` tell of shores.
#include "report.h"

typedef struct shore_facts {
    undine_shore_info shore;
    bool is_basin;
} shore_facts;

static shore_facts facts_of(const report *out, undine_water water) {
    shore_facts facts = {0};
    undine_lake_def lake;
    undine_shore_describe(out->surface, water, &facts.shore, sizeof facts.shore, NULL);
    facts.is_basin = undine_lake_get(out->surface, water, &lake, sizeof lake, NULL) == UNDINE_OK &&
                     lake.shape == UNDINE_LAKE_SHAPE_BASIN;
    return facts;
}

static bool leaks(const shore_facts *facts) {
    return facts->is_basin && facts->shore.is_baked != 0 && facts->shore.leak_level < facts->shore.highest_level;
}

bool report_shore(report *out, undine_water water) {
    shore_facts facts = facts_of(out, water);
    const undine_shore_info *shore = &facts.shore;
    if (shore->is_baked == 0) {
        return false;
    }
    un_buffer_print(&out->text,
                    "  shore               %.1f MB in cells of %.3g m, for levels from %g to %g m; %u of its %u parts "
                    "were read from a file\n",
                    1e-6 * (double)shore->bytes, (double)shore->cell_size, (double)shore->lowest_level,
                    (double)shore->highest_level, (unsigned)shore->reused_parts, (unsigned)shore->parts);
    if (facts.is_basin) {
        un_buffer_print(&out->text, "  basin               %s level %g m, over the pass at (%.10g, %.10g)\n",
                        leaks(&facts) ? "leaks from" : "would leak from", (double)shore->leak_level,
                        shore->leak_place[0], shore->leak_place[1]);
    }
    return true;
}

void report_shore_as_json(report *out, undine_water water) {
    shore_facts facts = facts_of(out, water);
    const undine_shore_info *shore = &facts.shore;
    if (shore->is_baked == 0) {
        return;
    }
    un_buffer_print(&out->text, ", \"shore\": {\"bytes\": %.0f, \"parts\": %u, \"stored_parts\": %u",
                    (double)shore->bytes, (unsigned)shore->parts, (unsigned)shore->reused_parts);
    json_add_number(&out->text, "cell_size", shore->cell_size);
    json_add_numbers(&out->text, "levels", (const float[]){shore->lowest_level, shore->highest_level}, 2);
    if (facts.is_basin) {
        un_buffer_print(&out->text, ", \"leaks\": %s, \"leak_place\": [%.10g, %.10g]", leaks(&facts) ? "true" : "false",
                        shore->leak_place[0], shore->leak_place[1]);
        json_add_number(&out->text, "leak_level", shore->leak_level);
    }
    un_buffer_add(&out->text, "}");
}

void report_shore_warnings(const report *out) {
    for (uint32_t i = 0; undine_water_at(out->surface, i).id != 0; i++) {
        shore_facts facts = facts_of(out, undine_water_at(out->surface, i));
        const char *name = undine_water_name(out->surface, undine_water_at(out->surface, i));
        if (leaks(&facts)) {
            job_warn(
                out->task,
                "the basin '%s' leaks to the edge of its box, over the pass at (%.10g, %.10g): lower its level under "
                "%g m, raise the ground there, or enlarge the box",
                name, facts.shore.leak_place[0], facts.shore.leak_place[1], (double)facts.shore.leak_level);
        } else if (facts.is_basin && facts.shore.is_baked == 0) {
            job_warn(out->task, "the basin '%s' has no terrain under it, or its shore is off, so it fills its box",
                     name);
        }
    }
}
