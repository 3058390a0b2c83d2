// A program of release 0.1.0. It is compiled with the headers beside it and runs with every later library: never change
// what it does. It reports the stored files in its working folder, and given "store" it first writes them.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <undine/frame.h>
#include <undine/render.h>
#include <undine/scene.h>
#include <undine/undine.h>

#define REQUIRE(holds) require(holds, #holds)
#define OK(call) require((call) == UNDINE_OK, #call)

enum { MOST_BYTES = 1 << 22, STEPS = 64 };

static undine_error error;
static char bytes[MOST_BYTES];

static void require(int holds, const char *what) {
    if (!holds) {
        fprintf(stderr, "failed: %s\n%s\n", what, error.message);
        exit(1);
    }
}

static size_t read_file(const char *name) {
    FILE *file = fopen(name, "rb");
    REQUIRE(file != NULL);
    size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    return size;
}

static void write_file(const char *name, size_t size) {
    FILE *file = fopen(name, "wb");
    REQUIRE(file != NULL && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
}

/// The library may not write past the end of an old struct.
static void check_first_program(void) {
    struct {
        undine_ocean_def sea;
        char beyond[64];
    } guarded = {.beyond = "untouched"};
    undine_ocean_def_init(&guarded.sea, sizeof guarded.sea);
    guarded.sea.source = UNDINE_SOURCE_STATED;
    guarded.sea.spectrum_height = 2;
    undine_world *world = undine_world_create(NULL, &error);
    undine_water sea;
    OK(undine_ocean_create(world, &guarded.sea, &sea));
    OK(undine_world_set_time(world, 12.5));
    OK(undine_ocean_get(undine_world_surface(world), sea, &guarded.sea, sizeof guarded.sea, &error));
    REQUIRE(strcmp(guarded.beyond, "untouched") == 0);
    undine_water_info info;
    OK(undine_water_describe(undine_world_surface(world), sea, &info, sizeof info, &error));
    REQUIRE(fabsf(info.significant_height - 2) < 0.05f);

    const double places[][2] = {{10, 20}, {-300, 7}};
    float heights[2];
    undine_query query;
    undine_query_init(&query, sizeof query);
    query.count = 2;
    query.x = &places[0][0];
    query.z = &places[0][1];
    query.position_stride = sizeof *places;
    query.height = heights;
    OK(undine_query_run(undine_world_surface(world), &query, &error));
    REQUIRE(heights[1] == undine_height(world, -300, 7));

    guarded.sea.wind_speed = -1;
    REQUIRE(undine_ocean_set(world, sea, &guarded.sea) == UNDINE_INVALID);
    OK(undine_water_destroy(world, sea));
    REQUIRE(undine_water_destroy(world, sea) == UNDINE_STALE_HANDLE);
    undine_world_destroy(world);
}

static void check_floating(void) {
    undine_world *world = undine_world_create(NULL, &error);
    undine_lake_def lake;
    undine_lake_def_init(&lake, sizeof lake);
    lake.wind_speed = 0;
    undine_hull_def box;
    undine_hull_def_init(&box, sizeof box);
    undine_body_def def;
    undine_body_def_init(&def, sizeof def);
    def.density = 0.15f * lake.density;
    undine_hull hull;
    undine_body body;
    OK(undine_lake_create(world, &lake, NULL));
    OK(undine_hull_create(world, &box, &hull));
    OK(undine_body_create(world, &def, hull, &body));
    for (int i = 0; i < 600; i++) {
        OK(undine_world_step(world, 1.0 / 30));
    }
    undine_motion motion;
    OK(undine_body_motion(world, body, &motion, &error));
    REQUIRE(fabs(motion.position[1] - 0.35) < 0.005);
    undine_world_destroy(world);
}

static undine_status count_patches(void *context, undine_frame *frame, const undine_draw *draw) {
    (void)frame;
    *(uint32_t *)context += draw->topology == UNDINE_TOPOLOGY_PATCH ? draw->instance_count : 0;
    return UNDINE_OK;
}

static void check_frame(undine_world *world) {
    undine_renderer_def def;
    undine_renderer_def_init(&def, sizeof def);
    OK(undine_renderer_def_preset(&def, "low", &error));
    undine_view view;
    undine_view_init(&view, sizeof view);
    undine_frame *frame = undine_frame_create(world, &def, &error);
    uint32_t patches = 0;
    OK(undine_frame_run(frame, 3, &view, 320, 180, count_patches, &patches, &error));
    REQUIRE(patches > 0);
    undine_frame_destroy(frame);
}

/// What the stored files hold, a fact on each line.
static void report(const undine_world *world) {
    const undine_surface *surface = undine_world_surface(world);
    printf("time %g\n", undine_world_time(world));
    for (uint32_t i = 0; undine_water_at(surface, i).id != 0; i++) {
        undine_water water = undine_water_at(surface, i);
        undine_weather_def change = {0};
        undine_tide_def tide = {0};
        undine_zone_def zone = {0};
        undine_look_def look;
        undine_water_weather_at(surface, water, 0, &change, sizeof change, NULL);
        undine_water_tide_at(surface, water, 1, &tide, sizeof tide, NULL);
        undine_water_zone_at(surface, water, 0, &zone, sizeof zone, NULL);
        OK(undine_water_get_look(surface, water, &look, sizeof look, &error));
        printf("%s %g %g %g %u\n", undine_water_name(surface, water), change.wind_speed, tide.height, zone.radius,
               look.jerlov);
    }
    undine_body_def def;
    for (uint32_t i = 0; undine_body_get(world, undine_body_at(world, i), &def, sizeof def, NULL) == UNDINE_OK; i++) {
        undine_motion now;
        OK(undine_body_motion(world, undine_body_at(world, i), &now, &error));
        printf("%s %.17g %.17g %.17g %g\n", def.name, now.position[1], now.rotation[1], now.velocity[2],
               def.mooring_length);
    }
    undine_wake_field wake;
    undine_volume volume;
    OK(undine_wake_field_at(surface, 0, &wake, sizeof wake, &error));
    OK(undine_exclusion_volume_at(surface, 0, &volume, sizeof volume, &error));
    printf("wake %u %.4f\nexclusion %g\n", wake.resolution, wake.peak, volume.position[0]);
    printf("simulation %u hash %016llx\n", undine_simulation_version(), (unsigned long long)undine_world_hash(world));
}

static void store(const undine_scene *scene) {
    undine_world *world = undine_scene_create_world(scene, NULL, &error);
    size_t size = 0;
    for (int i = 0; i < STEPS; i++) {
        OK(undine_world_step(world, 1.0 / 32));
    }
    OK(undine_world_store_bake(world, "scene.bake", &error));
    OK(undine_world_save(world, 0, bytes, sizeof bytes, &size, &error));
    write_file("world.snapshot", size);
    OK(undine_wake_save(world, undine_wake_at(world, 0), bytes, sizeof bytes, &size, &error));
    write_file("wake.snapshot", size);
    undine_world_destroy(world);
}

static void check_stored(const undine_scene *scene) {
    undine_world *world = undine_scene_create_world(scene, NULL, &error);
    REQUIRE(world != NULL);
    undine_shore_info shore;
    const undine_surface *surface = undine_world_surface(world);
    OK(undine_shore_describe(surface, undine_water_find(surface, "sea"), &shore, sizeof shore, &error));
    printf("bake %u of %u\n", shore.reused_parts, shore.parts);
    undine_bake *job = undine_bake_create(world, &error);
    OK(undine_bake_offer(job, bytes, read_file("scene.bake"), &error));
    undine_bake_destroy(job);
    OK(undine_world_restore(world, bytes, read_file("world.snapshot")));
    OK(undine_wake_restore(world, undine_wake_find(world, "near"), bytes, read_file("wake.snapshot")));
    report(world);
    check_frame(world);
    undine_world_destroy(world);
}

int main(int count, char **words) {
    REQUIRE(undine_abi_version() == UNDINE_ABI_VERSION);
    check_first_program();
    check_floating();
    undine_scene *scene = undine_scene_load("scene.json", &error);
    REQUIRE(scene != NULL);
    if (count > 1 && strcmp(words[1], "store") == 0) {
        store(scene);
    }
    check_stored(scene);
    OK(undine_scene_store_in_full(scene, "in_full.json", &error));
    undine_scene_destroy(scene);
    return 0;
}
