#include <math.h>

#include "report.h"
#include "stage/panorama.h"
#include "stage/stage.h"
#include "support/text.h"

typedef struct water_facts {
    const char *name;
    undine_water_info state;
    undine_outline outline;
    /// Waters that share their waves have the same.
    unsigned simulation;
    const char *type;
    const char *model;
    const char *source;
} water_facts;

static uint64_t simulation_of(const report *out, uint32_t index) {
    undine_cascade first = {0};
    undine_water_cascade_at(out->surface, undine_water_at(out->surface, index), 0, (const double[2]){0, 0}, &first,
                            sizeof first, NULL);
    return first.simulation;
}

static bool water_at(const report *out, uint32_t index, water_facts *facts) {
    undine_water water = undine_water_at(out->surface, index);
    if (undine_water_describe(out->surface, water, &facts->state, sizeof facts->state, NULL) != UNDINE_OK) {
        return false;
    }
    facts->name = undine_water_name(out->surface, water);
    facts->type = facts->state.type == UNDINE_WATER_LAKE ? "lake" : "ocean";
    facts->source = undine_settings_find(undine_ocean_settings(), "source")->choices[facts->state.source];
    facts->model = undine_settings_find(undine_ocean_settings(), "model")->choices[facts->state.model];
    facts->simulation = (unsigned)simulation_of(out, index);
    return undine_water_outline(out->surface, water, &facts->outline, sizeof facts->outline, NULL) == UNDINE_OK;
}

static float wind_speed(const water_facts *water) {
    return hypotf(water->state.wind[0], water->state.wind[2]);
}

static bool find_terrain(const report *out, undine_terrain_def *def, float range[2]) {
    const float *heights = NULL;
    if (undine_terrain_get(out->surface, undine_terrain_at(out->surface, 0), def, sizeof *def, &heights, NULL) !=
        UNDINE_OK) {
        return false;
    }
    range[0] = range[1] = heights[0];
    for (size_t i = 0; i < (size_t)def->columns * def->rows; i++) {
        range[0] = fminf(range[0], heights[i]);
        range[1] = fmaxf(range[1], heights[i]);
    }
    return true;
}

typedef struct prop_facts {
    undine_prop_def def;
    const undine_mesh *mesh;
    const char *shape;
} prop_facts;

static bool prop_at(const report *out, uint32_t index, prop_facts *facts) {
    bool found = undine_prop_get(out->surface, undine_prop_at(out->surface, index), &facts->def, sizeof facts->def,
                                 &facts->mesh, NULL) == UNDINE_OK;
    facts->shape = found ? undine_settings_get_text(undine_prop_settings(), &facts->def, "shape") : NULL;
    return found;
}

static bool camera_at(const report *out, uint32_t index, undine_camera_def *camera) {
    return undine_scene_camera_at(out->task->scene, index, camera, sizeof *camera, NULL) == UNDINE_OK;
}

static const char *sky_kind(const report *out) {
    return undine_settings_get_text(undine_scene_settings(), &out->def, "sky.kind");
}

static void describe_water(un_buffer *text, const water_facts *water) {
    const undine_water_info *state = &water->state;
    un_buffer_print(text, "water '%s': %s at level %g m, %g m deep\n", water->name, water->type, (double)state->level,
                    (double)state->depth);
    if (water->outline.bounded != 0) {
        un_buffer_print(text, "  box                 %g by %g m round (%.10g, %.10g), turned %.4g degrees, %g ragged\n",
                        2 * (double)water->outline.half_size[0], 2 * (double)water->outline.half_size[1],
                        water->outline.center[0], water->outline.center[1],
                        57.29578 * (double)atan2f(water->outline.axis[0], water->outline.axis[1]),
                        (double)water->outline.ragged);
    }
    un_buffer_print(text, "  wind                %.4g m/s towards %g degrees, over %.0f m\n", (double)wind_speed(water),
                    (double)state->wind_direction, (double)state->fetch);
    const char *source = state->source == UNDINE_SOURCE_WIND ? "from that wind and any swell" : water->source;
    un_buffer_print(text, "  waves               %s; simulation %u\n",
                    state->model == UNDINE_MODEL_SPECTRUM ? source : water->model, water->simulation);
    un_buffer_print(text, "  significant height  %.3f m\n", (double)state->significant_height);
    un_buffer_print(text, "  peak period         %.2f s, %.4g m long\n", (double)state->peak_period,
                    (double)state->peak_wavelength);
    un_buffer_print(text, "  highest crest       at y = %.2f m\n", (double)state->highest_crest);
    un_buffer_print(text, "  whitecap cover      %.2f%%\n", 100 * (double)state->whitecap_cover);
}

static void describe_ground(report *out) {
    undine_terrain_def terrain;
    float range[2];
    if (find_terrain(out, &terrain, range)) {
        un_buffer_print(&out->text,
                        "terrain: %u by %u samples, %g by %g m apart from (%.10g, %.10g), %g to %g m high\n",
                        (unsigned)terrain.columns, (unsigned)terrain.rows, terrain.cell_size[0], terrain.cell_size[1],
                        terrain.origin[0], terrain.origin[1], (double)range[0], (double)range[1]);
    }
    prop_facts prop;
    for (uint32_t i = 0; prop_at(out, i, &prop); i++) {
        un_buffer_print(&out->text, "prop '%s': a %s", prop.def.name, prop.shape);
        if (prop.mesh->triangle_count > 0) {
            un_buffer_print(&out->text, " of %u triangles", (unsigned)prop.mesh->triangle_count);
        }
        un_buffer_print(&out->text, " at (%.10g, %.10g, %.10g)\n", prop.def.position[0], prop.def.position[1],
                        prop.def.position[2]);
    }
}

