// Mixes the four nodes round each point. src/render/shaders/river.glsl reads the same nodes.
#include <string.h>

#include "surface/kernel_parts.h"
#include "surface/river_search.h"

/// A hull's displacement over its added mass, about.
#define DISPLACED_PER_ADDED 1.3f

/// The groups of four words in an undine_flow_node.
enum { SURFACE, CURRENT, PRESENCE, NODE_GROUPS };

/// The rows of nodes lie apart in memory, so each point mixes a group's words side by side, as one narrow vector.
UN_INLINE void mix_group(const undine_flow_node *const rows[2], size_t group, float across, float along,
                         float mixed[restrict 4]) {
    float corners[4][4];
    UN_UNROLL
    for (size_t corner = 0; corner < 4; corner++) {
        memcpy(corners[corner], (const float *)(rows[corner / 2] + corner % 2) + 4 * group, sizeof corners[0]);
    }
    for (int k = 0; k < 4; k++) {
        float before = corners[0][k] + (corners[1][k] - corners[0][k]) * across;
        float after = corners[2][k] + (corners[3][k] - corners[2][k]) * across;
        mixed[k] = before + (after - before) * along;
    }
}

UN_INLINE void mix_nodes(const reading *block, bool velocities, bool presence,
                         float (*restrict mixed)[NODE_GROUPS][4]) {
    const un_row *all = block->river->rows;
    const uint32_t *row_of = block->rows;
    for (size_t i = 0; i < block->padded; i++) {
        const un_row *row = all + row_of[i];
        const undine_flow_node *const rows[2] = {row[0].nodes + block->columns[i], row[1].nodes + block->columns[i]};
        float across = block->column_share[i];
        float along = block->share[i];
        mix_group(rows, SURFACE, across, along, mixed[i][SURFACE]);
        if (velocities) {
            mix_group(rows, CURRENT, across, along, mixed[i][CURRENT]);
        }
        if (presence) {
            mix_group(rows, PRESENCE, across, along, mixed[i][PRESENCE]);
        }
    }
}

/// Without `presence`, that is 1.
static void read_nodes(const reading *block, bool velocities, bool presence, un_flow *flow) {
    float mixed[UN_BLOCK][NODE_GROUPS][4];
    mix_nodes(block, velocities, presence, mixed);
    for (size_t first = 0; first < block->padded; first += UN_LANES) {
        vf four[4];
        vf_load_fours(mixed[first][SURFACE], WORDS(undine_flow_node), four);
        vf_store(flow->height + first, four[0]);
        vf_store(flow->slope[0] + first, four[1]);
        vf_store(flow->slope[1] + first, four[2]);
        vf_store(flow->depth + first, four[3]);
        if (velocities) {
            vf_load_fours(mixed[first][CURRENT], WORDS(undine_flow_node), four);
            vf_store(flow->velocity[0] + first, four[0]);
            vf_store(flow->velocity[1] + first, four[1]);
        }
        if (presence) {
            vf_load_fours(mixed[first][PRESENCE], WORDS(undine_flow_node), four);
        }
        vf_store(flow->presence + first, presence ? four[WORD_OF(undine_flow_node, presence) % 4] : vf_splat(1));
    }
}

/// As un_river_rise.
UN_INLINE vf rise_at(const vf post[4], const float tides[2]) {
    vf rise = vf_add(vf_scale(post[UN_SOURCE], tides[UN_SOURCE] > 0 ? tides[UN_SOURCE] : 0),
                     vf_scale(post[UN_MOUTH], tides[UN_MOUTH] < 0 ? tides[UN_MOUTH] : 0));
    rise = tides[UN_SOURCE] < 0 ? vf_min(rise, vf_add(post[2 + UN_SOURCE], vf_splat(tides[UN_SOURCE]))) : rise;
    return tides[UN_MOUTH] > 0 ? vf_max(rise, vf_add(post[2 + UN_MOUTH], vf_splat(tides[UN_MOUTH]))) : rise;
}

/// As un_river_pace.
UN_INLINE vf pace_at(vf mean_depth, vf rise) {
    vf depth = vf_add(mean_depth, vf_splat(1e-3f));
    return vf_div(depth, vf_max(vf_add(depth, rise), vf_scale(depth, 1 / UN_MOST_PACE)));
}

