// What `info` tells, as text or as JSON.
#pragma once

#include "chart.h"
#include "job.h"

typedef struct report {
    const job *task;
    const undine_surface *surface;
    undine_scene_def def;
    /// From the sky's file, if it has one.
    float sun_elevation;
    un_buffer text;
} report;

/// Opens the object of a list's item, with its name.
void json_begin_item(un_buffer *json, uint32_t index, const char *name);

/// Both add a further member.
void json_add_number(un_buffer *json, const char *key, float value);
void json_add_numbers(un_buffer *json, const char *key, const float *values, int count);

void report_bodies(report *out);
void report_bodies_as_json(report *out);
void report_body_warnings(const report *out);

/// A water's changes of weather and its zones.
void report_weather(report *out, undine_water water);

undine_status report_plot(const report *out, const char *path, undine_error *error);

void report_wakes(report *out);
void report_wakes_as_json(report *out);

/// Returns whether the water has one.
bool report_shore(report *out, undine_water water);
void report_shore_as_json(report *out, undine_water water);
void report_shore_warnings(const report *out);

enum { RIVER_CHARTS = 4 };

/// Each returns whether there is a river: that water, or any for the charts of its profile.
bool report_river(report *out, undine_water water);
bool report_river_as_json(report *out, undine_water water);
bool report_river_charts(const report *out, chart charts[RIVER_CHARTS]);
