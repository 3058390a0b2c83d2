#include "viewer/flight.h"

#include <string.h>

#include <undine/query.h>

#include "stage/lens.h"
#include "stage/vector.h"

/// For a pixel of the pointer's way, at a field of view of 60 degrees.
#define RADIANS_PER_PIXEL 0.004
#define STEEPEST 1.55
#define FARTHEST_PICK 5000.0

static undine_view view_of(const undine_camera_def *camera, const float window[2]) {
    undine_view view = {0};
    lens_aim(&view, camera, window[0] / window[1], 0);
    return view;
}

static double axis_of(const input *state, int more, int less) {
    return (double)state->keys[more] - (double)state->keys[less];
}

bool flight_fly(flight *eye, const undine_world *world, const input *state, double seconds, bool has_keys,
                bool has_pointer) {
    eye->speed = fmin(fmax(eye->speed * pow(1.3, has_pointer ? state->wheel : 0), 0.2), 2000);
    double run = has_keys ? seconds * eye->speed * (input_has_shift(state) ? 5 : 1) : 0;
    const double steps[3] = {run * axis_of(state, GLFW_KEY_D, GLFW_KEY_A), run * axis_of(state, GLFW_KEY_E, GLFW_KEY_Q),
                             run * axis_of(state, GLFW_KEY_W, GLFW_KEY_S)};
    bool turns =
        has_pointer && state->buttons[GLFW_MOUSE_BUTTON_RIGHT] && (state->moved[0] != 0 || state->moved[1] != 0);
    if (!turns && steps[0] == 0 && steps[1] == 0 && steps[2] == 0) {
        return false;
    }
    undine_camera_def *camera = &eye->camera;
    *camera = lens_carry(camera, world);
    camera->body[0] = '\0';
    undine_view view = view_of(camera, eye->window);
    double turning = turns ? RADIANS_PER_PIXEL * (double)camera->fov / 60 : 0;
    double yaw = atan2((double)view.right[2], (double)-view.right[0]) - turning * state->moved[0];
    double pitch =
        fmin(fmax(asin(fmin(fmax((double)-view.back[1], -1), 1)) - turning * state->moved[1], -STEEPEST), STEEPEST);
    const double ahead[3] = {cos(pitch) * sin(yaw), sin(pitch), cos(pitch) * cos(yaw)};
    for (int axis = 0; axis < 3; axis++) {
        camera->up[axis] = axis == 1 ? 1 : 0;
        camera->position[axis] +=
            steps[0] * (double)view.right[axis] + steps[1] * (double)camera->up[axis] + steps[2] * ahead[axis];
        camera->target[axis] = camera->position[axis] + 20 * ahead[axis];
    }
    return true;
}

double flight_speed_for(const undine_camera_def *camera) {
    return 4 + fabs(camera->position[1] - camera->target[1]) / 4;
}

void flight_frame(flight *eye, const double middle[3], double radius) {
    undine_view view = view_of(&eye->seen, eye->window);
    const double way[3] = {-0.42 * (double)view.right[2], 0.91, 0.42 * (double)view.right[0]};
    undine_camera_def_init(&eye->camera, sizeof eye->camera);
    for (int axis = 0; axis < 3; axis++) {
        eye->camera.target[axis] = middle[axis];
        eye->camera.position[axis] = middle[axis] + (2.4 * radius + 2) * way[axis];
    }
    eye->speed = flight_speed_for(&eye->camera);
}

bool flight_project(const flight *eye, const double place[3], float pixel[2]) {
    undine_view view = view_of(&eye->seen, eye->window);
    triple from = {(float)(place[0] - view.origin[0]), (float)(place[1] - view.origin[1]),
                   (float)(place[2] - view.origin[2])};
    float depth = -triple_dot(from, triple_load(view.back));
    pixel[0] = eye->window[0] / 2 * (1 + view.projection[0] * triple_dot(from, triple_load(view.right)) / depth);
    pixel[1] = eye->window[1] / 2 * (1 - view.projection[5] * triple_dot(from, triple_load(view.up)) / depth);
    return depth > 0.05f;
}

void flight_ray(const flight *eye, const double pixel[2], double way[3]) {
    undine_view view = view_of(&eye->seen, eye->window);
    triple own = triple_scale(triple_load(view.right), (2 * (float)pixel[0] / eye->window[0] - 1) / view.projection[0]);
    own = triple_add_scaled(own, triple_load(view.up), (1 - 2 * (float)pixel[1] / eye->window[1]) / view.projection[5]);
    own = triple_unit(triple_add_scaled(own, triple_load(view.back), -1));
    memcpy(way, (const double[3]){(double)own.x, (double)own.y, (double)own.z}, sizeof(double[3]));
}

static void go_along(const double from[3], const double way[3], pick *found) {
    for (int axis = 0; axis < 3; axis++) {
        found->place[axis] = from[axis] + found->distance * way[axis];
    }
}

pick flight_pick(const flight *eye, const undine_world *world, const double pixel[2]) {
    const undine_surface *surface = undine_world_surface(world);
    const double *from = eye->seen.position;
    double way[3];
    undine_ray ray;
    flight_ray(eye, pixel, way);
    undine_ray_init(&ray, sizeof ray);
    memcpy(ray.origin, from, sizeof ray.origin);
    triple_store(ray.direction, (triple){(float)way[0], (float)way[1], (float)way[2]});
    undine_ray_cast(surface, &ray, NULL);
    pick found = {ray.hit_water.id != 0, ray.hit_water, .distance = 0.2};
    double farthest = found.has_hit ? (double)ray.hit_distance : FARTHEST_PICK;
    while (found.distance < farthest) {
        found.distance *= 1.004;
        undine_sample there = {.ground = NAN};
        go_along(from, way, &found);
        undine_surface_sample(surface, (undine_water){0}, found.place, &there, sizeof there, NULL);
        if (found.distance < farthest && found.place[1] < (double)there.ground) {
            return (pick){true, {0}, {found.place[0], (double)there.ground, found.place[2]}, found.distance};
        }
    }
    found.distance = found.has_hit ? farthest : (from[1] * way[1] < 0 ? fmin(-from[1] / way[1], 300) : 30);
    go_along(from, way, &found);
    return found;
}
