#include "shot.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include <undine/undine.h>

static void cross(const float a[3], const float b[3], float unit[3]) {
    for (int i = 0; i < 3; i++) {
        unit[i] = a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3];
    }
    float length = hypotf(hypotf(unit[0], unit[1]), unit[2]);
    for (int i = 0; i < 3; i++) {
        unit[i] /= length;
    }
}

static void aim(undine_view *view, const undine_camera_def *camera) {
    float away[3];
    for (int i = 0; i < 3; i++) {
        view->eye[i] = camera->position[i];
        away[i] = (float)(camera->position[i] - camera->target[i]);
    }
    cross(camera->up, away, view->right);
    cross(away, view->right, view->up);
    cross(view->right, view->up, view->back);
    view->projection[5] = 1 / tanf(camera->fov * 3.1415927f / 360);
    view->projection[0] = view->projection[5] * SHOT_HEIGHT / SHOT_WIDTH;
}

static void report(const undine_world *world) {
    undine_body_def def;
    undine_motion motion;
    for (uint32_t i = 0; undine_body_get(world, undine_body_at(world, i), &def, sizeof def, NULL) == UNDINE_OK; i++) {
        undine_body_motion(world, undine_body_at(world, i), &motion, NULL);
        printf("%s %.4f %.4f %.4f\n", def.name, motion.position[0], motion.position[1], motion.position[2]);
    }
    printf("hash %016" PRIx64 "\n", undine_world_hash(world));
}

bool shot_prepare(shot *it, const char *scene_path, double seconds, undine_error *error) {
    undine_scene *scene = undine_scene_load(scene_path, error);
    it->world = scene != NULL ? undine_scene_create_world(scene, NULL, error) : NULL;
    if (it->world != NULL) {
        undine_scene_def settings;
        undine_camera_def camera;
        undine_scene_get(scene, &settings, sizeof settings, NULL);
        undine_scene_camera_at(scene, 0, &camera, sizeof camera, NULL);
        while (undine_world_time(it->world) < seconds) {
            undine_scene_steer(scene, it->world, (undine_body){0}, NULL);
            undine_world_step(it->world, settings.step);
        }
        report(it->world);
        undine_renderer_def_init(&it->quality, sizeof it->quality);
        undine_renderer_def_preset(&it->quality, "medium", NULL);
        undine_view_init(&it->view, sizeof it->view);
        aim(&it->view, &camera);
    }
    undine_scene_destroy(scene);
    return it->world != NULL;
}

bool shot_write(const char *path, const float *pixels, bool is_bottom_first) {
    FILE *file = fopen(path, "wb");
    if (file == NULL) {
        return false;
    }
    fprintf(file, "P6\n%d %d\n255\n", SHOT_WIDTH, SHOT_HEIGHT);
    for (int i = 0; i < 3 * SHOT_WIDTH * SHOT_HEIGHT; i++) {
        int row = is_bottom_first ? SHOT_HEIGHT - 1 - i / 3 / SHOT_WIDTH : i / 3 / SHOT_WIDTH;
        float light = fmaxf(pixels[4 * (row * SHOT_WIDTH + i / 3 % SHOT_WIDTH) + i % 3], 0);
        fputc((int)lroundf(255 * powf(1 - expf(-1.5f * light), 1 / 2.2f)), file);
    }
    return fclose(file) == 0;
}
