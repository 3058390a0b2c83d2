#include "bodies/stir.h"

#include <string.h>

#include "wake/brush.h"

/// A source's waves fall off as exp(-k depth). A heap this many times the depth wide does about the same.
#define DEVIATION_PER_DEPTH 1.2
/// In deviations: a panel is cut up until its heaps merge.
#define LONGEST_EDGE 2.6
/// In m/s. A hull whose panels slip more slowly than this on average is riding the water, and makes no waves.
#define LEAST_SLIP 0.004

/// Water does not close in behind a blunt stern at once. It drags along in a tail that is this many times as long as
/// the root of the hull's frontal area, or at a low speed this many times as far as the hull goes while water falls so
/// far.
#define TAIL_LENGTH 1.7
#define TAIL_FALLS 4.5

/// The Froude numbers over which a hull starts to plane.
#define PLANING_FROUDES 0.5, 1.0

enum { MOST_PARTS_OF_PATH = 24 };

static void sample_points(const un_stirring *stirring, un_wet_points *wet, uint32_t first, int count) {
    const un_rigid *rigid = &stirring->rigid;
    un_points points = {.has_y = true};
    for (int i = 0; i < count; i++) {
        un_vec3 own = un_scale(stirring->hull->shell.vertices[first + (uint32_t)i], stirring->scale);
        wet->places[first + (uint32_t)i] = un_arm_to(rigid, own);
        un_vec3 place = un_add(rigid->center, un_arm_to(rigid, own));
        un_points_set(&points, i, place.of[0], place.of[2]);
        points.y[i] = (float)place.of[1];
    }
    un_points_close(&points, count);
    float shortest = stirring->hull->shortest_wavelength * (float)stirring->scale;
    un_answers answers;
    un_sheet_sample(
        stirring->sheet, stirring->surface->machine->simd, &points,
        &(un_wanted){.velocities = true, .pressures = true, .shortest_wavelength = shortest, .without_wakes = true},
        &answers);
    for (int i = 0; i < count; i++) {
        wet->depths[first + (uint32_t)i] = answers.height[i] - points.y[i];
        for (int axis = 0; axis < 3; axis++) {
            wet->flows[first + (uint32_t)i][axis] =
                answers.velocity[axis][i] - answers.acceleration[axis][i] * (float)(UN_GRAVITY * stirring->step / 2);
        }
    }
}

bool un_wet_panel_at(const un_stirring *stirring, const un_wet_points *points, uint32_t index, un_wet_panel *panel) {
    const uint32_t *corners = stirring->hull->shell.triangles[index];
    if (points->depths[corners[0]] <= 0 && points->depths[corners[1]] <= 0 && points->depths[corners[2]] <= 0) {
        return false;
    }
    panel->flow = un_vec(0, 0, 0);
    for (int i = 0; i < 3; i++) {
        panel->face.corners[i] = points->places[corners[i]];
        panel->depths[i] = (double)points->depths[corners[i]];
        panel->flow = un_add_scaled(panel->flow, un_from_floats(points->flows[corners[i]]), 1.0 / 3);
    }
    panel->normal = un_unit(un_area_vector(panel->face));
    return true;
}

typedef struct pouring {
    const un_stirring *stirring;
    un_wet_panel panel;
    /// The height of the surface over that panel, from the centre of mass.
    double surface;
    double strength;
    /// Of the longest waves that it makes.
    double wavenumber;
    /// In metres, behind a panel that faces straight astern.
    double tail;
    /// Its mean velocity through the water, on the level.
    un_vec3 course;
    /// The centre of mass in the patch's columns and rows.
    double middle[2];
    un_brush brush;
} pouring;

/// The way, in cells, over which the water closes in behind a panel.
static un_vec3 tail_of(const pouring *work, un_vec3 slip) {
    un_vec3 astern = un_unit(un_vec(-slip.of[0], 0, -slip.of[2]));
    double bluntness = un_smoothstep(0.15, 0.7, un_dot(astern, work->panel.normal));
    return un_scale(astern, bluntness * work->tail / work->stirring->patch->wake.grid.cell);
}

