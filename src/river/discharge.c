// How much water a river carries.
#include "base/sort.h"
#include "math/elementary.h"
#include "river/window.h"

/// A level river is taken to have this slope.
#define LEAST_SLOPE 2e-4
/// A natural channel seldom passes this Froude number: its bed grows rougher instead.
#define MOST_FROUDE 0.9
/// The discharge that a slope gives is rounded to this share, so that most edits leave it as it is.
#define ROUNDING 0.02

enum { SECTIONS = 15 };

/// Manning's law.
static double carried(const un_window *section) {
    double spacing = un_window_spacing(section, 0);
    double perimeter = 1e-9;
    double width = 1e-9;
    for (const un_spot *spot = section->spots; spot + 1 < section->spots + section->columns; spot++) {
        double step = spot[1].flowing - spot->flowing;
        double deeper = un_max(spot->depth, spot[1].depth);
        double wet = deeper > 0 ? spacing * deeper / (deeper - un_min(un_min(spot->depth, spot[1].depth), 0)) : 0;
        perimeter += un_sqrt(wet * wet + step * step);
        width += wet;
    }
    double area = un_window_area(section, 0);
    double speed = un_pow(area / perimeter, 2 / 3.0) *
                   un_sqrt(un_max(un_window_station(section, 0)->slope, LEAST_SLOPE)) /
                   (double)section->river->plan->def.bed_roughness;
    return area * un_min(speed, MOST_FROUDE * un_sqrt(UN_GRAVITY * area / width));
}

static bool is_less(const void *one, const void *other) {
    return *(const double *)one < *(const double *)other;
}

/// The median over its length.
double un_river_capacity(const un_river *river, const un_ground *ground) {
    un_river alone = {.plan = river->plan, .course = river->course};
    double sorted[SECTIONS];
    uint32_t first = river->joins[UN_SOURCE].gate;
    for (uint32_t i = 0; i < SECTIONS; i++) {
        un_lone_row lone;
        un_lone_row_sound(&lone, &alone, ground,
                          first + (river->joins[UN_MOUTH].gate - first) * (2 * i + 1) / (2 * SECTIONS));
        sorted[i] = carried(&lone.window);
    }
    un_sort(sorted, SECTIONS, sizeof sorted[0], is_less);
    double median = sorted[SECTIONS / 2];
    return median > 1e-9 ? un_exp(ROUNDING * un_round(un_log(median) / ROUNDING)) : 0;
}

double un_river_discharge_at(const un_river *river, const un_ground *ground, uint32_t row) {
    un_lone_row lone;
    un_river alone = {.plan = river->plan, .course = river->course};
    un_lone_row_sound(&lone, &alone, ground, row);
    return un_window_discharge(&lone.window, 0);
}
