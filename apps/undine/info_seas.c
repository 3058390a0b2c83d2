// The charts of `info --plot`: the waters' spectra, and their height and level along the timeline.
#include <math.h>
#include <string.h>

#include "report.h"

enum { SPECTRUM, HEIGHT, WIND, LEVEL, CHARTS, MOMENTS = 240, LONGEST_NAME = 96 };

/// Of a spectrum, the frequencies past this share of its variance are left out.
#define SHOWN_VARIANCE 0.995

typedef struct plot {
    undine_surface *surface;
    /// With those of the rivers.
    chart charts[CHARTS + RIVER_CHARTS];
    char names[CHART_MOST_LINES][LONGEST_NAME];
} plot;

/// The oceans and the lakes in turn.
static undine_water still_water_at(const undine_surface *surface, uint32_t index) {
    undine_water_info state;
    for (uint32_t i = 0;
         undine_water_describe(surface, undine_water_at(surface, i), &state, sizeof state, NULL) == UNDINE_OK; i++) {
        if (state.type != UNDINE_WATER_RIVER && index-- == 0) {
            return undine_water_at(surface, i);
        }
    }
    return (undine_water){0};
}

static bool change_at(const undine_surface *surface, undine_water water, uint32_t index, undine_weather_def *change) {
    return undine_water_weather_at(surface, water, index, change, sizeof *change, NULL) == UNDINE_OK;
}

static bool tide_at(const undine_surface *surface, undine_water water, uint32_t index, undine_tide_def *point) {
    return undine_water_tide_at(surface, water, index, point, sizeof *point, NULL) == UNDINE_OK;
}

/// The range and the period of the tide that a water's settings give.
static void find_own_tide(const undine_surface *surface, undine_water water, double tide[2]) {
    undine_ocean_def ocean = {0};
    undine_lake_def lake = {0};
    bool is_ocean = undine_ocean_get(surface, water, &ocean, sizeof ocean, NULL) == UNDINE_OK;
    undine_lake_get(surface, water, &lake, sizeof lake, NULL);
    tide[0] = (double)(is_ocean ? ocean.tide_range : lake.tide_range);
    tide[1] = (double)(is_ocean ? ocean.tide_period : lake.tide_period);
}

static void widen_round_tides(const undine_surface *surface, undine_water water, double span[2]) {
    double own[2];
    undine_tide_def point;
    find_own_tide(surface, water, own);
    span[1] = own[0] > 0 ? fmin(fmax(span[1], 2 * own[1]), UNDINE_MAX_TIME) : span[1];
    for (uint32_t i = 0; tide_at(surface, water, i, &point); i++) {
        span[0] = fmin(span[0], point.time);
        span[1] = fmax(span[1], point.time);
    }
}

static undine_status add_spectrum(plot *out, undine_water water, double time, undine_error *error) {
    chart *spectra = &out->charts[SPECTRUM];
    if (spectra->line_count == CHART_MOST_LINES) {
        return UNDINE_OK;
    }
    float hertz[UNDINE_SPECTRUM_BANDS];
    float densities[UNDINE_SPECTRUM_BANDS];
    UN_TRY(undine_surface_evaluate(out->surface, fmin(time, UNDINE_MAX_TIME), error));
    UN_TRY(undine_water_spectrum(out->surface, water, hertz, densities, error));
    char *name = out->names[spectra->line_count];
    snprintf(name, LONGEST_NAME, "%s at %g s", undine_water_name(out->surface, water), time);
    chart_line *line = &spectra->lines[spectra->line_count++];
    line->name = name;
    double left = 0;
    for (int band = 0; band < UNDINE_SPECTRUM_BANDS; band++) {
        left += (double)(hertz[band] * densities[band]);
    }
    double unshown = (1 - SHOWN_VARIANCE) * left;
    for (int band = 0, after = 0; band < UNDINE_SPECTRUM_BANDS && after < 2; band++) {
        chart_add_point(line, (double)hertz[band], (double)densities[band]);
        left -= (double)(hertz[band] * densities[band]);
        after += left <= unshown;
    }
    return UNDINE_OK;
}

/// Adds the spectrum at the start and after each change, and widens a span of time round those.
static undine_status add_spectra(plot *out, undine_water water, double span[2], undine_error *error) {
    undine_weather_def change;
    UN_TRY(add_spectrum(out, water, change_at(out->surface, water, 0, &change) ? fmin(change.time, 0) : 0, error));
    for (uint32_t i = 0; change_at(out->surface, water, i, &change); i++) {
        span[0] = fmin(span[0], change.time);
        span[1] = fmin(fmax(span[1], 1.15 * (change.time + change.duration)), UNDINE_MAX_TIME);
        UN_TRY(add_spectrum(out, water, change.time + change.duration, error));
    }
    return UNDINE_OK;
}

