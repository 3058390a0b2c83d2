#include "game.h"

#include "stage/lens.h"

void host_open(host *game, const undine_ocean_def *sea) {
    *game = (host){.world = world_with(sea)};
    assert_ok(stage_context_open(&game->context, NULL));
    assert_ok(un_gl_load(&game->gl, game->context.load, NULL));
    game->gl.GenFramebuffers(1, &game->framebuffer);
    game->gl.BindFramebuffer(GL_FRAMEBUFFER, game->framebuffer);
    game->gl.Viewport(0, 0, WIDTH, HEIGHT);
    game->water = first_water(game->world);
    undine_look_def_init(&game->look, sizeof game->look);
    undine_renderer_def_init(&game->def, sizeof game->def);
    host_set_quality(game, &quick_quality);
    undine_view_init(&game->view, sizeof game->view);
    host_trace(game, &game->view, 0, &game->color, &game->depth);
    un_gl_texture_attach(&game->gl, &game->color, GL_COLOR_ATTACHMENT0, 0, 0);
    un_gl_texture_attach(&game->gl, &game->depth, GL_DEPTH_ATTACHMENT, 0, 0);
}

void host_set_quality(host *game, const stage_quality *quality) {
    assert_ok(stage_quality_apply(quality, &game->def, NULL));
}

static void add_renderer(host *game, undine_gl_loader load) {
    undine_error error;
    game->renderer = undine_renderer_create(game->world, &game->def, load, &error);
    if (game->renderer == NULL) {
        fail_msg("%s", error.message);
    }
}

void host_add_renderer(host *game) {
    add_renderer(game, game->context.load);
}

void host_add_metered_renderer(host *game, gl_disguise disguise) {
    undine_renderer_destroy(game->renderer);
    add_renderer(game, gl_meter_start(game->context.load, disguise));
}

void host_close(host *game) {
    undine_renderer_destroy(game->renderer);
    assert_ok(un_gl_check(&game->gl, "testing", NULL));
    undine_world_destroy(game->world);
    stage_context_close(&game->context);
}

void host_open_tank(host *game, float wind) {
    undine_ocean_def sea = wind_sea(wind, 3000);
    host_open(game, &sea);
    host_set_quality(game, &tank_quality);
    game->boxes[game->box_count++] = (box){{-90, -3, -90}, {90, -2, 90}, 0};
    undine_look_def *look = &game->look;
    memset(look->absorption, 0, sizeof look->absorption);
    memset(look->scattering, 0, sizeof look->scattering);
    look->reflection_enabled = look->highlight_enabled = look->caustics_enabled = look->edge_enabled = 0;
    look->foam_enabled = 0;
    memset(game->view.sun_irradiance, 0, sizeof game->view.sun_irradiance);
    memset(game->view.sky_color, 0, sizeof game->view.sky_color);
    host_aim(game, 4, -35);
}

void host_aim(host *game, double y, float pitch) {
    triple back = triple_from_angles(-pitch * STAGE_RADIANS_PER_DEGREE, 0);
    game->view.eye[1] = y;
    triple_store(game->view.back, back);
    triple_store(game->view.up, (triple){0, back.z, -back.y});
}

host_ray host_ray_at(const undine_view *view, int pixel) {
    int row = pixel / WIDTH;
    float x = ((float)(2 * (pixel % WIDTH) + 1) / WIDTH - 1) / view->projection[0];
    float y = ((float)(2 * row + 1) / HEIGHT - 1) / view->projection[5];
    triple sideways = triple_add_scaled(triple_scale(triple_load(view->right), x), triple_load(view->up), y);
    triple eye = {(float)view->eye[0], (float)view->eye[1], (float)view->eye[2]};
    triple ahead = triple_scale(triple_load(view->back), -1);
    return view->projection[11] == 0 ? (host_ray){triple_add(eye, sideways), ahead}
                                     : (host_ray){eye, triple_unit(triple_add(ahead, sideways))};
}

triple host_ray_reach(host_ray ray, float y) {
    return triple_add_scaled(ray.start, ray.way, (y - ray.start.y) / ray.way.y);
}

