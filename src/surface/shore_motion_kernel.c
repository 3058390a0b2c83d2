// A shore's heights, with normals or velocities.
#include "surface/shore_sum.h"

UNDINE_SHARED void tilt(vf outside, vec4 height, size_t first, un_answers *answers) {
    vf y = vf_load(&answers->normal[1][first]);
    vf x = vf_sub(vf_load(&answers->normal[0][first]), vf_mul(height.y, y));
    vf z = vf_sub(vf_load(&answers->normal[2][first]), vf_mul(height.z, y));
    vf scale = vf_div(vf_splat(1), vf_sqrt(vf_mul_add(x, x, vf_mul_add(z, z, vf_mul(y, y)))));
    un_store_inside(outside, &answers->normal[0][first], vf_mul(x, scale));
    un_store_inside(outside, &answers->normal[1][first], vf_mul(y, scale));
    un_store_inside(outside, &answers->normal[2][first], vf_mul(z, scale));
}

/// To a percent for what is used.
UNDINE_SHARED vf hyperbolic_cosine(vf x) {
    vf square = vf_mul(x, x);
    return vf_mul_add(square, vf_line(square, 1 / 23.0f, 0.5f), vf_splat(1));
}

/// What linear theory leaves of the strongest train's horizontal motion, at that share of the way up from the bed.
UNDINE_SHARED vf motion_left(const un_live_shore *live, vf depth, vf above_bed) {
    float wavenumber = live->train_count > 0 ? (float)UN_TAU / live->trains[0].wavelength : 0;
    vf deep = vf_min(vf_scale(depth, wavenumber), vf_splat(2));
    vf wave_depth = vf_mul(vf_sqrt(deep), vf_line(deep, 0.2f, 1));
    return vf_div(hyperbolic_cosine(vf_mul(wave_depth, above_bed)), hyperbolic_cosine(wave_depth));
}

UNDINE_SHARED void add_motion(const un_shore_question *asked, vf outside, vf depth, const UndineSurf *surf,
                              size_t first, un_answers *answers) {
    vf zero = vf_splat(0);
    vec4 height = surf->height;
    vf under =
        asked->points->has_y ? vf_sub(vf_load(&answers->height[first]), vf_load(&asked->points->y[first])) : zero;
    vf column = vf_max(vf_add(depth, height.x), vf_splat(1e-3f));
    vf above_bed = vf_max(vf_sub(vf_splat(1), vf_div(vf_max(under, zero), column)), zero);
    vf left = motion_left(asked->live, depth, above_bed);
    vf flow_x = vf_add(vf_load(&answers->velocity[0][first]), surf->flow_x);
    vf flow_z = vf_add(vf_load(&answers->velocity[2][first]), surf->flow_z);
    vf rise = vf_mul_add(flow_x, height.y, vf_mul_add(flow_z, height.z, height.w));
    un_add_inside(outside, &answers->velocity[0][first], vf_mul(left, surf->flow_x));
    un_add_inside(outside, &answers->velocity[1][first], vf_mul(above_bed, rise));
    un_add_inside(outside, &answers->velocity[2][first], vf_mul(left, surf->flow_z));
    un_add_inside(outside, &answers->extra_head[first], vf_mul(vf_sub(left, vf_splat(1)), height.x));
    un_add_inside(outside, &answers->acceleration[0][first], vf_negate(vf_mul(left, height.y)));
    un_add_inside(outside, &answers->acceleration[2][first], vf_negate(vf_mul(left, height.z)));
}

void UN_KERNEL(un_shore_motion)(const un_shore_question *asked, un_answers *answers) {
    un_tour tour;
    UndineSurf sums[UN_TOUR_VECTORS];
    if (!un_tour_sum(&tour, asked, sums, answers)) {
        return;
    }
    for (int v = 0; v < tour.vectors; v++) {
        size_t first = (size_t)v * UN_LANES;
        vf outside = tour.stencils[v].cells.outside;
        if (asked->wanted->normals) {
            tilt(outside, sums[v].height, first, answers);
        }
        if (asked->wanted->velocities) {
            add_motion(asked, outside, undine_surf_depth(tour.coasts[v]).x, &sums[v], first, answers);
        }
    }
}
