// What a host gives besides its scene: mirrors, shadows, light, its origin, its viewport and its previous frame.
#include "game.h"

#include "stage/lens.h"

static picture drawn;
static picture other;

static double fresnel(double cosine) {
    double inside = sqrt(1 - (1 - cosine * cosine) / (1.333 * 1.333));
    return (pow((cosine - 1.333 * inside) / (cosine + 1.333 * inside), 2) +
            pow((inside - 1.333 * cosine) / (inside + 1.333 * cosine), 2)) /
           2;
}

/// Of the pixels whose mirrored ray meets the wall at z = -12 between two heights, the share that show it truly.
static double mirrored_share(const host *game, float low, float high) {
    int right = 0;
    int count = 0;
    for (int i = 0; i < PIXELS; i++) {
        host_ray ray = host_ray_at(&game->view, i);
        triple wall = triple_add_scaled(ray.start, ray.way, -12 / ray.way.z);
        if (-wall.y > low && -wall.y < high && fabsf(wall.x) < 2.5f) {
            right += fabs(drawn.pixels[i][1] / (100 * fresnel(-ray.way.y)) - 1) < 0.03;
            count++;
        }
        assert_true(fabsf(wall.x) < 3.4f || drawn.pixels[i][1] < 0.01f);
    }
    assert_above(count, 30);
    return (double)right / count;
}

TEST(the_screen_mirrors_what_it_shows_and_a_planar_picture_mirrors_more) {
    host game;
    host_open_tank(&game, 0);
    game.boxes[0] = (box){{-3, 0, -13}, {3, 30, -12}, 100};
    game.look.reflection_enabled = 1;
    host_add_renderer(&game);
    host_aim(&game, 1, -15); // the screen's top is at 4.2 m on the wall
    host_draw(&game, 0, &drawn);
    assert_above(mirrored_share(&game, 0.3f, 2.8f), 0.98);
    assert_below(mirrored_share(&game, 5, 9), 0);
    undine_view mirrored = game.view;
    un_gl_texture color;
    un_gl_texture depth;
    undine_view_mirror(&mirrored, 0);
    host_trace(&game, &mirrored, 0, &color, &depth);
    game.view.mirror_color = color.name;
    game.view.mirror_depth = depth.name;
    game.look.reflection_planar = 1;
    host_draw(&game, 0, &drawn);
    assert_above(mirrored_share(&game, 0.3f, 9), 0.98);
    game.view.mirror_level = 2;
    game.look.reflection_screen_space = 0;
    host_draw(&game, 0, &drawn);
    assert_below(mirrored_share(&game, 0.3f, 9), 0);
    host_close(&game);
}

/// The mean green of the western half over that of the same half in `other`.
static double western_share(void) {
    double sums[2] = {0, 0};
    for (int i = 0; i < PIXELS; i++) {
        bool west = i % WIDTH < WIDTH / 2 - 12;
        assert_true(i % WIDTH < WIDTH / 2 + 12 || drawn.pixels[i][1] == other.pixels[i][1]);
        sums[0] += west ? drawn.pixels[i][1] : 0;
        sums[1] += west ? other.pixels[i][1] : 0;
    }
    assert_above(sums[1], 1);
    return sums[0] / sums[1];
}

/// Over the host's x < 0 there is a roof 100 m up, or the cookie is a quarter.
static void shade_the_west(host *game, int way) {
    static const float from_above[16] = {1e-3f, 0, 0, 0, 0, 0, -1e-3f, 0, 0, 1e-3f, 0, 0, 0.5f, 0.5f, 0.5f, 1};
    static float texels[2][4096];
    un_gl_texture shape = {.target = way == 1 ? GL_TEXTURE_2D_ARRAY : GL_TEXTURE_2D, .width = 4096, .height = 1};
    shape.format = way < 2 ? GL_DEPTH_COMPONENT32F : GL_R16F;
    shape.layers = 2;
    for (int i = 0; i < 4096; i++) {
        texels[0][i] = i < 2048 ? (float[]){0.4f, 0, 0.25f}[way] : (float)(way != 1);
        texels[1][i] = i < 2048 ? 0.6f : 0;
    }
    *(way < 2 ? &game->view.shadow_map : &game->view.sun_cookie) = un_gl_texture_create(&game->gl, shape, texels).name;
    memcpy(way < 2 ? game->view.shadow_matrices[way] : game->view.cookie_matrix, from_above, sizeof from_above);
    if (way == 1) {
        // An array with reversed depth, whose first cascade lies elsewhere.
        game->view.shadow_cascades = 2;
        game->view.shadow_reversed = 1;
        game->view.shadow_matrices[1][6] *= -1;
        game->view.shadow_matrices[0][15] = 1;
    }
}

