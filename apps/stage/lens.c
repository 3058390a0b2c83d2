#include "stage/lens.h"

#include <string.h>

#include "stage/vector.h"

#define NEAREST 0.05f

static triple right_of(triple back, triple up) {
    triple right = triple_cross(triple_unit(up), back);
    if (triple_length(right) < 1e-5f) {
        // It looks along its own up. Straight down that puts north at the top, as on a map.
        right = triple_cross(fabsf(back.z) < 0.9f ? (triple){0, 0, -1} : (triple){0, 1, 0}, back);
    }
    return triple_unit(right);
}

void lens_aim(undine_view *view, const undine_camera_def *camera, float aspect, float clearance) {
    const double *eye = camera->position;
    const double *target = camera->target;
    triple back =
        triple_unit((triple){(float)(eye[0] - target[0]), (float)(eye[1] - target[1]), (float)(eye[2] - target[2])});
    triple right = right_of(back, triple_load(camera->up));
    memcpy(view->eye, eye, sizeof view->eye);
    triple_store(view->back, back);
    triple_store(view->right, right);
    triple_store(view->up, triple_cross(back, right));

    // The far plane is at infinity, and the near plane as far out as the corners allow, for the precision of depth.
    float zoom = 1 / tanf(camera->fov * STAGE_RADIANS_PER_DEGREE / 2);
    float near = fmaxf(NEAREST, 0.5f * clearance / sqrtf(1 + (1 + aspect * aspect) / (zoom * zoom)));
    float projection[16] = {zoom / aspect, 0, 0, 0, 0, zoom, 0, 0, 0, 0, -1, -1, 0, 0, -2 * near, 0};
    memcpy(view->projection, projection, sizeof projection);
}
