// What needs no derivatives of a shore: heights and soundings.
#define UN_WITHOUT_DERIVATIVES
#include "surface/shore_sum.h"

void UN_KERNEL(un_shore_heights)(const un_shore_question *asked, un_answers *answers) {
    un_tour tour;
    UndineSurf sums[UN_TOUR_VECTORS];
    un_tour_sum(&tour, asked, sums, answers);
}

void UN_KERNEL(un_shore_layer_sound)(const un_live_shore *live, const un_points *points, un_soundings *soundings) {
    const vf zero = vf_splat(0);
    un_tour tour;
    un_tour_start(&tour, live, points);
    un_tour_read(&tour, 0);
    for (int v = 0; v < tour.vectors; v++) {
        size_t first = (size_t)v * UN_LANES;
        const UndineCoast *coast = &tour.coasts[v];
        // A creek or a rock can be too small for the coarse chart.
        vf distance = vf_where_above(zero, vf_mul(coast->inland.x, coast->rise.x), zero, vf_negate(coast->inland.x));
        vf_store(&soundings->floor[first], vf_sub(vf_splat(live->tide.level), coast->smooth_depth.x));
        vf_store(&soundings->distance[first],
                 vf_where_above(distance, vf_splat(0.5f * UN_FAR_FROM_LAND), vf_splat(INFINITY), distance));
    }
}