TEST(shadows_and_the_cookie_darken_glints_scattering_foam_and_spray) {
    for (int way = 0; way < 3; way++) {
        host game;
        host_open_tank(&game, way == 2 ? 24 : 7);
        game.box_count = 0;
        game.def.shadow_layout = way == 1 ? UNDINE_SHADOW_LAYOUT_ARRAY : UNDINE_SHADOW_LAYOUT_ATLAS;
        game.look.highlight_enabled = 1;
        game.look.foam_enabled = way == 2;
        game.look.scattering[1] = game.look.absorption[1] = game.look.absorption[2] = 0.5f;
        game.view.sun_irradiance[1] = 10;
        triple_store(game.view.sun_direction, (triple){0, 1, -1});
        host_add_renderer(&game);
        host_aim(&game, 30, -45);
        host_draw(&game, 3, &other);
        shade_the_west(&game, way);
        host_draw(&game, 3, &drawn);
        assert_near(western_share(), way == 2 ? 0.25 : 0, 0.005);
        host_close(&game);
    }
}

TEST(a_shadow_has_no_caustics) {
    host game;
    host_open_tank(&game, 3.5f);
    game.look.caustics_enabled = 1;
    game.view.sun_irradiance[1] = 1;
    host_add_renderer(&game);
    shade_the_west(&game, 0);
    host_draw(&game, 1, &drawn);
    double strays[2] = {0, 0};
    for (int i = 0; i < 40 * WIDTH; i++) {
        strays[i % WIDTH > WIDTH / 2] += abs(i % WIDTH - WIDTH / 2) > 12 ? fabs(drawn.pixels[i][2] - 70.0) : 0;
    }
    assert_below(strays[0] / strays[1], 0.01);
    host_close(&game);
}

TEST(the_hosts_ambient_occlusion_and_fog_apply) {
    host game;
    host_open_tank(&game, 0);
    game.box_count = 0;
    game.look.scattering[1] = game.look.absorption[1] = 0.1f;
    triple_store(game.view.sky_color, triple_of(1));
    host_add_renderer(&game);
    host_draw(&game, 0, &other);
    triple_store(game.view.ambient, triple_of(2 * STAGE_PI));
    host_draw(&game, 0, &drawn);
    assert_within(picture_mean(&drawn, 1), 2 * picture_mean(&other, 1), 0.002);
    un_gl_texture shape = {.target = GL_TEXTURE_2D, .format = GL_R16F, .width = 2, .height = 1};
    game.view.scene_occlusion = un_gl_texture_create(&game.gl, shape, (float[]){0.25f, 0.25f}).name;
    host_draw(&game, 0, &drawn);
    assert_within(picture_mean(&drawn, 1), 0.5 * picture_mean(&other, 1), 0.002);
    game.view.fog_density = 0.05f;
    triple_store(game.view.fog_color, (triple){3, 0, 0});
    for (int height = 0; height <= 2; height += 2) {
        game.view.fog_height = (float)height;
        host_draw(&game, 0, &drawn);
        double distance = -4 / host_ray_at(&game.view, 3000).way.y * (height > 0 ? (1 - exp(-2)) / 2 : 1);
        assert_within(drawn.pixels[3000][0], 3 * (1 - exp(-0.05 * distance)), 0.002);
    }
    host_close(&game);
}

