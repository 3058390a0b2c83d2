#include "qualities.h"

#define EVERY_EFFECT "scene_copy=true", "lean_shading=false", "foam.levels=3", "caustic_cells=160", "beam_samples=2"

const stage_quality low_quality = {.tier = STAGE_LOW};
const stage_quality medium_quality = {.tier = STAGE_MEDIUM};
const stage_quality high_quality = {.tier = STAGE_HIGH};

const stage_quality foamy_quality = {STAGE_LOW, .knobs = (const char *const[]){EVERY_EFFECT, NULL}};
const stage_quality quick_quality = {STAGE_LOW, .knobs = (const char *const[]){EVERY_EFFECT, "foam.texels=64", NULL}};
const stage_quality tank_quality = {STAGE_MEDIUM, .knobs = (const char *const[]){"foam.texels=96", NULL}};
