#include "shore/read.h"

#include <string.h>

#include "math/elementary.h"
#include "shore/nodes.h"

un_ruler un_ruler_of(const un_chart *chart, int axis, bool is_centred) {
    double start = un_chart_place(chart, axis, is_centred ? 0.5 : 0);
    double cell = chart->cell[axis];
    float head = vf_from_bits(vf_bits((float)cell) & 0xFFFF0000u);
    return (un_ruler){(uint32_t)(int32_t)start,
                      (float)(start - (int32_t)start),
                      {head, (float)(cell - (double)head)},
                      (float)(1 / cell),
                      (float)(chart->nodes[axis] - (is_centred ? 2 : 1))};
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
    for (int side = 0; side < 2; side++) {
        float share = side == 0 ? 1 - bank->turned : bank->turned;
        for (int period = 0; period < UN_PERIODS; period++) {
            float step = share * (period == 0 ? 1 - longer : longer / 256);
            bank->times[side][period] = share * (period == 0 ? 1 - bank->lengthened : bank->lengthened);
            bank->steps[side][period] = step * UN_GAIN_STEP;
            bank->steps[side][UN_PERIODS + period] = step * UN_SILL_STEP / 65536;
        }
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
    values[0] = values[1] = values[2] = 0;
    for (int side = 0; side < 2; side++) {
        size_t index = un_first_way(shore, level, bank->directions[side]) + node;
        uint32_t bytes = 0;
        memcpy(&bytes, ways->bytes + index * sizeof bytes, sizeof bytes);
        values[0] += un_mixed_time(bank, side, ways->floats + UN_PERIODS * index);
        values[1] += un_mixed_bytes(bank, side, bytes, 0);
        values[2] += un_mixed_bytes(bank, side, bytes, UN_PERIODS);
    }
}
