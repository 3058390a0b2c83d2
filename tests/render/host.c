// The renderer as a guest in someone else's context.
#include "game.h"

enum { UNITS = 16 };

static void open_host(host *game) {
    undine_ocean_def sea = preset_sea("storm");
    host_open(game, &sea);
    game->view.eye[1] = 9;
}

static void clear(const host *game, float depth) {
    game->gl.ClearBufferfv(GL_COLOR, 0, (const float[4]){0});
    game->gl.ClearBufferfv(GL_DEPTH, 0, &depth);
}

static void draw(const host *game, float far_depth, picture *drawn) {
    clear(game, far_depth);
    assert_ok(undine_renderer_draw(game->renderer, 7, &game->view, NULL));
    game->gl.ReadPixels(0, 0, WIDTH, HEIGHT, GL_RGBA, GL_FLOAT, drawn->pixels);
}

static const GLenum awkward_switches[] = {GL_BLEND, GL_CULL_FACE, GL_STENCIL_TEST, GL_RASTERIZER_DISCARD,
                                          GL_POLYGON_OFFSET_FILL};

static void make_state_awkward(const host *game) {
    const un_gl *gl = &game->gl;
    for (size_t i = 0; i < COUNT_OF(awkward_switches); i++) {
        gl->Enable(awkward_switches[i]);
    }
    GLuint buffer = 0;
    GLuint sampler = 0;
    gl->GenBuffers(1, &buffer);
    gl->BindBuffer(GL_PIXEL_UNPACK_BUFFER, buffer);
    gl->BufferData(GL_PIXEL_UNPACK_BUFFER, 4096, NULL, GL_STATIC_DRAW);
    gl->BindBuffer(GL_ARRAY_BUFFER, buffer);
    gl->BindBufferRange(GL_UNIFORM_BUFFER, 1, buffer, 1024, 512);
    ((PFNGLGENSAMPLERSPROC)game->context.load("glGenSamplers"))(1, &sampler);
    for (GLuint unit = 0; unit < UNITS; unit++) {
        gl->BindSampler(unit, sampler);
    }
    gl->ActiveTexture(GL_TEXTURE7);
    gl->PixelStorei(GL_UNPACK_SKIP_ROWS, 3);
    gl->BlendFuncSeparate(GL_DST_COLOR, GL_ZERO, GL_ZERO, GL_SRC_ALPHA);
    gl->BlendEquationSeparate(GL_FUNC_SUBTRACT, GL_MIN);
    gl->FrontFace(GL_CW);
    gl->DepthFunc(GL_NEVER);
    gl->DepthMask(GL_FALSE);
    gl->ColorMask(GL_FALSE, GL_TRUE, GL_FALSE, GL_FALSE);
}

typedef struct state_dump {
    GLint general[32][4];
    GLint blocks[4][2];
    GLint units[UNITS][4];
} state_dump;

static state_dump dump_state(const un_gl *gl) {
    static const GLenum general[] = {GL_ACTIVE_TEXTURE,
                                     GL_BLEND,
                                     GL_CULL_FACE,
                                     GL_STENCIL_TEST,
                                     GL_RASTERIZER_DISCARD,
                                     GL_POLYGON_OFFSET_FILL,
                                     GL_DEPTH_TEST,
                                     GL_DITHER,
                                     GL_SCISSOR_TEST,
                                     GL_DEPTH_FUNC,
                                     GL_DEPTH_WRITEMASK,
                                     GL_COLOR_WRITEMASK,
                                     GL_FRONT_FACE,
                                     GL_VIEWPORT,
                                     GL_CURRENT_PROGRAM,
                                     GL_VERTEX_ARRAY_BINDING,
                                     GL_ARRAY_BUFFER_BINDING,
                                     GL_UNIFORM_BUFFER_BINDING,
                                     GL_PIXEL_UNPACK_BUFFER_BINDING,
                                     GL_UNPACK_SKIP_ROWS,
                                     GL_UNPACK_ROW_LENGTH,
                                     GL_DRAW_FRAMEBUFFER_BINDING,
                                     GL_READ_FRAMEBUFFER_BINDING,
                                     GL_BLEND_SRC_RGB,
                                     GL_BLEND_DST_ALPHA,
                                     GL_BLEND_EQUATION_RGB,
                                     GL_DRAW_BUFFER0};
    static const GLenum of_unit[] = {GL_TEXTURE_BINDING_2D, GL_TEXTURE_BINDING_2D_ARRAY, GL_TEXTURE_BINDING_CUBE_MAP,
                                     GL_SAMPLER_BINDING};
    state_dump dump = {{{0}}, {{0}}, {{0}}};
    for (size_t i = 0; i < COUNT_OF(general); i++) {
        gl->GetIntegerv(general[i], dump.general[i]);
    }
    for (GLuint i = 0; i < 4; i++) {
        gl->GetIntegeri_v(GL_UNIFORM_BUFFER_BINDING, i, &dump.blocks[i][0]);
        gl->GetIntegeri_v(GL_UNIFORM_BUFFER_START, i, &dump.blocks[i][1]);
    }
    for (GLuint i = 0; i < 4 * UNITS; i++) {
        gl->ActiveTexture(GL_TEXTURE0 + i / 4);
        gl->GetIntegerv(of_unit[i % 4], &dump.units[i / 4][i % 4]);
    }
    gl->ActiveTexture((GLenum)dump.general[0][0]);
    return dump;
}

