// UndineRiver.
#include <math.h>

#include "nodes/kinds.h"
#include "nodes/water.h"
#include "nodes/world.h"
#include "support/buffer.h"

enum { WIDTH, WIDTHS, FITS_WIDTHS };

/// A stretch of a curve with handles becomes this many of the river.
enum { PIECES = 4 };

/// In metres.
#define NOTICED_OVERFLOW 0.1f

typedef struct river_node {
    water_node base;
    undine_river_def def;
} river_node;

static gd_value path_of(const node *self) {
    gd_value parent = gd_ask(gd_self(self), "get_parent");
    return !gd_is_true(gd_ask(gd_self(self), "get_curve")) && gd_is(parent, "Path3D") ? parent : gd_self(self);
}

static double width_at(const node *self, size_t point) {
    gd_value widths = self->instance.own[WIDTHS];
    double own = point < gd_size(widths) ? gd_number(gd_at(widths, point)) : 0;
    return own != 0 ? own : gd_number(self->instance.own[WIDTH]);
}

static void add_point(un_buffer *points, gd_value place, double width) {
    undine_river_point_def point;
    undine_river_point_def_init(&point, sizeof point);
    read_vector(place, point.position);
    point.width = (float)width;
    un_buffer_append(points, &point, sizeof point);
}

static void read_points(const node *self, un_buffer *points) {
    gd_value transform = gd_ask(path_of(self), "get_global_transform");
    gd_value curve = gd_ask(path_of(self), "get_curve");
    size_t count = (size_t)gd_number(gd_ask(curve, "get_point_count"));
    for (size_t i = 0; i < count; i++) {
        gd_value index = gd_int((int64_t)i);
        add_point(points, gd_multiply(transform, GD_CALL(curve, "get_point_position", index)), width_at(self, i));
        bool bends = i + 1 < count && (gd_is_true(GD_CALL(curve, "get_point_out", index)) ||
                                       gd_is_true(GD_CALL(curve, "get_point_in", gd_int((int64_t)i + 1))));
        for (int piece = 1; bends && piece < PIECES; piece++) {
            double share = (double)piece / PIECES;
            add_point(points, gd_multiply(transform, GD_CALL(curve, "sample", index, gd_real(share))),
                      width_at(self, i) * (1 - share) + width_at(self, i + 1) * share);
        }
    }
}

static undine_status lay(node *self, undine_world *world, const un_buffer *bytes, undine_error *error) {
    undine_river_def def = ((river_node *)self)->def;
    undine_river_point_def *points = (undine_river_point_def *)(void *)bytes->data;
    uint32_t count = (uint32_t)(bytes->size / sizeof *points);
    undine_water water = {self->handle};
    UN_TRY(un_buffer_check(bytes, error));
    water_take_name(self, def.name);
    if (gd_is_true(self->instance.own[FITS_WIDTHS])) {
        UN_TRY(undine_river_fit_widths(undine_world_surface(world), points, count, sizeof *points, error));
    }
    if (water.id == 0) {
        UN_TRY(from_world(world, undine_river_create(world, &def, points, count, sizeof *points, &water), error));
    } else {
        UN_TRY(from_world(world, undine_river_set_points(world, water, points, count, sizeof *points), error));
        UN_TRY(from_world(world, undine_river_set(world, water, &def), error));
    }
    self->handle = water.id;
    return water_sync_look(self, world, error);
}

static undine_status sync_river(node *self, undine_world *world, undine_error *error) {
    un_buffer points = {0};
    read_points(self, &points);
    undine_status status = lay(self, world, &points, error);
    un_buffer_free(&points);
    return status;
}

static const char *advise(node *self) {
    if (gd_number(gd_ask(gd_ask(path_of(self), "get_curve"), "get_point_count")) < 2) {
        return "Give it a curve with two points or more, from the source to the mouth.";
    }
    const undine_surface *surface = undine_world_surface(world_get());
    undine_river_info info;
    if (undine_river_describe(surface, (undine_water){self->handle}, &info, sizeof info, NULL) == UNDINE_OK &&
        2 * info.lowered_points >= info.point_count) {
        return "It would run uphill, and has been flattened. Its first point is the source.";
    }
    undine_river_section section;
    for (uint32_t i = 0;
         self->fault.message[0] == '\0' && undine_river_section_at(surface, (undine_water){self->handle}, i, &section,
                                                                   sizeof section, NULL, NULL) == UNDINE_OK;
         i++) {
        if (section.overflow > NOTICED_OVERFLOW) {
            return "In places the water stands above its banks. Lower the curve there.";
        }
    }
    return NULL;
}

static void start(gd_instance *self) {
    undine_look_def_preset(&((water_node *)self)->look, "river", NULL);
}

static void notified(gd_instance *self, int what) {
    node_notified(self, what);
    if (what == NOTIFICATION_ENTER_TREE || what == NOTIFICATION_EXIT_TREE) {
        node_watch((node *)self, what, gd_self(self), "curve_changed");
        node_watch((node *)self, what, gd_ask(gd_self(self), "get_parent"), "curve_changed");
    }
}

static const gd_property properties[] = {
    [WIDTH] = {"width", GD_TYPE(FLOAT), "10.0", GD_HINT_RANGE, "0.5,100,0.01,or_less,or_greater,suffix:m",
               "At each point that has none of its own.", NULL},
    [WIDTHS] = {"widths", GD_TYPE(PACKED_FLOAT32_ARRAY), NULL, GD_HINT_NONE, "",
                "For the curve's points in turn. 0 stands for the width.", NULL},
    [FITS_WIDTHS] = {"fits_widths", GD_TYPE(BOOL), NULL, GD_HINT_NONE, "",
                     "Takes the widths from the ground's banks, where it has any.", NULL},
    {0},
};

const node_kind river_kind = {
    {"UndineRiver",
     "Path3D",
     "A river whose surface follows this path's curve, from its first point to its last. With no curve, it follows its "
     "parent's.",
     sizeof(river_node),
     {{undine_river_settings, offsetof(river_node, def), " name ", "River"}, WATER_LOOK},
     properties,
     {water_methods, node_methods},
     start,
     NODE_HOOKS,
     .changed = node_changed,
     .notified = notified},
    RANK_WATER,
    sync_river,
    water_leave,
    NULL,
    advise,
};