UN_INLINE void add_into(float *values, vf amount) {
    vf_store(values, vf_add(vf_load(values), amount));
}

/// What the rises of the stations before and after some points do to the slope and the current.
UN_INLINE void add_tidal_motion(const reading *block, const un_flow_request *request, size_t first, const vf rises[2],
                                un_flow *flow) {
    vi rows = vi_load(block->rows + first);
    two_posts sections = read_posts(block->river, rows, WORD_OF(un_post, mean_depth));
    two_posts centers = read_posts(block->river, rows, WORD_OF(un_post, from_center));
    vf slope = vf_mul(vf_sub(rises[1], rises[0]), sections.before[2]);
    vf pace = vf_mix(pace_at(sections.before[0], rises[0]), pace_at(sections.after[0], rises[1]),
                     vf_load(block->share + first));
    for (int axis = 0; axis < 2; axis++) {
        add_into(flow->slope[axis] + first, vf_mul(slope, centers.before[2 + axis]));
        if (request->velocities) {
            vf_store(flow->velocity[axis] + first, vf_mul(vf_load(flow->velocity[axis] + first), pace));
        }
    }
}

static void add_tides(const reading *block, const un_flow_request *request, un_flow *flow) {
    const float tides[2] = {(float)request->tides[0], (float)request->tides[1]};
    for (size_t first = 0; first < block->padded; first += UN_LANES) {
        two_posts leans = read_posts(block->river, vi_load(block->rows + first), WORD_OF(un_post, leans));
        const vf rises[2] = {rise_at(leans.before, tides), rise_at(leans.after, tides)};
        vf rise = vf_mix(rises[0], rises[1], vf_load(block->share + first));
        add_into(flow->height + first, rise);
        add_into(flow->depth + first, rise);
        if (request->slopes || request->velocities) {
            add_tidal_motion(block, request, first, rises, flow);
        }
    }
}

static void read_channels(const reading *block, un_flow *flow) {
    for (size_t first = 0; first < block->padded; first += UN_LANES) {
        two_posts sections = read_posts(block->river, vi_load(block->rows + first), WORD_OF(un_post, mean_depth));
        vf_store(flow->channel + first, sections.before[WORD_OF(un_post, channel) % 4]);
    }
}

/// `flow` has the presence of the nodes, which goes on past the grid's sides.
static void weigh_currents(const reading *block, un_flow *flow) {
    for (size_t first = 0; first < block->padded; first += UN_LANES) {
        vf layer = vf_min(vf_splat(UN_SHEAR_LAYER), vf_scale(vf_load(block->reach + first), 0.5f));
        vf along = vf_div(vf_add(vf_load(block->inside + first), layer), vf_scale(layer, 2));
        along = vf_clamp(along, vf_splat(0), vf_splat(1));
        vf eased = vf_mul(vf_mul(along, along), vf_sub(vf_splat(3), vf_scale(along, 2)));
        vf_store(flow->weight + first, vf_mul(eased, vf_load(flow->presence + first)));
    }
}

static void sort_points(const reading *block, un_flow *flow) {
    const vf zero = vf_splat(0);
    flow->covered = flow->fading = flow->buried = 0;
    for (size_t first = 0; first < block->padded; first += UN_LANES) {
        vf inside = vf_load(block->inside + first);
        vf presence = vf_where_above(zero, inside, zero, vf_load(flow->presence + first));
        vf water = vf_where_above(vf_load(flow->fade + first), zero, presence, vf_splat(1));
        vf_store(flow->presence + first, presence);
        flow->covered |= vf_bits_above(vf_where_above(zero, inside, zero, water), zero, first);
        flow->fading |= vf_bits_above(vf_splat(1), presence, first);
        if (block->points->has_y) {
            vf bed = vf_sub(vf_load(flow->height + first), vf_load(flow->depth + first));
            flow->buried |= vf_bits_above(bed, vf_load(block->points->y + first), first) &
                            vf_bits_above(vf_load(block->is_bare + first), zero, first);
        }
    }
    uint64_t all = un_first_bits(block->points->count);
    flow->covered &= all;
    flow->fading &= all;
    flow->buried &= all;
}

