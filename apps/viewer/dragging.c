// Draws the grips, and drags them.
#include <math.h>
#include <string.h>

#include "viewer/grips.h"

/// In pixels: how far a bed's grip hangs under the water at the least.
#define LEAST_HANG 13.0f

static const uint32_t colors[] = {[GRIP_PLACE] = 0xFFFFFFFF, [GRIP_CENTER] = 0xFFFFFFFF, [GRIP_RADIUS] = 0xFFFFB040,
                                  [GRIP_WIDTH] = 0xFFFFB040, [GRIP_CORNER] = 0xFFFFB040, [GRIP_BED] = 0xFF3080E0};

static const char *const hints[] = {[GRIP_PLACE] = "move; with Shift, up and down",
                                    [GRIP_CENTER] = "move",
                                    [GRIP_RADIUS] = "radius",
                                    [GRIP_WIDTH] = "width",
                                    [GRIP_CORNER] = "size",
                                    [GRIP_BED] = "drag down to deepen the bed"};

static bool find_dot(const viewer *app, const grip *own, float pixel[2]) {
    bool is_seen = flight_project(&app->eye, own->place, pixel);
    pixel[1] += own->kind == GRIP_BED ? LEAST_HANG : 0;
    return is_seen;
}

static void draw_line(const viewer *app, const double from[3], const double to[3], uint32_t color) {
    float ends[2][2];
    if (flight_project(&app->eye, from, ends[0]) && flight_project(&app->eye, to, ends[1])) {
        ui_draw_line(ends[0], ends[1], color & 0xA0FFFFFF);
    }
}

static void draw_ring(const viewer *app, const grip *own) {
    enum { SEGMENTS = 48 };
    double radius = own->place[0] - own->base[0];
    double ends[2][3];
    for (int i = 0; i < 2 * SEGMENTS; i++) {
        int corner = (i + 1) / 2;
        double turn = 360 * RADIANS_PER_DEGREE * corner / SEGMENTS;
        memcpy(ends[i % 2],
               (const double[3]){own->base[0] + radius * cos(turn), own->base[1], own->base[2] + radius * sin(turn)},
               sizeof ends[0]);
        if (i % 2 == 1) {
            draw_line(app, ends[0], ends[1], colors[GRIP_RADIUS]);
        }
    }
}

/// Corners come in fours, after their centre.
static void draw_lines(const viewer *app, const grip *list, size_t count) {
    const grip *before = NULL;
    for (const grip *own = list; own < list + count; own++) {
        if (own->kind == GRIP_RADIUS) {
            draw_ring(app, own);
        } else if (own->kind == GRIP_CORNER) {
            draw_line(app, own->place, own[own[-1].kind == GRIP_CORNER ? -1 : 3].place, colors[own->kind]);
        } else if (own->kind == GRIP_WIDTH || own->kind == GRIP_BED) {
            draw_line(app, own->place, own->base, colors[own->kind]);
        } else if (strcmp(own->key, "position") == 0) {
            draw_line(app, (before != NULL ? before : own)->place, own->place, colors[own->kind]);
            before = own;
        }
    }
}

/// Where the pointer has taken the held grip: over the level, or straight up and down.
static void find_dragged(const viewer *app, bool is_upright, double place[3]) {
    const grip *held = &app->held;
    const double *eye = app->eye.seen.position;
    const double pixel[2] = {app->keys.pointer[0] + app->held_offset[0], app->keys.pointer[1] + app->held_offset[1]};
    double distance = hypot(hypot(held->place[0] - eye[0], held->place[2] - eye[2]), held->place[1] - eye[1]);
    memcpy(place, held->place, sizeof held->place);
    if (is_upright) {
        float start[2];
        flight_project(&app->eye, held->place, start);
        // From far off, a pixel's true height would be too coarse for a bed.
        double metres = distance * (double)app->eye.seen.fov * RADIANS_PER_DEGREE / (double)app->eye.window[1];
        place[1] += ((double)start[1] - pixel[1]) * fmin(metres, held->kind == GRIP_BED ? 0.03 : 0.15);
        return;
    }
    double way[3];
    flight_ray(&app->eye, pixel, way);
    double run = (held->place[1] - eye[1]) / way[1];
    run = run > 0 ? fmin(run, 6 * distance) : 6 * distance;
    place[0] = eye[0] + run * way[0];
    place[2] = eye[2] + run * way[2];
}

