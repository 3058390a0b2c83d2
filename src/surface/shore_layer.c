// src/render/shaders/shore.glsl composes the same sum.
#include "surface/shore_layer.h"

/// What is kept of one point while the open waves are read.
typedef struct visit {
    UndineSurf surf;
    float depth;
    bool is_inside;
    bool is_dry;
} visit;

static visit visit_at(const un_live_shore *live, const double place[2], vec4 zone, vec4 weights[UNDINE_CASCADE_COUNT]) {
    un_stencil stencil;
    if (!un_stencil_at(live->shore, place, &stencil)) {
        return (visit){0};
    }
    UndineCoast coast = un_shore_coast(live->shore, &live->tide, place, &stencil);
    coast.zone = zone;
    UndineSurf sum = undine_no_surf(live->train_count > 0);
    for (uint32_t i = 0; i < live->train_count; i++) {
        sum = undine_add_train(sum, live->trains[i], coast,
                               un_shore_way(live->shore, &live->tide, &live->banks[i], &stencil), 0);
    }
    vec4 depth = undine_surf_depth(coast);
    for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        weights[c] = undine_shore_weight(sum, live->bands[c], depth);
    }
    return (visit){undine_finish_surf(sum, coast), depth.x, true, undine_is_dry(sum, coast)};
}

/// To a percent for what is used.
static float hyperbolic_cosine(float x) {
    return 1 + x * x * (0.5f + x * x / 23);
}

/// Linear theory, for the strongest train. `under` is the point's depth below the surface.
static void add_motion(const un_live_shore *live, const visit *at, float under, int i, un_answers *answers) {
    const UndineSurf *surf = &at->surf;
    float column = un_most(at->depth + surf->height.x, 1e-3f);
    float above_bed = un_most(1 - under / column, 0);
    float deep = live->train_count > 0 ? un_least((float)UN_TAU * at->depth / live->trains[0].wavelength, 2) : 0;
    float wave_depth = sqrtf(deep) * (1 + deep / 5);
    float left = hyperbolic_cosine(wave_depth * above_bed) / hyperbolic_cosine(wave_depth);
    float flow[2] = {answers->velocity[0][i] + surf->flow_x, answers->velocity[2][i] + surf->flow_z};
    answers->velocity[0][i] += left * surf->flow_x;
    answers->velocity[1][i] += above_bed * (surf->height.w + flow[0] * surf->height.y + flow[1] * surf->height.z);
    answers->velocity[2][i] += left * surf->flow_z;
    answers->extra_head[i] += (left - 1) * surf->height.x;
    answers->acceleration[0][i] -= left * surf->height.y;
    answers->acceleration[2][i] -= left * surf->height.z;
}

static void add_visit(const un_live_shore *live, const visit *at, int i, const un_points *points,
                      const un_wanted *wanted, un_answers *answers) {
    answers->height[i] += at->surf.height.x;
    answers->dry |= (uint64_t)at->is_dry << i;
    if (wanted->normals) {
        un_answers_tilt(answers, i, (const float[2]){at->surf.height.y, at->surf.height.z});
    }
    if (wanted->velocities) {
        add_motion(live, at, points->has_y ? un_most(answers->height[i] - points->y[i], 0) : 0, i, answers);
    }
}

void un_shore_layer_sample(const un_live_shore *live, const un_open_waves *waves, un_simd widest,
                           const un_points *points, const un_wanted *wanted, un_answers *answers) {
    un_weights zones;
    un_weights shelter[UNDINE_CASCADE_COUNT];
    visit visits[UN_BLOCK];
    un_zones_sample(waves, widest, points, &zones);
    for (int i = 0; i < points->count || i % UN_MOST_LANES != 0; i++) {
        vec4 weights[UNDINE_CASCADE_COUNT] = {{1, 0, 0, 0}, {1, 0, 0, 0}, {1, 0, 0, 0}, {1, 0, 0, 0}};
        if (i < points->count) {
            const double place[2] = {un_points_coordinate(points, 0, i), un_points_coordinate(points, 1, i)};
            visits[i] = visit_at(
                live, place, vec4(zones.value[i], zones.gradient[0][i], zones.gradient[1][i], zones.rate[i]), weights);
        }
        for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
            shelter[c].value[i] = weights[c].x;
            shelter[c].gradient[0][i] = weights[c].y;
            shelter[c].gradient[1][i] = weights[c].z;
        }
    }
    un_wanted sheltered = *wanted;
    sheltered.shelter = shelter;
    un_open_waves_sample(waves, widest, points, &sheltered, answers);
    for (int i = 0; i < points->count; i++) {
        if (visits[i].is_inside) {
            add_visit(live, &visits[i], i, points, wanted, answers);
        }
    }
}

void un_shore_layer_sound(const un_live_shore *live, const double place[2], float *floor, float *distance) {
    *floor = *distance = NAN;
    if (live->shore == NULL) {
        return;
    }
    const un_shore *shore = live->shore;
    double inside[2];
    double past = 0;
    for (int axis = 0; axis < 2; axis++) {
        inside[axis] = un_clamp(place[axis], un_chart_place(&shore->coarse, axis, 1),
                                un_chart_place(&shore->coarse, axis, shore->coarse.nodes[axis] - 2));
        past += (place[axis] - inside[axis]) * (place[axis] - inside[axis]);
    }
    un_stencil stencil;
    if (un_stencil_at(shore, inside, &stencil)) {
        UndineCoast coast = un_shore_coast(shore, &live->tide, inside, &stencil);
        *floor = past == 0 ? live->tide.level - coast.smooth_depth.x : NAN;
        // A creek or a rock can be too small for the coarse chart.
        coast.inland.x = coast.inland.x * coast.rise.x < 0 ? 0 : coast.inland.x;
        *distance = coast.inland.x < -0.5f * UN_FAR_FROM_LAND ? INFINITY : (float)un_sqrt(past) - coast.inland.x;
    }
}
