// The shaders' blocks, as C structs.
#pragma once

#include <undine/generated/constants.h>

#include "render/generated/constants.h"

#include "support/shader_types.h"

typedef struct UndineCascade UndineCascade;
typedef struct UndineWave UndineWave;
typedef struct UndineZone UndineZone;
typedef struct UndineWake UndineWake;
typedef struct UndineTrain UndineTrain;
typedef struct UndineBand UndineBand;
typedef struct UndineShore UndineShore;
typedef struct UndineFall UndineFall;
typedef struct UndineRiver UndineRiver;
typedef struct UndineCut UndineCut;
typedef struct UndineStreaks UndineStreaks;
typedef struct UndineFoamLevels UndineFoamLevels;
typedef struct UndineOutline UndineOutline;
typedef struct UndineLook UndineLook;
typedef struct UndineCaustics UndineCaustics;
typedef struct UndineWater UndineWater;
typedef struct UndineView UndineView;
typedef struct UndineLamp UndineLamp;
typedef struct UndineProjection UndineProjection;
typedef struct UndineExclusion UndineExclusion;
typedef struct UndineThings UndineThings;
typedef struct UndinePass UndinePass;

#include "render/shaders/blocks.glsl"
