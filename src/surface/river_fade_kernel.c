// Mixes a river's answers with those of a water that it joins.
#include "surface/kernel_parts.h"
#include "surface/river_flow.h"
#include "surface/river_posts.h"

/// From this presence down, the surface is wholly that of the joined water.
#define YIELDED 0.9f

uint64_t UN_KERNEL(un_flow_find_fading)(const un_river *river, const un_flow *flow, int count, int end) {
    const vf zero = vf_splat(0);
    // As un_river_end_of parts them.
    vf middle = vf_splat(0.5f * (float)(river->joins[UN_SOURCE].gate + river->joins[UN_MOUTH].gate));
    uint64_t found = 0;
    for (uint64_t left = flow->fading; left != 0;) {
        size_t first = un_take_vector(&left);
        vi rows = vi_load(flow->rows + first);
        uint64_t upstream = vf_bits_above(middle, vi_to_float(rows), first);
        two_posts leans = read_posts(river, rows, WORD_OF(un_post, leans));
        vf lean = end == UN_SOURCE ? leans.before[UN_SOURCE] : leans.before[UN_MOUTH];
        vf water = vf_max(vf_load(flow->presence + first), vf_load(flow->fade + first));
        found |= (end == UN_SOURCE ? upstream : ~upstream) & vf_bits_above(vf_min(lean, water), zero, first);
    }
    return found & flow->fading & un_first_bits(count);
}

/// One vector of a block.
typedef struct mixing {
    size_t first;
    /// Positive in the lanes that fade.
    vf fades;
    vf presence;
    /// The host's share of the surface.
    vf yielded;
} mixing;

UN_INLINE mixing mixing_at(const un_fading *fading, size_t first) {
    static const uint32_t lane_bits[UN_MOST_LANES] = {0x1,   0x2,   0x4,   0x8,   0x10,   0x20,   0x40,   0x80,
                                                      0x100, 0x200, 0x400, 0x800, 0x1000, 0x2000, 0x4000, 0x8000};
    vf presence = vf_load(fading->flow->presence + first);
    vf along = vf_clamp(vf_scale(vf_sub(vf_splat(1), presence), 1 / (1 - YIELDED)), vf_splat(0), vf_splat(1));
    return (mixing){first, vi_to_float(vi_and(vi_splat((uint32_t)(fading->places >> first)), vi_load(lane_bits))),
                    presence, vf_mul(vf_mul(along, along), vf_sub(vf_splat(3), vf_scale(along, 2)))};
}

UN_INLINE void store_fading(const mixing *at, float *answers, vf value) {
    vf_store(answers + at->first, vf_where_above(at->fades, vf_splat(0), value, vf_load(answers + at->first)));
}

UN_INLINE void mix_into(const mixing *at, float *own, const float *other, vf share) {
    store_fading(at, own, vf_mix(vf_load(own + at->first), vf_load(other + at->first), share));
}

UN_INLINE vf lean_of(const un_answers *answers, int axis, size_t first) {
    return vf_div(vf_load(answers->normal[axis] + first), vf_load(answers->normal[1] + first));
}

UN_INLINE void fade_normals(const mixing *at, const un_answers *host, un_answers *answers) {
    vf x = vf_mix(lean_of(answers, 0, at->first), lean_of(host, 0, at->first), at->yielded);
    vf z = vf_mix(lean_of(answers, 2, at->first), lean_of(host, 2, at->first), at->yielded);
    vf up = vf_div(vf_splat(1), vf_sqrt(vf_mul_add(x, x, vf_mul_add(z, z, vf_splat(1)))));
    store_fading(at, answers->normal[0], vf_mul(x, up));
    store_fading(at, answers->normal[1], up);
    store_fading(at, answers->normal[2], vf_mul(z, up));
}

UN_INLINE void fade_velocities(const mixing *at, const un_fading *fading, un_answers *answers) {
    vf absence = vf_sub(vf_splat(1), at->presence);
    mix_into(at, answers->velocity[1], fading->host->velocity[1], at->yielded);
    for (int axis = 0; axis < 3; axis += 2) {
        vf own = vf_load(answers->velocity[axis] + at->first);
        vf other = vf_load(fading->host->velocity[axis] + at->first);
        // A river's answer has this one's current in it already.
        store_fading(at, answers->velocity[axis],
                     fading->is_host_a_river ? vf_mix(own, other, absence) : vf_mul_add(absence, other, own));
    }
}

UN_INLINE void fade_pressures(const mixing *at, const un_answers *host, un_answers *answers) {
    store_fading(at, answers->extra_head, vf_mul(at->yielded, vf_load(host->extra_head + at->first)));
    for (int axis = 0; axis < 3; axis++) {
        store_fading(at, answers->acceleration[axis],
                     vf_mul(at->yielded, vf_load(host->acceleration[axis] + at->first)));
    }
}

void UN_KERNEL(un_flow_fade)(const un_fading *fading, un_answers *answers) {
    for (uint64_t left = fading->places; left != 0;) {
        mixing at = mixing_at(fading, un_take_vector(&left));
        mix_into(&at, answers->height, fading->host->height, at.yielded);
        if (fading->wanted->normals) {
            fade_normals(&at, fading->host, answers);
        }
        if (fading->wanted->velocities) {
            fade_velocities(&at, fading, answers);
        }
        if (fading->wanted->pressures) {
            fade_pressures(&at, fading->host, answers);
        }
    }
}
