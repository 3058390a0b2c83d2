#include "qualities.h"

const stage_quality low_quality = {.tier = STAGE_LOW};
const stage_quality medium_quality = {.tier = STAGE_MEDIUM};
const stage_quality high_quality = {.tier = STAGE_HIGH};

static const char *const every_effect[] = {"scene_copy=true",   "lean_shading=false", "foam.levels=3",
                                           "caustic_cells=160", "beam_samples=2",     NULL};
const stage_quality quick_quality = {.tier = STAGE_LOW, .knobs = every_effect};