TEST(a_shifted_origin_shows_the_same_water_and_the_sun_may_change_each_frame) {
    host game;
    host_open_tank(&game, 6);
    game.box_count = 0;
    undine_look_def_init(&game.look, sizeof game.look);
    game.look.foam_enabled = 0;
    game.view.sun_irradiance[1] = 5;
    host_add_renderer(&game);
    game.view.eye[0] = 4e6 + 0.25;
    host_draw(&game, 5, &other);
    memcpy(game.view.origin, (double[]){4e6, 1, -64}, sizeof game.view.origin);
    memcpy(game.view.eye, (double[]){0.25, 3, 64}, sizeof game.view.eye);
    game.view.sun_direction[2] *= -1;
    host_draw(&game, 5, &drawn);
    assert_memory_not_equal(&drawn, &other, sizeof drawn);
    game.view.sun_direction[2] *= -1;
    host_draw(&game, 5, &drawn);
    assert_memory_equal(&drawn, &other, sizeof drawn);
    host_close(&game);
}

TEST(a_viewport_inside_a_larger_target_reads_its_own_part_of_the_scene) {
    enum { LEFT = 40, BOTTOM = 24 };
    host game;
    host_open_tank(&game, 3);
    host_add_renderer(&game);
    host_draw(&game, 1, &other);
    const un_gl *gl = &game.gl;
    un_gl_texture small[2];
    un_gl_texture large[2];
    GLuint framebuffer = 0;
    host_trace(&game, &game.view, -9, &small[0], &small[1]);
    gl->GenFramebuffers(1, &framebuffer);
    for (int i = 0; i < 2; i++) {
        un_gl_texture shape = small[i];
        shape.width += LEFT + 7;
        shape.height += BOTTOM + 5;
        large[i] = un_gl_texture_create(gl, shape, NULL);
        gl->BindFramebuffer(GL_FRAMEBUFFER, game.framebuffer);
        un_gl_texture_attach(gl, &small[i], i == 0 ? GL_COLOR_ATTACHMENT0 : GL_DEPTH_ATTACHMENT, 0, 0);
        gl->BindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        un_gl_texture_attach(gl, &large[i], i == 0 ? GL_COLOR_ATTACHMENT0 : GL_DEPTH_ATTACHMENT, 0, 0);
    }
    gl->BindFramebuffer(GL_READ_FRAMEBUFFER, game.framebuffer);
    ((PFNGLBLITFRAMEBUFFERPROC)game.context.load("glBlitFramebuffer"))(
        0, 0, WIDTH, HEIGHT, LEFT, BOTTOM, LEFT + WIDTH, BOTTOM + HEIGHT, GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT,
        GL_NEAREST);
    gl->BindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    game.view.scene_color = large[0].name;
    game.view.scene_depth = large[1].name;
    // A frame of another size comes first, as when a window is resized.
    gl->Viewport(0, 0, 20, 10);
    assert_ok(undine_renderer_draw(game.renderer, 1, &game.view, NULL));
    gl->Viewport(LEFT, BOTTOM, WIDTH, HEIGHT);
    assert_ok(undine_renderer_draw(game.renderer, 1, &game.view, NULL));
    gl->ReadPixels(LEFT, BOTTOM, WIDTH, HEIGHT, GL_RGBA, GL_FLOAT, drawn.pixels);
    assert_within(picture_mean(&drawn, 0), picture_mean(&other, 0), 1e-4);
    assert_within(picture_deviation(&drawn, 0), picture_deviation(&other, 0), 0.01);
    host_close(&game);
}