static undine_status fill(plot *out, const undine_surface *named, undine_error *error) {
    double span[2] = {0, 60};
    int count = 0;
    UN_TRY(undine_surface_evaluate(out->surface, 0, error));
    for (undine_water water; count < CHART_MOST_LINES && (water = still_water_at(named, (uint32_t)count)).id != 0;
         count++) {
        for (chart *each = &out->charts[HEIGHT]; each < out->charts + CHARTS; each++) {
            each->lines[each->line_count++].name = undine_water_name(named, water);
        }
        UN_TRY(add_spectra(out, water, span, error));
    }
    for (int i = 0; i < (MOMENTS + 1) * count; i++) {
        int moment = i / count;
        double time = span[0] + (span[1] - span[0]) * moment / MOMENTS;
        undine_water_info state;
        UN_TRY(undine_surface_evaluate(out->surface, fmin(time, span[1]), error));
        UN_TRY(undine_water_describe(out->surface, still_water_at(named, (uint32_t)(i % count)), &state, sizeof state,
                                     error));
        chart_add_point(&out->charts[HEIGHT].lines[i % count], time, (double)state.significant_height);
        chart_add_point(&out->charts[WIND].lines[i % count], time, (double)hypotf(state.wind[0], state.wind[2]));
    }
    return UNDINE_OK;
}

/// A tide is far slower than weather, so it has a span of its own.
static undine_status fill_levels(plot *out, const undine_surface *named, undine_error *error) {
    chart *levels = &out->charts[LEVEL];
    double span[2] = {0, 0};
    for (uint32_t i = 0; i < (uint32_t)levels->line_count; i++) {
        widen_round_tides(named, still_water_at(named, i), span);
    }
    span[1] = span[1] > span[0] ? span[1] : span[0] + 3600;
    for (int i = 0; i < (MOMENTS + 1) * levels->line_count; i++) {
        int moment = i / levels->line_count;
        int line = i % levels->line_count;
        double time = fmin(span[0] + (span[1] - span[0]) * moment / MOMENTS, span[1]);
        undine_water_info state;
        UN_TRY(undine_surface_evaluate(out->surface, time, error));
        UN_TRY(undine_water_describe(out->surface, still_water_at(named, (uint32_t)line), &state, sizeof state, error));
        chart_add_point(&levels->lines[line], time / 3600, (double)state.level);
    }
    return UNDINE_OK;
}

undine_status report_plot(const report *out, const char *path, undine_error *error) {
    UN_TRY(chart_check_path(path, error));
    plot drawn = {undine_surface_create(out->task->world, UNDINE_USE_BREAKING, error),
                  {{.x_title = "frequency, Hz", .y_title = "spectral density, m²/Hz"},
                   {.x_title = "time, s", .y_title = "significant height, m"},
                   {.x_title = "time, s", .y_title = "wind, m/s"},
                   {.x_title = "time, hours", .y_title = "level, m"}},
                  {{0}}};
    undine_status status = drawn.surface != NULL ? fill(&drawn, out->surface, error) : error->status;
    status = status == UNDINE_OK ? fill_levels(&drawn, out->surface, error) : status;
    chart shown[CHARTS + RIVER_CHARTS];
    int count = report_river_charts(out, drawn.charts + CHARTS) ? RIVER_CHARTS : 0;
    memcpy(shown, drawn.charts + CHARTS, RIVER_CHARTS * sizeof(chart));
    memcpy(shown + count, drawn.charts, CHARTS * sizeof(chart));
    count += count == 0 || drawn.charts[LEVEL].line_count > 0 ? CHARTS : 0;
    status = status == UNDINE_OK ? charts_write(path, shown, count, error) : status;
    charts_free(drawn.charts, CHARTS + RIVER_CHARTS);
    undine_surface_destroy(drawn.surface);
    return status;
}

static void report_tide(report *out, undine_water water) {
    double own[2];
    uint32_t count = 0;
    find_own_tide(out->surface, water, own);
    while (tide_at(out->surface, water, count, &(undine_tide_def){0})) {
        count++;
    }
    if (own[0] > 0) {
        un_buffer_print(&out->text, "  tide                a range of %g m, every %g s\n", own[0], own[1]);
    }
    if (count > 0) {
        un_buffer_print(&out->text, "  tide                a table of %u high and low waters\n", (unsigned)count);
    }
}

void report_weather(report *out, undine_water water) {
    report_tide(out, water);
    undine_weather_def change;
    undine_zone_def zone;
    for (uint32_t i = 0; change_at(out->surface, water, i, &change); i++) {
        un_buffer_print(
            &out->text,
            "  weather             from %g s, over %g s: %g m/s towards %g degrees, swells of %g and %g m\n",
            change.time, change.duration, (double)change.wind_speed, (double)change.wind_direction,
            (double)change.swell_height, (double)change.second_swell_height);
    }
    for (uint32_t i = 0; undine_water_zone_at(out->surface, water, i, &zone, sizeof zone, NULL) == UNDINE_OK; i++) {
        un_buffer_print(&out->text, "  zone                waves times %g in a %s round (%.10g, %.10g)%s\n",
                        (double)zone.wave_scale, undine_settings_get_text(undine_zone_settings(), &zone, "shape"),
                        zone.center[0], zone.center[1],
                        zone.velocity[0] != 0 || zone.velocity[1] != 0 ? ", moving" : "");
    }
}
