// Where a hull turns the water white. The amounts are set by eye, from photographs of boats.
#include "bodies/stir.h"

/// The waterline is summed in stretches: so many along the hull's course on each side, and shortest at the bow.
enum { STATIONS = 5, STRETCHES = 2 * STATIONS };

/// In m/s: the speeds at which a waterline starts to make foam and spray, and at which it makes most.
#define FOAM_SPEEDS 0.35, 1.6
#define SPRAY_SPEEDS 0.9, 3.2
/// The same for the trail, by the hull's speed through the water.
#define TRAIL_SPEEDS 0.8, 6.0

/// A piece of the waterline, and how fast the hull pushes into the water there.
typedef struct waterline {
    un_vec3 place;
    un_vec3 normal;
    un_vec3 slip;
    double length;
} waterline;

static bool waterline_at(const un_stirring *stirring, const un_wet_points *points, uint32_t index, waterline *found) {
    un_wet_panel panel;
    un_vec3 ends[2];
    int count = 0;
    bool is_wet = un_wet_panel_at(stirring, points, index, &panel);
    for (int i = 0; is_wet && i < 3 && count < 2; i++) {
        int next = (i + 1) % 3;
        if ((panel.depths[i] > 0) != (panel.depths[next] > 0)) {
            ends[count++] = un_mix(panel.face.corners[i], panel.face.corners[next],
                                   panel.depths[i] / (panel.depths[i] - panel.depths[next]));
        }
    }
    if (count == 2) {
        un_vec3 place = un_mix(ends[0], ends[1], 0.5);
        *found =
            (waterline){place, panel.normal, un_slip_at(stirring, &panel, place), un_length(un_sub(ends[1], ends[0]))};
    }
    return count == 2;
}

/// The whole waterline. Its box is along and across its course, as x and z.
typedef struct outline {
    un_vec3 slip;
    un_vec3 course;
    un_vec3 across;
    un_box box;
} outline;

static un_vec3 level_part(un_vec3 vector) {
    return un_vec(vector.of[0], 0, vector.of[2]);
}

static bool find_outline(const un_stirring *stirring, const un_wet_points *points, outline *found) {
    waterline piece;
    double length = 0;
    *found = (outline){.box = UN_EMPTY_BOX};
    for (uint32_t t = 0; t < stirring->hull->shell.triangle_count; t++) {
        if (waterline_at(stirring, points, t, &piece)) {
            found->slip = un_add_scaled(found->slip, piece.slip, piece.length);
            length += piece.length;
        }
    }
    found->slip = un_scale(found->slip, 1 / (length + 1e-30));
    found->course = un_unit(un_add(level_part(un_add_scaled(found->slip, stirring->ahead, 0.5)), un_vec(0, 0, 1e-9)));
    found->across = un_cross(un_axis(1), found->course);
    for (uint32_t t = 0; t < stirring->hull->shell.triangle_count; t++) {
        if (waterline_at(stirring, points, t, &piece)) {
            found->box = un_box_with(found->box,
                                     un_vec(un_dot(piece.place, found->course), 0, un_dot(piece.place, found->across)));
        }
    }
    return length > 0;
}

static void leave(const un_stirring *stirring, const outline *whole, un_vec3 place, undine_churn churn) {
    churn.time = stirring->surface->time;
    for (int axis = 0; axis < 2; axis++) {
        churn.place[axis] = stirring->rigid.center.of[2 * axis] + place.of[2 * axis];
        churn.sweep[axis] = (float)whole->slip.of[2 * axis];
    }
    churn.foam *= (float)un_min(stirring->strength, 1);
    if (churn.foam > 0.02f) {
        un_wake_add_churn(stirring->patch, &churn);
    }
}

/// Sums over the part of a stretch that pushes, each weighted by the square of its speed.
typedef struct stretch {
    double weight;
    double length;
    double speed;
    un_vec3 place;
    un_vec3 normal;
} stretch;

