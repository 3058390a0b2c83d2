// Named starting points for oceans, lakes and their looks.
#include <undine/water.h>

#include <string.h>

#include "base/error.h"
#include "base/sized.h"
#include "base/spelling.h"
#include "settings/storage.h"

enum { MOST_CHANGES = 8, OCEAN_PRESETS = 3, LAKE_PRESETS = 3 };

typedef struct change {
    const char *name;
    double values[3];
} change;

/// Each list is what differs from the defaults.
typedef struct preset {
    const char *name;
    change waves[MOST_CHANGES];
    change look[MOST_CHANGES];
} preset;

// A fetch of moderate length gives steeper waves than a long one, and a swell makes up the height.
// clang-format off
static const preset presets[] = {
    {"ocean",
     {{"wind.fetch", {75000}}, {"swell.height", {0.9}}, {"swell.period", {8}}, {"swell.direction", {25}},
      {"swell.spread", {16}}, {"choppiness", {1.8}}},
     {{"absorption", {0.34, 0.06, 0.028}}, {"scattering", {0.004, 0.0055, 0.0075}}}},
    {"calm_sea",
     {{"wind.speed", {2.5}}, {"swell.height", {0.45}}, {"swell.period", {9}}, {"swell.direction", {30}},
      {"swell.spread", {16}}},
     {{"absorption", {0.34, 0.06, 0.028}}, {"scattering", {0.004, 0.0055, 0.0075}}}},
    {"storm",
     {{"wind.speed", {19}}, {"wind.fetch", {150000}}, {"swell.height", {2.8}}, {"swell.period", {10.5}},
      {"swell.direction", {12}}, {"swell.spread", {16}}, {"choppiness", {1.8}}},
     {{"absorption", {0.36, 0.07, 0.065}}, {"scattering", {0.02, 0.022, 0.024}}, {"foam.look", {UNDINE_FOAM_LOOK_STORM}}}},
    {"lake",
     {{"wind.speed", {3}}},
     {{"absorption", {0.46, 0.2, 0.36}}, {"scattering", {0.018, 0.02, 0.022}},
      {"foam.look", {UNDINE_FOAM_LOOK_CALM_LAKE}}, {"foam.shore_width", {0.4}}, {"edge.softness", {0.02}}}},
    {"pool",
     {{"wind.speed", {1.5}}, {"spectrum.height", {0.02}}, {"spectrum.period", {0.8}}, {"spectrum.spread", {80}},
      {"spectrum.peakedness", {1}}},
     {{"foam.enabled", {0}}, {"edge.softness", {0.005}}, {"roughness.strength", {0.3}}, {"caustics.strength", {0.7}}}},
    {"puddle",
     {{"wind.speed", {0.4}}, {"wave_scale", {0.12}}},
     {{"absorption", {4, 5, 8}}, {"scattering", {1.5, 1.5, 1.5}}, {"foam.enabled", {0}}, {"caustics.enabled", {0}},
      {"edge.softness", {0.004}}}},
    {"river",
     {{NULL, {0}}},
     {{"absorption", {0.7, 0.42, 0.56}}, {"scattering", {0.05, 0.06, 0.06}}, {"foam.look", {UNDINE_FOAM_LOOK_RAPIDS}},
      {"foam.shore_width", {0.3}}, {"edge.softness", {0.03}}}},
};
// clang-format on

/// What a preset leaves alone: where the water is, and what it is called.
static const char *const kept_settings[] = {"name",
                                            "level",
                                            "depth",
                                            "density",
                                            "seed",
                                            "current",
                                            "loop_period",
                                            "shape",
                                            "center",
                                            "size",
                                            "rotation",
                                            "outline.ragged",
                                            "outline.seed",
                                            "buoyancy.enabled",
                                            "buoyancy.depth",
                                            "tide.range",
                                            "tide.period",
                                            "tide.high_water",
                                            "shore.enabled",
                                            "shore.surf",
                                            "shore.breaking_depth",
                                            "shore.swash",
                                            "shore.run_up",
                                            "shore.cell_size"};

/// The presets that suit one kind of definition.
typedef struct family {
    const undine_settings *table;
    const char *type;
    size_t first;
    size_t count;
} family;

typedef union any_def {
    undine_ocean_def ocean;
    undine_lake_def lake;
    undine_look_def look;
} any_def;

const char *undine_ocean_preset_name(uint32_t index) {
    return index < OCEAN_PRESETS ? presets[index].name : NULL;
}

const char *undine_lake_preset_name(uint32_t index) {
    return index < LAKE_PRESETS ? presets[OCEAN_PRESETS + index].name : NULL;
}

static undine_status apply(const family *kind, const change *changes, void *def, undine_error *error) {
    const undine_settings *table = kind->table;
    any_def old;
    any_def made;
    undine_settings_init(table, &old, table->def_size);
    undine_settings_init(table, &made, table->def_size);
    UN_TRY(un_sized_read(&old, table->def_size, def, kind->type, error));
    for (size_t i = 0; i < UN_COUNT_OF(kept_settings); i++) {
        const undine_setting *setting = undine_settings_find(table, kept_settings[i]);
        if (setting != NULL) {
            un_setting_copy(setting, &old, setting, &made);
        }
    }
    for (const change *each = changes; each->name != NULL; each++) {
        uint32_t count = undine_settings_get(table, &made, each->name, NULL, 0);
        UN_TRY(undine_settings_set(table, &made, each->name, each->values, count, error));
    }
    return un_sized_write(def, un_sized_size(def), &made, table->def_size, error);
}

static undine_status apply_named(family kind, void *def, const char *name, undine_error *error) {
    char names[200] = "";
    for (const preset *each = presets + kind.first; each < presets + kind.first + kind.count; each++) {
        if (name != NULL && strcmp(each->name, name) == 0) {
            return apply(&kind, kind.table == undine_look_settings() ? each->look : each->waves, def, error);
        }
        un_list_word(names, sizeof names, each->name);
    }
    return UN_FAIL(error, UNDINE_INVALID, "preset is '%.60s', and must be one of: %s", name != NULL ? name : "", names);
}

undine_status undine_ocean_def_preset(undine_ocean_def *def, const char *preset_name, undine_error *error) {
    return apply_named((family){undine_ocean_settings(), "undine_ocean_def", 0, OCEAN_PRESETS}, def, preset_name,
                       error);
}

undine_status undine_lake_def_preset(undine_lake_def *def, const char *preset_name, undine_error *error) {
    family lakes = {undine_lake_settings(), "undine_lake_def", OCEAN_PRESETS, LAKE_PRESETS};
    return apply_named(lakes, def, preset_name, error);
}

undine_status undine_look_def_preset(undine_look_def *def, const char *preset_name, undine_error *error) {
    family looks = {undine_look_settings(), "undine_look_def", 0, UN_COUNT_OF(presets)};
    return apply_named(looks, def, preset_name, error);
}
