// Finds the row that each point lies in, and mixes the four nodes round it. src/render/shaders/river.glsl reads the
// same nodes.
//
// Each stage is a short loop over the whole block, so that the processor overlaps the loads of many points.
#include <string.h>

#include "base/bits.h"
#include "surface/kernel_parts.h"
#include "surface/river_flow.h"
#include "surface/river_posts.h"

/// A hull's displacement over its added mass, about.
#define DISPLACED_PER_ADDED 1.3f

/// Where the points are, as in un_offset.
typedef struct reading {
    const un_river *river;
    const un_points *points;
    /// The count, up to a whole vector.
    size_t padded;
    uint32_t *rows;
    float share[UN_BLOCK];
    float across[UN_BLOCK];
    float past[UN_BLOCK];
    /// Of the grid's wider side, and how far inside that the point is.
    float reach[UN_BLOCK];
    float inside[UN_BLOCK];
    /// The column before the point, and the share of the way to the next.
    uint32_t columns[UN_BLOCK];
    float column_share[UN_BLOCK];
    float is_bare[UN_BLOCK];
} reading;

/// Sets where each point's square begins, in words. Returns whether any is near the river.
static bool find_squares(const reading *block, uint32_t squares[UN_BLOCK]) {
    const un_guide guide = block->river->guide;
    const un_points *points = block->points;
    uint64_t keys[UN_BLOCK];
    for (int i = 0; i < points->count; i++) {
        keys[i] = un_guide_key(&guide, points->whole[0][i] - (points->part[0][i] < 0),
                               points->whole[1][i] - (points->part[1][i] < 0));
    }
    uint32_t any = 0;
    for (int i = 0; i < points->count; i++) {
        squares[i] = (un_table_first(&guide.table, keys[i]) + 1) * WORDS(un_square);
        any |= squares[i];
    }
    return any != 0;
}

typedef struct bearing {
    vf ahead;
    vf across;
} bearing;

UN_INLINE bearing bearing_from(const vf post[4], const vi place[2]) {
    vf x = vf_scale(vi_to_float(vi_add(place[0], vf_bits(post[0]))), 1.0f / UN_GUIDE_STEPS);
    vf z = vf_scale(vi_to_float(vi_add(place[1], vf_bits(post[1]))), 1.0f / UN_GUIDE_STEPS);
    return (bearing){vf_mul_add(x, post[2], vf_mul(z, post[3])), vf_sub(vf_mul(z, post[2]), vf_mul(x, post[3]))};
}

/// One vector's search for its rows.
typedef struct search {
    vi place[2];
    vf row;
    vf limits[4];
} search;

/// Returns the lanes whose squares are tangled.
UN_INLINE uint32_t guess_rows(const reading *block, const uint32_t *squares, size_t first, search *state) {
    const un_guide *guide = &block->river->guide;
    vf guess[4];
    vf_gather_four(guide->squares, squares + first, guess);
    vf_gather_four((const float *)guide->squares + WORD_OF(un_square, first), squares + first, state->limits);
    vf row = vf_sub(guess[0], vf_splat(0.5f));
    UN_UNROLL
    for (int axis = 0; axis < 2; axis++) {
        state->place[axis] =
            vi_add(vi_shift_up16(vi_load(&block->points->whole[axis][first])),
                   vf_to_integer(vf_scale(vf_load(&block->points->part[axis][first]), UN_GUIDE_STEPS)));
        vi within = vi_and(state->place[axis], vi_splat(((uint32_t)UN_GUIDE_STEPS << guide->square_bits) - 1));
        row = vf_mul_add(vi_to_float(within), guess[1 + axis], row);
    }
    state->row = vf_nearest_whole(vf_clamp(row, state->limits[0], state->limits[1]));
    return vf_lanes_above(guess[3], vf_splat(0));
}