/// Returns how many numbers the grip's setting has.
static uint32_t values_of(const viewer *app, const double place[3], double values[3]) {
    const grip *held = &app->held;
    undine_thing thing;
    char holder[SESSION_ADDRESS_BYTES];
    grips_holder(held->address, holder);
    undine_scene_look_up(app->work.scene, held->kind == GRIP_BED ? holder : held->address, &thing, sizeof thing, NULL);
    const double from[2] = {place[0] - held->base[0], place[2] - held->base[2]};
    double turn = thing_numbers(&thing, "rotation", NULL) * RADIANS_PER_DEGREE;
    memcpy(values, place, sizeof(double[3]));
    switch (held->kind) {
    case GRIP_PLACE:
        return 3;
    case GRIP_CENTER:
        values[1] = place[2];
        return 2;
    case GRIP_CORNER:
        values[0] = fmax(2 * fabs(from[0] * cos(turn) - from[1] * sin(turn)), 0.2);
        values[1] = fmax(2 * fabs(from[0] * sin(turn) + from[1] * cos(turn)), 0.2);
        return 2;
    case GRIP_BED:
        values[0] = fmax(held->base[1] - place[1], 0.05) - thing_numbers(&thing, "depth", NULL);
        return 1;
    default:
        values[0] = fmax((held->kind == GRIP_WIDTH ? 2 : 1) * hypot(from[0], from[1]), 0.2);
        return 1;
    }
}

static void drag(viewer *app) {
    grip *held = &app->held;
    double place[3];
    double values[3];
    find_dragged(app, held->kind == GRIP_BED || (held->kind == GRIP_PLACE && input_has_shift(&app->keys)), place);
    uint32_t count = values_of(app, place, values);
    for (uint32_t i = 0; i < count; i++) {
        values[i] = round(100 * values[i]) / 100;
    }
    if (app->keys.moved[0] != 0 || app->keys.moved[1] != 0) {
        viewer_set_numbers(app, held->address, held->key, values, count);
    }
    un_buffer label = {0};
    un_buffer_print(&label, "%s ", held->key);
    things_add_numbers(&label, values, count);
    ui_draw_label((const float[2]){(float)app->keys.pointer[0] + 18, (float)app->keys.pointer[1] + 14},
                  label.failed ? "" : label.data);
    un_buffer_free(&label);
}

/// Returns the one under the pointer. Where they crowd, one that moves its thing lies on top.
static const grip *draw_dots(const viewer *app, const grip *list, size_t count) {
    const grip *hovered = NULL;
    float nearest = ui_wants_pointer() ? -GRIP_REACH : GRIP_REACH;
    for (size_t i = 0; i < 2 * count; i++) {
        bool is_top_layer = i >= count;
        const grip *own = &list[is_top_layer ? i - count : i];
        bool moves = own->kind == GRIP_PLACE || own->kind == GRIP_CENTER;
        float pixel[2];
        if (moves != is_top_layer || !find_dot(app, own, pixel)) {
            continue;
        }
        ui_draw_dot(pixel, moves ? 5.5f : 3.5f,
                    moves && strcmp(own->address, app->selection) == 0 ? 0xFF30E0FF : colors[own->kind]);
        float distance = input_distance_to(&app->keys, pixel) - (moves ? 2.0f : 0);
        hovered = distance < nearest ? own : hovered;
        nearest = fminf(distance, nearest);
    }
    return hovered;
}

bool viewer_draw_grips(viewer *app) {
    un_buffer grips = {0};
    size_t count = 0;
    const grip *list = grips_gather(app, &grips, &count);
    draw_lines(app, list, count);
    const grip *hovered = draw_dots(app, list, count);
    float pixel[2];
    if (app->held.kind != GRIP_NONE) {
        drag(app);
        app->held.kind = app->keys.buttons[GLFW_MOUSE_BUTTON_LEFT] ? app->held.kind : GRIP_NONE;
    } else if (hovered != NULL && flight_project(&app->eye, hovered->place, pixel)) {
        ui_draw_label((const float[2]){pixel[0] + 14, pixel[1] + 20}, hints[hovered->kind]);
        app->held_offset[0] = (double)pixel[0] - app->keys.pointer[0];
        app->held_offset[1] = (double)pixel[1] - app->keys.pointer[1];
        if (app->keys.clicked) {
            app->held = *hovered;
            memcpy(app->selection, hovered->address, sizeof app->selection);
        }
    }
    un_buffer_free(&grips);
    return app->held.kind != GRIP_NONE;
}
