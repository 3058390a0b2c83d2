// What a whole scene asks of the driver and of the allocator. It looks at no pixel, so Mesa is told to draw none.
#include "game.h"
#include "ledger.h"
#include "stage/stage.h"

static void draw_island(stage *set, undine_world *world, undine_camera_def *camera) {
    undine_error error;
    camera->position[0] += 0.3;
    assert_ok(undine_world_step(world, 0.06));
    assert_ok(stage_draw(set, camera, undine_world_time(world), &error));
}

TEST(the_island_fits_in_128_megabytes_and_its_steady_frames_allocate_compile_and_wait_for_nothing) {
    ledger book = {0};
    undine_error error;
    stage_context context;
    undine_camera_def camera;
    undine_scene *scene = undine_scene_built_in("island", NULL);
    undine_world *world = counted_scene_world(&book, scene);
    assert_ok(stage_context_open(&context, NULL));
    stage_def def = {32,
                     18,
                     {STAGE_HIGH, "gpu", (const char *const[]){"skips_hidden=false", NULL}},
                     .load = context.load,
                     .water_load = gl_meter_start(context.load, (gl_disguise){0})};
    stage *set = stage_create(scene, world, &def, &error);
    assert_non_null(set);
    assert_ok(undine_scene_camera_at(scene, 0, &camera, sizeof camera, NULL));
    draw_island(set, world, &camera);
    gl_meter_take();
    long allocations = book.calls;
    for (int frame = 0; frame < 4; frame++) {
        draw_island(set, world, &camera);
    }
    gl_counts counts = gl_meter_take();
    assert_above(counts.draws, 4 * 20);
    assert_int_equal(counts.allocations + counts.compilations + counts.waits, 0);
    assert_int_equal(book.calls, allocations);
    assert_below(gl_meter_texture_bytes(), 128e6);
    stage_destroy(set);
    stage_context_close(&context);
    undine_world_destroy(world);
    undine_scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_island_fits_in_128_megabytes_and_its_steady_frames_allocate_compile_and_wait_for_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
