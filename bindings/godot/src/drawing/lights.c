#include "drawing/lights.h"

#include <math.h>
#include <string.h>

#include "nodes/node.h"
#include "support/buffer.h"

/// Godot's light of energy 1 makes white that faces it 1.
#define IRRADIANCE_PER_ENERGY 3.14159265

enum { SKY_MODE_SKY_ONLY = 2 };

/// Godot's ids. Those that have been freed or have left the tree are dropped when they are next read.
static un_buffer known;

static uint64_t *known_ids(size_t *count) {
    *count = known.size / sizeof(uint64_t);
    return (uint64_t *)(void *)known.data;
}

void lights_notice(gd_value added) {
    uint64_t id = gd_is(added, "Light3D") ? gd_id(added) : 0;
    size_t count = 0;
    const uint64_t *ids = known_ids(&count);
    for (size_t i = 0; id != 0 && i < count; i++) {
        id = ids[i] != id ? id : 0;
    }
    if (id != 0) {
        un_buffer_append(&known, &id, sizeof id);
    }
}

void lights_notice_all(gd_value root) {
    gd_value found = GD_CALL(root, "find_children", gd_text("*"), gd_text("Light3D"), gd_bool(true), gd_bool(false));
    for (size_t i = 0, count = gd_size(found); i < count; i++) {
        lights_notice(gd_at(found, i));
    }
}

void lights_forget(void) {
    un_buffer_free(&known);
}

void read_linear_color(gd_value color, double factor, float linear[3]) {
    float channels[4] = {0};
    gd_unwrap(gd_ask(color, "srgb_to_linear"), GD_TYPE(COLOR), channels);
    for (int i = 0; i < 3; i++) {
        linear[i] = (float)fmax(factor * (double)channels[i], 0);
    }
}

/// The water is in the first layer.
static bool shines_for(gd_value light, gd_value camera) {
    uint32_t layers =
        (uint32_t)gd_number(gd_member(light, "layers")) & (uint32_t)gd_number(gd_member(camera, "cull_mask"));
    return gd_is_true(gd_ask(light, "is_visible_in_tree")) && layers != 0 &&
           ((uint32_t)gd_number(gd_member(light, "light_cull_mask")) & 1) != 0 &&
           gd_id(gd_ask(light, "get_world_3d")) == gd_id(gd_ask(camera, "get_world_3d")) &&
           !gd_is_true(gd_member(light, "light_negative")) &&
           gd_number(gd_member(light, "sky_mode")) != SKY_MODE_SKY_ONLY &&
           (gd_is_editor() || !gd_is_true(gd_member(light, "editor_only")));
}

static float brightness_of(const float color[3]) {
    return color[0] + color[1] + color[2];
}

static undine_lamp lamp_of(gd_value light) {
    undine_lamp lamp;
    undine_lamp_init(&lamp, sizeof lamp);
    gd_value transform = gd_ask(light, "get_global_transform");
    bool is_spot = gd_is(light, "SpotLight3D");
    read_linear_color(gd_member(light, "light_color"),
                      IRRADIANCE_PER_ENERGY * gd_number(gd_member(light, "light_energy")), lamp.intensity);
    read_vector(gd_member(transform, "origin"), lamp.position);
    gd_unwrap(gd_multiply(gd_ask(gd_member(gd_member(transform, "basis"), "z"), "normalized"), gd_real(-1)),
              GD_TYPE(VECTOR3), lamp.direction);
    lamp.range = fmaxf((float)gd_number(gd_member(light, is_spot ? "spot_range" : "omni_range")), 0.01f);
    lamp.cone = is_spot ? fmaxf(2 * (float)gd_number(gd_member(light, "spot_angle")), 0.1f) : lamp.cone;
    return lamp;
}

static double apartness(const undine_lamp *lamp, const undine_view *view) {
    const double *place = lamp->position;
    return hypot(hypot(place[0] - view->eye[0], place[1] - view->eye[1]), place[2] - view->eye[2]) /
           (double)lamp->range;
}

/// When there are too many, it takes the place of the one that is farthest for its range.
static void add_lamp(undine_view *view, undine_lamp *lamps, const undine_lamp *lamp) {
    undine_lamp *place = &lamps[view->lamp_count < UNDINE_MAX_LAMPS ? view->lamp_count : 0];
    for (int i = 0; view->lamp_count == UNDINE_MAX_LAMPS && i < UNDINE_MAX_LAMPS; i++) {
        place = apartness(&lamps[i], view) > apartness(place, view) ? &lamps[i] : place;
    }
    if (view->lamp_count < UNDINE_MAX_LAMPS || apartness(lamp, view) < apartness(place, view)) {
        *place = *lamp;
        view->lamp_count += view->lamp_count < UNDINE_MAX_LAMPS;
    }
}

static void add_light(gd_value light, undine_view *view, undine_lamp *lamps) {
    undine_lamp lamp = lamp_of(light);
    if (!gd_is(light, "DirectionalLight3D")) {
        add_lamp(view, lamps, &lamp);
    } else if (brightness_of(lamp.intensity) > brightness_of(view->sun_irradiance)) {
        for (int axis = 0; axis < 3; axis++) {
            view->sun_direction[axis] = -lamp.direction[axis];
            view->sun_irradiance[axis] = lamp.intensity[axis];
        }
    }
}

bool lights_fill(gd_value camera, undine_view *view, undine_lamp lamps[UNDINE_MAX_LAMPS]) {
    memset(view->sun_irradiance, 0, sizeof view->sun_irradiance);
    view->lamps = lamps;
    size_t count = 0;
    uint64_t *ids = known_ids(&count);
    for (size_t i = count; i-- > 0;) {
        size_t mark = gd_mark();
        gd_value light = gd_from_id(ids[i]);
        if (!gd_is_true(gd_ask(light, "is_inside_tree"))) {
            ids[i] = ids[--count];
        } else if (shines_for(light, camera)) {
            add_light(light, view, lamps);
        }
        gd_release(mark);
    }
    known.size = count * sizeof *ids;
    return brightness_of(view->sun_irradiance) > 0;
}
