// Reads the fields where the water above each point came from. src/render/shaders/waves.glsl composes the same sum,
// under the same names.
#include "surface/open_waves_solver.h"

UN_INLINE weight unsheltered_weight(const solver *block, const un_live_cascade *cascade, int v) {
    weight groups = group_weight(block, cascade, v);
    groups.rate = vf_add(groups.rate, vf_scale(groups.value, cascade->growth));
    return block->waves->zone_count > 0 ? weight_product(groups, block->zones[v]) : groups;
}

UN_INLINE weight shelter_at(const solver *block, const term *each, int v) {
    return shelter_weight(shelter_of(block, each->cascade), (size_t)v * UN_LANES);
}

UN_INLINE weight sheltered(const solver *block, const term *each, int v, weight open) {
    return block->shelter != NULL ? weight_product(open, shelter_at(block, each, v)) : open;
}

/// A plane's two fields, in their own units.
typedef struct reading {
    vf values[2];
} reading;

UN_INLINE reading read_plane(const term *each, undine_plane plane, int v) {
    vi packed = un_packed_pair_at(each->cascade->planes[plane], &each->places[v]).values;
    const float *units = each->cascade->units[plane];
    return (reading){{vf_scale(vi_unpack16(packed, 0), units[0]), vf_scale(vi_unpack16(packed, 1), units[1])}};
}

/// With the weight, what the weight multiplies. With twice the weight, the derivative of that product by the weight.
UN_INLINE vf lifted(const term *each, vf height, vf by) {
    return vf_add(height, vf_scale(by, each->cascade->lift));
}

/// Heights alone are read finer than a step, or a slow wave would climb in stairs.
static void read_heights(const solver *block, term *each) {
    const un_texel *plane = each->cascade->planes[UNDINE_PLANE_HEIGHT];
    float unit = each->cascade->units[UNDINE_PLANE_HEIGHT][0];
    for (int v = 0; v < block->vectors; v++) {
        each->heights[v] = vf_scale(un_first_field_at(plane, &each->places[v]), unit);
    }
}

static void sum_heights(solver *block, un_answers *answers) {
    for (int t = 0; t < block->term_count; t++) {
        read_heights(block, &block->terms[t]);
    }
    for (int v = 0; v < block->vectors; v++) {
        vf height = vf_splat(0);
        for (const term *each = block->terms; each < block->terms + block->term_count; each++) {
            height = vf_mul_add(lifted(each, each->heights[v], each->weights[v]), each->weights[v], height);
        }
        vf_store(&answers->height[(size_t)v * UN_LANES], vf_add(height, vf_splat(block->waves->level)));
    }
}

UN_INLINE void add_gradients(const solver *block, const term *each, int v, vf slope[2], jacobian *matrix) {
    weight group = sheltered(block, each, v, unsheltered_weight(block, each->cascade, v));
    reading shift = read_plane(each, UNDINE_PLANE_SHIFT, v);
    reading height = read_plane(each, UNDINE_PLANE_HEIGHT, v);
    reading slopes = read_plane(each, UNDINE_PLANE_SLOPE, v);
    reading stretch = read_plane(each, UNDINE_PLANE_STRETCH, v);
    vf per_weight = lifted(each, height.values[0], vf_scale(group.value, 2));
    UN_UNROLL
    for (int axis = 0; axis < 2; axis++) {
        vf rise = vf_mul_add(slopes.values[axis], group.value, vf_mul(per_weight, group.gradient[axis]));
        slope[axis] = vf_add(slope[axis], rise);
        UN_UNROLL
        for (int i = 0; i < 2; i++) {
            vf field = i == axis ? stretch.values[axis] : height.values[1];
            vf change = vf_mul_add(field, group.value, vf_mul(shift.values[i], group.gradient[axis]));
            matrix->of[i][axis] = vf_add(matrix->of[i][axis], vf_scale(change, block->waves->choppiness));
        }
    }
}

