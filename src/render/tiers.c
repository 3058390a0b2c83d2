#include "render/tiers.h"

#include <undine/generated/renderer_def.h>

const un_tier *un_tier_of(uint32_t quality) {
    static const un_tier tiers[] = {
        [UNDINE_QUALITY_LOW] = {16, 48, 1, false, 3, 256, 1, 0, 5, 0, 160, 2, 256, 0},
        [UNDINE_QUALITY_MEDIUM] = {10, 80, 4, true, 4, 384, 0.5f, 1, 12, 16, 256, 4, 1024, 96},
        [UNDINE_QUALITY_HIGH] = {6, 128, 8, true, 5, 512, 0.25f, 2, 20, 28, 384, 6, 1024, 224},
    };
    return &tiers[quality];
}
