#include "shore/read.h"

#include <string.h>

#include "math/elementary.h"
#include "shore/nodes.h"

un_ruler un_chart_ruler(const un_chart *chart, int axis, bool is_centred) {
    return un_ruler_of(un_chart_place(chart, axis, is_centred ? 0.5 : 0), chart->cell[axis],
                       (uint32_t)(chart->nodes[axis] - (is_centred ? 2 : 1)));
}

un_tide_mix un_tide_mix_of(const un_shore *shore, float level) {
    un_tide_mix mix = {level, 0, 1, {1, 0}};
    if (shore->level_count > 1) {
        float steps = (level - shore->levels[0]) / (shore->levels[1] - shore->levels[0]);
        mix.first = (int)un_clamp((double)steps, 0, shore->level_count - 2);
        mix.count = 2;
        mix.shares[1] = un_least(un_most(steps - (float)mix.first, 0), 1);
        mix.shares[0] = 1 - mix.shares[1];
    }
    return mix;
}

static void weigh_bank(un_bank_mix *bank) {
    float longer = un_least(un_most(bank->lengthened, 0), 1);
    uint32_t turned = (uint32_t)(bank->turned * UN_BANK_SHARES + 0.5f);
    for (int side = 0; side < 2; side++) {
        float share = side == 0 ? 1 - bank->turned : bank->turned;
        bank->times[side][0] = share * (1 - bank->lengthened);
        bank->times[side][1] = share * bank->lengthened;
        uint32_t both = side == 0 ? UN_BANK_SHARES - turned : turned;
        uint32_t second = (uint32_t)((float)both * longer + 0.5f);
        bank->shares[side] = ((both - second) | second << 8) * 0x10001u;
    }
}

un_bank_mix un_bank_mix_of(const un_shore *shore, double heading, double period) {
    double steps = (heading - un_floor(heading)) * UN_DIRECTIONS;
    double shortest = 1 / (double)shore->site.periods[0];
    double lengthened = (1 / period - shortest) / (1 / (double)shore->site.periods[1] - shortest);
    un_bank_mix bank = {.directions = {(int)steps % UN_DIRECTIONS, ((int)steps + 1) % UN_DIRECTIONS},
                        .turned = (float)(steps - (int)steps),
                        .lengthened = (float)un_clamp(lengthened, -1, 1.2)};
    weigh_bank(&bank);
    return bank;
}

void un_shore_way_at(const un_shore *shore, int level, const un_bank_mix *bank, size_t node, float values[3]) {
    const un_baked *ways = shore->parts[UN_BAKED_WAYS];
    uint32_t bytes[2];
    values[0] = 0;
    for (int side = 0; side < 2; side++) {
        size_t index = un_first_way(shore, level, bank->directions[side]) + node;
        memcpy(&bytes[side], ways->bytes + index * sizeof *bytes, sizeof *bytes);
        values[0] += un_mixed_time(bank, side, ways->floats + UN_PERIODS * index);
    }
    un_mix_bytes(bank, bytes, values + 1);
}