static void sum_normals(const solver *block, un_answers *answers) {
    for (int v = 0; v < block->vectors; v++) {
        vf rest_slope[2] = {vf_splat(0), vf_splat(0)};
        jacobian matrix = identity();
        for (int t = 0; t < block->term_count; t++) {
            add_gradients(block, &block->terms[t], v, rest_slope, &matrix);
        }
        store_normal(matrix, rest_slope, (size_t)v * UN_LANES, answers);
    }
}

UN_INLINE void add_motion(motion *sum, sheltering *changes, const solver *block, const term *each, int v, vf depth,
                          bool pressures) {
    decay left = decay_at(&each->cascade->model->decay, depth);
    vf sideways = vf_scale(left.horizontal, block->waves->choppiness);
    weight open = unsheltered_weight(block, each->cascade, v);
    weight group = sheltered(block, each, v, open);
    reading shift = read_plane(each, UNDINE_PLANE_SHIFT, v);
    reading flow = read_plane(each, UNDINE_PLANE_FLOW, v);
    vf height = each->heights[v];
    vf per_weight = lifted(each, height, vf_scale(group.value, 2));
    vf rise = rate_of_weighted(per_weight, read_plane(each, UNDINE_PLANE_RISE, v).values[0], &group);
    sum->velocity[0] =
        vf_mul_add(rate_of_weighted(shift.values[0], flow.values[0], &group), sideways, sum->velocity[0]);
    sum->velocity[1] = vf_mul_add(rise, left.vertical, sum->velocity[1]);
    sum->velocity[2] =
        vf_mul_add(rate_of_weighted(shift.values[1], flow.values[1], &group), sideways, sum->velocity[2]);
    if (block->shelter != NULL) {
        const vf by_weight[3] = {vf_mul(shift.values[0], sideways), vf_mul(per_weight, left.vertical),
                                 vf_mul(shift.values[1], sideways)};
        add_sheltering(changes, by_weight, open.value, shelter_at(block, each, v));
    }
    if (pressures) {
        reading slopes = read_plane(each, UNDINE_PLANE_SLOPE, v);
        vf slope[2] = {vf_mul(slopes.values[0], each->weights[v]), vf_mul(slopes.values[1], each->weights[v])};
        add_pressure(sum, vf_mul(lifted(each, height, each->weights[v]), each->weights[v]), slope, &left);
    }
}

static void sum_motions(const solver *block, bool pressures, un_answers *answers) {
    for (int v = 0; v < block->vectors; v++) {
        size_t first = (size_t)v * UN_LANES;
        vf zero = vf_splat(0);
        vf depth =
            block->points->has_y ? vf_sub(vf_load(&answers->height[first]), vf_load(&block->points->y[first])) : zero;
        motion sum = drifting(block->waves);
        sheltering changes = no_sheltering();
        for (int t = 0; t < block->term_count; t++) {
            add_motion(&sum, &changes, block, &block->terms[t], v, depth, pressures);
        }
        if (block->shelter != NULL) {
            move_through_shelter(&sum, &changes);
        }
        store_motion(&sum, depth, first, answers);
    }
}

void UN_KERNEL(un_open_waves_sample)(const un_open_waves *waves, const un_points *points, const un_wanted *wanted,
                                     un_answers *answers) {
    solver block;
    start(&block, waves, points, wanted);
    invert_displacement(&block, wanted);
    sum_heights(&block, answers);
    if (wanted->normals) {
        sum_normals(&block, answers);
    }
    if (wanted->velocities) {
        sum_motions(&block, wanted->pressures, answers);
    }
}

void UN_KERNEL(un_zones_sample)(const un_open_waves *waves, const un_points *points, un_weights *zones) {
    for (size_t first = 0; first < (size_t)points->count; first += UN_LANES) {
        weight found =
            zone_weight(waves, (const vi[2]){vi_load(&points->whole[0][first]), vi_load(&points->whole[1][first])},
                        (const vf[2]){vf_load(&points->part[0][first]), vf_load(&points->part[1][first])});
        vf_store(&zones->value[first], found.value);
        vf_store(&zones->gradient[0][first], found.gradient[0]);
        vf_store(&zones->gradient[1][first], found.gradient[1]);
        vf_store(&zones->rate[first], found.rate);
    }
}
