#include <undine/water.h>

#include <string.h>

#include "base/error.h"
#include "base/sized.h"
#include "base/spelling.h"

#define SWELL_SPREAD 16.0f

typedef struct preset {
    const char *name;
    float wind_speed;
    float wind_fetch;
    float swell_height;
    float swell_period;
    float swell_direction;
    float choppiness;
    float absorption[3];
    float scattering[3];
} preset;

// A fetch of moderate length gives steeper waves than a long one, and a swell makes up the height.
static const preset presets[] = {
    {"ocean", 9, 75000, 0.9f, 8, 25, 1.8f, {0.34f, 0.06f, 0.028f}, {0.004f, 0.0055f, 0.0075f}},
    {"calm_sea", 2.5f, 300000, 0.45f, 9, 30, 1, {0.34f, 0.06f, 0.028f}, {0.004f, 0.0055f, 0.0075f}},
    {"storm", 19, 150000, 2.8f, 10.5f, 12, 1.8f, {0.36f, 0.07f, 0.065f}, {0.02f, 0.022f, 0.024f}},
};

const char *undine_ocean_preset_name(uint32_t index) {
    return index < UN_COUNT_OF(presets) ? presets[index].name : NULL;
}

static void apply(const preset *chosen, undine_ocean_def *def) {
    undine_ocean_def kept = *def;
    undine_ocean_def_init(def, sizeof *def);
    memcpy(def->name, kept.name, sizeof def->name);
    memcpy(def->current, kept.current, sizeof def->current);
    def->level = kept.level;
    def->depth = kept.depth;
    def->density = kept.density;
    def->seed = kept.seed;
    def->loop_period = kept.loop_period;

    def->wind_speed = chosen->wind_speed;
    def->wind_fetch = chosen->wind_fetch;
    def->swell_height = chosen->swell_height;
    def->swell_period = chosen->swell_period;
    def->swell_direction = chosen->swell_direction;
    def->swell_spread = SWELL_SPREAD;
    def->choppiness = chosen->choppiness;
    memcpy(def->absorption, chosen->absorption, sizeof def->absorption);
    memcpy(def->scattering, chosen->scattering, sizeof def->scattering);
}

undine_status undine_ocean_def_preset(undine_ocean_def *def, const char *preset_name, undine_error *error) {
    undine_ocean_def whole;
    undine_ocean_def_init(&whole, sizeof whole);
    UN_TRY(un_sized_read(&whole, sizeof whole, def, "undine_ocean_def", error));
    char names[200] = "";
    for (size_t i = 0; i < UN_COUNT_OF(presets); i++) {
        if (preset_name != NULL && strcmp(presets[i].name, preset_name) == 0) {
            apply(&presets[i], &whole);
            return un_sized_write(def, def->size, &whole, sizeof whole, error);
        }
        un_list_word(names, sizeof names, presets[i].name);
    }
    return UN_FAIL(error, UNDINE_INVALID, "preset is '%.60s', and must be one of: %s",
                   preset_name != NULL ? preset_name : "", names);
}