/// Along the path that the place took in the step, or its waves would be rings in a row; and along its tail, which
/// thins.
static void pour_at(pouring *work, un_vec3 place, un_vec3 tail, double deviation, double volume) {
    const un_stirring *stirring = work->stirring;
    double cell = stirring->patch->wake.grid.cell;
    un_vec3 path = un_scale(un_velocity_at(stirring->rigid.velocity, place), -stirring->step / cell);
    double thinning = un_length(tail) / (un_length(tail) + un_length(path) + 1e-30);
    path = un_add(path, tail);
    double length = un_sqrt(path.of[0] * path.of[0] + path.of[2] * path.of[2]);
    int parts = (int)un_min(1 + length / (1.5 * deviation), MOST_PARTS_OF_PATH);
    for (int part = 0; part < parts; part++) {
        double back = (part + 0.5) / parts;
        const double within[2] = {work->middle[0] + place.of[0] / cell + back * path.of[0],
                                  work->middle[1] + place.of[2] / cell + back * path.of[2]};
        un_brush_pour(&work->brush, within, un_max(deviation, length / parts / 1.5),
                      volume / parts * (1 + thinning * (1 - 2 * back)));
    }
}

static bool is_outside(const pouring *work, un_vec3 place, double reach) {
    const un_wake_grid *grid = &work->stirring->patch->wake.grid;
    return un_min(un_wake_from_edge(grid, work->middle[0] + place.of[0] / grid->cell),
                  un_wake_from_edge(grid, work->middle[1] + place.of[2] / grid->cell)) < -reach / grid->cell;
}

static void pour_part(pouring *work, un_triangle part, double area) {
    double cell = work->stirring->patch->wake.grid.cell;
    int longest = 0;
    double squares[3];
    for (int i = 0; i < 3; i++) {
        un_vec3 edge = un_sub(part.corners[(i + 1) % 3], part.corners[i]);
        squares[i] = un_dot(edge, edge);
        longest = squares[i] > squares[longest] ? i : longest;
    }
    double edge = un_sqrt(squares[longest]);
    un_vec3 middle = un_triangle_middle(part);
    double depth = un_max(work->surface - middle.of[1], 0);
    double wanted = DEVIATION_PER_DEPTH * depth / cell;
    double deviation = un_min(un_sqrt(wanted * wanted + UN_NARROWEST_HEAP * UN_NARROWEST_HEAP), UN_WIDEST_HEAP);
    // What the widest heap does not take of the depth weakens all its waves as it does the longest.
    double lost = work->wavenumber * un_max(depth - UN_WIDEST_HEAP * cell / DEVIATION_PER_DEPTH, 0);
    if (is_outside(work, middle, edge) || lost - work->wavenumber * edge > 7) {
        return;
    }
    if (edge <= LONGEST_EDGE * deviation * cell) {
        un_vec3 slip = un_slip_at(work->stirring, &work->panel, middle);
        double volume = work->strength * un_dot(slip, work->panel.normal) * area * (lost > 0 ? un_exp(-lost) : 1);
        pour_at(work, middle, tail_of(work, slip), deviation, volume);
        return;
    }
    for (int half = 0; half < 2; half++) {
        un_triangle smaller = part;
        smaller.corners[(longest + half) % 3] = un_mix(part.corners[longest], part.corners[(longest + 1) % 3], 0.5);
        pour_part(work, smaller, area / 2);
    }
}

/// Sums up how it moves through the water. Returns false if it makes no waves.
static bool size_up(pouring *work, const un_wet_points *points) {
    const un_stirring *stirring = work->stirring;
    double area = 1e-30;
    double frontal_area = 0;
    work->course = un_vec(0, 0, 0);
    double squares[2] = {0, 1e-60};
    for (uint32_t t = 0; t < stirring->hull->shell.triangle_count; t++) {
        if (un_wet_panel_at(stirring, points, t, &work->panel)) {
            un_vec3 slip = un_slip_at(stirring, &work->panel, un_triangle_middle(work->panel.face));
            un_vec3 level = un_vec(slip.of[0], 0, slip.of[2]);
            double own = un_length(un_area_vector(work->panel.face));
            area += own;
            work->course = un_add_scaled(work->course, level, own);
            frontal_area += own * un_abs(un_dot(un_unit(level), work->panel.normal)) / 2;
            squares[0] += own * un_dot(slip, work->panel.normal) * un_dot(slip, work->panel.normal);
            squares[1] += own * un_dot(level, level);
        }
    }
    work->course = un_scale(work->course, 1 / area);
    double speed = un_sqrt(squares[1] / area);
    double bulk = un_sqrt(frontal_area);
    work->tail = un_min(TAIL_LENGTH * bulk, TAIL_FALLS * speed * un_sqrt(bulk / UN_GRAVITY));
    work->wavenumber = un_min(UN_GRAVITY / (speed * speed), 2 / (stirring->hull->radius * stirring->scale));
    work->strength =
        stirring->strength * stirring->step * un_smoothstep(LEAST_SLIP, 2 * LEAST_SLIP, un_sqrt(squares[0] / area));
    return work->strength > 0;
}

