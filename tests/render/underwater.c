// The camera in the water and on its way in, exclusions, and the host's transparent things.
#include "game.h"

static picture drawn;
static picture other;

static const float lens_distance = 0.5f;

/// Looks north through a lens `fov` degrees high.
static void aim_lens(host *game, double y, float pitch, float roll, float fov) {
    undine_view *view = &game->view;
    host_aim(game, y, pitch);
    triple up = triple_load(view->up);
    triple_store(view->right, triple_add_scaled((triple){cosf(roll), 0, 0}, up, sinf(roll)));
    triple_store(view->up, triple_add_scaled((triple){-sinf(roll), 0, 0}, up, cosf(roll)));
    float zoom = 1 / tanf(fov / 2 * STAGE_RADIANS_PER_DEGREE);
    memcpy(view->projection,
           (float[16]){zoom * HEIGHT / WIDTH, 0, 0, 0, 0, zoom, 0, 0, 0, 0, -1, -1, 0, 0, -2 * lens_distance, 0}, 64);
}

/// How far each pixel's place on the lens is over the surface that queries give.
static void lens_heights(const host *game, float above[PIXELS]) {
    for (int i = 0; i < PIXELS; i++) {
        host_ray ray = host_ray_at(&game->view, i);
        triple lens =
            triple_add_scaled(ray.start, ray.way, -lens_distance / triple_dot(ray.way, triple_load(game->view.back)));
        above[i] = lens.y - undine_height(game->world, lens.x, lens.z);
    }
}

/// Of the pixels whose mask is wrong and that do not touch the true line, the farthest from the surface, in metres.
static double worst_of_mask(const float above[PIXELS]) {
    double worst = 0;
    for (int i = WIDTH; i < PIXELS - WIDTH; i++) {
        bool wet = above[i] < 0;
        bool inner = i % WIDTH > 0 && i % WIDTH < WIDTH - 1 && (above[i - 1] < 0) == wet && (above[i + 1] < 0) == wet &&
                     (above[i - WIDTH] < 0) == wet && (above[i + WIDTH] < 0) == wet;
        worst = inner && (drawn.pixels[i][3] > 0) != wet ? fmax(worst, fabsf(above[i])) : worst;
    }
    return worst;
}

/// Takes the camera from over the surface to under it, and returns the worst of its masks.
static double sweep(host *game, double time, uint64_t seed) {
    static float above[PIXELS];
    game->view.output = UNDINE_OUTPUT_MASK;
    assert_ok(undine_world_set_time(game->world, time));
    float pitch = seed % 2 == 0 ? 0 : (float)(120 * unit_random(seed, 0) - 60);
    float fov = (float)(20 + 110 * unit_random(seed, 1));
    double worst = 0;
    for (int step = -4; step <= 4; step++) {
        double y = undine_height(game->world, 0, 0) + 0.02 * step * step * step;
        aim_lens(game, y, pitch, (float)(2 * PI * unit_random(seed, 2)), fov);
        host_draw(game, time, &drawn);
        lens_heights(game, above);
        worst = fmax(worst, worst_of_mask(above));
    }
    return worst;
}

TEST(a_sweep_through_the_surface_finds_no_misclassified_band) {
    for (int storm = 0; storm < 2; storm++) {
        host game;
        undine_ocean_def sea = storm ? preset_sea("storm") : wind_sea(0, 1000);
        host_open(&game, &sea);
        host_add_renderer(&game);
        for (uint64_t seed = 0; seed < 8; seed++) {
            assert_below(sweep(&game, 30 + 0.4 * (double)seed, seed), storm ? 0.005 : 0);
        }
        host_close(&game);
    }
}

static void set_shaders(const host *game, const char *surface, const char *underwater) {
    undine_shaders shaders;
    undine_shaders_init(&shaders, sizeof shaders);
    shaders.surface = surface;
    shaders.underwater = underwater;
    assert_ok(undine_renderer_set_shaders(game->renderer, game->water, &shaders, NULL));
}

TEST(in_a_storm_the_fog_covers_the_mask_exactly_and_leaves_no_gap) {
    host game;
    undine_ocean_def sea = preset_sea("storm");
    host_open(&game, &sea);
    game.look.underwater_meniscus = 0;
    host_add_renderer(&game);
    set_shaders(&game, "vec3 undine_custom_surface(UndinePoint point) { return vec3(0.0, 1.0, 0.0); }",
                "vec3 undine_custom_underwater(UndineSegment segment) { return vec3(7.0, 0.0, 0.0); }");
    assert_ok(undine_world_set_time(game.world, 30));
    int split = 0;
    for (int step = -6; step <= 6; step++) {
        aim_lens(&game, undine_height(game.world, 0, -0.5) + 0.07 * step, 0, (float)step, 70);
        game.view.output = UNDINE_OUTPUT_MASK;
        host_draw(&game, 30, &other);
        game.view.output = UNDINE_OUTPUT_COLOR;
        host_draw(&game, 30, &drawn);
        for (int i = 0; i < PIXELS; i++) {
            assert_int_equal(drawn.pixels[i][0] == 7, other.pixels[i][3] > 0);
        }
        split += picture_covered(&other) % PIXELS > 0;
    }
    assert_above(split, 8);
    host_close(&game);
}

