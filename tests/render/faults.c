// The renderer when its context or its memory fails.
#include "game.h"
#include "ledger.h"

static picture drawn;
static picture other;

static void assert_context_is_missed(const host *game, undine_renderer *renderer) {
    undine_error error;
    assert_int_equal(undine_renderer_draw(renderer, 0, &game->view, &error), UNDINE_SYSTEM);
    assert_says(&error, "context is lost");
    assert_int_equal(undine_renderer_set_shaders(renderer, game->water, NULL, NULL), UNDINE_SYSTEM);
    assert_int_equal(undine_renderer_bind_fog(renderer, 1, 0, 0, NULL), UNDINE_SYSTEM);
}

TEST(a_lost_context_is_an_error_and_its_renderer_leaves_the_next_one_alone) {
    host lost;
    host next;
    undine_error error;
    undine_ocean_def sea = wind_sea(6, 3000);
    host_open(&lost, &sea);
    host_add_renderer(&lost);
    host_aim(&lost, 4, -35);
    host_draw(&lost, 1, &drawn);
    undine_gl_loader load = lost.context.load;
    stage_context_close(&lost.context);
    assert_context_is_missed(&lost, lost.renderer);
    assert_null(undine_renderer_create(lost.world, NULL, load, &error));
    assert_says(&error, "no OpenGL context");

    // The same calls give its objects the same names.
    host_open(&next, &sea);
    host_add_renderer(&next);
    host_aim(&next, 4, -35);
    assert_context_is_missed(&lost, lost.renderer);
    undine_renderer_destroy(lost.renderer);
    undine_world_destroy(lost.world);
    host_draw(&next, 1, &other);
    assert_above(picture_covered(&other), 0.9 * PIXELS);
    assert_memory_equal(&drawn, &other, sizeof drawn);
    host_close(&next);
}

static undine_status make_renderer(host *game, undine_error *error) {
    game->renderer = undine_renderer_create(game->world, &game->def, game->context.load, error);
    return game->renderer != NULL ? UNDINE_OK : error->status;
}

static undine_status draw(host *game, undine_error *error) {
    return undine_renderer_draw(game->renderer, 0.2, &game->view, error);
}

static undine_status set_shaders(host *game, undine_error *error) {
    undine_shaders shaders;
    undine_shaders_init(&shaders, sizeof shaders);
    shaders.vertex = "uniform float lift; vec3 undine_custom_vertex(vec3 p, vec2 rest) { return p + lift; }";
    return undine_renderer_set_shaders(game->renderer, game->water, &shaders, error);
}

static undine_status set_uniform(host *game, undine_error *error) {
    return undine_renderer_set_uniform(game->renderer, game->water, "lift", &(float){1}, 1, error);
}

static undine_status set_foam(host *game, undine_error *error) {
    static const float pixels[4] = {0, 1, 2, 3};
    return undine_renderer_set_foam_texture(game->renderer, game->water, pixels, 2, 2, 2 * sizeof(float), error);
}

/// What a failed call has allocated and kept, the next one does not ask for. Returns how many failed.
static int fail_each_allocation(undine_status (*call)(host *, undine_error *), host *game, ledger *book) {
    long held = book->held;
    for (int failures = 0;; failures++) {
        undine_error error;
        long ahead = failures + 1 - (book->held - held);
        book->failing = book->calls + (ahead > 1 ? ahead : 1);
        undine_status status = call(game, &error);
        bool has_failed = book->calls >= book->failing;
        book->failing = 0;
        assert_int_equal(status, has_failed ? UNDINE_OUT_OF_MEMORY : UNDINE_OK);
        if (!has_failed) {
            return failures;
        }
    }
}

TEST(each_failed_allocation_is_reported_leaks_nothing_and_changes_no_later_picture) {
    host game;
    ledger book = {0};
    undine_scene *scene = undine_scene_load(FAULTS_FOLDER "/everything.json", NULL);
    undine_ocean_def mirror = wind_sea(0, 3000);
    host_open(&game, &mirror);
    host_set_quality(&game, &low_quality);
    game.def.foam_levels = 1;
    game.def.foam_texels = 16;
    undine_world_destroy(game.world);
    game.world = counted_scene_world(&book, scene);
    game.water = first_water(game.world);
    assert_ok(undine_world_step(game.world, 0.1));
    host_aim(&game, 60, -90);
    assert_above(fail_each_allocation(make_renderer, &game, &book), 3);
    assert_above(fail_each_allocation(draw, &game, &book), 3);
    host_draw(&game, 0.2, &drawn);
    assert_above(fail_each_allocation(set_foam, &game, &book), 0);
    assert_above(fail_each_allocation(set_shaders, &game, &book), 0);
    assert_above(fail_each_allocation(set_uniform, &game, &book), 0);
    undine_renderer_destroy(game.renderer);
    host_add_renderer(&game);
    host_draw(&game, 0.2, &other);
    assert_above(picture_covered(&other), 0.3 * PIXELS);
    assert_memory_equal(&drawn, &other, sizeof drawn);
    host_close(&game);
    undine_scene_destroy(scene);
    assert_int_equal(book.held, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lost_context_is_an_error_and_its_renderer_leaves_the_next_one_alone),
        cmocka_unit_test(each_failed_allocation_is_reported_leaks_nothing_and_changes_no_later_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
