#include "stage/lens.h"

#include <string.h>

#include <undine/query.h>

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
    memcpy(view->origin, eye, sizeof view->origin);
    memset(view->eye, 0, sizeof view->eye);
    triple_store(view->back, back);
    triple_store(view->right, right);
    triple_store(view->up, triple_cross(back, right));

    // The far plane is at infinity, and the near plane as far out as the corners allow, for the precision of depth.
    float zoom = 1 / tanf(camera->fov * STAGE_RADIANS_PER_DEGREE / 2);
    float near = fmaxf(NEAREST, 0.5f * clearance / sqrtf(1 + (1 + aspect * aspect) / (zoom * zoom)));
    near = camera->lens_distance > 0 ? (float)camera->lens_distance : near;
    float projection[16] = {zoom / aspect, 0, 0, 0, 0, zoom, 0, 0, 0, 0, -1, -1, 0, 0, -2 * near, 0};
    memcpy(view->projection, projection, sizeof projection);
}

void lens_add_margin(undine_view *view, float share) {
    view->projection[5] /= 1 + share;
    view->projection[9] = -share / (1 + share);
}

void lens_matrix(const undine_view *view, float matrix[16]) {
    triple eye = {(float)view->eye[0], (float)view->eye[1], (float)view->eye[2]};
    const float *p = view->projection;
    for (int row = 0; row < 4; row++) {
        triple sum =
            triple_add_scaled(triple_scale(triple_load(view->right), p[row]), triple_load(view->up), p[4 + row]);
        sum = triple_add_scaled(sum, triple_load(view->back), p[8 + row]);
        matrix[row] = sum.x;
        matrix[4 + row] = sum.y;
        matrix[8 + row] = sum.z;
        matrix[12 + row] = p[12 + row] - triple_dot(sum, eye);
    }
}

undine_camera_def lens_carry(const undine_camera_def *camera, const undine_world *world) {
    undine_camera_def carried = *camera;
    undine_body body = camera->body[0] != '\0' ? undine_body_find(world, camera->body) : (undine_body){0};
    undine_motion motion;
    undine_body_def def;
    if (undine_body_motion(world, body, &motion, NULL) != UNDINE_OK ||
        undine_body_get(world, body, &def, sizeof def, NULL) != UNDINE_OK) {
        return carried;
    }
    rotation turn = rotation_load(motion.rotation);
    if (camera->ride != UNDINE_CAMERA_RIDE_FIXED) {
        // The twist about the vertical, of which a body that lies keel up has next to none.
        bool turns = camera->ride == UNDINE_CAMERA_RIDE_LEVEL && hypotf(turn.axis.y, turn.real) > 1e-3f;
        turn = turns ? rotation_unit((triple){0, turn.axis.y, 0}, turn.real) : (rotation){triple_of(0), 1};
        motion.position[1] = def.position[1] + (double)camera->sway * (motion.position[1] - def.position[1]);
    }
    point_carry(carried.position, motion.position, turn);
    point_carry(carried.target, motion.position, turn);
    triple_store(carried.up, rotation_apply(turn, triple_load(camera->up)));
    return carried;
}

float lens_clearance(const undine_surface *surface, double eye_height) {
    double clearance = 1000;
    undine_water_info state;
    for (uint32_t i = 0;
         undine_water_describe(surface, undine_water_at(surface, i), &state, sizeof state, NULL) == UNDINE_OK; i++) {
        clearance = fmin(clearance, eye_height - (double)state.highest_crest);
    }
    return (float)clearance;
}

bool lens_looks_the_same_way(const undine_view *one, const undine_view *other) {
    bool same = one->projection[5] == other->projection[5];
    for (int axis = 0; axis < 3; axis++) {
        same = same && one->back[axis] == other->back[axis] && one->up[axis] == other->up[axis];
    }
    return same;
}

float lens_diving_gain(const undine_surface *surface, const double eye[3]) {
    undine_sample there;
    undine_water_info state;
    if (undine_surface_sample(surface, (undine_water){0}, eye, &there, sizeof there, NULL) != UNDINE_OK ||
        undine_water_describe(surface, there.water, &state, sizeof state, NULL) != UNDINE_OK) {
        return 1;
    }
    float level = state.type == UNDINE_WATER_RIVER ? there.height : state.level;
    return exp2f(fminf(fmaxf((float)((double)level - eye[1]) / 8, 0), 1));
}