static void open_diver(host *game, double y, float pitch, float fov) {
    host_open_tank(game, 0);
    host_set_quality(game, &quick_quality);
    game->look.roughness_strength = 0;
    host_add_renderer(game);
    aim_lens(game, y, pitch, 0, fov);
}

TEST(the_sky_comes_through_snells_window_and_nowhere_else) {
    host game;
    open_diver(&game, -1.5, 89.9f, 120);
    game.box_count = 0;
    triple_store(game.view.sky_color, triple_of(1));
    triple_store(game.view.ambient, triple_of(0));
    host_draw(&game, 0, &drawn);
    for (int i = 0; i < PIXELS; i++) {
        double degrees = acosf(host_ray_at(&game.view, i).way.y) * 180 / PI;
        // Radiance gains the square of the index, less the 2% to 3% that is mirrored.
        assert_true(degrees > 30 || fabs(drawn.pixels[i][1] / (1.333 * 1.333 * 0.977) - 1) < 0.01);
        assert_true(degrees > 47 || drawn.pixels[i][1] > 1);
        assert_true(degrees < 50 || drawn.pixels[i][1] < 1e-3);
    }
    host_close(&game);
}

/// The metres of water in front of a pixel of the wall, where blue is 100 and loses 0.2 a metre more than green's 100.
static double water_before(int pixel) {
    return log((double)drawn.pixels[pixel][1] / drawn.pixels[pixel][2]) / 0.2;
}

TEST(only_the_water_outside_a_cabin_takes_light_away) {
    enum { AHEAD = PIXELS / 2 + WIDTH / 2 };
    host game;
    open_diver(&game, -5, 0, 20);
    game.boxes[0] = (box){{-9, -9, -9}, {9, 9, -8}, 100};
    game.look.absorption[2] = 0.2f;
    host_draw(&game, 0, &drawn);
    double open = water_before(AHEAD);
    assert_near(open, 7.5 + 1.2 * 5, 0.05); // from the lens, and the sky's light on its way down

    undine_exclusion cabin;
    undine_exclusion_def def;
    undine_exclusion_def_init(&def, sizeof def);
    def.position[1] = -5;
    triple_store(def.extent, triple_of(4));
    assert_ok(undine_exclusion_create(game.world, &def, NULL, &cabin));
    host_draw(&game, 0, &drawn);
    assert_near(water_before(AHEAD), open - 1.5, 0.02);
    game.view.output = UNDINE_OUTPUT_MASK;
    host_draw(&game, 0, &drawn);
    assert_int_equal(picture_covered(&drawn), 0);

    game.view.output = UNDINE_OUTPUT_COLOR;
    assert_ok(undine_exclusion_move(game.world, cabin, (undine_body){0}, (double[]){0, -5, -4}, (float[]){0, 0, 0, 1}));
    host_draw(&game, 0, &drawn);
    assert_near(water_before(AHEAD), open - 4, 0.02);
    host_close(&game);
}

TEST(the_surface_has_holes_just_where_queries_are_dry) {
    host game;
    open_diver(&game, 6, -70, 60);
    game.box_count = 0;
    game.view.output = UNDINE_OUTPUT_POSITION;
    for (uint32_t shape = 0; shape < 2; shape++) {
        undine_exclusion_def def;
        undine_exclusion_def_init(&def, sizeof def);
        def.shape = shape;
        memcpy(def.position, (double[]){4.0 * shape - 2, 0.3, -2}, sizeof def.position);
        memcpy(def.rotation, (float[]){0.2f, 0.4f, 0.1f, 1}, sizeof def.rotation);
        triple_store(def.extent, (triple){2, 2, 4});
        assert_ok(undine_exclusion_create(game.world, &def, NULL, NULL));
    }
    host_draw(&game, 0, &drawn);
    int wrong = 0;
    for (int i = 0; i < PIXELS; i++) {
        triple place = host_ray_reach(host_ray_at(&game.view, i), 0);
        wrong += isnan(undine_height(game.world, place.x, place.z)) == (drawn.pixels[i][3] > 0);
    }
    assert_below(wrong, 3);
    assert_below(picture_covered(&drawn), 0.9 * PIXELS);
    host_close(&game);
}

