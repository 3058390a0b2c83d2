// What the water's passes cost, by the wall clock, with each one finished before the next begins.
#include "bench.h"

#include <string.h>

#include "gl_meter.h"
#include "stage/context.h"
#include "stage/stage.h"
#include "support/gl_functions.h"

enum { WIDTH = 1280, HEIGHT = 720, MOST_PASSES = 16, WARMING_FRAMES = 2, FRAMES = 5 };

#define FRAME_SECONDS (1.0 / 60)

typedef struct pass_cost {
    const char *name;
    double seconds[FRAMES];
    gl_counts counts;
} pass_cost;

/// A built-in scene at one quality. Every quality draws the same pixels.
typedef struct shot {
    undine_scene *scene;
    undine_world *world;
    stage *set;
    undine_camera_def camera;
    int frame;
    pass_cost passes[MOST_PASSES];
    pass_cost *running;
    double since;
    double totals[FRAMES];
} shot;

static stage_context context;
static un_gl gl;

static undine_gl_loader start_meter(void) {
    if (context.load == NULL) {
        bench_require(stage_context_open(&context, NULL) == UNDINE_OK &&
                          un_gl_load(&gl, context.load, NULL) == UNDINE_OK,
                      "there is an OpenGL context");
    }
    return gl_meter_start(context.load, (gl_disguise){0});
}

static void add_counts(gl_counts *sum, gl_counts more) {
    sum->draws += more.draws;
    sum->triangles += more.triangles;
    sum->texture_bytes_uploaded += more.texture_bytes_uploaded;
    sum->buffer_bytes_uploaded += more.buffer_bytes_uploaded;
}

/// Ends the running pass. `name` is null after the last.
static void begin_pass(void *work, const char *name) {
    shot *own = work;
    gl.Finish();
    double seconds = bench_wall_seconds() - own->since;
    gl_counts counts = gl_meter_take();
    if (own->running != NULL && own->frame >= 0) {
        own->running->seconds[own->frame] += seconds;
        own->totals[own->frame] += seconds;
        add_counts(&own->running->counts, counts);
    }
    own->running = name != NULL ? own->passes : NULL;
    while (name != NULL && own->running->name != NULL && strcmp(own->running->name, name) != 0) {
        bench_require(++own->running < own->passes + MOST_PASSES - 1, "there is room for every pass");
    }
    if (name != NULL) {
        own->running->name = name;
    }
    own->since = bench_wall_seconds();
}

static void open_shot(shot *own, const char *name, stage_def def) {
    undine_error error;
    *own = (shot){.scene = undine_scene_built_in(name, NULL), .frame = -WARMING_FRAMES};
    own->world = undine_scene_create_world(own->scene, NULL, NULL);
    def.load = context.load;
    own->set = stage_create(own->scene, own->world, &def, &error);
    bench_require(own->set != NULL &&
                      undine_scene_camera_at(own->scene, 0, &own->camera, sizeof own->camera, NULL) == UNDINE_OK,
                  "the scene can be staged");
    undine_renderer_watch(stage_renderer(own->set), begin_pass, own);
}

static void close_shot(shot *own) {
    stage_destroy(own->set);
    undine_world_destroy(own->world);
    undine_scene_destroy(own->scene);
}

static void draw_frame(shot *own) {
    undine_error error;
    bench_require(undine_world_step(own->world, FRAME_SECONDS) == UNDINE_OK &&
                      stage_draw(own->set, &own->camera, undine_world_time(own->world), &error) == UNDINE_OK,
                  "a frame can be drawn");
    begin_pass(own, NULL);
    own->frame++;
}

static void print_row(const char *name, double *seconds, gl_counts counts) {
    printf("  %-12s %9.2f %7.1f %10.0f %10.0f\n", name, 1e3 * bench_median(seconds, FRAMES),
           (double)counts.draws / FRAMES, (double)counts.triangles / FRAMES,
           (double)(counts.texture_bytes_uploaded + counts.buffer_bytes_uploaded) / FRAMES);
}

static void print_passes(shot *own, const char *name, const stage_quality *quality) {
    gl_counts sum = {0};
    undine_renderer_def def;
    undine_renderer_get(stage_renderer(own->set), &def, sizeof def, NULL);
    printf("\n%s, %dx%d, quality %s, waves on the %s, %s\n  %-12s %9s %7s %10s %10s\n", name, WIDTH, HEIGHT,
           undine_renderer_preset_name(quality->tier), def.waves == UNDINE_WAVES_GPU ? "GPU" : "CPU",
           (const char *)gl.GetString(GL_RENDERER), "pass", "ms", "draws", "triangles", "bytes up");
    for (pass_cost *pass = own->passes; pass->name != NULL; pass++) {
        add_counts(&sum, pass->counts);
        print_row(pass->name, pass->seconds, pass->counts);
    }
    print_row("all", own->totals, sum);
}

enum { MOST_SHOTS = 3 };

/// Draws their frames in turn, and gives the median of each one's.
static void time_shots(const char *name, const stage_quality *qualities, int count, double seconds[MOST_SHOTS]) {
    static shot shots[MOST_SHOTS];
    undine_gl_loader metered = start_meter();
    for (int i = 0; i < count; i++) {
        open_shot(&shots[i], name, (stage_def){WIDTH, HEIGHT, qualities[i], .water_load = metered});
    }
    for (int turn = 0; turn < count * (WARMING_FRAMES + FRAMES); turn++) {
        draw_frame(&shots[turn % count]);
    }
    for (int i = 0; i < count; i++) {
        print_passes(&shots[i], name, &qualities[i]);
        seconds[i] = bench_median(shots[i].totals, FRAMES);
        close_shot(&shots[i]);
    }
}

bench_race bench_tier_low(void) {
    const stage_quality tiers[] = {{.tier = STAGE_LOW}, {.tier = STAGE_MEDIUM}, {.tier = STAGE_HIGH}};
    double seconds[MOST_SHOTS];
    time_shots("shallows", tiers, MOST_SHOTS, seconds);
    return (bench_race){seconds[STAGE_LOW], seconds[STAGE_HIGH]};
}

/// The picture is so small that the targets of its size do not count.
static void print_island_memory(void) {
    static shot island;
    open_shot(&island, "island", (stage_def){64, 36, {STAGE_HIGH, "gpu", NULL}, .water_load = start_meter()});
    undine_renderer_watch(stage_renderer(island.set), NULL, NULL);
    for (uint32_t i = 0;
         undine_scene_camera_at(island.scene, i, &island.camera, sizeof island.camera, NULL) == UNDINE_OK; i++) {
        draw_frame(&island);
    }
    printf("the island's textures at quality high, after all its cameras, waves on the GPU: %.1f MB\n",
           1e-6 * (double)gl_meter_texture_bytes());
    close_shot(&island);
}

void bench_print_drawing(void) {
    const stage_quality paths[] = {{STAGE_HIGH, "cpu", NULL}, {STAGE_HIGH, "gpu", NULL}};
    double seconds[MOST_SHOTS];
    time_shots("ocean", paths, 2, seconds);
    printf("\n");
    print_island_memory();
}
