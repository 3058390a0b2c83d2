#include "job.h"
#include "stage/panorama.h"
#include "support/numbers.h"

/// All that is told about a scene.
typedef struct report {
    const job *task;
    const undine_surface *surface;
    undine_scene_def def;
    /// From the sky's file, if it has one.
    float sun_elevation;
    un_buffer text;
} report;

typedef struct water_facts {
    undine_ocean_def def;
    undine_sea_state state;
    const char *source;
} water_facts;

static bool water_at(const report *out, uint32_t index, water_facts *facts) {
    undine_water water = undine_water_at(out->surface, index);
    if (undine_ocean_get(out->surface, water, &facts->def, sizeof facts->def, NULL) != UNDINE_OK) {
        return false;
    }
    facts->source = undine_settings_get_text(undine_ocean_settings(), &facts->def, "source");
    return undine_water_state(out->surface, water, &facts->state, sizeof facts->state, NULL) == UNDINE_OK;
}

static bool camera_at(const report *out, uint32_t index, undine_camera_def *camera) {
    return undine_scene_camera(out->task->scene, index, camera, sizeof *camera, NULL) == UNDINE_OK;
}

static const char *sky_kind(const report *out) {
    return undine_settings_get_text(undine_scene_settings(), &out->def, "sky.kind");
}

static void describe_water(un_buffer *text, const water_facts *water) {
    const undine_sea_state *state = &water->state;
    un_buffer_print(text, "water '%s': an ocean at level %g m, %g m deep\n", water->def.name, (double)water->def.level,
                    (double)water->def.depth);
    un_buffer_print(text, "  wind                %g m/s towards %g degrees\n", (double)water->def.wind_speed,
                    (double)water->def.wind_direction);
    if (water->def.source == UNDINE_SOURCE_WIND) {
        un_buffer_print(text, "  waves               from that wind over %g km, and a swell of %g m at %g s\n",
                        (double)water->def.wind_fetch / 1000, (double)water->def.swell_height,
                        (double)water->def.swell_period);
    } else {
        un_buffer_print(text, "  waves               %s, in place of the wind's and the swell\n", water->source);
    }
    un_buffer_print(text, "  significant height  %.3f m\n", (double)state->significant_height);
    un_buffer_print(text, "  peak period         %.2f s, %.4g m long\n", (double)state->peak_period,
                    (double)state->peak_wavelength);
    un_buffer_print(text, "  highest crest       %.2f m\n", (double)state->highest_crest);
    un_buffer_print(text, "  whitecap cover      %.2f%%\n", 100 * (double)state->whitecap_cover);
}

static void describe(report *out) {
    un_buffer_print(&out->text, "scene %s, seed %u\n", out->task->given->scene, (unsigned)out->def.seed);
    water_facts water;
    for (uint32_t i = 0; water_at(out, i, &water); i++) {
        describe_water(&out->text, &water);
    }
    un_buffer_print(&out->text, "sky: %s, with the sun %.1f degrees up\n", sky_kind(out), (double)out->sun_elevation);
    undine_camera_def camera;
    for (uint32_t i = 0; camera_at(out, i, &camera); i++) {
        un_buffer_print(&out->text, "camera '%s' at (%.10g, %.10g, %.10g)\n", camera.name, camera.position[0],
                        camera.position[1], camera.position[2]);
    }
    un_buffer_print(&out->text, "memory: %.1f MB without drawing\n",
                    1e-6 * (double)undine_world_memory(out->task->world));
}

static void add_json_number(un_buffer *json, const char *key, float value) {
    un_buffer_print(json, ", \"%s\": ", key);
    un_number_add_float(json, value);
}

static void begin_json_item(un_buffer *json, uint32_t index, const char *name) {
    un_buffer_add(json, index > 0 ? ",\n    {\"name\": " : "\n    {\"name\": ");
    un_text_add_json(json, name);
}

static void add_json_waters(report *out) {
    water_facts water;
    for (uint32_t i = 0; water_at(out, i, &water); i++) {
        begin_json_item(&out->text, i, water.def.name);
        un_buffer_print(&out->text, ", \"type\": \"ocean\", \"source\": \"%s\"", water.source);
        add_json_number(&out->text, "level", water.def.level);
        add_json_number(&out->text, "depth", water.def.depth);
        add_json_number(&out->text, "wind_speed", water.def.wind_speed);
        add_json_number(&out->text, "significant_height", water.state.significant_height);
        add_json_number(&out->text, "peak_period", water.state.peak_period);
        add_json_number(&out->text, "peak_wavelength", water.state.peak_wavelength);
        add_json_number(&out->text, "highest_crest", water.state.highest_crest);
        add_json_number(&out->text, "whitecap_cover", water.state.whitecap_cover);
        un_buffer_add(&out->text, "}");
    }
}

static void add_json_warnings(report *out) {
    un_lines lines = {out->task->warnings.data != NULL ? out->task->warnings.data : "", 0};
    for (un_span line; un_lines_next(&lines, &line);) {
        char warning[sizeof(undine_error)];
        snprintf(warning, sizeof warning, "%.*s", (int)line.length, line.start);
        un_buffer_add(&out->text, lines.number > 1 ? ", " : "");
        un_text_add_json(&out->text, warning);
    }
}

static void describe_as_json(report *out) {
    un_buffer_print(&out->text, "{\n  \"seed\": %u,\n  \"simulation_version\": %u,\n  \"waters\": [",
                    (unsigned)out->def.seed, (unsigned)undine_simulation_version());
    add_json_waters(out);
    un_buffer_add(&out->text, "\n  ],\n  \"cameras\": [");
    undine_camera_def camera;
    for (uint32_t i = 0; camera_at(out, i, &camera); i++) {
        begin_json_item(&out->text, i, camera.name);
        add_json_number(&out->text, "fov", camera.fov);
        un_buffer_add(&out->text, "}");
    }
    un_buffer_print(&out->text, "\n  ],\n  \"sky\": {\"kind\": \"%s\"", sky_kind(out));
    add_json_number(&out->text, "sun_elevation", out->sun_elevation);
    un_buffer_print(&out->text, "},\n  \"memory_bytes\": %.0f,\n  \"warnings\": [",
                    (double)undine_world_memory(out->task->world));
    add_json_warnings(out);
    un_buffer_add(&out->text, "]\n}\n");
}

static undine_status find_sun(report *out, undine_error *error) {
    out->sun_elevation = out->def.sun_elevation;
    if (out->def.sky_kind == UNDINE_SKY_KIND_FILE) {
        undine_image sky;
        UN_TRY(undine_scene_load_sky(out->task->scene, &sky, error));
        out->sun_elevation = panorama_take_sun(&sky).elevation;
        undine_image_free(&sky);
    }
    return UNDINE_OK;
}

static undine_status inform(const job *task, undine_error *error) {
    report out = {.task = task, .surface = undine_world_surface(task->world)};
    UN_TRY(undine_scene_get(task->scene, &out.def, sizeof out.def, error));
    UN_TRY(find_sun(&out, error));
    if (task->given->values[OPTION_JSON] != NULL) {
        describe_as_json(&out);
    } else {
        describe(&out);
    }
    undine_status status = job_print(&out.text, error);
    un_buffer_free(&out.text);
    return status;
}

static undine_status run(const options *given, undine_error *error) {
    return job_run(given, inform, error);
}

const command info_command = {
    .name = "info",
    .subject = "SCENE",
    .summary = "Checks a scene and the files that it names, and describes its seas.",
    .optional = OPTION(JSON),
    .run = run,
};
