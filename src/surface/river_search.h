// Finds the row and the column of a river's grid that each point lies in, for river_kernel.c alone.
//
// Each stage is a short loop over the whole block, so that the processor overlaps the loads of many points.
#pragma once

#include "surface/river_flow.h"
#include "surface/river_posts.h"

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
