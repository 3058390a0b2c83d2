// How much a picture may cost: the stage's own part, and the knobs of the water's renderer.
#pragma once

#include <undine/render.h>

/// As undine_renderer_preset_name lists them.
enum { STAGE_LOW, STAGE_MEDIUM, STAGE_HIGH };

typedef struct stage_quality {
    uint32_t tier;
    /// Each may be null: the setting `waves`, and texts such as "foam.levels=2" that end with null. They outlast it.
    const char *waves;
    const char *const *knobs;
} stage_quality;

undine_status stage_quality_find_tier(const char *name, uint32_t *tier, undine_error *error);

/// Changes an initialised `def` to the tier's knobs, and then to the others.
undine_status stage_quality_apply(const stage_quality *quality, undine_renderer_def *def, undine_error *error);