static void add_piece(stretch *stretches, const outline *whole, const waterline *piece) {
    // Under a flat bottom the waterline runs outwards faster than the hull pushes; and a falling body squeezes water
    // out, whichever way its sides face.
    double pushing = un_dot(piece->slip, piece->normal) / un_max(un_length(level_part(piece->normal)), 0.3);
    double speed = un_max(pushing, -0.6 * piece->slip.of[1]);
    un_vec3 size = un_box_size(whole->box);
    double along =
        un_sqrt(un_max(whole->box.high.of[0] - un_dot(piece->place, whole->course), 0) / (size.of[0] + 1e-9));
    bool is_left = un_dot(piece->place, whole->across) > whole->box.low.of[2] + size.of[2] / 2;
    stretch *sum = &stretches[2 * (int)un_clamp(along * STATIONS, 0, STATIONS - 1) + is_left];
    double weight = speed > 0 ? piece->length * speed * speed : 0;
    sum->weight += weight;
    sum->length += speed > 0 ? piece->length : 0;
    sum->speed += weight * speed;
    sum->place = un_add_scaled(sum->place, piece->place, weight);
    sum->normal = un_add_scaled(sum->normal, un_unit(level_part(piece->normal)), weight);
}

/// Surface tension holds a small sheet together.
static double size_factor(double beam) {
    return un_min(un_sqrt(beam / 1.2), 1);
}

static void leave_sheet(const un_stirring *stirring, const outline *whole, const stretch *sum) {
    double speed = un_min(sum->speed / sum->weight, 15);
    double beam = un_box_size(whole->box).of[2];
    double radius = un_min(0.25 * beam, 0.4 * sum->length);
    undine_churn churn = {
        .scatter = (float)(0.33 * speed),
        .radius = (float)radius,
        .foam = (float)un_smoothstep(FOAM_SPEEDS, speed * size_factor(beam)),
        .spray = (float)un_smoothstep(SPRAY_SPEEDS, speed * size_factor(beam)),
        .seconds = (float)un_clamp(3 + 6 * un_sqrt(radius), 0, 16),
    };
    un_to_floats(churn.fling,
                 un_add_scaled(un_scale(sum->normal, 1.3 * speed / sum->weight), un_axis(1), 1.75 * un_sqrt(speed)));
    leave(stirring, whole, un_scale(sum->place, 1 / sum->weight), churn);
}

static void leave_trail(const un_stirring *stirring, const outline *whole) {
    un_vec3 size = un_box_size(whole->box);
    double speed = un_length(level_part(whole->slip));
    double wash = un_abs(stirring->throttle);
    un_vec3 stern = un_add_scaled(un_scale(whole->course, whole->box.low.of[0]), whole->across,
                                  whole->box.low.of[2] + size.of[2] / 2);
    undine_churn churn = {
        .radius = (float)(0.5 * size.of[2]),
        .foam = (float)un_min(0.75 * un_smoothstep(TRAIL_SPEEDS, speed) + 0.4 * wash, 1),
        .spray = (float)(0.5 * un_smoothstep(5, 14, speed)),
        .seconds = (float)un_clamp(25 * un_sqrt(size.of[2]), 4, 120),
    };
    un_to_floats(churn.fling, un_add_scaled(un_scale(stirring->ahead, -stirring->throttle), un_axis(1), 0.15 * speed));
    leave(stirring, whole, stern, churn);
}

void un_churn(const un_stirring *stirring, const un_wet_points *points) {
    outline whole;
    if (!find_outline(stirring, points, &whole)) {
        return;
    }
    stretch stretches[STRETCHES] = {{0}};
    for (uint32_t t = 0; t < stirring->hull->shell.triangle_count; t++) {
        waterline piece;
        if (waterline_at(stirring, points, t, &piece)) {
            add_piece(stretches, &whole, &piece);
        }
    }
    for (int i = 0; i < STRETCHES; i++) {
        if (stretches[i].weight > 1e-12) {
            leave_sheet(stirring, &whole, &stretches[i]);
        }
    }
    leave_trail(stirring, &whole);
}
