// What `info` tells of rivers, and their charts.
#include <math.h>

#include <undine/river.h>

#include "report.h"
#include "support/text.h"

enum { MOST_CHART_POINTS = 600 };

typedef struct river_facts {
    undine_river_info state;
    float levels[2];
    /// The least and the most, between its gates.
    float widths[2];
    float depths[2];
    float speeds[2];
    float top_speed;
    float overflow;
} river_facts;

static undine_river_section section_at(const report *out, undine_water water, uint32_t index) {
    undine_river_section section = {0};
    undine_river_section_at(out->surface, water, index, &section, sizeof section, NULL, NULL);
    return section;
}

static void widen(float range[2], float value, bool is_first) {
    range[0] = is_first ? value : fminf(range[0], value);
    range[1] = fmaxf(range[1], value);
}

static bool find_facts(const report *out, undine_water water, river_facts *facts) {
    *facts = (river_facts){.top_speed = 0};
    if (undine_river_describe(out->surface, water, &facts->state, sizeof facts->state, NULL) != UNDINE_OK) {
        return false;
    }
    for (uint32_t i = facts->state.gates[0]; i <= facts->state.gates[1]; i++) {
        undine_river_section section = section_at(out, water, i);
        bool is_first = i == facts->state.gates[0];
        facts->levels[is_first ? 0 : 1] = section.level;
        widen(facts->widths, section.width, is_first);
        widen(facts->depths, section.greatest_depth, is_first);
        widen(facts->speeds, section.mean_speed, is_first);
        facts->top_speed = fmaxf(facts->top_speed, section.top_speed);
        facts->overflow = fmaxf(facts->overflow, section.overflow);
    }
    return true;
}

static bool fall_at(const report *out, undine_water water, uint32_t index, undine_waterfall *fall) {
    return undine_river_fall_at(out->surface, water, index, fall, sizeof *fall, NULL) == UNDINE_OK;
}

bool report_river(report *out, undine_water water) {
    river_facts facts;
    if (!find_facts(out, water, &facts)) {
        return false;
    }
    const undine_river_info *state = &facts.state;
    un_buffer *text = &out->text;
    un_buffer_print(text, "water '%s': river through %u points, %.4g m long, from level %.6g down to %.6g m\n",
                    undine_water_name(out->surface, water), (unsigned)state->point_count, (double)state->length,
                    (double)facts.levels[0], (double)facts.levels[1]);
    un_buffer_print(text, "  size                %.3g to %.3g m wide, %.3g to %.3g m deep; %u sections of %u nodes\n",
                    (double)facts.widths[0], (double)facts.widths[1], (double)facts.depths[0], (double)facts.depths[1],
                    (unsigned)state->section_count, (unsigned)state->node_count);
    un_buffer_print(text, "  discharge           %.4g m³/s at the source, %.4g at the mouth\n",
                    (double)state->discharges[0], (double)state->discharges[1]);
    un_buffer_print(text, "  speed               %.2f to %.2f m/s over a section, and at most %.2f\n",
                    (double)facts.speeds[0], (double)facts.speeds[1], (double)facts.top_speed);
    for (int end = 0; end < 2; end++) {
        undine_river_section gate = section_at(out, water, state->gates[end]);
        const char *joined = undine_water_name(out->surface, state->joins[end]);
        un_buffer_print(text, "  %-20s%s%s%s at (%.6g, %.6g)\n", end == 0 ? "source" : "mouth",
                        joined != NULL ? "joins '" : "free", joined != NULL ? joined : "", joined != NULL ? "'" : "",
                        gate.center[0], gate.center[1]);
    }
    undine_waterfall fall;
    for (uint32_t i = 0; fall_at(out, water, i, &fall); i++) {
        undine_river_section foot = section_at(out, water, fall.sections[1]);
        un_buffer_print(text, "  waterfall           %.3g m high, down to (%.6g, %.6g)\n", (double)fall.drop,
                        foot.center[0], foot.center[1]);
    }
    return true;
}

bool report_river_as_json(report *out, undine_water water) {
    river_facts facts;
    if (!find_facts(out, water, &facts)) {
        return false;
    }
    un_buffer *json = &out->text;
    un_buffer_print(json, ", \"type\": \"river\", \"points\": %u, \"lowered_points\": %u",
                    (unsigned)facts.state.point_count, (unsigned)facts.state.lowered_points);
    json_add_number(json, "length", facts.state.length);
    json_add_numbers(json, "levels", facts.levels, 2);
    json_add_numbers(json, "discharges", facts.state.discharges, 2);
    json_add_numbers(json, "widths", facts.widths, 2);
    json_add_numbers(json, "depths", facts.depths, 2);
    json_add_numbers(json, "mean_speeds", facts.speeds, 2);
    json_add_number(json, "top_speed", facts.top_speed);
    json_add_number(json, "overflow", facts.overflow);
    for (int end = 0; end < 2; end++) {
        const char *joined = undine_water_name(out->surface, facts.state.joins[end]);
        un_buffer_add(json, end == 0 ? ", \"joins\": [" : ", ");
        (joined != NULL ? un_text_add_json : un_buffer_add)(json, joined != NULL ? joined : "null");
    }
    un_buffer_add(json, "], \"waterfalls\": [");
    undine_waterfall fall;
    for (uint32_t i = 0; fall_at(out, water, i, &fall); i++) {
        un_buffer_print(json, "%s%.6g", i > 0 ? ", " : "", (double)fall.drop);
    }
    un_buffer_add(json, "]");
    return true;
}

static void add_profile(const report *out, undine_water water, const undine_river_info *state, chart *charts) {
    uint32_t stride = (state->gates[1] - state->gates[0]) / MOST_CHART_POINTS + 1;
    for (uint32_t i = state->gates[0]; i <= state->gates[1]; i += stride) {
        undine_river_section at = section_at(out, water, i);
        const float values[RIVER_CHARTS] = {at.level, at.greatest_depth, at.mean_speed, at.discharge};
        for (int each = 0; each < RIVER_CHARTS; each++) {
            chart_add_point(&charts[each].lines[charts[each].line_count], at.distance, (double)values[each]);
        }
    }
}

bool report_river_charts(const report *out, chart charts[RIVER_CHARTS]) {
    static const char *const titles[RIVER_CHARTS] = {"level, m", "greatest depth, m", "mean speed, m/s",
                                                     "discharge, m³/s"};
    undine_water water;
    for (uint32_t i = 0; charts->line_count < CHART_MOST_LINES && (water = undine_water_at(out->surface, i)).id != 0;
         i++) {
        undine_river_info state;
        if (undine_river_describe(out->surface, water, &state, sizeof state, NULL) != UNDINE_OK) {
            continue;
        }
        add_profile(out, water, &state, charts);
        for (int each = 0; each < RIVER_CHARTS; each++) {
            charts[each].x_title = "distance from the source, m";
            charts[each].y_title = titles[each];
            charts[each].lines[charts[each].line_count++].name = undine_water_name(out->surface, water);
        }
    }
    return charts->line_count > 0;
}
