#include "export.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "frames.h"
#include "mesh_files.h"
#include "support/numbers.h"

#define USUAL_QUADS 256

undine_status export_read_length(const char *option, const char *text, double *length, undine_error *error) {
    if (text != NULL &&
        (!un_number_parse((un_span){text, strlen(text)}, '.', length) || *length < 1e-3 || *length > 1e6)) {
        return UN_FAIL(error, UNDINE_INVALID, "%s is '%.40s', and must be from 0.001 to 1000000 m", option, text);
    }
    return UNDINE_OK;
}

undine_status export_print(un_buffer *json, undine_error *error) {
    un_buffer_add(json, "}\n");
    undine_status status = job_print(json, error);
    un_buffer_free(json);
    return status;
}

static undine_status read_area(const char *text, double area[4], undine_error *error) {
    const char *at = text;
    for (int i = 0; i < 4; i++) {
        un_span word = {at, strcspn(at, ",")};
        if ((at[word.length] == ',') != (i < 3) || !un_number_parse(un_span_trim(word), '.', &area[i]) ||
            (i >= 2 && !(area[i] > 0))) {
            return UN_FAIL(error, UNDINE_INVALID,
                           "--area is '%.60s', and must be X,Z,WIDTH,LENGTH with both sizes above 0", text);
        }
        at += word.length + 1;
    }
    return UNDINE_OK;
}

typedef struct patch {
    mesh_grid grid;
    double area[4];
    double spacing;
    undine_water only;
    float *heights;
    un_buffer path;
} patch;

static undine_status plan_patch(const job *task, patch *plan, undine_error *error) {
    const char *const *values = task->given->values;
    if (!mesh_is_named(values[OPTION_OUTPUT])) {
        return UN_FAIL(error, UNDINE_INVALID,
                       "%.300s: a patch's name must end in .obj, .gltf or .glb; for pictures, use --maps",
                       values[OPTION_OUTPUT]);
    }
    UN_TRY(frames_check(values[OPTION_OUTPUT], &task->when, error));
    UN_TRY(job_find_water(undine_world_surface(task->world), values[OPTION_WATER], &plan->only, error));
    UN_TRY(read_area(values[OPTION_AREA], plan->area, error));
    plan->spacing = fmax(plan->area[2], plan->area[3]) / USUAL_QUADS;
    UN_TRY(export_read_length("--spacing", values[OPTION_SPACING], &plan->spacing, error));
    UN_TRY(mesh_allocate(&plan->grid, ceil(plan->area[2] / plan->spacing * (1 - 1e-9)) + 1,
                         ceil(plan->area[3] / plan->spacing * (1 - 1e-9)) + 1, error));
    plan->heights = calloc(plan->grid.columns * plan->grid.rows, sizeof(float));
    return plan->heights != NULL ? UNDINE_OK : UN_FAIL_MEMORY(error);
}

/// The last column and row lie on the area's edge, whatever the spacing.
static undine_status sample_patch(const job *task, const patch *plan, undine_error *error) {
    mesh_vertex *vertices = plan->grid.vertices;
    undine_query query;
    undine_query_init(&query, sizeof query);
    query.count = (uint32_t)(plan->grid.columns * plan->grid.rows);
    for (size_t i = 0; i < query.count; i++) {
        size_t row = i / plan->grid.columns;
        vertices[i].place[0] = plan->area[0] + fmin((double)(i % plan->grid.columns) * plan->spacing, plan->area[2]);
        vertices[i].place[2] = plan->area[1] + fmin((double)row * plan->spacing, plan->area[3]);
    }
    query.only = plan->only;
    query.ignore = task->given->values[OPTION_NO_WAKES] != NULL ? UNDINE_IGNORE_WAKES : 0;
    query.x = &vertices->place[0];
    query.z = &vertices->place[2];
    query.height = plan->heights;
    query.normal = vertices->normal;
    query.position_stride = query.normal_stride = sizeof *vertices;
    UN_TRY(undine_query_run(undine_world_surface(task->world), &query, error));
    for (size_t i = 0; i < query.count; i++) {
        vertices[i].place[1] = (double)plan->heights[i];
    }
    return UNDINE_OK;
}

static undine_status write_patches(const job *task, patch *plan, undine_error *error) {
    frames_bar bar = {.count = task->when.count};
    UN_TRY(plan_patch(task, plan, error));
    for (uint32_t i = 0; i < task->when.count; i++) {
        UN_TRY(frames_name(task->given->values[OPTION_OUTPUT], &task->when, i, &plan->path, error));
        UN_TRY(player_seek(task->clock, times_of_frame(&task->when, i), error));
        UN_TRY(sample_patch(task, plan, error));
        UN_TRY(mesh_write(plan->path.data, &plan->grid, error));
        frames_count_one(&bar, plan->path.data);
    }
    return UNDINE_OK;
}

static undine_status export_patch(const job *task, undine_error *error) {
    patch plan = {.grid.name = "water"};
    undine_status status = write_patches(task, &plan, error);
    free(plan.grid.vertices);
    free(plan.heights);
    un_buffer_free(&plan.path);
    return status;
}

static undine_status run(const options *given, undine_error *error) {
    static const struct {
        option_id chosen_by;
        unsigned takes;
        undine_status (*work)(const job *task, undine_error *error);
    } kinds[] = {{OPTION_AREA, OPTION(TIME) | OPTION(SPACING) | OPTION(WATER) | OPTION(NO_WAKES), export_patch},
                 {OPTION_MAPS, OPTION(TIME) | OPTION(SIZE) | OPTION(TILE) | OPTION(WATER), export_maps},
                 {OPTION_RIVER, OPTION(TIME), export_river},
                 {OPTION_TERRAIN, OPTION(SPACING), export_terrain}};
    for (size_t i = 0; i < UN_COUNT_OF(kinds); i++) {
        if (given->values[kinds[i].chosen_by] != NULL) {
            UN_TRY(options_refuse(given, export_command.optional & ~kinds[i].takes, kinds[i].chosen_by, error));
            return job_run(given, kinds[i].work, error);
        }
    }
    return UN_FAIL(error, UNDINE_INVALID,
                   "export needs one of --area X,Z,WIDTH,LENGTH, --maps, --river NAME and --terrain");
}

const command export_command = {
    .name = "export",
    .subject = "SCENE",
    .summary = "Writes the water or the ground for other programs. Meshes are .obj, .gltf or .glb, and maps .png, .exr "
               "or .pfm.\n"
               "  --area 0,0,64,64 -o patch.glb              a patch of the surface\n"
               "  --maps --time 0:15.9:0.1 -o %s_%04d.exr    displacement, normal and foam maps that tile and loop\n"
               "  --river brook -o brook.glb, or flow.png    a river's mesh, or its flow map\n"
               "  --terrain -o carved.png, or carved.glb     the carved terrain",
    .required = OPTION(OUTPUT),
    .optional = OPTION(TIME) | OPTION(AREA) | OPTION(SPACING) | OPTION(WATER) | OPTION(NO_WAKES) | OPTION(MAPS) |
                OPTION(SIZE) | OPTION(TILE) | OPTION(RIVER) | OPTION(TERRAIN),
    .run = run,
};
