// What moves: time, the helm, and the crates and splashes that clicks make. None of it is saved.
#include <math.h>
#include <stdio.h>
#include <string.h>

#include <undine/undine.h>

#include "viewer/viewer.h"

/// In seconds: a slower frame slows the world down, and a control takes this long to come to its key.
#define LONGEST_FRAME 0.3
#define CONTROL_LAG 0.25
/// In metres.
#define CRATE_SIDE 0.8f
#define RIPPLES_SIDE 48.0f

enum { MOST_STEPS = 12 };

static bool check_world(viewer *app, undine_status status) {
    return viewer_check(app, status, undine_world_error(app->work.world));
}

static undine_body boat_at_helm(const viewer *app) {
    return app->helm[0] != '\0' ? undine_body_find(app->work.world, app->helm) : (undine_body){0};
}

static void steer(viewer *app, double seconds) {
    const bool *keys = app->keys.keys;
    const int wanted[2] = {keys[GLFW_KEY_W] - keys[GLFW_KEY_S], keys[GLFW_KEY_D] - keys[GLFW_KEY_A]};
    for (int i = 0; i < 2; i++) {
        float aim = ui_wants_keys() || input_has_control(&app->keys) ? 0 : (float)wanted[i];
        app->controls[i] += (aim - app->controls[i]) * (float)(1 - exp(-seconds / CONTROL_LAG));
    }
    if (undine_body_steer(app->work.world, boat_at_helm(app), app->controls[0], app->controls[1]) != UNDINE_OK) {
        app->helm[0] = '\0';
    }
}

void viewer_advance(viewer *app, double seconds) {
    undine_world *world = app->work.world;
    undine_scene_def def;
    undine_scene_get(app->work.scene, &def, sizeof def, NULL);
    seconds = fmin(fmax(seconds, 1e-4), LONGEST_FRAME);
    if (undine_body_at(world, 0).id == 0 && undine_wake_at(world, 0).id == 0) {
        viewer_set_time(app, undine_world_time(world) + seconds);
        return;
    }
    steer(app, seconds);
    int steps = (int)fmin(ceil(seconds / def.step), MOST_STEPS);
    for (int i = 0; i < steps && !app->is_paused; i++) {
        undine_scene_steer(app->work.scene, world, boat_at_helm(app), NULL);
        app->is_paused = !check_world(app, undine_world_step(world, fmin(seconds / steps, def.step)));
    }
    app->is_stale = true;
}

void viewer_set_time(viewer *app, double time) {
    check_world(app, undine_world_set_time(app->work.world, time));
    app->is_stale = true;
}

void viewer_restart(viewer *app) {
    undine_world *world = app->work.world;
    undine_error error;
    for (int i = 0; i < app->crate_count && i < MOST_CRATES; i++) {
        undine_body_destroy(world, app->crates[i]);
    }
    app->crate_count = 0;
    undine_body body;
    for (uint32_t i = 0; (body = undine_body_at(world, i)).id != 0; i++) {
        undine_body_def def;
        undine_motion start;
        undine_body_get(world, body, &def, sizeof def, NULL);
        for (int axis = 0; axis < 4; axis++) {
            start.position[axis % 3] = def.position[axis % 3];
            start.velocity[axis % 3] = (double)def.velocity[axis % 3];
            start.angular_velocity[axis % 3] = (double)def.angular_velocity[axis % 3];
            start.rotation[axis] = (double)def.rotation[axis];
        }
        undine_bodies_teleport(world, &body, &start, 1, sizeof start);
    }
    viewer_set_time(app, 0);
    viewer_check(app, viewer_follow(app, &error), &error);
}

static double distance_to(const viewer *app, undine_body body) {
    undine_motion motion;
    undine_body_motion(app->work.world, body, &motion, NULL);
    return hypot(motion.position[0] - app->eye.seen.position[0], motion.position[2] - app->eye.seen.position[2]);
}

/// The selected boat, or else the nearest.
static undine_body choose_boat(const viewer *app) {
    undine_thing selected;
    undine_body best = {0};
    undine_body body;
    undine_scene_look_up(app->work.scene, app->selection, &selected, sizeof selected, NULL);
    for (uint32_t i = 0; (body = undine_body_at(app->work.world, i)).id != 0; i++) {
        undine_body_def def;
        undine_body_get(app->work.world, body, &def, sizeof def, NULL);
        if (def.boat_kind != UNDINE_BOAT_KIND_NONE && strcmp(def.name, selected.name) == 0) {
            return body;
        }
        best =
            def.boat_kind != UNDINE_BOAT_KIND_NONE && (best.id == 0 || distance_to(app, body) < distance_to(app, best))
                ? body
                : best;
    }
    return best;
}

