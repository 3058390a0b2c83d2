#include "picture.h"

#include <stdio.h>

#include "stage/lens.h"

studio studio_open(const char *name, const char *const *changes, undine_output output, int width, int height) {
    bool has_foam = output == UNDINE_OUTPUT_FOAM || output == UNDINE_OUTPUT_COLOR;
    return studio_open_at(has_foam ? &quick_quality : &high_quality, name, changes, output, width, height);
}

studio studio_open_at(const stage_quality *quality, const char *name, const char *const *changes, undine_output output,
                      int width, int height) {
    studio room = {.scene = undine_scene_built_in(name, NULL), .width = width, .height = height};
    for (; *changes != NULL; changes++) {
        char path[64];
        snprintf(path, sizeof path, "%.*s", (int)strcspn(*changes, "="), *changes);
        assert_ok(undine_scene_set(room.scene, path, *changes + strlen(path) + 1, NULL));
    }
    undine_error error;
    room.world = undine_scene_create_world(room.scene, NULL, &error);
    room.set = stage_create(room.scene, room.world, &(stage_def){width, height, *quality, output, NULL, NULL}, &error);
    if (room.set == NULL) {
        fail_msg("%s", error.message);
    }
    assert_ok(undine_scene_camera_at(room.scene, 0, &room.camera, sizeof room.camera, NULL));
    room.pixels = calloc((size_t)width * height, sizeof room.pixels[0]);
    return room;
}

void studio_close(studio *room) {
    stage_destroy(room->set);
    undine_world_destroy(room->world);
    undine_scene_destroy(room->scene);
    free(room->pixels);
}

void studio_aim(studio *room, double x, double y, double z, double pitch, float fov) {
    triple way = triple_scale(triple_from_angles((float)(pitch * PI / 180), (float)(PI / 6)), 100);
    memcpy(room->camera.position, (double[]){x, y, z}, sizeof room->camera.position);
    memcpy(room->camera.target, (double[]){x + way.x, y + way.y, z + way.z}, sizeof room->camera.target);
    room->camera.fov = fov;
}

void studio_draw(studio *room, double time) {
    undine_error error;
    if (stage_draw(room->set, &room->camera, time, &error) != UNDINE_OK ||
        stage_read_linear(room->set, room->pixels[0], &error) != UNDINE_OK) {
        fail_msg("%s", error.message);
    }
}

triple studio_ray(const studio *room, int pixel) {
    undine_view view;
    lens_aim(&view, &room->camera, (float)room->width / (float)room->height, 0);
    int row = pixel / room->width;
    float x = ((float)(2 * (pixel % room->width) + 1) / (float)room->width - 1) / view.projection[0];
    float y = ((float)(2 * row + 1) / (float)room->height - 1) / view.projection[5];
    triple sideways = triple_add_scaled(triple_scale(triple_load(view.right), x), triple_load(view.up), y);
    return triple_unit(triple_add_scaled(sideways, triple_load(view.back), -1));
}

double studio_mean(const studio *room, int channel) {
    double sum = 0;
    for (int i = 0; i < room->width * room->height; i++) {
        sum += room->pixels[i][channel];
    }
    return sum / (room->width * room->height);
}
