// A river's own grid: a vertex or a texel for each node, from its right bank to its left and from source to mouth.
#include <math.h>
#include <stdlib.h>

#include "export.h"
#include "mesh_files.h"
#include "picture_files.h"
#include "report.h"
#include "support/files.h"

typedef struct river_export {
    const undine_surface *surface;
    undine_water water;
    undine_river_info state;
    float rapids_speed;
    mesh_grid grid;
    picture_data flow;
} river_export;

static void fill_row(river_export *work, uint32_t row) {
    undine_river_section section;
    const undine_flow_node *nodes = NULL;
    uint32_t last = work->state.node_count - 1;
    undine_river_section_at(work->surface, work->water, row, &section, sizeof section, &nodes, NULL);
    for (uint32_t column = 0; column <= last; column++) {
        const undine_flow_node *node = &nodes[last - column];
        size_t index = (size_t)row * (last + 1) + column;
        double across =
            (double)(section.reach[1] - (section.reach[0] + section.reach[1]) * (float)column / (float)last);
        float length = hypotf(hypotf(node->slope[0], node->slope[1]), 1);
        work->grid.vertices[index] =
            (mesh_vertex){{section.center[0] - across * (double)section.ahead[1], (double)(node->height + section.rise),
                           section.center[1] + across * (double)section.ahead[0]},
                          {-node->slope[0] / length, 1 / length, -node->slope[1] / length}};
        float *texel = work->flow.values + 3 * index;
        float pace = section.pace * node->presence;
        texel[0] = pace * (node->velocity[0] * section.ahead[1] - node->velocity[1] * section.ahead[0]);
        texel[1] = pace * (node->velocity[0] * section.ahead[0] + node->velocity[1] * section.ahead[1]);
        texel[2] = fminf(fmaxf(node->churn / work->rapids_speed - 0.65f, 0) / 2, 1);
        work->flow.range[1] = fmaxf(work->flow.range[1], ceilf(fmaxf(fabsf(texel[0]), fabsf(texel[1]))));
    }
}

static undine_status write_river(const job *task, river_export *work, undine_error *error) {
    const char *path = task->given->values[OPTION_OUTPUT];
    size_t count = (size_t)work->state.node_count * work->state.section_count;
    UN_TRY(mesh_allocate(&work->grid, work->state.node_count, work->state.section_count, error));
    work->flow =
        (picture_data){calloc(count, sizeof(float[3])), (int)work->grid.columns, (int)work->grid.rows, 3, {0, 1}};
    if (work->flow.values == NULL) {
        return UN_FAIL_MEMORY(error);
    }
    for (uint32_t row = 0; row < work->state.section_count; row++) {
        fill_row(work, row);
    }
    float top = work->flow.range[1];
    work->flow.range[0] = -top;
    // In a PNG, white water has the whole of its channel.
    for (size_t i = 0; i < count && un_path_has_extension(path, ".png"); i++) {
        work->flow.values[3 * i + 2] = top * (2 * work->flow.values[3 * i + 2] - 1);
    }
    UN_TRY(mesh_is_named(path) ? mesh_write(path, &work->grid, error) : picture_write_data(path, &work->flow, error));
    un_buffer json = {0};
    un_buffer_print(&json, "{\"columns\": %d, \"rows\": %d", work->flow.width, work->flow.height);
    json_add_numbers(&json, "speed_range", work->flow.range, 2);
    return export_print(&json, error);
}

undine_status export_river(const job *task, undine_error *error) {
    river_export work = {undine_world_surface(task->world), .grid.name = task->given->values[OPTION_RIVER]};
    undine_look_def look;
    if (task->when.count > 1) {
        return UN_FAIL(error, UNDINE_INVALID, "a river's flow is steady, so --time takes one time, for its tide");
    }
    UN_TRY(job_find_water(work.surface, work.grid.name, &work.water, error));
    UN_TRY(player_seek(task->clock, task->when.start, error));
    UN_TRY(undine_river_describe(work.surface, work.water, &work.state, sizeof work.state, error));
    UN_TRY(undine_water_get_look(work.surface, work.water, &look, sizeof look, error));
    work.rapids_speed = look.rapids_speed;
    undine_status status = write_river(task, &work, error);
    free(work.grid.vertices);
    free(work.flow.values);
    return status;
}