static void check_motion_vectors(uint32_t waves) {
    host game;
    undine_ocean_def sea = swell_sea(1.5f, 5, 100);
    sea.current[0] = 0.7f;
    host_open(&game, &sea);
    game.def.motion_vectors = 1;
    game.def.waves = waves;
    host_set_quality(&game, &tank_quality);
    host_add_renderer(&game);
    un_gl_texture motion = game.color;
    motion = un_gl_texture_create(&game.gl, motion, NULL);
    un_gl_texture_attach(&game.gl, &motion, GL_COLOR_ATTACHMENT1, 0, 0);
    game.gl.DrawBuffers(2, (GLenum[]){GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1});
    host_aim(&game, 8.1, -58);
    const float *before = game.view.previous_view_projection;
    lens_matrix(&game.view, game.view.previous_view_projection);
    host_aim(&game, 8, -60);
    game.view.frame_seconds = 0.1f;
    game.view.output = UNDINE_OUTPUT_POSITION;
    host_draw(&game, 4, &drawn);
    ((PFNGLREADBUFFERPROC)game.context.load("glReadBuffer"))(GL_COLOR_ATTACHMENT1);
    game.gl.ReadPixels(0, 0, WIDTH, HEIGHT, GL_RGBA, GL_FLOAT, other.pixels);
    assert_ok(undine_world_set_time(game.world, 4));
    for (int i = 0; i < PIXELS; i += 53) {
        undine_sample water;
        double place[3] = {drawn.pixels[i][0], 99, drawn.pixels[i][2]};
        assert_ok(
            undine_surface_sample(undine_world_surface(game.world), game.water, place, &water, sizeof water, NULL));
        triple then = triple_add_scaled((triple){(float)place[0], 8 + drawn.pixels[i][1], (float)place[2]},
                                        triple_load(water.velocity), -0.1f);
        float w = before[3] * then.x + before[7] * then.y + before[11] * then.z + before[15];
        for (int axis = 0; axis < 2; axis++) {
            float clip =
                before[axis] * then.x + before[4 + axis] * then.y + before[8 + axis] * then.z + before[12 + axis];
            double now = axis == 0 ? (i % WIDTH + 0.5) / WIDTH : (floor((double)i / WIDTH) + 0.5) / HEIGHT;
            assert_true(fabs(other.pixels[i][axis] - (now - 0.5 - 0.5 * clip / w)) < 3e-4);
        }
    }
    host_close(&game);
}

TEST(motion_vectors_follow_the_camera_and_the_waters_own_velocity) {
    check_motion_vectors(UNDINE_WAVES_CPU);
    check_motion_vectors(UNDINE_WAVES_GPU);
}

TEST(an_orthographic_view_from_far_off_draws_the_surface_that_is_asked) {
    host game;
    undine_ocean_def sea = wind_sea(9, 3e5f);
    host_open(&game, &sea);
    host_set_quality(&game, &high_quality);
    host_add_renderer(&game);
    host_aim(&game, 600, -40);
    memcpy(game.view.projection, (float[16]){0.4f, 0, 0, 0, 0, 0.6f, 0, 0, 0, 0, -1e-3f, 0, 0, 0, -1, 1}, 64);
    game.view.output = UNDINE_OUTPUT_POSITION;
    host_draw(&game, 0, &drawn);
    assert_int_equal(picture_covered(&drawn), PIXELS);
    double squares = 0;
    for (int i = 0; i < PIXELS; i++) {
        squares +=
            pow(drawn.pixels[i][1] + 600.0 - undine_height(game.world, drawn.pixels[i][0], drawn.pixels[i][2]), 2);
    }
    assert_below(sqrt(squares / PIXELS), 0.015);
    host_close(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_screen_mirrors_what_it_shows_and_a_planar_picture_mirrors_more),
        cmocka_unit_test(shadows_and_the_cookie_darken_glints_scattering_foam_and_spray),
        cmocka_unit_test(a_shadow_has_no_caustics),
        cmocka_unit_test(the_hosts_ambient_occlusion_and_fog_apply),
        cmocka_unit_test(a_shifted_origin_shows_the_same_water_and_the_sun_may_change_each_frame),
        cmocka_unit_test(a_viewport_inside_a_larger_target_reads_its_own_part_of_the_scene),
        cmocka_unit_test(motion_vectors_follow_the_camera_and_the_waters_own_velocity),
        cmocka_unit_test(an_orthographic_view_from_far_off_draws_the_surface_that_is_asked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