TEST(the_hosts_state_changes_no_pixel_and_is_left_as_it_was) {
    static picture pictures[2];
    for (int awkward = 0; awkward < 2; awkward++) {
        host game;
        open_host(&game);
        // With a bottom and spray, so that every pass runs.
        host_set_quality(&game, &tank_quality);
        game.boxes[game.box_count++] = (box){{-40, -9, -40}, {40, -5, 0}, 0};
        un_gl_texture scene[2];
        host_trace(&game, &game.view, -9, &scene[0], &scene[1]);
        game.view.scene_color = scene[0].name;
        game.view.scene_depth = scene[1].name;
        if (awkward) {
            make_state_awkward(&game);
        }
        state_dump before = dump_state(&game.gl);
        host_add_renderer(&game);
        assert_ok(undine_renderer_draw(game.renderer, 7, &game.view, NULL));
        state_dump after = dump_state(&game.gl);
        assert_memory_equal(&before, &after, sizeof before);
        game.gl.ReadPixels(0, 0, WIDTH, HEIGHT, GL_RGBA, GL_FLOAT, pictures[awkward].pixels);
        host_close(&game);
    }
    assert_int_equal(picture_covered(&pictures[0]), WIDTH * HEIGHT / 2);
    assert_memory_equal(&pictures[0], &pictures[1], sizeof pictures[0]);
}

TEST(the_hosts_scissor_and_depth_hide_the_water) {
    static picture drawn;
    host game;
    open_host(&game);
    host_add_renderer(&game);
    draw(&game, 0.5f, &drawn); // a wall 0.2 m from the eye
    assert_int_equal(picture_covered(&drawn), 0);
    clear(&game, 1);
    game.gl.Enable(GL_SCISSOR_TEST);
    ((PFNGLSCISSORPROC)game.context.load("glScissor"))(0, 0, 10, 5);
    draw(&game, 1, &drawn);
    assert_int_equal(picture_covered(&drawn), 50);
    host_close(&game);
}

TEST(each_convention_of_depth_shows_the_same_surface_to_the_horizon) {
    // From 0.1 m to 100 m or to infinity: the projection's two terms for depth.
    static const struct {
        uint32_t reversed, from_zero;
        float scale, offset;
    } conventions[] = {{0, 0, -1, -0.2f}, {0, 0, -1.002002f, -0.2002002f},
                       {1, 0, 1, 0.2f},   {1, 0, 1.002002f, 0.2002002f},
                       {1, 1, 0, 0.1f},   {1, 1, 0.001001f, 0.1001001f}};
    static picture pictures[2];
    host game;
    open_host(&game);
    host_add_renderer(&game);
    game.view.output = UNDINE_OUTPUT_POSITION;
    for (size_t c = 0; c < COUNT_OF(conventions) && !(conventions[c].from_zero && game.gl.embedded); c++) {
        if (conventions[c].from_zero) {
            ((PFNGLCLIPCONTROLPROC)game.context.load("glClipControl"))(GL_LOWER_LEFT, GL_ZERO_TO_ONE);
        }
        game.view.reversed_depth = conventions[c].reversed;
        game.view.depth_from_zero = conventions[c].from_zero;
        game.view.projection[10] = conventions[c].scale;
        game.view.projection[14] = conventions[c].offset;
        draw(&game, conventions[c].reversed ? 0 : 1, &pictures[c > 0]);
        assert_int_equal(picture_covered(&pictures[c > 0]), WIDTH * HEIGHT / 2);
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            assert_true(pictures[0].pixels[i][2] < -90 ||
                        fabsf(pictures[c > 0].pixels[i][2] - pictures[0].pixels[i][2]) < 0.01f);
        }
    }
    host_close(&game);
}

static long allocations;

static void *count_allocation(void *context, size_t bytes) {
    (void)context;
    allocations++;
    return malloc(bytes);
}

static void release_allocation(void *context, void *memory) {
    (void)context;
    free(memory);
}

static void count_batch(void *batches, undine_task *task, void *work, uint32_t count) {
    ++*(long *)batches;
    for (uint32_t i = 0; i < count; i++) {
        task(work, i);
    }
}

TEST(two_distant_cameras_take_turns_without_replaying_or_allocating) {
    static picture pictures[2];
    host game;
    open_host(&game);
    long batches = 0;
    undine_world_def def;
    undine_world_def_init(&def, sizeof def);
    def.allocator = &(undine_allocator){count_allocation, release_allocation, NULL};
    def.jobs = &(undine_jobs){count_batch, &batches};
    undine_world_destroy(game.world);
    game.world = undine_world_create(&def, NULL);
    undine_ocean_def sea = preset_sea("storm");
    assert_ok(undine_ocean_create(game.world, &sea, NULL));
    game.view.scene_depth = game.depth.name;
    host_add_renderer(&game);
    for (uint32_t turn = 0; turn < 4; turn++) {
        batches = allocations = 0;
        game.view.camera = turn % 2;
        game.view.eye[0] = 5000.0 * game.view.camera;
        draw(&game, 1, &pictures[turn / 2]);
        assert_true(turn < 2 ? batches > 100 : batches == 0 && allocations == 0);
    }
    assert_memory_equal(&pictures[0], &pictures[1], sizeof pictures[0]);
    host_close(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hosts_state_changes_no_pixel_and_is_left_as_it_was),
        cmocka_unit_test(the_hosts_scissor_and_depth_hide_the_water),
        cmocka_unit_test(each_convention_of_depth_shows_the_same_surface_to_the_horizon),
        cmocka_unit_test(two_distant_cameras_take_turns_without_replaying_or_allocating),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
