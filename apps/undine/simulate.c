#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "chart.h"
#include "csv.h"
#include "job.h"
#include "stage/vector.h"
#include "support/numbers.h"

enum { HEAVE, PITCH, ROLL, CHARTS };

typedef struct logbook {
    const job *task;
    /// One of each for every body.
    undine_body_def *defs;
    undine_forces *forces;
    chart charts[CHARTS];
    double rolls[CHART_MOST_LINES];
    un_buffer text;
} logbook;

/// In degrees. Pitch is the bow up, and roll the starboard side down.
typedef struct attitude {
    float heading;
    float pitch;
    float roll;
} attitude;

static attitude attitude_of(const undine_motion *motion, float bow) {
    rotation turn = rotation_load(motion->rotation);
    triple ahead = rotation_apply(turn, triple_from_angles(0, bow * STAGE_RADIANS_PER_DEGREE));
    triple up = rotation_apply(turn, (triple){0, 1, 0});
    return (attitude){atan2f(ahead.x, ahead.z) / STAGE_RADIANS_PER_DEGREE,
                      atan2f(ahead.y, hypotf(ahead.x, ahead.z)) / STAGE_RADIANS_PER_DEGREE,
                      atan2f(-triple_cross(ahead, up).y, up.y) / STAGE_RADIANS_PER_DEGREE};
}

static void add_doubles(un_buffer *text, const double *values, int count) {
    for (int i = 0; i < count; i++) {
        un_buffer_add(text, ",");
        un_number_add_double(text, values[i]);
    }
}

static void add_row(logbook *log, uint32_t index, double time) {
    const undine_world *world = log->task->world;
    undine_motion motion;
    undine_body_motion(world, undine_body_at(world, index), &motion, NULL);
    un_number_add_double(&log->text, time);
    un_buffer_add(&log->text, ",");
    csv_add_name(&log->text, log->defs[index].name);
    add_doubles(&log->text, motion.position, 3);
    add_doubles(&log->text, motion.rotation, 4);
    add_doubles(&log->text, motion.velocity, 3);
    add_doubles(&log->text, &log->forces[index].submerged_volume, 1);
    add_doubles(&log->text, motion.angular_velocity, 3);
    attitude angles = attitude_of(&motion, log->defs[index].boat_bow);
    // The C library's last digits differ between machines.
    un_buffer_print(&log->text, ",%.3f,%.3f,%.3f\n", (double)angles.heading, (double)angles.pitch, (double)angles.roll);
    if ((int)index < log->charts[HEAVE].line_count) {
        chart_add_point(&log->charts[HEAVE].lines[index], time, motion.position[1]);
        chart_add_point(&log->charts[PITCH].lines[index], time, (double)angles.pitch);
        // A body that rolls right over goes on past 180 degrees.
        log->rolls[index] += remainder((double)angles.roll - log->rolls[index], 360);
        chart_add_point(&log->charts[ROLL].lines[index], time, log->rolls[index]);
    }
}

static undine_status read_seconds(const char *option, const char *text, double least, double *value,
                                  undine_error *error) {
    if (text != NULL &&
        !(un_number_parse((un_span){text, strlen(text)}, '.', value) && *value >= least && *value <= UNDINE_MAX_TIME)) {
        return UN_FAIL(error, UNDINE_INVALID, "%s is '%.40s', and must be a number from %g to %g s", option, text,
                       least, UNDINE_MAX_TIME);
    }
    return UNDINE_OK;
}

static undine_status plan_rows(const job *task, times *rows, undine_error *error) {
    double duration = 0;
    *rows = (times){.step = task->clock->step};
    UN_TRY(read_seconds("--duration", task->given->values[OPTION_DURATION], 0, &duration, error));
    UN_TRY(read_seconds("--every", task->given->values[OPTION_EVERY], UNDINE_MIN_STEP, &rows->step, error));
    return times_reach(rows, duration, "--duration", error);
}

