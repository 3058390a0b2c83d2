#include "drawing/cameras.h"

#include <math.h>
#include <string.h>

#include <undine/render.h>

#include "drawing/lights.h"
#include "drawing/painter.h"
#include "drawing/sky.h"
#include "nodes/node.h"
#include "nodes/singleton.h"
#include "support/buffer.h"

#define QUALITY_SETTING "undine/rendering/quality"
/// In seconds. Nothing says when a sky's material is edited.
#define EDITORS_SKY_INTERVAL 1.0

/// The first slots are for the viewport's own camera, or for those of the editor's viewports.
enum { OWN_SLOTS = 4, SLOTS = 12 };

typedef struct slot {
    /// Godot's id of a camera that a script has added.
    uint64_t added;
    painter painter;
    kept_sky sky;
    char quality[16];
    undine_error fault;
} slot;

static slot slots[SLOTS];

void cameras_declare_settings(void) {
    un_buffer names = {0};
    for (uint32_t i = 0; undine_renderer_preset_name(i) != NULL; i++) {
        un_buffer_print(&names, "%s%s", i > 0 ? "," : "", undine_renderer_preset_name(i));
    }
    declare_project_setting(QUALITY_SETTING, gd_text("medium"), names.failed ? "" : names.data);
    un_buffer_free(&names);
}

void cameras_add(gd_value camera) {
    slot *vacant = NULL;
    for (slot *each = slots + OWN_SLOTS; each < slots + SLOTS; each++) {
        if (each->added == gd_id(camera) && gd_is_true(camera)) {
            return;
        }
        vacant = vacant == NULL && !gd_is_true(gd_from_id(each->added)) ? each : vacant;
    }
    if (vacant == NULL || !gd_is(camera, "Camera3D")) {
        gd_report_error("add_camera takes a Camera3D, and up to eight of them");
    } else {
        vacant->added = gd_id(camera);
    }
}

static gd_value camera_of(const slot *own, gd_value water) {
    if (own >= slots + OWN_SLOTS) {
        gd_value camera = gd_from_id(own->added);
        bool is_viewports = gd_id(camera) == gd_id(gd_ask(gd_ask(water, "get_viewport"), "get_camera_3d"));
        return gd_is_true(gd_ask(camera, "is_inside_tree")) && gd_is_true(gd_ask(camera, "is_current")) && !is_viewports
                   ? camera
                   : GD_NULL;
    }
    if (!gd_is_editor()) {
        return own == slots ? gd_ask(gd_ask(water, "get_viewport"), "get_camera_3d") : GD_NULL;
    }
    gd_value viewport = GD_CALL(gd_singleton("EditorInterface"), "get_editor_viewport_3d", gd_int(own - slots));
    return gd_is_true(gd_ask(gd_ask(viewport, "get_parent"), "is_visible_in_tree")) ? gd_ask(viewport, "get_camera_3d")
                                                                                    : GD_NULL;
}

/// Godot's renderers store depths from 1 at the near plane to 0 at the far one.
static void fill_camera(gd_value camera, undine_view *view) {
    float transform[4][3] = {0};
    gd_unwrap(gd_ask(gd_ask(camera, "get_camera_transform"), "orthonormalized"), GD_TYPE(TRANSFORM3D), transform);
    gd_unwrap(gd_ask(camera, "get_camera_projection"), GD_TYPE(PROJECTION), view->projection);
    for (int axis = 0; axis < 3; axis++) {
        view->right[axis] = transform[axis][0];
        view->up[axis] = transform[axis][1];
        view->back[axis] = transform[axis][2];
        view->eye[axis] = (double)transform[3][axis];
    }
    for (size_t column = 0; column < 4; column++) {
        view->projection[4 * column + 2] = (view->projection[4 * column + 3] - view->projection[4 * column + 2]) / 2;
    }
    view->reversed_depth = view->depth_from_zero = view->scene_color = view->scene_depth = 1;
}

static void find_size(gd_value viewport, uint32_t size[2]) {
    float pixels[2] = {1, 1};
    gd_unwrap(gd_ask(gd_ask(viewport, "get_texture"), "get_size"), GD_TYPE(VECTOR2), pixels);
    for (int axis = 0; axis < 2; axis++) {
        size[axis] = (uint32_t)fmax((double)pixels[axis] * gd_number(gd_member(viewport, "scaling_3d_scale")), 1);
    }
}

static undine_status provide_frame(slot *own, undine_world *world, undine_error *error) {
    char quality[sizeof own->quality];
    gd_copy_text(project_setting(QUALITY_SETTING), quality, sizeof quality);
    if (own->painter.frame != NULL && strcmp(quality, own->quality) == 0) {
        return UNDINE_OK;
    }
    undine_renderer_def def;
    undine_renderer_def_init(&def, sizeof def);
    painter_free(&own->painter);
    UN_TRY(undine_renderer_def_preset(&def, quality, error));
    own->painter.frame = undine_frame_create(world, &def, error);
    memcpy(own->quality, quality, sizeof quality);
    // A viewport is drawn once in a frame.
    undine_frame_limit_foam_steps(own->painter.frame, 1);
    return own->painter.frame != NULL ? UNDINE_OK : error->status;
}

static undine_status draw_for(slot *own, gd_value camera, undine_world *world, const drawing_order *order,
                              undine_error *error) {
    UN_TRY(provide_frame(own, world, error));
    painter *brush = &own->painter;
    undine_view view;
    undine_lamp lamps[UNDINE_MAX_LAMPS];
    uint32_t size[2];
    undine_view_init(&view, sizeof view);
    view.rain = order->rain;
    fill_camera(camera, &view);
    find_size(gd_ask(camera, "get_viewport"), size);
    brush->host = (UndineHost){.eye = {(float)view.eye[0], (float)view.eye[1], (float)view.eye[2]},
                               .is_gamma = server_is_compatibility(),
                               .has_sun = lights_fill(camera, &view, lamps)};
    sky_fill(&own->sky, camera, gd_is_editor() ? EDITORS_SKY_INTERVAL : order->sky_interval, &view, &brush->host);
    brush->sky = own->sky.texture;
    brush->scenario = gd_member(gd_ask(camera, "get_world_3d"), "scenario");
    brush->viewport = gd_ask(gd_ask(camera, "get_viewport"), "get_viewport_rid");
    return painter_paint(brush, order->time, &view, size, error);
}

void cameras_draw(undine_world *world, const drawing_order *order) {
    server_open();
    for (slot *own = slots; own < slots + SLOTS; own++) {
        gd_value camera = camera_of(own, order->water);
        undine_error fault = {0};
        if (!gd_is_true(camera) ||
            gd_id(gd_ask(camera, "get_world_3d")) != gd_id(gd_ask(order->water, "get_world_3d"))) {
            painter_rest(&own->painter);
        } else if (draw_for(own, camera, world, order, &fault) != UNDINE_OK &&
                   strcmp(fault.message, own->fault.message) != 0) {
            gd_report_error(fault.message);
        }
        own->fault = fault;
    }
}

void cameras_forget_skies(void) {
    for (slot *own = slots; own < slots + SLOTS; own++) {
        own->sky.stamp = 0;
    }
}

void cameras_clear(void) {
    for (slot *own = slots; own < slots + SLOTS; own++) {
        painter_free(&own->painter);
        sky_free(&own->sky);
    }
}

void cameras_shut_down(void) {
    cameras_clear();
    server_close();
    lights_forget();
}