static void chase(viewer *app, undine_body boat, const undine_body_def *def) {
    undine_body_info info;
    undine_hull_info hull = {0};
    undine_body_describe(app->work.world, boat, &info, sizeof info, NULL);
    undine_hull_describe(app->work.world, info.hull, &hull, sizeof hull, NULL);
    double length = (double)fmaxf(hull.high[0] - hull.low[0], hull.high[2] - hull.low[2]) + 1;
    double bow = (double)def->boat_bow * RADIANS_PER_DEGREE;
    undine_camera_def *camera = &app->eye.camera;
    undine_camera_def_init(camera, sizeof *camera);
    memcpy(camera->body, def->name, sizeof camera->body);
    memcpy(camera->position, (const double[3]){-1.5 * length * sin(bow), 0.6 * length, -1.5 * length * cos(bow)},
           sizeof camera->position);
    memcpy(camera->target, (const double[3]){length * sin(bow), 0, length * cos(bow)}, sizeof camera->target);
    camera->sway = 0.4f;
    app->is_stale = true;
}

void viewer_toggle_helm(viewer *app) {
    undine_error error;
    undine_body boat = choose_boat(app);
    undine_body_def def;
    if (app->helm[0] != '\0') {
        viewer_notice(app, 0, "'%s' sails by itself again", app->helm);
        viewer_check(app, undine_scene_release_helm(app->work.scene, app->work.world, app->helm, &error), &error);
        app->helm[0] = '\0';
    } else if (undine_body_get(app->work.world, boat, &def, sizeof def, NULL) == UNDINE_OK) {
        memcpy(app->helm, def.name, sizeof app->helm);
        app->controls[0] = app->controls[1] = 0;
        app->is_paused = false;
        chase(app, boat, &def);
        viewer_notice(app, 0, "at the helm of '%s': W and S drive, A and D steer, and B lets go", app->helm);
    } else {
        viewer_notice(app, COLOR_WARNING, "this scene has no boat: add a body, and set its boat.kind to motor");
    }
}

void viewer_use_camera(viewer *app, uint32_t index) {
    undine_camera_def *camera = &app->eye.camera;
    if (undine_scene_camera_at(app->work.scene, index, camera, sizeof *camera, NULL) == UNDINE_OK) {
        app->eye.speed = flight_speed_for(camera);
        app->is_stale = true;
        viewer_notice(app, 0, "camera '%s'", camera->name);
    }
}

/// Ripples need a patch. Where the scene has none, the viewer brings its own.
static bool provide_patch(viewer *app, const pick *at) {
    const undine_surface *surface = undine_world_surface(app->work.world);
    undine_wake_field field;
    for (uint32_t i = 0; undine_wake_field_at(surface, i, &field, sizeof field, NULL) == UNDINE_OK; i++) {
        double half = field.cell * field.resolution / 2;
        if (fmax(fabs(at->place[0] - field.corner[0] - half), fabs(at->place[2] - field.corner[1] - half)) <
            0.7 * half) {
            return true;
        }
    }
    undine_wake_def def;
    undine_wake_def_init(&def, sizeof def);
    def.resolution = 256;
    def.extent = RIPPLES_SIDE;
    def.center[0] = at->place[0];
    def.center[1] = at->place[2];
    snprintf(def.water, sizeof def.water, "%s", undine_water_name(surface, at->water));
    undine_wake_destroy(app->work.world, app->ripples);
    return check_world(app, undine_wake_create(app->work.world, &def, &app->ripples));
}

void viewer_splash(viewer *app, const pick *at) {
    undine_splash_def splash;
    undine_splash_def_init(&splash, sizeof splash);
    memcpy(splash.position, (const double[3]){at->place[0], at->place[1] + 0.5, at->place[2]}, sizeof splash.position);
    splash.radius = (float)fmin(0.6 + at->distance / 60, 3);
    if (at->water.id != 0 && provide_patch(app, at) &&
        check_world(app, undine_world_add_splash(app->work.world, &splash))) {
        viewer_notice(app, 0, "a splash in '%s'", undine_water_name(undine_world_surface(app->work.world), at->water));
    }
}

void viewer_drop_crate(viewer *app, const pick *at) {
    undine_world *world = app->work.world;
    undine_error error;
    undine_hull_def box;
    undine_body_def crate;
    undine_hull_def_init(&box, sizeof box);
    undine_body_def_init(&crate, sizeof crate);
    box.extent[0] = box.extent[2] = CRATE_SIDE;
    box.extent[1] = 0.75f * CRATE_SIDE;
    crate.density = 300;
    memcpy(crate.position, (const double[3]){at->place[0], at->place[1] + 2.5, at->place[2]}, sizeof crate.position);
    memcpy(crate.angular_velocity, (const float[3]){0.7f, (float)(app->crate_count % 5) - 2, 0.4f},
           sizeof crate.angular_velocity);
    if (!at->has_hit || (at->water.id != 0 && !provide_patch(app, at)) ||
        (app->crate_hull.id == 0 && !check_world(app, undine_hull_create(world, &box, &app->crate_hull)))) {
        return;
    }
    undine_body *slot = &app->crates[app->crate_count % MOST_CRATES];
    undine_body_destroy(world, app->crate_count++ >= MOST_CRATES ? *slot : (undine_body){0});
    if (check_world(app, undine_body_create(world, &crate, app->crate_hull, slot))) {
        viewer_notice(app, 0, "dropped a crate at (%.1f, %.1f)", at->place[0], at->place[2]);
    }
    viewer_check(app, viewer_follow(app, &error), &error);
}