static void start_charts(logbook *log) {
    static const char *const titles[CHARTS] = {"heave: height of the origin, m", "pitch: bow up, degrees",
                                               "roll: to starboard, degrees"};
    uint32_t count = log->task->clock->body_count;
    if (count > CHART_MOST_LINES) {
        job_warn(log->task, "the plot shows only the first %d bodies", CHART_MOST_LINES);
    }
    for (int i = 0; i < CHARTS; i++) {
        log->charts[i] = (chart){.x_title = "time, s", .y_title = titles[i]};
        for (uint32_t body = 0; body < count && body < CHART_MOST_LINES; body++) {
            log->charts[i].lines[log->charts[i].line_count++].name = log->defs[body].name;
        }
    }
}

/// Without the dust that a sum of steps gathers: 0.3, and not 0.30000000000000004.
static double row_time(const times *rows, uint32_t index) {
    double time = times_at(rows, index);
    double rounded = round(time * 1e6) / 1e6;
    return fabs(rounded - time) < 1e-14 * time ? rounded : time;
}

/// What is not a boat has its bow at +Z, or at +X if its hull is much longer that way.
static undine_status read_body(const undine_world *world, undine_body body, undine_body_def *def, undine_error *error) {
    undine_body_info info;
    undine_hull_info hull;
    UN_TRY(undine_body_get(world, body, def, sizeof *def, error));
    UN_TRY(undine_body_describe(world, body, &info, sizeof info, error));
    UN_TRY(undine_hull_describe(world, info.hull, &hull, sizeof hull, error));
    if (def->boat_kind == UNDINE_BOAT_KIND_NONE && hull.high[0] - hull.low[0] > 1.5f * (hull.high[2] - hull.low[2])) {
        def->boat_bow = 90;
    }
    return UNDINE_OK;
}

static undine_status keep_log(logbook *log, undine_error *error) {
    player *clock = log->task->clock;
    const char *plot = log->task->given->values[OPTION_PLOT];
    times rows;
    UN_TRY(plan_rows(log->task, &rows, error));
    for (uint32_t i = 0; i < clock->body_count; i++) {
        UN_TRY(read_body(clock->world, clock->bodies[i], &log->defs[i], error));
    }
    if (plot != NULL) {
        UN_TRY(chart_check_path(plot, error));
        start_charts(log);
    }
    un_buffer_add(&log->text, "time,body,x,y,z,qx,qy,qz,qw,vx,vy,vz,submerged_volume,wx,wy,wz,heading,pitch,roll\n");
    for (uint32_t row = 0; row < (clock->body_count > 0 ? rows.count : 1); row++) {
        UN_TRY(player_seek(clock, row_time(&rows, row), error));
        undine_bodies_forces(clock->world, clock->step, clock->bodies, log->forces, clock->body_count,
                             sizeof log->forces[0]);
        for (uint32_t i = 0; i < clock->body_count; i++) {
            add_row(log, i, row_time(&rows, row));
        }
        UN_TRY(job_print(&log->text, error));
    }
    return plot != NULL ? charts_write(plot, log->charts, CHARTS, error) : UNDINE_OK;
}

static undine_status simulate(const job *task, undine_error *error) {
    size_t count = task->clock->body_count;
    if (count == 0) {
        job_warn(task, "the scene has no bodies; the built-in scene 'boats' has some");
    }
    logbook log = {
        .task = task, .defs = calloc(count + 1, sizeof *log.defs), .forces = calloc(count + 1, sizeof *log.forces)};
    undine_status status = log.defs != NULL && log.forces != NULL ? keep_log(&log, error) : UN_FAIL_MEMORY(error);
    charts_free(log.charts, CHARTS);
    un_buffer_free(&log.text);
    free(log.defs);
    free(log.forces);
    return status;
}

static undine_status run(const options *given, undine_error *error) {
    return job_run(given, simulate, error);
}

const command simulate_command = {
    .name = "simulate",
    .subject = "SCENE",
    .summary = "Steps the scene's bodies and prints their motion, as CSV.\n"
               "Velocities are the centre of mass's; wx, wy and wz are in radians per second.",
    .required = OPTION(DURATION),
    .optional = OPTION(STEP) | OPTION(EVERY) | OPTION(PLOT),
    .run = run,
};
