// What needs no derivatives of a shore: heights and soundings.
#define UN_WITHOUT_DERIVATIVES
#include "surface/shore_sum.h"

void UN_KERNEL(un_shore_heights)(const un_shore_question *asked, un_answers *answers) {
    un_tour tour;
    UndineSurf sums[UN_TOUR_VECTORS];
    un_tour_sum(&tour, asked, sums, answers);
}

void UN_KERNEL(un_shore_layer_sound)(const un_live_shore *live, const un_points *points, un_soundings *soundings) {
    un_tour tour;
    un_tour_start(&tour, live, points);
    un_tour_read(&tour, 0);
    un_tour_sound(&tour, soundings->floor, soundings->distance);
}