static unsigned count_lamps(const report *out) {
    unsigned count = 0;
    undine_lamp_def lamp;
    while (undine_scene_lamp_at(out->task->scene, count, &lamp, sizeof lamp, NULL) == UNDINE_OK) {
        count++;
    }
    return count;
}

static unsigned count_exclusions(const report *out) {
    unsigned count = 0;
    undine_volume volume;
    while (undine_exclusion_volume_at(out->surface, count, &volume, sizeof volume, NULL) == UNDINE_OK) {
        count++;
    }
    return count;
}

static void describe(report *out) {
    un_buffer_print(&out->text, "scene %s, seed %u\n", out->task->given->scene, (unsigned)out->def.seed);
    water_facts water;
    for (uint32_t i = 0; water_at(out, i, &water); i++) {
        if (!report_river(out, undine_water_at(out->surface, i))) {
            describe_water(&out->text, &water);
        }
        report_shore(out, undine_water_at(out->surface, i));
        report_weather(out, undine_water_at(out->surface, i));
    }
    describe_ground(out);
    report_bodies(out);
    report_wakes(out);
    if (count_lamps(out) + count_exclusions(out) > 0) {
        un_buffer_print(&out->text, "lamps: %u; exclusions: %u\n", count_lamps(out), count_exclusions(out));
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

static void add_json_waters(report *out) {
    water_facts water;
    for (uint32_t i = 0; water_at(out, i, &water); i++) {
        json_begin_item(&out->text, i, water.name);
        if (report_river_as_json(out, undine_water_at(out->surface, i))) {
            un_buffer_add(&out->text, "}");
            continue;
        }
        un_buffer_print(&out->text, ", \"type\": \"%s\", \"model\": \"%s\", \"source\": \"%s\", \"simulation\": %u",
                        water.type, water.model, water.source, water.simulation);
        json_add_number(&out->text, "level", water.state.level);
        json_add_number(&out->text, "depth", water.state.depth);
        json_add_number(&out->text, "density", water.state.density);
        json_add_number(&out->text, "wind_speed", wind_speed(&water));
        json_add_number(&out->text, "fetch", water.state.fetch);
        json_add_number(&out->text, "significant_height", water.state.significant_height);
        json_add_number(&out->text, "peak_period", water.state.peak_period);
        json_add_number(&out->text, "peak_wavelength", water.state.peak_wavelength);
        json_add_number(&out->text, "highest_crest", water.state.highest_crest);
        json_add_number(&out->text, "whitecap_cover", water.state.whitecap_cover);
        report_shore_as_json(out, undine_water_at(out->surface, i));
        un_buffer_add(&out->text, "}");
    }
}

static void add_json_ground(report *out) {
    un_buffer_add(&out->text, "\n  ],\n  \"terrains\": [");
    undine_terrain_def terrain;
    float range[2];
    if (find_terrain(out, &terrain, range)) {
        un_buffer_print(&out->text, "\n    {\"columns\": %u, \"rows\": %u", (unsigned)terrain.columns,
                        (unsigned)terrain.rows);
        json_add_number(&out->text, "lowest", range[0]);
        json_add_number(&out->text, "highest", range[1]);
        un_buffer_add(&out->text, "}");
    }
    un_buffer_add(&out->text, "\n  ],\n  \"props\": [");
    prop_facts prop;
    for (uint32_t i = 0; prop_at(out, i, &prop); i++) {
        json_begin_item(&out->text, i, prop.def.name);
        un_buffer_print(&out->text, ", \"shape\": \"%s\", \"triangles\": %u}", prop.shape,
                        (unsigned)prop.mesh->triangle_count);
    }
}

static void add_json_warnings(report *out) {
    un_lines lines = {out->task->warnings->data != NULL ? out->task->warnings->data : "", 0};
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
    add_json_ground(out);
    un_buffer_add(&out->text, "\n  ],\n  \"bodies\": [");
    report_bodies_as_json(out);
    un_buffer_add(&out->text, "\n  ],\n  \"wakes\": [");
    report_wakes_as_json(out);
    un_buffer_add(&out->text, "\n  ],\n  \"cameras\": [");
    undine_camera_def camera;
    for (uint32_t i = 0; camera_at(out, i, &camera); i++) {
        json_begin_item(&out->text, i, camera.name);
        json_add_number(&out->text, "fov", camera.fov);
        un_buffer_add(&out->text, "}");
    }
    un_buffer_print(&out->text, "\n  ],\n  \"sky\": {\"kind\": \"%s\"", sky_kind(out));
    json_add_number(&out->text, "sun_elevation", out->sun_elevation);
    un_buffer_print(&out->text,
                    "},\n  \"lamps\": %u,\n  \"exclusions\": %u,\n  \"memory_bytes\": %.0f,\n  \"warnings\": [",
                    count_lamps(out), count_exclusions(out), (double)undine_world_memory(out->task->world));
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
    UN_TRY(stage_check(task->scene, task->world, error));
    report_body_warnings(&out);
    report_shore_warnings(&out);
    const char *plot = task->given->values[OPTION_PLOT];
    UN_TRY(plot != NULL ? report_plot(&out, plot, error) : UNDINE_OK);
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
    .summary = "Checks a scene and the files that it names, and describes its waters, ground and bodies.",
    .optional = OPTION(JSON) | OPTION(PLOT),
    .run = run,
};