static GLuint glass_program(const host *game) {
    const un_gl *gl = &game->gl;
    const char *version = gl->embedded ? "#version 300 es\n" : "#version 330 core\n";
    const char *sources[2][3] = {
        {version, "", "void main() { gl_Position = vec4(ivec2(gl_VertexID & 1, gl_VertexID / 2) * 4 - 1, 0, 1); }"},
        {version, undine_renderer_fog_source(game->renderer),
         "uniform vec4 place; out vec4 result;\n"
         "void main() { result = undine_fog(place.w * vec4(vec3(100) * undine_daylight_at(place.xyz), 1), place.xyz); "
         "}"}};
    GLuint program = gl->CreateProgram();
    for (int stage = 0; stage < 2; stage++) {
        GLuint shader = gl->CreateShader(stage == 0 ? GL_VERTEX_SHADER : GL_FRAGMENT_SHADER);
        gl->ShaderSource(shader, 3, sources[stage], NULL);
        gl->CompileShader(shader);
        gl->AttachShader(program, shader);
    }
    gl->LinkProgram(program);
    return program;
}

/// The blue that the host's shader gives for a pane at a place.
static float fogged(const host *game, GLuint program, triple place, float alpha) {
    const un_gl *gl = &game->gl;
    float pixel[4];
    GLuint no_vertices = 0;
    assert_ok(undine_renderer_bind_fog(game->renderer, program, 2, 3, NULL));
    gl->GenVertexArrays(1, &no_vertices);
    gl->BindVertexArray(no_vertices);
    gl->Uniform4fv(gl->GetUniformLocation(program, "place"), 1, (float[]){place.x, place.y, place.z, alpha});
    gl->DrawArrays(GL_TRIANGLES, 0, 3);
    gl->ReadPixels(0, 0, 1, 1, GL_RGBA, GL_FLOAT, pixel);
    return pixel[2];
}

static int bound_arrays(const un_gl *gl) {
    int count = 0;
    for (GLuint unit = 0; unit < 16; unit++) {
        GLint name = 0;
        gl->ActiveTexture(GL_TEXTURE0 + unit);
        gl->GetIntegerv(GL_TEXTURE_BINDING_2D_ARRAY, &name);
        count += name != 0;
    }
    return count;
}

TEST(glass_is_fogged_once_like_a_solid_in_its_place_from_either_side) {
    enum { AHEAD = PIXELS / 2 + WIDTH / 2 };
    host game;
    open_diver(&game, 0, 0, 20);
    triple_store(game.look.absorption, triple_of(0.2f));
    triple_store(game.look.scattering, triple_of(0.01f));
    triple_store(game.view.ambient, triple_of(50));
    game.view.has_transparents = 1;
    GLuint program = glass_program(&game);
    for (int below = 0; below < 2; below++) {
        aim_lens(&game, below ? -0.2 : 3, -89.9f, 0, 20);
        game.boxes[0] = (box){{-90, -4, -90}, {90, -3, 90}, 0};
        host_draw(&game, 0, &other);
        game.boxes[0] = (box){{-90, -9, -90}, {90, -8, 90}, 0};
        host_draw(&game, 0, &drawn);
        triple pane = {0, -3 - (float)game.view.eye[1], 0};
        assert_within(fogged(&game, program, pane, 1), other.pixels[AHEAD][2], 0.05);
        assert_within(fogged(&game, program, pane, 0.25f), other.pixels[AHEAD][2] / 4, 0.05);
        assert_true(fogged(&game, program, (triple){0, -20, 0}, 1) == 0);
        assert_true(below || fogged(&game, program, (triple){0, -2, 0}, 1) == 100);
    }
    // The host's units still hold the copy of the scene, which another size replaces. Its dead name must not come back.
    int before = bound_arrays(&game.gl);
    game.gl.Viewport(0, 0, WIDTH / 2, HEIGHT / 2);
    assert_ok(undine_renderer_draw(game.renderer, 0, &game.view, NULL));
    assert_ok(un_gl_check(&game.gl, "drawing at another size", NULL));
    assert_true(bound_arrays(&game.gl) < before);
    host_close(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sweep_through_the_surface_finds_no_misclassified_band),
        cmocka_unit_test(in_a_storm_the_fog_covers_the_mask_exactly_and_leaves_no_gap),
        cmocka_unit_test(the_sky_comes_through_snells_window_and_nowhere_else),
        cmocka_unit_test(only_the_water_outside_a_cabin_takes_light_away),
        cmocka_unit_test(the_surface_has_holes_just_where_queries_are_dry),
        cmocka_unit_test(glass_is_fogged_once_like_a_solid_in_its_place_from_either_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