static bool may_fade(const reading *block) {
    const uint32_t *whole = block->river->guide.whole;
    uint32_t fading = 0;
    for (int i = 0; i < block->points->count; i++) {
        fading |= (uint32_t)(block->rows[i] < whole[0]) | (uint32_t)(block->rows[i] + 1 >= whole[1]);
    }
    return fading != 0;
}

static void read_flow(const reading *block, const un_flow_request *request, un_flow *flow) {
    read_nodes(block, request->velocities, may_fade(block), flow);
    if (un_river_joins_any(block->river)) {
        read_channels(block, flow);
    }
    if (request->tides[UN_SOURCE] != 0 || request->tides[UN_MOUTH] != 0) {
        add_tides(block, request, flow);
    }
    if (request->velocities) {
        weigh_currents(block, flow);
    }
}

bool UN_KERNEL(un_flow_read)(const un_flow_request *request, const un_points *points, un_flow *flow) {
    reading block;
    block.river = request->river;
    block.points = points;
    block.padded = ((size_t)points->count + UN_LANES - 1) / UN_LANES * UN_LANES;
    block.rows = flow->rows;
    uint32_t squares[UN_BLOCK] = {0};
    if (!find_squares(&block, squares) && !request->extends) {
        flow->covered = 0;
        return false;
    }
    search_course(&block, follow_guide(&block, squares), false);
    uint64_t outside = find_columns(&block, flow);
    if (request->extends && outside != 0) {
        search_course(&block, outside, true);
        find_columns(&block, flow);
    }
    read_flow(&block, request, flow);
    sort_points(&block, flow);
    return true;
}

/// The current does not slow as it climbs a standing wave, so what floats must not either, or each trough would keep
/// it.
UN_INLINE void drive_over_waves(const un_river *river, const un_flow *flow, size_t first, un_answers *answers) {
    const vf zero = vf_splat(0);
    vi rows = vi_load(flow->rows + first);
    two_posts centers = read_posts(river, rows, WORD_OF(un_post, from_center));
    vf fall = read_posts(river, rows, WORD_OF(un_post, mean_depth)).before[1];
    for (size_t axis = 0; axis < 2; axis++) {
        vf standing = vf_mul_add(fall, centers.before[2 + axis], vf_load(flow->slope[axis] + first));
        vf drive = vf_scale(vf_clamp(standing, vf_splat(-0.5f), vf_splat(0.5f)), DISPLACED_PER_ADDED);
        vf_store(answers->acceleration[2 * axis] + first,
                 vf_where_above(vf_splat((float)UN_FALL_SLOPE / 2), fall, drive, zero));
    }
    vf_store(answers->acceleration[1] + first, zero);
    vf_store(answers->extra_head + first, zero);
}

void UN_KERNEL(un_flow_answer)(const un_river *river, const un_flow *flow, int count, const un_wanted *wanted,
                               un_answers *answers) {
    for (size_t first = 0; first < (size_t)count; first += UN_LANES) {
        const vf slope[2] = {vf_load(flow->slope[0] + first), vf_load(flow->slope[1] + first)};
        vf_store(answers->height + first, vf_load(flow->height + first));
        vf_store(answers->bed + first, vf_sub(vf_load(flow->height + first), vf_load(flow->depth + first)));
        if (un_river_joins_any(river)) {
            vf_store(answers->channel + first, vf_load(flow->channel + first));
        }
        if (wanted->normals) {
            store_normal_to(slope, first, answers);
        }
        if (wanted->velocities) {
            const vf current[2] = {vf_load(flow->velocity[0] + first), vf_load(flow->velocity[1] + first)};
            vf_store(answers->velocity[0] + first, current[0]);
            vf_store(answers->velocity[1] + first, vf_mul_add(current[0], slope[0], vf_mul(current[1], slope[1])));
            vf_store(answers->velocity[2] + first, current[1]);
        }
        if (wanted->pressures) {
            drive_over_waves(river, flow, first, answers);
        }
    }
}