/// A planing hull is held up by the water that it throws down, which leaves a hollow. That is put just astern, since
/// the hull's own lift has allowed for it.
static void press_down(pouring *work, const un_wet_points *points) {
    const un_stirring *stirring = work->stirring;
    double froude = un_length(work->course) / un_sqrt(UN_GRAVITY * stirring->hull->length * stirring->scale);
    double impulse = work->strength * stirring->lift * un_smoothstep(PLANING_FROUDES, froude);
    if (!(impulse > 0)) {
        return;
    }
    un_vec3 ahead = un_unit(work->course);
    un_vec3 across = un_cross(un_axis(1), ahead);
    un_box wet = UN_EMPTY_BOX;
    for (uint32_t i = 0; i < stirring->hull->shell.vertex_count; i++) {
        un_vec3 place = points->places[i];
        wet = points->depths[i] > 0 ? un_box_with(wet, un_vec(un_dot(place, ahead), 0, un_dot(place, across))) : wet;
    }
    double cell = stirring->patch->wake.grid.cell;
    double deviation = un_max(0.3 * un_box_size(wet).of[2], UN_NARROWEST_HEAP * cell);
    un_vec3 place =
        un_add_scaled(un_scale(ahead, wet.low.of[0] - deviation), across, (wet.low.of[2] + wet.high.of[2]) / 2);
    un_brush_begin(&work->brush, stirring->patch, UN_PAINT_IMPULSE, work->middle);
    // A heap cannot be wider than the widest, so a broad stern gets several.
    for (int i = -2; i <= 2; i++) {
        pour_at(work, un_add_scaled(place, across, 0.55 * i * deviation), un_vec(0, 0, 0),
                un_clamp(0.65 * deviation / cell, UN_NARROWEST_HEAP, UN_WIDEST_HEAP), impulse / 5);
    }
    un_brush_end(&work->brush);
}

static void pour_hull(const un_stirring *stirring, const un_wet_points *points) {
    pouring work;
    work.stirring = stirring;
    if (!size_up(&work, points)) {
        return;
    }
    for (int axis = 0; axis < 2; axis++) {
        work.middle[axis] = un_wake_within(&stirring->patch->wake.grid, axis, stirring->rigid.center.of[2 * axis]);
    }
    un_brush_begin(&work.brush, stirring->patch, UN_PAINT_VOLUME, work.middle);
    for (uint32_t t = 0; t < stirring->hull->shell.triangle_count; t++) {
        un_triangle parts[2];
        const un_wet_panel *panel = &work.panel;
        int count =
            un_wet_panel_at(stirring, points, t, &work.panel) ? un_clip_triangle(panel->face, panel->depths, parts) : 0;
        for (int i = 0; i < count; i++) {
            work.surface =
                un_triangle_middle(panel->face).of[1] + (panel->depths[0] + panel->depths[1] + panel->depths[2]) / 3;
            pour_part(&work, parts[i], un_length(un_area_vector(parts[i])));
        }
    }
    un_brush_end(&work.brush);
    press_down(&work, points);
}

void un_stir(const un_stirring *stirring) {
    un_wet_points points;
    uint32_t count = stirring->hull->shell.vertex_count;
    memset(points.depths, 0, sizeof points.depths);
    for (uint32_t first = 0; first < count; first += UN_BLOCK) {
        sample_points(stirring, &points, first, (int)(count - first < UN_BLOCK ? count - first : UN_BLOCK));
    }
    pour_hull(stirring, &points);
    double ticks = stirring->surface->time / (double)UNDINE_CHURN_SECONDS + 1e-6;
    if (un_floor(ticks) > un_floor(ticks - stirring->step / (double)UNDINE_CHURN_SECONDS)) {
        un_churn(stirring, &points);
    }
}