static float distance_to(const box *solid, host_ray ray, float lowest) {
    float start[3];
    float way[3];
    triple_store(start, ray.start);
    triple_store(way, ray.way);
    float enters = 0;
    float leaves = INFINITY;
    for (int axis = 0; axis < 3; axis++) {
        float low = (fmaxf(solid->low[axis], axis == 1 ? lowest : -INFINITY) - start[axis]) / way[axis];
        float high = (solid->high[axis] - start[axis]) / way[axis];
        enters = fmaxf(enters, fminf(low, high));
        leaves = fminf(leaves, fmaxf(low, high));
    }
    return enters < leaves && solid->high[1] > lowest ? enters : INFINITY;
}

static float stored_depth(const undine_view *view, triple place) {
    float m[16];
    lens_matrix(view, m);
    float depth = (m[2] * place.x + m[6] * place.y + m[10] * place.z + m[14]) /
                  (m[3] * place.x + m[7] * place.y + m[11] * place.z + m[15]);
    return view->depth_from_zero != 0 ? depth : 0.5f + 0.5f * depth;
}

void host_trace(const host *game, const undine_view *view, float lowest, un_gl_texture *color, un_gl_texture *depth) {
    static picture colors;
    static float depths[PIXELS];
    colors = (picture){{{0}}};
    for (int i = 0; i < PIXELS; i++) {
        host_ray ray = host_ray_at(view, i);
        float nearest = INFINITY;
        depths[i] = view->reversed_depth != 0 ? 0 : 1;
        for (const box *solid = game->boxes; solid < game->boxes + game->box_count; solid++) {
            float distance = distance_to(solid, ray, lowest);
            if (distance < nearest) {
                triple place = triple_add_scaled(ray.start, ray.way, distance);
                nearest = distance;
                triple_store(colors.pixels[i], (triple){100 + place.z, solid->mark, 100});
                depths[i] = stored_depth(view, place);
            }
        }
    }
    un_gl_texture shape = {.target = GL_TEXTURE_2D, .format = GL_RGBA32F, .width = WIDTH, .height = HEIGHT};
    *color = un_gl_texture_create(&game->gl, shape, colors.pixels);
    shape.format = GL_DEPTH_COMPONENT32F;
    *depth = un_gl_texture_create(&game->gl, shape, depths);
}

void host_draw(host *game, double time, picture *drawn) {
    const un_gl *gl = &game->gl;
    un_gl_texture_destroy(gl, &game->color);
    un_gl_texture_destroy(gl, &game->depth);
    host_trace(game, &game->view, -INFINITY, &game->color, &game->depth);
    un_gl_texture_attach(gl, &game->color, GL_COLOR_ATTACHMENT0, 0, 0);
    un_gl_texture_attach(gl, &game->depth, GL_DEPTH_ATTACHMENT, 0, 0);
    game->view.scene_color = game->box_count > 0 ? game->color.name : 0;
    game->view.scene_depth = game->box_count > 0 ? game->depth.name : 0;
    undine_error error;
    assert_ok(undine_water_set_look(game->world, game->water, &game->look));
    if (undine_renderer_draw(game->renderer, time, &game->view, &error) != UNDINE_OK ||
        un_gl_check(gl, "drawing", &error) != UNDINE_OK) {
        fail_msg("%s", error.message);
    }
    gl->ReadPixels(0, 0, WIDTH, HEIGHT, GL_RGBA, GL_FLOAT, drawn->pixels);
    assert_true(isfinite(picture_mean(drawn, 0) + picture_mean(drawn, 1) + picture_mean(drawn, 2)));
}

double picture_mean(const picture *drawn, int channel) {
    double sum = 0;
    for (int i = 0; i < PIXELS; i++) {
        sum += drawn->pixels[i][channel];
    }
    return sum / PIXELS;
}

double picture_deviation(const picture *drawn, int channel) {
    double mean = picture_mean(drawn, channel);
    double sum = 0;
    for (int i = 0; i < PIXELS; i++) {
        sum += pow(drawn->pixels[i][channel] - mean, 2);
    }
    return sqrt(sum / PIXELS);
}

double picture_difference(const picture *one, const picture *other, int channel) {
    double sum = 0;
    for (int i = 0; i < PIXELS; i++) {
        sum += pow(one->pixels[i][channel] - other->pixels[i][channel], 2);
    }
    return sqrt(sum / PIXELS);
}

int picture_covered(const picture *drawn) {
    int count = 0;
    for (int i = 0; i < PIXELS; i++) {
        count += drawn->pixels[i][3] > 0 ? 1 : 0;
    }
    return count;
}