/// Stores the offsets from the present rows, and moves each lane by a row towards its point. Returns whether any moved.
/// One that has arrived stays, so it does not matter how long the others take.
UN_INLINE bool try_rows(reading *block, size_t first, search *state) {
    const vf zero = vf_splat(0);
    vi rows = vf_to_integer(state->row);
    two_posts posts = read_posts(block->river, rows, WORD_OF(un_post, from_center));
    bearing before = bearing_from(posts.before, state->place);
    bearing after = bearing_from(posts.after, state->place);
    vf run = vf_max(vf_sub(before.ahead, after.ahead), vf_splat(1e-9f));
    vf share = vf_clamp(vf_div(before.ahead, run), zero, vf_splat(1));
    vi_store(block->rows + first, rows);
    vf_store(block->share + first, share);
    vf_store(block->across + first, vf_mix(before.across, after.across, share));
    vf_store(block->past + first, vf_max(vf_max(vf_negate(before.ahead), after.ahead), state->limits[2]));
    vf step = vf_where_above(zero, before.ahead, vf_splat(-1), vf_where_above(after.ahead, zero, vf_splat(1), zero));
    vf next = vf_clamp(vf_add(state->row, step), state->limits[0], state->limits[1]);
    bool has_moved = vf_lanes_above(vf_abs(vf_sub(next, state->row)), zero) != 0;
    state->row = next;
    return has_moved;
}

/// Returns the points that are left for the course itself to find.
static uint64_t follow_guide(reading *block, const uint32_t squares[UN_BLOCK]) {
    search states[UN_BLOCK / UN_LANES];
    uint64_t tangled = 0;
    uint64_t moving = 0;
    for (size_t v = 0; v * UN_LANES < block->padded; v++) {
        tangled |= (uint64_t)guess_rows(block, squares, v * UN_LANES, &states[v]) << (v * UN_LANES);
        moving |= (uint64_t)1 << v;
    }
    while (moving != 0) {
        uint64_t left = moving;
        for (moving = 0; left != 0;) {
            int v = un_take_bit(&left);
            moving |= (uint64_t)try_rows(block, (size_t)v * UN_LANES, &states[v]) << v;
        }
    }
    return tangled;
}

static void search_course(reading *block, uint64_t points, bool from_afar) {
    const un_course *course = &block->river->course;
    while (points != 0) {
        int i = un_take_bit(&points);
        const double place[2] = {un_points_coordinate(block->points, 0, i), un_points_coordinate(block->points, 1, i)};
        un_offset offset;
        if (from_afar) {
            offset = un_course_nearest(course, place);
        } else if (!un_course_locate(course, place, &offset)) {
            offset.past = 1;
        }
        block->rows[i] = offset.row;
        block->share[i] = (float)offset.share;
        block->across[i] = (float)offset.across;
        block->past[i] = (float)offset.past;
    }
}

/// Returns the points that are outside the grid. Where a bend has clipped one side, what is nearest to this part is
/// still this part's.
static uint64_t find_columns(reading *block, un_flow *flow) {
    const vf zero = vf_splat(0);
    float last = (float)(block->river->plan->columns - 1);
    uint64_t outside = 0;
    for (size_t first = 0; first < block->padded; first += UN_LANES) {
        two_posts posts = read_posts(block->river, vi_load(block->rows + first), WORD_OF(un_post, reach));
        vf share = vf_load(block->share + first);
        vf across = vf_load(block->across + first);
        vf left = vf_mix(posts.before[UN_LEFT], posts.after[UN_LEFT], share);
        vf right = vf_mix(posts.before[UN_RIGHT], posts.after[UN_RIGHT], share);
        vf place = vf_scale(vf_clamp(vf_div(vf_add(left, across), vf_add(left, right)), zero, vf_splat(1)), last);
        vf column = vf_nearest_whole(vf_clamp(vf_sub(place, vf_splat(0.5f)), zero, vf_splat(last - 1)));
        vf reach = vf_max(left, right);
        vf inside = vf_where_above(vf_load(block->past + first), zero, vf_splat(-UN_SHEAR_LAYER),
                                   vf_sub(reach, vf_abs(across)));
        vi_store(block->columns + first, vf_to_integer(column));
        vf_store(block->column_share + first, vf_sub(place, column));
        vf_store(block->reach + first, reach);
        vf_store(block->inside + first, inside);
        vf_store(block->is_bare + first, posts.before[3]);
        vf_store(flow->fade + first, vf_mix(posts.before[2], posts.after[2], share));
        outside |= vf_bits_above(zero, inside, first);
    }
    return outside & un_first_bits(block->points->count);
}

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
