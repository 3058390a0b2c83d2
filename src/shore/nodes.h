// Gathers a shore's coarse nodes for a vector of places, and mixes them for the tide and for a train.
#pragma once

#include "shore/surf.h"
#include "shore/trains.h"

/// Values that are gathered together, as channels.
typedef enum un_node_kind {
    /// The members of un_coast_node.
    UN_NODES_COAST,
    /// A train's gain and sill.
    UN_NODES_GAINS,
    UN_NODES_TIMES
} un_node_kind;

enum { UN_MOST_CHANNELS = 4 };

UNDINE_SHARED int un_channel_count(un_node_kind kind) {
    return UN_MOST_CHANNELS >> kind;
}

/// Three nodes along x, indexed [node][channel].
typedef struct un_node_row {
    vf at[3][UN_MOST_CHANNELS];
} un_node_row;

UNDINE_SHARED size_t un_first_way(const un_shore *shore, int level, int direction) {
    return (size_t)(level * UN_DIRECTIONS + direction) * un_chart_count(&shore->coarse);
}

UNDINE_SHARED vf un_mixed_time(const un_bank_mix *bank, int side, const vf times[UN_PERIODS]) {
    return vf_add(vf_scale(times[0], bank->times[side][0]), vf_scale(times[1], bank->times[side][1]));
}

/// The gain and the sill from the un_way_bytes of both sides.
UNDINE_SHARED void un_mix_bytes(const un_bank_mix *bank, const vi sides[2], vf mixed[2]) {
    vi both = vi_add(vi_weigh_bytes(sides[0], vi_splat(bank->shares[0])),
                     vi_weigh_bytes(sides[1], vi_splat(bank->shares[1])));
    mixed[0] = vf_scale(vi_unpack16(both, 0), 0x1p-16f * UN_GAIN_STEP / UN_BANK_SHARES);
    mixed[1] = vf_scale(vi_unpack16(both, 1), 0x1p-16f * UN_SILL_STEP / UN_BANK_SHARES);
}

UNDINE_SHARED un_node_row un_coast_row(const un_shore *shore, int level, size_t row, const uint32_t *words) {
    const un_coast_node *nodes = shore->coast + (size_t)level * un_chart_count(&shore->coarse) + row;
    un_node_row found;
    UN_UNROLL
    for (int node = 0; node < 3; node++) {
        vf_gather_four(nodes + node, words, found.at[node]);
    }
    return found;
}

UNDINE_SHARED un_node_row un_gains_row(const un_shore *shore, const un_bank_mix *bank, int level, size_t row,
                                       const uint32_t *words) {
    const un_way_bytes *bytes = (const un_way_bytes *)shore->parts[UN_BAKED_WAYS]->bytes + row;
    vf sides[2][4];
    vf_gather_four(bytes + un_first_way(shore, level, bank->directions[0]), words, sides[0]);
    vf_gather_four(bytes + un_first_way(shore, level, bank->directions[1]), words, sides[1]);
    un_node_row found = {0};
    UN_UNROLL
    for (int node = 0; node < 3; node++) {
        un_mix_bytes(bank, (const vi[2]){vf_bits(sides[0][node]), vf_bits(sides[1][node])}, found.at[node]);
    }
    return found;
}

UNDINE_SHARED un_node_row un_times_row(const un_shore *shore, const un_bank_mix *bank, int level, size_t row,
                                       const uint32_t *words) {
    vf sides[2][3 * UN_PERIODS];
    UN_UNROLL
    for (int side = 0; side < 2; side++) {
        const float *times = shore->parts[UN_BAKED_WAYS]->floats +
                             UN_PERIODS * (un_first_way(shore, level, bank->directions[side]) + row);
        vf_gather_four(times, words, sides[side]);
        vf_gather_four(times + UN_PERIODS, words, sides[side] + UN_PERIODS);
    }
    un_node_row found = {0};
    UN_UNROLL
    for (int node = 0; node < 3; node++) {
        found.at[node][0] = vf_add(un_mixed_time(bank, 0, sides[0] + UN_PERIODS * node),
                                   un_mixed_time(bank, 1, sides[1] + UN_PERIODS * node));
    }
    return found;
}

UNDINE_SHARED un_node_row un_baked_row(const un_shore *shore, un_node_kind kind, const un_bank_mix *bank, int level,
                                       size_t row, const uint32_t *words) {
    if (kind == UN_NODES_COAST) {
        return un_coast_row(shore, level, row, words);
    }
    return kind == UN_NODES_GAINS ? un_gains_row(shore, bank, level, row, words)
                                  : un_times_row(shore, bank, level, row, words);
}

/// Where nodes of that kind begin, in words.
UNDINE_SHARED void un_node_words(un_node_kind kind, const uint32_t *nodes, uint32_t words[UN_LANES]) {
    static const uint32_t sizes[] = {sizeof(un_coast_node), sizeof(un_way_bytes), UN_PERIODS * sizeof(float)};
    vi_store(words, vi_mul(vi_load(nodes), vi_splat(sizes[kind] / sizeof *words)));
}

/// The nodes that lie `rows` along z from those that `words` names, at the tide's level. A coast needs no bank.
UNDINE_SHARED un_node_row un_node_row_at(const un_live_shore *live, un_node_kind kind, const un_bank_mix *bank,
                                         const uint32_t *words, int rows) {
    size_t row = un_chart_index(&live->shore->coarse, 0, rows);
    un_node_row found = un_baked_row(live->shore, kind, bank, live->tide.first, row, words);
    if (live->tide.count > 1) {
        un_node_row higher = un_baked_row(live->shore, kind, bank, live->tide.first + 1, row, words);
        UN_UNROLL
        for (int i = 0; i < 3 * un_channel_count(kind); i++) {
            vf *value = &found.at[i % 3][i / 3];
            *value = vf_add(*value, vf_scale(vf_sub(higher.at[i % 3][i / 3], *value), live->tide.shares[1]));
        }
    }
    return found;
}
