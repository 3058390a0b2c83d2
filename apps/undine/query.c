#include <math.h>

#include "csv.h"
#include "job.h"
#include "points.h"
#include "support/numbers.h"

enum { BATCH = 1024 };

typedef struct answer {
    undine_water water;
    /// The height, the normal and the velocity.
    float numbers[7];
    /// The ground, the depth and the distance to the shore.
    float soundings[3];
} answer;

typedef struct table {
    const undine_surface *surface;
    undine_water only;
    uint32_t ignore;
    const points *list;
    un_buffer text;
} table;

static void add_row(table *out, const double point[3], const answer *found) {
    double leading[] = {undine_surface_time(out->surface), point[0], point[2]};
    for (size_t i = 0; i < UN_COUNT_OF(leading); i++) {
        un_number_add_double(&out->text, leading[i]);
        un_buffer_add(&out->text, ",");
    }
    bool wet = found->water.id != 0;
    csv_add_name(&out->text, wet ? undine_water_name(out->surface, found->water) : "");
    for (size_t i = 0; i < UN_COUNT_OF(found->numbers); i++) {
        un_buffer_add(&out->text, ",");
        if (wet) {
            un_number_add_float(&out->text, found->numbers[i]);
        }
    }
    for (size_t i = 0; i < UN_COUNT_OF(found->soundings); i++) {
        un_buffer_add(&out->text, ",");
        if (isfinite(found->soundings[i])) {
            un_number_add_float(&out->text, found->soundings[i]);
        }
    }
    if (out->list->has_y) {
        un_buffer_add(&out->text, ",");
        un_number_add_double(&out->text, point[1]);
    }
    un_buffer_add(&out->text, "\n");
}

static undine_status print_batch(table *out, size_t first, undine_error *error) {
    const double *coordinates = (const double *)(const void *)out->list->coordinates.data + 3 * first;
    answer answers[BATCH];
    undine_query query;
    undine_query_init(&query, sizeof query);
    query.count = (uint32_t)(out->list->count - first < BATCH ? out->list->count - first : BATCH);
    query.only = out->only;
    query.x = coordinates;
    query.y = out->list->has_y ? coordinates + 1 : NULL;
    query.z = coordinates + 2;
    query.position_stride = 3 * sizeof(double);
    query.ignore = out->ignore;
    query.water = &answers[0].water;
    query.height = &answers[0].numbers[0];
    query.normal = &answers[0].numbers[1];
    query.velocity = &answers[0].numbers[4];
    query.ground = &answers[0].soundings[0];
    query.depth = &answers[0].soundings[1];
    query.shore_distance = &answers[0].soundings[2];
    query.depth_stride = query.shore_distance_stride = query.ground_stride = query.water_stride = query.height_stride =
        query.normal_stride = query.velocity_stride = sizeof answers[0];
    UN_TRY(undine_query_run(out->surface, &query, error));
    for (size_t i = 0; i < query.count; i++) {
        add_row(out, coordinates + 3 * i, &answers[i]);
    }
    return job_print(&out->text, error);
}

static undine_status print_table(const job *task, table *out, undine_error *error) {
    printf("time,x,z,water,height,normal_x,normal_y,normal_z,velocity_x,velocity_y,velocity_z,ground,depth,shore_"
           "distance%s\n",
           out->list->has_y ? ",y" : "");
    for (uint32_t t = 0; t < task->when.count; t++) {
        UN_TRY(player_seek(task->clock, times_at(&task->when, t), error));
        for (size_t first = 0; first < out->list->count; first += BATCH) {
            UN_TRY(print_batch(out, first, error));
        }
    }
    return UNDINE_OK;
}

static undine_status query(const job *task, undine_error *error) {
    points list = {0};
    table out = {.surface = undine_world_surface(task->world), .list = &list};
    out.ignore = task->given->values[OPTION_NO_WAKES] != NULL ? UNDINE_IGNORE_WAKES : 0;
    UN_TRY(job_find_water(out.surface, task->given->values[OPTION_WATER], &out.only, error));
    undine_status status = points_read(task->given->values[OPTION_POINTS], &list, error);
    status = status == UNDINE_OK ? print_table(task, &out, error) : status;
    un_buffer_free(&list.coordinates);
    un_buffer_free(&out.text);
    return status;
}

static undine_status run(const options *given, undine_error *error) {
    return job_run(given, query, error);
}

const command query_command = {
    .name = "query",
    .subject = "SCENE",
    .summary = "Prints the water's height, normal and velocity, the ground, the depth and the distance to the shore at "
               "each point, as CSV.",
    .required = OPTION(POINTS),
    .optional = OPTION(TIME) | OPTION(WATER) | OPTION(NO_WAKES),
    .run = run,
};
